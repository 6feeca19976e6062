"""Mariaccia's hints and reviews."""

from dataclasses import replace

import pytest

from engine.game import Level
from engine.mariaccia.coach import Hint, Reason, Review, hint, reason_for, review
from engine.mariaccia.players import choose
from engine.mariaccia.state import MARIACCIA
from engine.record import Record
from tests.engine.tables import played_at_random, position

CUPS_ARE_BRISCOLA = {"briscola": "C", "stock": 20}
REASONS = {
    Reason.ONLY_MOVE: (position(led="1D", hand="2D 4S", stock=0), "2D"),
    Reason.WINS_MATCH: (position(led="2D", hand="1D 2S 4S 5S 6S", scores=(0, 290)), "1D"),
    Reason.DECLARE_MARRIAGE: (position(hand="9C 10C 4S 5S 6S"), "marry:C"),
    Reason.SOLVED_ENDING: (position(hand="2D 4S", stock=0), "2D"),
    Reason.DELAY_MARRIAGE: (position(hand="9C 10C 4S 5S 6S"), "4S"),
    Reason.TAKE_POINTS: (position(led="2D", hand="1D 2S 4S 5S 6S"), "1D"),
    Reason.TAKE_LEAD: (position(led="2D", hand="4D 2S 4S 5S 6S"), "4D"),
    Reason.SAVE_BRISCOLA: (position(led="2D", hand="2C 2S 4S 5S 6S", **CUPS_ARE_BRISCOLA), "2S"),
    Reason.CASH_WINNER: (position(hand="1D 3D 4S 5S 6S"), "3D"),
    Reason.KEEP_COUPLE: (position(led="2D", hand="9C 3S 9B 1B 1S"), "3S"),
    Reason.GIVE_NOTHING: (position(hand="3D 2S 4S 5S 6S"), "2S"),
    Reason.GIVE_LEAST: (position(led="2D", hand="8C 3S 3B 1B 1S"), "8C"),
    Reason.BEST_CHANCES: (position(hand="1D 2S 4S 5S 6S", **CUPS_ARE_BRISCOLA), "1D"),
}


def opening(top, moves, target=301):
    deck = (*top.split(), *(code for code in MARIACCIA.pack if code not in top.split()))
    return Record(MARIACCIA, (deck,), tuple(moves.split()), target)


@pytest.mark.parametrize("reason", sorted(set(Reason) - {Reason.RULE_OF_THUMB}))
def test_each_reason_is_given_where_it_is_true(reason):
    state, move = REASONS[reason]
    assert reason_for(state.view(state.turn), move) is reason


def test_a_hint_is_the_experts_move_with_its_reason():
    view = position(led="3D", hand="2S 1D 4S 5B 6B").view(1)
    assert hint(view, 1) == Hint("1D", Reason.TAKE_POINTS)


def test_a_review_finds_the_blunder_with_its_position_and_the_better_move():
    record = opening("3D 2C 4C 5C 6C 1D 1S 4S 5B 6B", "3D 1S")
    [mistake] = review(record, seat=1).mistakes
    assert (mistake.index, mistake.played, mistake.better) == (1, "1S", "1D")
    assert mistake.view == replace(record, moves=("3D",)).replay().view(1)
    assert mistake.decision == 0
    assert 0.05 < mistake.cost < 0.5


def test_a_review_is_the_same_wherever_the_unseen_cards_lay():
    one = opening("3D 2C 4C 5C 6C 1D 1S 4S 5B 6B", "3D")
    other = opening("3D 2C 4C 5C 6C 2D 2S 7S 7B 2B", "3D")
    assert review(one, seat=0) == review(other, seat=0)


@pytest.mark.parametrize("card", ["4S", "4C", "4B"])
def test_one_of_several_equal_moves_is_no_mistake(card):
    assert review(opening("1D 2D 3D 4D 5D 4S 4C 4B 5S 5C", f"1D {card}"), seat=1).mistakes == ()


def test_the_experts_own_moves_are_not_called_mistakes():
    record = replace(played_at_random(MARIACCIA, 3, target=61)[0], moves=())
    while not (state := record.replay()).over:
        record = replace(record, moves=(*record.moves, choose(state.view(state.turn), Level.EXPERT, 5)))
    assert review(record, seat=0).mistakes == ()


def test_a_whole_match_has_a_chance_for_each_decision_and_its_three_costliest_mistakes():
    record, states = played_at_random(MARIACCIA, 2, target=101)
    chances, mistakes, decisions = review(record, seat=0)
    assert decisions == sum(state.turn == 0 for state in states[:-1]) == len(chances) - 1
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances[-1] == (states[-1].winner == 0)
    assert len(mistakes) == 3
    assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0


def test_a_match_resigned_before_any_move_has_an_empty_review():
    assert review(opening("", ""), seat=0) == Review((), (), 0)

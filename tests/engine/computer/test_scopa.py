"""Scopa's computer: its arrays follow the rules, its guesses fit the view, and its endings are exact."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from engine.arena import duel, player_at
from engine.cards import PACK
from engine.computer.levels import choose
from engine.computer.scopa import card_sets, race
from engine.computer.scopa.encoding import numbers_of, positions_of
from engine.computer.scopa.ending import best_move, is_solvable, solve
from engine.computer.scopa.features import features, move_features
from engine.computer.scopa.worlds import guess
from engine.game import Level
from engine.games import SCOPA_FORMS
from engine.scopa.moves import captures
from engine.scopa.state import SCOPA, SCOPONE
from tests.engine.scopa_tables import last_hand
from tests.engine.tables import played_at_random
from tools.training.scopa.deals import deal

every_form = pytest.mark.parametrize("form", SCOPA_FORMS, ids=lambda form: form.key)


@every_form
def test_arrays_and_engine_agree_on_every_move_and_on_what_the_network_is_told(form):
    random = Random(1)
    states = [form.start(form.new_decks(random, 21), 21) for _ in range(25)]
    decks = np.array([[PACK.index(card) for card in state.decks[0]] for state in states])
    positions = deal(form.seats, states[0].deal.slots, decks, np.full((len(states), 2), 21))
    while not positions.over[0]:
        views, moves = [state.view(state.turn) for state in states], positions.moves()
        for row, view in enumerate(views):
            offered, legal = moves.move[moves.row == row], numbers_of(view.moves)
            assert set(offered) <= set(legal)
            assert set(card_sets.stacked(offered)) == set(card_sets.stacked(legal))
            assert set(offered & ~positions.table[row]) == set(legal & ~positions.table[row])
        # These hold no hidden card, so the same features prove that training saw none either.
        seen = positions_of(views)
        np.testing.assert_array_equal(features(seen).position, features(positions).position)
        np.testing.assert_array_equal(move_features(seen, moves), move_features(positions, moves))
        made = [random.choice(view.moves) for view in views]
        positions.play(numbers_of(made))
        states = [state.play(str(move)) for state, move in zip(states, made, strict=True)]
    assert (21 - positions.needs).tolist() == [list(state.scores) for state in states]


def test_the_ranks_that_could_take_a_card_are_those_of_the_rules():
    random = Random(2)
    for _ in range(200):
        table = [
            PACK[10 * random.randrange(4) + rank] for rank in random.sample(range(10), random.randint(1, 7))
        ]
        able = [rank for rank in range(1, 11) if any(table[0] in taken for taken in captures(rank, table))]
        found = card_sets.takers(np.array([card_sets.set_of(table)]), card_sets.BIT[table[0]])
        assert found[0] == sum(1 << rank - 1 for rank in able)


@every_form
def test_a_world_deals_every_unseen_card_once_into_hands_of_the_right_size(form):
    for state in played_at_random(form, 3, 4)[1][:-1:7]:
        view = state.view(state.turn)
        worlds = guess(positions_of([view]), 5, np.random.default_rng(1))
        assert set(worlds.hand()) == {card_sets.set_of(view.hand)}
        assert set(worlds.dealt.sum((1, 2))) == {card_sets.set_of((*view.hand, *view.unseen))}
        for later in range(1, form.seats):
            assert set(card_sets.size(worlds.hand(later))) == {
                view.hand_size((state.turn + later) % form.seats)
            }


def test_a_seat_that_passed_up_the_settebello_is_not_thought_to_hold_a_seven():
    deck = list(dict.fromkeys(["2S", "4C", "5B", "1S", "1C", "2B", "7D", "8S", "9C", "10B", *SCOPA.pack]))
    view = SCOPA.start([deck], None).play("4C").view(1)
    hands = guess(positions_of([view]), 500, np.random.default_rng(1)).hand(1)
    holds = Counter(card.rank for card in PACK for hand in hands if hand & card_sets.BIT[card])
    assert holds[7] < holds[6] / 4


def best_result(state, side):
    """By trying every line on the real state."""
    if state.deal.number > 1 or state.over:
        needs = 11 - np.array(state.scores)
        edge = race.DEALERS_EDGE[state.deal.slots] * (1 - 2 * side)
        return float(race.settled(needs[side], needs[1 - side], edge))
    return (max if state.turn % 2 == side else min)(
        best_result(state.play(move), side) for move in state.legal
    )


@every_form
@pytest.mark.parametrize("seed", range(4))
def test_an_ending_is_worth_what_trying_every_line_finds(form, seed):
    states = [
        state._replace(scores=(7, 8)) for state in played_at_random(form, seed)[1] if state.deal.number == 1
    ]
    solvable = [state for state in states if is_solvable(state.view(state.turn))]
    assert len(solvable) == (6 if form.seats == 2 else 2)
    for state in solvable:
        for move, ending in solve(state.view(state.turn)).items():
            assert ending.chance == pytest.approx(best_result(state.play(str(move)), state.turn % 2))
        chosen = state.play(choose(state.view(state.turn), Level.EXPERT, seed))
        assert best_result(chosen, state.turn % 2) == pytest.approx(best_result(state, state.turn % 2))


def test_of_equally_good_endings_the_expert_picks_one_in_which_a_learner_goes_wrong():
    def hoped(view, move):
        return solve(view, by_rule_of_thumb=True)[move].lead

    views = [state.view(0) for seed in range(30) for state in played_at_random(SCOPA, seed, 2)[1][30:31]]
    gains = [hoped(view, best_move(view)) - hoped(view, next(iter(solve(view)))) for view in views]
    assert max(gains) > 0


def test_a_match_that_is_in_its_last_deal_is_decided_by_any_lead():
    state = last_hand("7S", "2B", table="7D 9B", ours="", scores=(0, 0), target=1)
    assert [ending.chance for ending in solve(state.view(0)).values()] == [0]


def test_normal_leaves_no_sweep_where_easy_does():
    view = last_hand("2C 9S 10S", "1B 1C 1D", table="4S").view(0)
    assert (choose(view, Level.EASY, 1), choose(view, Level.NORMAL, 1)) == ("2C", "9S")


@pytest.mark.parametrize(("form", "deals"), [(SCOPA, 30), (SCOPONE, 16)], ids=["scopa", "scopone"])
def test_the_network_beats_the_beginner(form, deals):
    assert sum(duel(form, player_at(Level.HARD), player_at(Level.EASY), deals, Random(1), 1)) > 0.6 * deals

"""Reviews of the trick games."""

from dataclasses import replace

import pytest

from engine.briscola.state import BRISCOLA, BRISCOLA_FOR_FOUR
from engine.coach import review as reviews
from engine.coach.tricks.hints import hint
from engine.coach.tricks.judge import JUDGE
from engine.mariaccia.state import MARIACCIA
from engine.record import Record
from tests.engine.tables import CASES, dealt, played_at_random
from tests.support.claims import is_true


def review(record, seat):
    *_, complete = reviews.review(JUDGE, record, seat)
    return complete


def ace_led(*answer):
    """Seat 1 holds the briscola that takes it."""
    deck = tuple(map(str, dealt(BRISCOLA, "1D", "2C 1S 4B", last="7C").decks[0]))
    return Record(BRISCOLA, (deck,), ("1D", *answer), 1)


def test_an_ace_thrown_on_an_ace_is_a_mistake_and_taking_it_is_not(few_worlds):
    [mistake] = review(ace_led("1S"), 1).mistakes
    assert (mistake.moves_before, mistake.played, mistake.better) == (1, "1S", "2C")
    assert mistake.reason.figures == {"points": 11, "other": 22}
    assert mistake.cost > 0.1
    assert review(ace_led("2C"), 1).mistakes == ()


def test_a_seat_that_never_played_has_nothing_to_review():
    assert review(ace_led(), 1) == ((), (), 0, True)


@pytest.mark.parametrize(("game", "target", "seat"), [(MARIACCIA, 61, 1), (BRISCOLA_FOR_FOUR, 1, 2)])
def test_wild_play_gets_its_costliest_mistakes_with_true_reasons(game, target, seat, few_worlds):
    record, states = played_at_random(game, 6, target)
    found = review(record, seat)
    costs = [mistake.cost for mistake in found.mistakes]
    assert costs == sorted(costs, reverse=True) != []
    assert found.decisions == sum(state.turn == seat for state in states[:-1]) == len(found.chances) - 1
    assert found.chances[-1] == (states[-1].winner == seat % 2)
    for mistake in found.mistakes:
        assert mistake.played == record.moves[mistake.moves_before]
        assert not mistake.reason or is_true(states[mistake.moves_before], mistake.better, mistake.reason)
        assert 0.01 <= mistake.cost <= found.chances[mistake.decision]
    costliest = found.mistakes[0]
    assert hint(costliest.view, costliest.moves_before).move == costliest.better


def test_a_review_does_not_depend_on_cards_that_were_never_seen(few_worlds):
    record = ace_led("1S")
    [deck] = record.decks
    assert review(record, 1) == review(replace(record, decks=((*deck[:8], *deck[-2:7:-1], deck[-1]),)), 1)


def test_a_draw_ends_the_chart_halfway():
    drawn = next(
        case for case in CASES if case["expect"].get("points") == [60, 60] and case["expect"]["over"]
    )
    assert next(reviews.review(JUDGE, Record.from_json(drawn["record"]), 0)).chances[-1] == 0.5


def test_the_chart_is_ready_before_any_move_is_tried_and_each_mistake_comes_before_the_end(few_worlds):
    chart = next(reviews.review(replace(JUDGE, tried=None, expert=None), ace_led("1S"), 1))
    assert len(chart.chances) == 1
    stages = reviews.review(JUDGE, ace_led("1S"), 1)
    assert [(len(one.mistakes), one.is_complete) for one in stages] == [(0, False), (1, False), (1, True)]

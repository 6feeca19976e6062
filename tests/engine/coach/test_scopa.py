"""Hints and reviews in Scopa and Scopone. No test here depends on how well the network plays."""

from itertools import islice, permutations
from random import Random

import numpy as np
import pytest

from engine.coach.advice import said
from engine.coach.comparison import Verdict
from engine.coach.review import review
from engine.coach.scopa import hints, reasons
from engine.coach.scopa.claims import Claim
from engine.coach.scopa.facts import Effect, advantages, gains, rules_of_thumb
from engine.coach.scopa.hints import hint
from engine.coach.scopa.judge import JUDGE
from engine.computer.scopa.card_sets import set_of
from engine.games import SCOPA_FORMS
from engine.scopa.moves import Move
from engine.scopa.state import SCOPA, SCOPONE
from engine.scopa.tally import ahead
from tests.engine.scopa_tables import first_hand, last_hand
from tests.engine.tables import played_at_random, redealt
from tests.support.scopa_claims import is_true, sequel, untrue

every_form = pytest.mark.parametrize("game", SCOPA_FORMS, ids=lambda game: game.key)
CERTAIN = list(Claim)[: list(Claim).index(Claim.ONLY_MOVE)]


def ahead_of(state, move, rival):
    effects = (Effect(state.view(state.turn), Move.read(one)) for one in (move, rival))
    return list(advantages(*effects))


def advised(monkeypatch, state, move, equal=(), worse=()):
    found = Verdict(move, 0.5, equal, (), dict.fromkeys(worse, 0.1))
    monkeypatch.setattr(hints, "verdict", lambda *_: found)
    return hint(state.view(state.turn), 1)


def test_every_certain_claim_is_true_of_the_real_cards_wherever_it_can_be_made():
    states = [state for game in SCOPA_FORMS for state in played_at_random(game, 1, 1)[1][:-1]]
    given = set()
    for state in [*states, first_hand("10S 4C 2B", "7D 8C 9B 9S"), first_hand("3S 9C 2B", "7D 3C 9B 8S")]:
        effects = [Effect(state.view(state.turn), move) for move in state.view(state.turn).moves[:4]]
        made = [(one, reason) for one in effects for reason in (*gains(one), *rules_of_thumb(one))]
        made += [(pair[0], reason) for pair in permutations(effects, 2) for reason in advantages(*pair)]
        for effect, reason in made:
            given.add(reason.claim)
            assert is_true(state, str(effect.move), reason), (effect, reason)
    assert given == set(CERTAIN)


@every_form
def test_every_hint_holds_against_the_real_cards(game, few_worlds):
    for state in played_at_random(game, 2, 1)[1][-2:14:-3]:
        found = hint(state.view(state.turn), 1)
        assert not untrue(state, found), (state.view(state.turn), found)


@every_form
def test_a_hint_does_not_depend_on_the_unseen_cards(game, few_worlds):
    state = played_at_random(game, 2, 1)[1][24]
    assert hint(state.view(state.turn), 1) == hint(redealt(state, state.turn, Random(1)).view(state.turn), 1)


@every_form
def test_a_trial_on_the_real_cards_counts_what_really_follows(game, monkeypatch):
    def real_world(position, *_):
        seats, slots, leader = state.deal.seats, state.deal.slots, state.deal.leader
        held = [state.hands[(leader + later) % seats] for later in range(seats)]
        held += [state.stock[start : start + slots] for start in range(0, len(state.stock), slots)]
        position.dealt.flat[-len(held) :] = list(map(set_of, held))
        return position

    monkeypatch.setattr(reasons, "guess", real_world)
    for state in played_at_random(game, 2, 1)[1][15:35:9]:
        view, side = state.view(state.turn), state.turn % 2
        [trial], (_, deal) = reasons.played_out(view, view.moves[:1], 1, None), sequel(state, view.legal[0])
        scope = np.subtract(deal.scope, state.deal.scope)
        real = {point: ahead(getattr(deal.tally, point)) == side for point in reasons.POINTS}
        real |= {"scope": scope[side] - scope[1 - side], "last": deal.last_taker % 2 == side}
        assert {subject: int(result[0]) for subject, result in trial.items()} == real


def test_a_sweep_left_open_is_told_with_the_cards_that_could_make_it():
    state = first_hand("10S 9C 7B", "10C 1S 2C 4B")
    assert said(Claim.AVOIDS_SWEEP, "10S:10C", total=7, unseen=3) in ahead_of(state, "9C", "10S:10C")


def test_a_table_from_which_no_unseen_card_can_take_is_said_to_be_safe():
    state = last_hand("9S 5C", "10D 2B", "9C 1S 4B")
    rules = rules_of_thumb(Effect(state.view(0), Move.read("9S:9C")))
    assert list(rules) == [said(Claim.NOBODY_TAKES)]


def test_no_card_is_said_to_count_towards_a_point_that_is_decided():
    state = last_hand("9D 5C", "10B 2B", "9C 1S 4B")
    assert list(gains(Effect(state.view(0), Move.read("9D:9C")))) == []


@pytest.mark.parametrize(("other", "remark"), [("9C", said(Claim.TOO_MUCH_TO_SWEEP, total=17)), ("6C", None)])
def test_a_table_is_said_to_be_too_full_to_sweep_where_another_move_risks_it(other, remark, monkeypatch):
    found = advised(monkeypatch, first_hand(f"2S {other} 5B", "2D 9B 7S 1S"), "2S:2D")
    assert found[1:] == (said(Claim.WINS_COINS, cards=1, total=1), remark)


def test_in_scopone_the_dealers_side_keeps_the_cards_paired_and_the_other_unpairs_them():
    def deal(*hands):
        held = [hand.split() for hand in hands]
        rest = iter(code for code in SCOPONE.pack if code not in " ".join(hands).split())
        return SCOPONE.start([[code for hand in held for code in (*hand, *islice(rest, 10 - len(hand)))]], 11)

    state = deal("3B", "5B", "8B 3C", "9B").play("3B").play("5B")
    assert said(Claim.UNPAIRS, "3C:3B", odd=3, other=0) in ahead_of(state, "8B:3B+5B", "3C:3B")
    state = deal("3B", "5B", "9B", "8B 3C").play("3B").play("5B").play("9B")
    assert said(Claim.KEEPS_PAIRED, "8B:3B+5B", odd=0, other=3) in ahead_of(state, "3C:3B", "8B:3B+5B")


def test_a_hint_owns_up_to_the_sweep_that_its_move_leaves(monkeypatch):
    found = advised(monkeypatch, first_hand("7S 10C 9B", "7D 1C 2B 3S"), "7S:7D")
    assert found.remark == said(Claim.RISKS_SWEEP, total=6, unseen=4)


def test_a_move_that_is_better_for_no_plain_reason_still_teaches_its_rule(monkeypatch, few_worlds):
    monkeypatch.setattr(hints, "explanation", lambda *_: None)
    found = advised(monkeypatch, first_hand("3S 3C 2B", "10D 8C 9B 9S"), "3S", worse=("2B",))
    assert found.reason == said(Claim.LAYS_FROM_PAIR, total=3, unseen=2) and found.remark.rival == "2B"


def test_a_learners_move_that_is_as_good_is_said_to_be(monkeypatch):
    found = advised(monkeypatch, first_hand("2S 2C 3B", "10D 8C 9B 9S"), "3B", equal=("2S",))
    assert found[1:] == (said(Claim.TOO_MUCH_TO_SWEEP, total=39), said(Claim.AS_GOOD, "2S"))


@pytest.mark.parametrize(
    ("subject", "claim"),
    [
        ("coins", Claim.WINS_COINS),
        ("scope", Claim.AVOIDS_SWEEP),
        ("settebello", Claim.LIKELIER_POINT),
        ("last", Claim.TAKES_LAST),
    ],
)
def test_the_reason_is_about_the_point_on_which_two_moves_differ_most(subject, claim, monkeypatch):
    worse = dict.fromkeys(reasons.SUBJECTS, np.zeros(8))
    monkeypatch.setattr(reasons, "played_out", lambda *_: [worse | {subject: np.ones(8)}, worse])
    view = first_hand("10S 2D 9B", "10C 1S 2C 4B").view(0)
    assert reasons.explanation(view, "2D:2C", "10S:10C", None).claim is claim


@pytest.mark.parametrize(("scores", "claim"), [((0, 0), Claim.ENDS_BETTER), ((10, 7), Claim.FORCES_WIN)])
def test_a_last_hand_for_two_is_solved(scores, claim):
    state = last_hand("7S 9C", "7C 2B", "7D 10B", scores=scores)
    found = hint(state.view(0), 1)
    assert (found.move, found.reason.claim, found.reason.rival) == ("7S:7D", claim, "9C")
    assert found.remark == said(Claim.WINS_SETTEBELLO) and not untrue(state, found)


def test_a_review_finds_a_deal_thrown_away_in_its_last_hand(few_worlds):
    record, states = played_at_random(SCOPA, 14, 1)
    *_, found = review(JUDGE, record, 1)
    assert 31 in [mistake.moves_before for mistake in found.mistakes]
    for mistake in found.mistakes:
        assert mistake.played == record.moves[mistake.moves_before]
        assert not mistake.reason or is_true(states[mistake.moves_before], mistake.better, mistake.reason)


@every_form
def test_a_chart_has_a_chance_for_each_card_played_and_ends_with_the_result(game):
    record, states = played_at_random(game, 2, 1)
    chart = next(review(JUDGE, record, 1))
    assert chart.decisions == len(record.moves) // game.seats == len(chart.chances) - 1
    assert chart.chances[-1] == {0: 0, None: 0.5, 1: 1}[states[-1].winner]

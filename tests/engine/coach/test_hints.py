"""Hints at the trick games. `benchmarks/coach.py` checks their claims over thousands of positions."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from engine.briscola.state import BRISCOLA, BRISCOLA_FOR_FOUR
from engine.cards import PACK, Suit
from engine.coach.advice import Reason, said
from engine.coach.comparison import Verdict, verdict
from engine.coach.tricks import hints
from engine.coach.tricks.hints import hint
from engine.coach.tricks.judge import JUDGE
from engine.coach.tricks.reasons import Claim, explanation
from engine.coach.tricks.rules_of_thumb import rule_of_thumb
from engine.coach.tricks.trials import played_out
from engine.computer.tricks.encoding import CARD_NUMBERS
from engine.computer.tricks.positions import IN_STOCK
from engine.computer.tricks.rules_of_thumb import beginner_move, sound_move
from engine.games import TRICK_FORMS
from tests.engine.tables import dealt, played_at_random, position, redealt
from tests.support.claims import RULES_OF_THUMB, is_true, sequel, untrue

every_form = pytest.mark.parametrize("game", TRICK_FORMS, ids=lambda game: game.key)


def compared(state, move, rival):
    return explanation(state.view(state.turn), move, rival, np.random.default_rng(1))


@every_form
def test_every_claim_holds_against_the_real_cards(game, few_worlds):
    for state in Random(1).sample(played_at_random(game, seed=1)[1][:-1], 20):
        view = state.view(state.turn)
        found = hint(view, 1)
        assert not untrue(state, found), (view, found)


def test_every_rule_of_thumb_is_true_of_the_real_cards_wherever_it_is_given():
    given = set()
    for game, seed in product(TRICK_FORMS, (1, 2)):
        for state in played_at_random(game, seed)[1][:-1]:
            for move in state.legal:
                if rule := rule_of_thumb(state.view(state.turn), move):
                    given.add(rule.claim)
                    assert is_true(state, move, rule), (state.view(state.turn), move, rule)
    assert given == {*RULES_OF_THUMB, Claim.FEEDS, Claim.DECLARES}


def test_a_hint_compares_with_the_learners_move_and_not_with_the_best_of_the_bad_ones(
    monkeypatch, few_worlds
):
    view = position(hand="7S 4C 1B 3D 9S", briscola="C", stock=20).view(0)
    monkeypatch.setattr(hints, "verdict", lambda *_: Verdict("9S", 0.6, (), (), {"1B": 0.1, "7S": 0.2}))
    assert hint(view, 1).reason.rival == sound_move(view) == "7S"


def test_a_move_that_any_learner_would_make_gets_its_rule_of_thumb_and_no_rival(few_worlds):
    view = position(led="1C", hand="2S 1B 3B 1D 3D", briscola="C", stock=20).view(1)
    assert sound_move(view) == beginner_move(view, Random(0)) == "2S"
    assert hint(view, 1)[:2] == ("2S", said(Claim.DISCARDS, briscole=0))


@pytest.mark.parametrize("place", ["worse", "unsure", "equal"])
@pytest.mark.parametrize("chance", [0.01, 0.5])
def test_a_marriage_on_offer_is_advised_or_else_named(place, chance, monkeypatch, few_worlds):
    found = Verdict("2S", chance, (), (), {})._replace(**{place: {"marry:C": 0.005}})
    monkeypatch.setattr(hints, "verdict", lambda *_: found)
    move, reason, _ = hint(position(hand="2S 9C 10C 4S 5B").view(0), 1)
    assert (move, reason.rival) == (("marry:C", None) if place == "equal" else ("2S", "marry:C"))


def test_a_card_that_wins_the_match_is_said_to_need_no_marriage():
    view = position(led="3D", hand="1D 9C 10C 4S 5B", scores=(0, 280)).view(1)
    assert hint(view, 1) == ("1D", said(Claim.CLINCHES, "marry:C", points=21), None)


def test_a_briscola_is_not_said_to_save_a_briscola():
    state = position(led="4D", hand="2C 3C 5S 6S 7S", briscola="C", stock=20)
    reasons = [compared(state, move, "3C") for move in ("2C", "5S")]
    assert [reason.claim for reason in reasons] == [Claim.KEEPS_CARD, Claim.KEEPS_BRISCOLA]


def test_a_deal_that_is_decided_on_points_is_said_to_be():
    states = played_at_random(BRISCOLA, 1)[1][:-1]
    decided = [state for state in states if max(map(state.deal.card_points, (0, 1))) > 60]
    found = [hint(state.view(state.turn), 1) for state in decided]
    assert {one.reason.claim for one in found} == {Claim.DEAL_WON, Claim.DEAL_LOST}
    assert not any(map(untrue, decided, found))


@pytest.mark.parametrize(
    ("hand", "other", "scores", "claim"),
    [
        ("4S 5S", "1S 3S", (200, 290), Claim.LOST_BY_FORCE),
        ("1S 3S", "4S 5S", (285, 200), Claim.WON_BY_FORCE),
        ("4S 5S", "1S 3S", (20, 250), Claim.NEARLY_LOST),
        ("1S 3S", "4S 5S", (250, 20), Claim.NEARLY_WON),
    ],
)
def test_a_match_that_is_decided_is_said_to_be(hand, other, scores, claim):
    state = position(hand=hand, other=other, stock=0, scores=scores)
    found = hint(state.view(0), 1)
    assert found.reason.claim is claim and not untrue(state, found)


def test_a_match_is_not_called_won_while_the_learners_move_would_lose_it(monkeypatch, few_worlds):
    monkeypatch.setattr(hints, "verdict", lambda *_: Verdict("9S", 0.99, (), (), {"7S": 0.3}))
    assert hint(position(hand="7S 4C 1B 3D 9S", briscola="C", stock=20).view(0), 1).reason.rival == "7S"


@every_form
def test_a_trial_on_the_real_cards_counts_what_really_follows(game, monkeypatch):
    def real_world(position, *_):
        for holder, cards in (*enumerate(state.hands), (IN_STOCK, state.stock)):
            position.holder[0, [CARD_NUMBERS[card] for card in cards if card]] = holder
        position.stock[0, : len(state.stock)] = [CARD_NUMBERS[card] for card in reversed(state.stock)]
        return position

    monkeypatch.setattr("engine.computer.tricks.worlds.guess", real_world)
    for state in played_at_random(game, seed=2)[1][5:38:6]:
        [trial], real = (
            played_out(state.view(state.turn), state.legal[:1], 1, None),
            sequel(state, state.legal[0]),
        )
        assert (trial.takes_trick, trial.trick_points, trial.deal_points) == real[:3]
        assert {suit for suit in Suit if trial.marries(suit)} == real.married
        assert all(trial.takes_with(card) == real.takings.get(card, 0) for card in PACK)


@every_form
def test_a_hint_does_not_depend_on_the_unseen_cards(game, few_worlds):
    state = played_at_random(game, seed=3)[1][9]
    assert hint(state.view(state.turn), 1) == hint(redealt(state, state.turn, Random(1)).view(state.turn), 1)


def test_giving_up_a_led_ace_is_told_in_points(few_worlds):
    state = position(led="1D", hand="2C 4S 5S 6S 7S", briscola="C", stock=20)
    move, reason, _ = hint(state.view(1), 1)
    assert (move, reason.claim, reason.figures) == ("2C", Claim.TRUMPS, {"points": 11})
    assert compared(state, "2C", "4S") == said(Claim.TAKES, "4S", points=11, other=11)


def test_a_king_is_kept_for_the_chance_of_its_queen():
    claim, _, figures = compared(position(led="10D", hand="10C 10S 8B 4S 5S"), "8B", "10C")
    assert claim is Claim.KEEPS_HALF
    assert 0.15 < figures["chance"] < 0.55


def test_a_couple_is_not_split():
    state = position(led="10D", hand="10C 9C 9S 10S 8B").play("marry:S")
    assert compared(state, "8B", "9C") == Reason(Claim.KEEPS_COUPLE, "9C")


def test_points_go_to_a_trick_that_the_partner_has_won():
    state = dealt(BRISCOLA_FOR_FOUR, "2D", "2C", "4D", "2B 1S 4B", last="7C", moves="2D 2C 4D")
    assert compared(state, "1S", "2B") == said(Claim.FEEDS, "2B", points=11)


@pytest.mark.parametrize("game", [BRISCOLA, BRISCOLA_FOR_FOUR], ids=lambda game: game.key)
def test_the_last_trick_with_a_draw_is_lost_for_the_face_up_card(game, few_worlds):
    def comparisons():
        for seed in range(40):
            for state in played_at_random(game, seed, 1)[1]:
                if len(state.stock) == game.seats == len(state.deal.table) + 1:
                    winners = {move: state.play(move).turn % 2 for move in state.legal}
                    for pair in permutations(state.legal, 2):
                        if winners[pair[0]] != state.turn % 2 == winners[pair[1]]:
                            yield state, pair[0], compared(state, *pair)

    state, move, reason = next(
        found for found in comparisons() if found[2] and found[2].claim is Claim.DRAWS_FACE_UP
    )
    assert reason.figures == {"chance": 1}
    assert sequel(state, move).draws_face_up and not sequel(state, reason.rival).draws_face_up


@pytest.mark.parametrize(
    ("scores", "claim"), [((200, 297), Claim.FORCES_WIN), ((299, 200), Claim.AVOIDS_LOSS)]
)
def test_a_solved_ending_is_explained_from_the_side_of_the_seat_to_play(scores, claim):
    state = position(led="8D", hand="9D 4D", other="5D", stock=0, scores=scores)
    assert compared(state, "9D", "4D") == Reason(claim, "4D")


def test_a_marriage_that_reaches_the_target_is_said_to_win():
    view = position(hand="2S 9C 10C 4S 5B", scores=(281, 300)).view(0)
    assert hint(view, 1) == ("marry:C", said(Claim.CLINCHES, points=20), None)


@pytest.mark.parametrize("seed", range(3))
def test_a_lone_king_is_not_called_as_good_a_lead_as_a_low_card(seed):
    judge = replace(JUDGE, learners=lambda view: ["10D"])
    found = verdict(judge, position(hand="7S 9S 2S 5S 10D", target=101).view(0), seed)
    assert found.worse["10D"] > 0.04


def test_equal_moves_are_said_to_be_equal_after_the_rule_of_thumb():
    move, reason, remark = hint(position(led="1D", hand="4S 5S 1B", other="2B 4B", stock=0).view(1), 1)
    assert (reason.claim, remark.claim) == (Claim.DISCARDS, Claim.AS_GOOD)
    assert {move, remark.rival} == {"4S", "5S"}

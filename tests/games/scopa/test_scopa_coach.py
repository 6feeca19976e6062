"""Scopa's reasons and mistakes, in words."""

import pytest

from bot.common.screen import Look, unmarked
from bot.common.words import languages, words_for
from bot.games.scopa.coach import COACH_WORDS
from bot.table.screens.cue import LONGEST_CUE
from engine.cards import CARDS, PACK
from engine.coach.advice import Hint, said
from engine.coach.review import Mistake, Review
from engine.coach.scopa.claims import Claim
from tests.engine.scopa_tables import first_hand
from tests.support.sights import EMOJI, sight

ENGLISH = Look(words_for("en"), "traditional", pictures=False)
LONGEST_FIGURES = {
    **dict.fromkeys(["other", "points", "ours", "theirs", "ours_else", "theirs_else"], 10),
    "chance": 0.456,
    "other_chance": 0.456,
    "scope": 0.456,
    "point": "settebello",
    "card": CARDS["1B"],
    "cards": 3,
    "odd": 0,
}


def hinted(state, move, reason, remark=None, look=ENGLISH):
    advice = COACH_WORDS.advice(Hint(move, reason, remark), sight("scopa", state, "practice"), look)
    return unmarked(look.say("hint", move=advice.name, reason=advice.reason))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("total", "unseen"), [(1, 4), (10, 4), (10, 1), (10, 12), (10, 0)])
def test_every_hint_fits_the_ribbon_with_the_longest_names(language, total, unseen):
    look, figures = ENGLISH._replace(say=words_for(language)), {"total": total, "unseen": unseen}
    for claim in Claim:
        reason = said(claim, "9S", **figures, **LONGEST_FIGURES)
        text = hinted(first_hand("9B 9S 10B", "9C 2C 3S 5S"), "9B:9C", reason, look=look)
        assert len(f"{text} (X)") <= LONGEST_CUE, text


@pytest.mark.parametrize(
    ("rival", "named"),
    [("2B", "the 2 of Clubs"), ("9B:3S+6S", "taking 3+6"), ("9S:4C+5C", "another capture")],
)
def test_a_move_among_several_captures_is_named_by_its_letter_and_its_rival_by_what_differs(rival, named):
    text = hinted(first_hand("9B 9S 2B", "4C 5C 3S 6S"), "9B:4C+5C", said(Claim.AS_GOOD, rival))
    assert text.startswith("💡 A, Knight of Clubs (X). ") and text.endswith(f"About equal: {named}.")


def test_a_sweep_is_told_with_its_sum_and_the_cards_that_are_unseen():
    reason = said(Claim.AVOIDS_SWEEP, "10S:10C", total=7, unseen=3)
    assert hinted(first_hand("10S 9C 7B", "10C 1S 2C 4B"), "9C", reason).endswith(
        "It gives no scopa; the King of Swords leaves 7 in all, and three 7s are unseen."
    )


def test_a_mistake_names_both_moves_in_full_with_the_table_and_the_hand():
    state = first_hand("7S 2C 1B", "7D 8C 9B 4S")
    mistake = Mistake(0, 0, state.view(0), "2C", "7S:7D", 0.6, 0.1, said(Claim.WINS_SETTEBELLO))
    screen = COACH_WORDS.report(
        Review((0.6, 0.0), (mistake,), 1, True), sight("scopa", state, "solo"), ENGLISH
    )
    assert unmarked(screen.body).splitlines()[1:] == [
        "1. Deal 1, your card 1",
        "You played: 2 of Cups. Better: 7 of Swords, taking 7 of Coins, "
        "which wins about 60% of matches, against 50%.",
        "It wins the settebello, a point by itself.",
        "0–0 · on the table: 7🟡, 8🏆, 9🌿, 4⚔️ · you held 7⚔️, 2🏆, 1🌿",
    ]


@pytest.mark.parametrize("language", languages())
def test_a_review_of_the_longest_captures_fits_in_a_message(language):
    state, longest = first_hand("10B 9S 9B", "7D 8C 9C 4S"), "10B:1B+1D+1S+1C+2B+2D+2S"
    view = state.view(0)._replace(hand=PACK[30:], deal=state.deal._replace(table=PACK[:13]))
    mistake = Mistake(0, 0, view, longest, longest, 0.6, 0.1, said(Claim.UNPAIRS, odd=0, other=2))
    look = Look(words_for(language), emoji=EMOJI)
    screen = COACH_WORDS.report(
        Review((0.6, 0), (mistake,) * 3, 1, True), sight("scopa", state, "solo"), look
    )
    assert len(screen.head + screen.body + screen.footnote) < 4000

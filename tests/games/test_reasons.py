"""The coach's reasons, in words."""

import pytest

from bot.common.screen import CLASSIC, TRADITIONAL, Look, Tone, unmarked
from bot.common.words import languages, words_for
from bot.games.tricks.reasons import explained
from bot.table.screens.cue import LONGEST_CUE
from bot.table.screens.text import BLANK
from engine.briscola.state import BRISCOLA
from engine.coach.advice import Hint, Reason
from engine.coach.tricks.reasons import Claim
from tests.engine.tables import dealt, position
from tests.support.games import tables
from tests.support.sights import sight

TEXT = Look(words_for("en"), pictures=False)
LONGEST_FIGURES = {
    **dict.fromkeys(["points", "other", "cards", "briscole"], 22),
    **dict.fromkeys(["ours", "theirs", "ours_else", "theirs_else"], 22),
    **dict.fromkeys(["chance", "other_chance"], 0.456),
}
OF_MARRIAGES = (Claim.DECLARES, Claim.CLINCHES, Claim.FORCES_WIN, Claim.AVOIDS_LOSS, Claim.ENDS_BETTER)


def hinted(state, hint, look=TEXT):
    return tables.table(sight(state.view(0).form, state, "practice"), look, hint=hint)


def said(state, hint, look=TEXT):
    words = unmarked(hinted(state, hint, look).body).replace("\n", " ").rstrip(f" {BLANK}")
    return words[words.index("💡") :]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", [CLASSIC, TEXT.theme])
def test_every_hint_names_its_move_first_and_fits_the_ribbon_with_the_longest_names(theme, language):
    look = Look(words_for(language), theme, pictures=False)
    couples = position(hand="9B 10B 9S 10S 8B", briscola="D", stock=20)
    for claim in Claim:
        if claim is Claim.DRAWS_FACE_UP:
            cases = [(dealt(BRISCOLA, "9B", last="8B"), "9B", "9S")]
        elif claim is Claim.DELAYS:
            cases = [(state, "9B", "marry:B") for state in (couples, position(hand="9B 10B 9S 10S 8B"))]
        else:
            cases = [(couples, move, "9B") for move in ["9B", *["marry:B"] * (claim in OF_MARRIAGES)]]
        for state, move, rival in cases:
            text = said(
                state, Hint(move, Reason(claim, rival, LONGEST_FIGURES), Reason(Claim.AS_GOOD, "9B")), look
            )
            assert text.startswith(("💡 A, ", "💡 Declare", "💡 Dichiara")) and len(text) <= LONGEST_CUE, text


@pytest.mark.parametrize("language", languages())
def test_a_hint_about_knights_fits_the_ribbon(language):
    look, state = Look(words_for(language), TRADITIONAL, pictures=False), dealt(BRISCOLA, "9B", last="9D")
    for claim in set(Claim) - {Claim.DECLARES, Claim.DELAYS, Claim.KEEPS_COUPLE, Claim.KEEPS_HALF}:
        text = said(state, Hint("9B", Reason(claim, "9B", LONGEST_FIGURES)), look)
        assert text.startswith(("💡 A, Knight", "💡 A, Cavallo")) and len(text) <= LONGEST_CUE, text


def test_the_cavallo_has_its_own_article():
    view, look = dealt(BRISCOLA, "4S", last="9D").view(0), Look(words_for("it"), TRADITIONAL)
    assert "il Cavallo di Spade" in explained(Reason(Claim.AS_GOOD, "9S"), "4S", view, look)


def test_a_remark_follows_the_reason_where_there_is_room():
    hint = Hint("4S", Reason(Claim.LEADS_LOW), Reason(Claim.AS_GOOD, "5S"))
    assert said(position(hand="10C 2S 4S 5S 6S"), hint) == (
        "💡 C, 4 of Swords. Lead a card worth nothing: losing it costs you no points. "
        "About equal: the 5 of Swords."
    )


@pytest.mark.parametrize("move", ["8B", "marry:B", "marry:S"])
def test_only_the_advised_move_is_green(move):
    rows = hinted(position(hand="9B 10B 9S 10S 8B"), Hint(move, Reason(Claim.ONLY_MOVE))).rows
    assert [button.action.move for row in rows for button in row if button.tone is Tone.GOOD] == [move]


def test_a_marriage_says_how_many_cards_become_briscole():
    hint = Hint("marry:B", Reason(Claim.DECLARES, None, {"cards": 3}))
    text = said(position(hand="9B 10B 9S 10S 8B"), hint)
    assert text.endswith("It scores 20 at once, and three of your cards become briscole.")


def test_a_card_that_wins_the_match_is_told_with_the_marriage_that_it_passes_over():
    state = position(hand="9B 10B 9S 10S 8B")
    texts = [
        said(state, Hint("8B", Reason(Claim.CLINCHES, rival, {"points": 2}))) for rival in (None, "marry:S")
    ]
    assert texts[0].endswith("wins the match.")
    assert texts[1].endswith("wins the match, with no need of the Swords marriage.")


def test_half_a_couple_is_kept_by_name_and_with_plain_odds():
    view, reason = position(hand="10C 2S 4S 5S 6S").view(0), Reason(Claim.KEEPS_HALF, "10C", {"chance": 0.31})
    assert (
        explained(reason, "2S", view, Look(words_for("en")))
        == "It keeps Fonzie: about 1 in 3 to marry Leather."
    )
    assert explained(reason, "2S", view, Look(words_for("it"), CLASSIC)) == (
        "Tieni il Re di Coppe: sposa la Donna di Coppe circa 1 volta su 3."
    )

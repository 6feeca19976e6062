"""What is promised of every game's table. `make screenshots` measures the same in a browser."""

from functools import cache
from itertools import islice, product
from unittest.mock import patch

import pytest

from bot.common import fitting
from bot.common.screen import Look, unmarked
from bot.common.words import words_for
from bot.discord_io.layout import LONGEST_ALT_TEXT
from bot.games.italian.cards import card_sign
from bot.games.tricks.cards import card_name
from bot.table.screens.addons import Additions
from bot.table.screens.cue import LONGEST_CUE, Cue
from bot.table.screens.text import LINES
from bot.table.service.clocks import TurnClock
from engine.games import FORMS
from engine.mariaccia.state import Mariaccia
from engine.tricks.signals import Signal
from storage.models.match import Ending, Status
from tests.support.decks import mariaccia_deck
from tests.support.games import tables
from tests.support.sights import EMOJI, sight
from tests.support.taps import COSTLY
from tools.art_workshop.matches import positions
from tools.art_workshop.scenes import moment

TRICK_FORMS = [form for form in FORMS if FORMS[form].name in ("mariaccia", "briscola")]
TABLES = [
    (form, mode)
    for form in FORMS
    for mode in ("solo", "practice", "duel")
    if form != "solo21" or mode != "duel"
]
ENGLISH = Look(words_for("en"))


@cache
def screens(form, mode, language, pictures, seat):
    return list(_screens(form, mode, Look(words_for(language), pictures=pictures), seat))


def _screens(form, mode, look, seat):
    """The tables of a match, then the resign question and each early ending."""
    for number, state in enumerate(positions(form, seed=1)):
        if state.over or (number < 90 and (number % 7 == 0 if mode == "duel" else state.turn == seat)):
            yield tables.table(sight(form, state, mode, seat), look, note="n" * LONGEST_CUE)
    first = next(positions(form, seed=1))
    if mode == "duel":
        for state, clock in product(islice(positions(form, seed=1), 4), TurnClock):
            yield tables.table(sight(form, state, mode, seat)._replace(clock=clock), look)
    if seat is not None:
        yield tables.resigning(sight(form, first, mode), look)
    for ending in (Ending.RESIGNED, Ending.CLAIMED, Ending.EXPIRED):
        winner = None if form == "solo21" else 1
        yield tables.table(
            sight(form, first, mode, seat, status=Status.FINISHED, ending=ending, winner=winner), look
        )
    yield tables.table(
        sight(form, first, mode, seat, status=Status.CANCELLED, ending=Ending.ENDED_BY_ADMIN), look
    )


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(("form", "mode"), TABLES)
def test_a_table_keeps_its_lines_and_rows_and_each_fits_a_phone(form, mode, language):
    for seat in (0, None) if mode == "duel" else (0,):
        shapes = set()
        for screen in screens(form, mode, language, True, seat):
            above, below = screen.head.splitlines(), screen.footnote.splitlines()
            rows = [screen.top, *screen.rows] if screen.top else screen.rows
            # A hand of five or ten takes its second row from the picture, until the match is over.
            tucked = sum(row[0].action.verb in ("play", "pick") for row in rows) > 1
            shapes.add((len(above), screen.body, len(rows) - tucked, len(below)))
            assert all(map(fitting.fits, above + below)), above + below
            assert all(row and fitting.row_fits(row) for row in rows), rows
            assert len(unmarked(screen.picture.alt)) <= LONGEST_ALT_TEXT
        assert len(shapes) == 1


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize(("form", "mode"), TABLES)
def test_a_game_is_played_below_its_table_and_what_its_end_offers_is_above(form, mode, pictures):
    offered = set()
    for seat in (0, None) if mode == "duel" else (0,):
        for screen in screens(form, mode, "en", pictures, seat):
            below = {button.action.verb for row in screen.rows for button in row if button.enabled}
            has_ended = screen.top and screen.top[0].action.verb != "go-on"
            assert below <= {"review", "table-rules"} if has_ended else below
            assert below & COSTLY <= {"resign", "claim", "hand-over"}
            offered |= {button.action.verb for button in screen.top}
    assert offered & {"rematch", "challenge"}


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("mode", ["solo", "practice", "duel"])
def test_keep_playing_covers_the_place_of_resign(mode, language):
    look = Look(words_for(language))
    for seat in (0, 1) if mode == "duel" else (0,):
        seen = sight("briscola", moment("briscola", "first-lead"), mode, seat)
        resign, keep = tables.table(seen, look).rows[-1][0], tables.resigning(seen, look).rows[-1][0]
        assert (resign.action.verb, keep.action.verb) == ("ask-resign", "show")
        assert fitting.button_width(keep) > fitting.button_width(resign)


@pytest.mark.parametrize("form", TRICK_FORMS)
@pytest.mark.parametrize("pictures", [True, False])
def test_the_words_name_every_card_that_a_seat_may_see_and_no_other(form, pictures):
    look = Look(words_for("en"), "classic", pictures)
    for state in islice(positions(form, seed=2), 0, 60, 3):
        for seat in (0, None):
            view, deal = state.view(seat), state.deal
            words = tables.table(sight(form, state, "duel", seat), look).without_picture().body
            words = words.replace("\n-# ", " ")
            due = {*filter(None, view.hand), *deal.table, *(view.last_trick.cards if view.last_trick else ())}
            due |= {card for other in range(deal.seats) for card in view.shown(other)}
            unnamed = [card for card in due if card_name(card, look) not in words]
            if not pictures:
                # The hand always has its names. The last trick gives way to what matters more.
                past = view.last_trick.cards if view.last_trick else ()
                brief = {card for card in due if card_sign(card) in words} - set(view.hand)
                unnamed = set(unnamed) - {*brief, *past}
            assert not unnamed
            assert not any(card_name(card, look) in words for card in set(view.unseen) - due)
            assert f"Trick {len(deal.tricks) + 1} of {40 // deal.seats}" in words
            assert f"Stock: {deal.stock_size}" in words


@pytest.mark.parametrize(("language", "emoji"), [("en", {}), ("it", EMOJI)])
@pytest.mark.parametrize("form", FORMS)
def test_in_text_mode_the_lines_and_rows_take_the_same_room_throughout(form, language, emoji):
    look, shapes = Look(words_for(language), pictures=False, emoji=emoji), set()
    for number, state in enumerate(positions(form, seed=1)):
        if state.over or (state.turn == 0 and number < 100):
            seen = sight(form, state, "practice")
            if form == "briscola-4" and seen.view.may_signal:
                seen = seen._replace(view=seen.view._replace(signals=(Signal.COURT, Signal.PLAY_LISCIO)))
            screen = tables.table(seen, look, note=("a long note " * 10)[:LONGEST_CUE])
            rows, body = [screen.top, *screen.rows] if screen.top else screen.rows, screen.body.splitlines()
            shapes.add((len(body) + 2 * len(rows), sum("<:" in line for line in body)))
            assert all(map(fitting.fits, body))
            assert all(map(fitting.row_fits, rows))
    assert shapes == {(LINES + 2 * 3, bool(emoji) and form in TRICK_FORMS)}


def test_a_spectator_reads_who_sits_where():
    screen = tables.table(
        sight("briscola-4", moment("briscola-4", "first-lead"), "duel", None, "ABCD"), ENGLISH
    )
    assert "🔴 A · 🔺 C · 🔷 B · 🟦 D" in screen.head


@pytest.mark.parametrize("emoji", [{}, EMOJI])
@pytest.mark.parametrize("form", TRICK_FORMS)
def test_a_cards_button_is_as_wide_whatever_it_holds(form, emoji):
    widths = set()
    for state in islice(positions(form, seed=1), 0, 44, 3):
        if not state.over:
            rows = tables.table(sight(form, state), ENGLISH._replace(emoji=emoji)).rows[:-1]
            widths.add(tuple(round(fitting.button_width(button), 3) for row in rows for button in row))
    assert len(widths) == 1


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("mode", ["solo", "practice"])
def test_two_marriages_find_room_and_leave_the_way_to_resign(mode, language):
    state, say = Mariaccia.start([mariaccia_deck("9C 10C 9B 1D 10B")]), words_for(language)
    rows = tables.table(sight("mariaccia", state, mode), Look(say)).rows
    assert [button.label for button in rows[-1]] == [say("button-resign"), "A+B +20", "C+E +20"]
    assert all(map(fitting.row_fits, rows))


@pytest.mark.parametrize("move", ["1D", "marry:C"])
def test_a_binding_cue_leaves_one_move_and_says_its_sentence(move):
    state = Mariaccia.start([mariaccia_deck("9C 10C 9B 1D 10B")])
    with patch.object(tables, "additions", return_value=Additions(cue=Cue("Try this.", move, binding=True))):
        screen = tables.table(sight("mariaccia", state), ENGLISH)
    enabled = [button.action for row in screen.rows for button in row if button.enabled]
    assert [action.move for action in enabled if action.verb == "play"] == [move]
    assert "Try this." in screen.picture.alt

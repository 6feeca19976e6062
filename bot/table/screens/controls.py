"""The buttons of a table that play no card, and what its clock says.

A second tap must cost nothing. The cards' buttons are below the picture, so a finished game's offers go
above it. Resign comes first in its row, so that the wider Keep playing appears in its place.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.common.screen import Button, Tone, relative
from bot.common.words import Words
from bot.table import actions
from bot.table.screens.addons import Additions
from bot.table.screens.registration import Position
from bot.table.service.clocks import TurnClock
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from storage.models.match import Match, SeatState, Status


class Buttons(NamedTuple):
    top: Sequence[Button]
    rows: Sequence[Sequence[Button]]


def of_table(sight: Sight, added: Additions, position: Position, say: Words) -> Buttons:
    """The moves and the controls, always in as many rows."""
    if sight.match.status is not Status.OPEN:
        return _afterwards(sight, added, position, say)
    last_row = position.choices or _with_declarations(sight, position, say)
    rows = [*position.in_rows(position.moves), added.aids, last_row]
    return Buttons([position.onward] if position.onward else [], [row for row in rows if row])


def while_resigning(sight: Sight, added: Additions, position: Position, say: Words) -> Buttons:
    match = sight.match
    answers = [
        Button(say("button-keep-playing"), actions.Show(match=match.id, deal=position.deal), Tone.MAIN),
        Button(
            say("button-confirm-resign"), actions.Resign(match=match.id), Tone.GRAVE, not _has_offered(sight)
        ),
    ]
    rows = [*position.in_rows(position.moves), _disabled(added.aids), answers]
    return Buttons([], [row for row in rows if row])


def _while_open(sight: Sight, say: Words, deal: int) -> list[Button]:
    """What a clock that has run out allows comes last in the row, so that no other button moves."""
    match, seat = sight.match, sight.seat
    resign = Button(say("button-resign"), actions.AskToResign(match=match.id))
    if sight.is_replaced:
        return [rules(match, say)]
    if seat is None:
        return [my_hand(match, say), rules(match, say), *_once_time_is_up(sight, say)]
    if match.turn == seat:
        return [resign, rules(match, say)]
    return [
        resign,
        Button(say("button-refresh"), actions.Show(match=match.id, deal=deal)),
        *_once_time_is_up(sight, say),
    ]


def _once_time_is_up(sight: Sight, say: Words) -> list[Button]:
    match, seat = sight.match, sight.seat
    if sight.clock is not TurnClock.RUN_OUT:
        return []
    if seat is not None and match.turn in match.partners(seat):
        return [Button(say("button-hand-over"), actions.HandOver(match=match.id))]
    has_opponents = len({match.seats[player].side for player in match.players}) > 1
    may_claim = has_opponents and not mode_of(match).forfeits
    return [Button(say("button-claim"), actions.Claim(match=match.id))] if may_claim else []


def my_hand(match: Match, say: Words) -> Button:
    return Button(say("button-my-hand"), actions.OpenHand(match=match.id), Tone.MAIN)


def rules(match: Match, say: Words) -> Button:
    return Button(
        say("button-rules"), actions.TableRules(match=match.id, game=match.game, deck_hash=match.deck_hash)
    )


def clock(sight: Sight, added: Additions, say: Words) -> str | None:
    """Short enough to share a line with whose turn it is, and still true on a table that can't be edited."""
    if sight.clock is not TurnClock.RUNNING:
        return say("clock-run-out" if sight.clock is TurnClock.RUN_OUT else "clock-paused")
    due_at = sight.match.claimable_at
    return say("clock-turn", when=relative(due_at)) if due_at else added.clock


def resign_question(sight: Sight, say: Words) -> str:
    """It says what resigning will cost. It is drawn in the picture, so it holds no names."""
    match = sight.match
    if _has_offered(sight):
        return say("note-resigning")
    if match.is_solitaire:
        return say("resign-solitaire" if match.ranked else "resign-free")
    cost = say("resign-rated" if match.ranked else "resign-free")
    return f"{cost} {say('resign-needs-partner')}" if match.needs_partner_to_resign(sight.seat or 0) else cost


def standing_note(sight: Sight, say: Words) -> str | None:
    """A note on a lost seat or an offer to resign, shown unless a hint or another note takes its place."""
    match, seat = sight.match, sight.seat
    if match.status is not Status.OPEN:
        return None
    if sight.is_replaced:
        return say("refusal-seat-handed-over")
    if _has_offered(sight):
        return say("note-resigning")
    partners = [] if seat is None else match.partners(seat)
    if any(match.seats[partner].state is SeatState.RESIGNING for partner in partners):
        return say("note-partner-resigning")
    return None


def _has_offered(sight: Sight) -> bool:
    return sight.seat is not None and sight.match.seats[sight.seat].state is SeatState.RESIGNING


def _afterwards(sight: Sight, added: Additions, position: Position, say: Words) -> Buttons:
    """A table has only so many rows, so the offers replace the disabled cards if there is no other room."""
    offers, pages = added.offers, [*added.pages, rules(sight.match, say)]
    if not position.moves:
        return Buttons([*offers, *pages], []) if offers else Buttons([], [pages])
    has_room = mode_of(sight.match).coached or not offers
    return Buttons(offers, [_disabled(position.moves), pages] if has_room else [pages])


def _with_declarations(sight: Sight, position: Position, say: Words) -> list[Button]:
    """Declarations come last in the row, so that no other button moves. With two, Rules has no room."""
    buttons = [*_while_open(sight, say, position.deal), *position.declarations]
    crowded = len(position.declarations) > 1
    return [button for button in buttons if not (crowded and isinstance(button.action, actions.TableRules))]


def _disabled(moves: Sequence[Button]) -> list[Button]:
    return [button._replace(tone=Tone.PLAIN, enabled=False) for button in moves]

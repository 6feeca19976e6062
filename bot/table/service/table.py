"""A stored match with its position replayed, and the part of it that one viewer may see."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.common.caller import Caller
from bot.common.games import HostedGame
from bot.common.refusal import Refusal
from bot.table.service.clocks import TurnClock
from bot.table.service.modes import mode_of
from engine.game import Game, State
from engine.record import Record
from storage.matches import Cards
from storage.models.match import Match, SeatState
from storage.results import Result


class Sight(NamedTuple):
    """All that a screen is given of a match. It holds no hidden card."""

    game: HostedGame
    match: Match
    seat: int | None  # None is a spectator.
    view: Any  # The game's own view.
    results: Sequence[Result] = ()
    clock: TurnClock = TurnClock.RUNNING
    is_replaced: bool = False  # The viewer watches because the computer has taken their seat.


class Table(NamedTuple):
    game: HostedGame
    match: Match
    cards: Cards
    state: State
    results: Sequence[Result] = ()
    clock: TurnClock = TurnClock.RUNNING  # When it was loaded or committed.

    @property
    def form(self) -> Game:
        return self.game.form_of(self.match)

    @property
    def record(self) -> Record:
        return record_of(self.form, self.match, self.cards)

    def seat_of(self, caller: Caller) -> int:
        seat = self.match.seat_of(caller.person.id)
        if seat is None:
            raise Refusal("not-your-table", game=self.match.game)
        return seat

    def playing_seat_of(self, caller: Caller) -> int:
        seat = self.seat_of(caller)
        if self.match.seats[seat].level:
            raise Refusal("seat-handed-over")
        if self.match.seats[seat].state is SeatState.ABSENT:
            raise Refusal("time-ran-out")
        return seat

    def seen_by(self, seat: int | None) -> Sight:
        return Sight(self.game, self.match, seat, self.state.view(seat), self.results, self.clock)

    def seen_by_member(self, user_id: int) -> Sight:
        """In a message that only they see. Without a seat to play, they are a spectator."""
        seat = self.match.seat_of(user_id)
        if seat is None or seat not in self.match.players:
            is_replaced = seat is not None and self.match.seats[seat].level is not None
            return self.seen_by(None)._replace(is_replaced=is_replaced)
        view = self.game.private_view(self.state, seat, self.match, self.cards.signals)
        return Sight(self.game, self.match, seat, view, self.results, self.clock)

    def seen_in_public(self) -> Sight:
        """A game against the computer shows its player's hand. A match between members shows none."""
        return self.seen_by(None if mode_of(self.match).shared else next(iter(self.match.players), None))

    def as_match(self, match: Match) -> "Table":
        return self._replace(match=match)

    def rewound(self, move_count: int) -> "Table":
        """After only so many moves, and with no signals."""
        cards = self.cards._replace(moves="", signals="").after(self.record.moves[:move_count])
        match = self.match._replace(move_count=move_count)
        return Table(self.game, match, cards, record_of(self.form, match, cards).replay())


def record_of(form: Game, match: Match, cards: Cards) -> Record:
    decks = [deck.split() for deck in cards.decks.split("/")]
    return Record(form, decks, tuple(cards.moves.split()), match.target, cards.salt)

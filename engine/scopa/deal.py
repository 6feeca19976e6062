"""The face-up part of a deal: everything that all seats and the spectators have seen."""

from typing import NamedTuple, Self

from engine.cards import PACK, Card
from engine.scopa.moves import Move
from engine.scopa.tally import Tally
from engine.seats import SIDES, side_of


class Turn(NamedTuple):
    seat: int
    move: Move
    scopa: bool


class Deal(NamedTuple):
    number: int  # From 1.
    seats: int
    slots: int  # How many cards a seat is given at a time.
    opening: tuple[Card, ...] = ()  # The cards that were dealt face up.
    table: tuple[Card, ...] = ()  # Once the deal is over, what was left for the side that took last.
    turns: tuple[Turn, ...] = ()

    @property
    def leader(self) -> int:
        return (self.number - 1) % self.seats

    @property
    def dealer(self) -> int:
        """The seat that plays last."""
        return (self.leader - 1) % self.seats

    @property
    def turn(self) -> int:
        return (self.leader + len(self.turns)) % self.seats

    @property
    def turns_left(self) -> int:
        return len(PACK) - len(self.opening) - len(self.turns)

    @property
    def stock_size(self) -> int:
        """The cards not yet dealt."""
        one_round = self.seats * self.slots
        return max(0, self.turns_left - 1) // one_round * one_round

    @property
    def played(self) -> frozenset[Card]:
        """Every card that has been face up, whether it is still on the table or not."""
        return frozenset((*self.opening, *(turn.move.card for turn in self.turns)))

    @property
    def last_taker(self) -> int | None:
        """The seat that made the latest capture."""
        return next((turn.seat for turn in reversed(self.turns) if turn.move.taken), None)

    @property
    def scope(self) -> tuple[int, ...]:
        """How many scope (the plural of scopa) each side has made."""
        sweepers = [side_of(turn.seat) for turn in self.turns if turn.scopa]
        return tuple(map(sweepers.count, range(SIDES)))

    @property
    def tally(self) -> Tally:
        """The count so far."""
        return Tally.of([self.pile(side) for side in range(SIDES)], self.scope)

    def hand_size(self, seat: int) -> int:
        return len(range((seat - self.turn) % self.seats, self.turns_left - self.stock_size, self.seats))

    def pile(self, side: int) -> tuple[Card, ...]:
        """What the side has taken. At the end of the deal this includes any cards left to it."""
        won = tuple(card for turn in self.turns if side_of(turn.seat) == side for card in turn.move.won)
        if not self.turns_left and (last := self.last_taker) is not None and side_of(last) == side:
            return won + self.table
        return won

    def after(self, move: Move) -> Self:
        table = move.leaves(self.table)
        turn = Turn(self.turn, move, scopa=not table and self.turns_left > 1)
        return self._replace(table=table, turns=(*self.turns, turn))

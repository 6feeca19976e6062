"""The face-up part of a deal: everything that all seats and the spectators have seen."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import PACK, Card, Suit
from engine.seats import side_of

CARD_POINTS_IN_A_DEAL = 120
MARRIAGE_POINTS = 20


def strongest(cards: Sequence[Card], briscola: Suit | None) -> Card:
    """The card that takes a trick, given in order of play."""
    best = cards[0]
    for card in cards[1:]:
        if card.beats(best, briscola):
            best = card
    return best


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]  # In order of play.
    winner: int

    @property
    def led(self) -> Card:
        return self.cards[0]

    @property
    def answer(self) -> Card:
        return self.cards[1]

    @property
    def plays(self) -> tuple[Play, ...]:
        return _plays(self.leader, self.cards, len(self.cards))

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards)


class Marriage(NamedTuple):
    seat: int
    suit: Suit
    tricks_before: int


class Deal(NamedTuple):
    """The briscola comes from the card turned up under the stock, or else from the latest marriage."""

    number: int = 1
    tricks: tuple[Trick, ...] = ()
    marriages: tuple[Marriage, ...] = ()
    table: tuple[Card, ...] = ()  # The unfinished trick, in order of play.
    seats: int = 2
    slots: int = 5  # The size of a full hand.
    face_up: Card | None = None  # Briscola's card under the stock. It stays here after it is drawn.

    @property
    def leader(self) -> int:
        return self.tricks[-1].winner if self.tricks else (self.number - 1) % self.seats

    @property
    def turn(self) -> int:
        return (self.leader + len(self.table)) % self.seats

    @property
    def led(self) -> Card | None:
        return self.table[0] if self.table else None

    @property
    def plays(self) -> tuple[Play, ...]:
        return _plays(self.leader, self.table, self.seats)

    @property
    def holding(self) -> Play | None:
        """The play that would take the trick on the table if nothing beat it."""
        return self.plays[self.table.index(strongest(self.table, self.briscola))] if self.table else None

    @property
    def partner_holds(self) -> bool:
        """Whether that play is the partner's, for the seat to play."""
        holding = self.holding
        return holding is not None and side_of(holding.seat) == side_of(self.turn)

    @property
    def plays_last(self) -> bool:
        """Whether the seat to play will finish the trick."""
        return len(self.table) == self.seats - 1

    @property
    def at_stake(self) -> int:
        """The points on the table."""
        return sum(card.points for card in self.table)

    @property
    def briscola(self) -> Suit | None:
        if self.marriages:
            return self.marriages[-1].suit
        return self.face_up.suit if self.face_up else None

    @property
    def tricks_left(self) -> int:
        """Counts the unfinished trick too."""
        return len(PACK) // self.seats - len(self.tricks)

    @property
    def stock_size(self) -> int:
        return max(0, self.seats * (self.tricks_left - self.slots))

    @property
    def just_married(self) -> bool:
        """Whether the seat to play has already declared on this turn."""
        if not self.marriages:
            return False
        latest = self.marriages[-1]
        return latest.seat == self.turn and latest.tricks_before == len(self.tricks)

    @property
    def played(self) -> frozenset[Card]:
        return frozenset(self.table).union(*(trick.cards for trick in self.tricks))

    def order_from(self, seat: int) -> tuple[int, ...]:
        return tuple((seat + step) % self.seats for step in range(self.seats))

    def card_points(self, side: int) -> int:
        return sum(trick.points for trick in self.tricks if side_of(trick.winner) == side)

    def marriage_points(self, side: int) -> int:
        return MARRIAGE_POINTS * sum(side_of(marriage.seat) == side for marriage in self.marriages)

    def points(self, side: int) -> int:
        return self.card_points(side) + self.marriage_points(side)

    def after(self, card: Card) -> "Deal":
        """The deal once the seat to play has put this card down."""
        cards = (*self.table, card)
        if len(cards) < self.seats:
            return self._replace(table=cards)
        winner = (self.leader + cards.index(strongest(cards, self.briscola))) % self.seats
        return self._replace(tricks=(*self.tricks, Trick(self.leader, cards, winner)), table=())


def _plays(leader: int, cards: Sequence[Card], seats: int) -> tuple[Play, ...]:
    return tuple(Play((leader + step) % seats, card) for step, card in enumerate(cards))

"""The face-up part of a deal: everything that both seats and the spectators have seen."""

from typing import NamedTuple

from engine.mariaccia.cards import Card, Suit

HAND_SIZE = 5
TRICKS_IN_A_DEAL = 20
CARD_POINTS_IN_A_DEAL = 120
MARRIAGE_POINTS = 20

Hand = tuple[Card | None, ...]


class Trick(NamedTuple):
    leader: int
    led: Card
    answer: Card
    winner: int

    @property
    def points(self) -> int:
        return self.led.points + self.answer.points


class Marriage(NamedTuple):
    seat: int
    suit: Suit
    tricks_before: int


class Deal(NamedTuple):
    number: int = 1
    tricks: tuple[Trick, ...] = ()
    marriages: tuple[Marriage, ...] = ()
    led: Card | None = None

    @property
    def leader(self) -> int:
        return self.tricks[-1].winner if self.tricks else (self.number - 1) % 2

    @property
    def turn(self) -> int:
        return self.leader if self.led is None else 1 - self.leader

    @property
    def briscola(self) -> Suit | None:
        return self.marriages[-1].suit if self.marriages else None

    @property
    def stock_size(self) -> int:
        return max(0, 2 * (TRICKS_IN_A_DEAL - HAND_SIZE - len(self.tricks)))

    @property
    def just_married(self) -> bool:
        """Whether the seat to play has already declared on this turn."""
        if not self.marriages:
            return False
        latest = self.marriages[-1]
        return latest.seat == self.turn and latest.tricks_before == len(self.tricks)

    @property
    def played(self) -> frozenset[Card]:
        taken = frozenset(card for trick in self.tricks for card in (trick.led, trick.answer))
        return taken if self.led is None else taken | {self.led}

    def card_points(self, seat: int) -> int:
        return sum(trick.points for trick in self.tricks if trick.winner == seat)

    def marriage_points(self, seat: int) -> int:
        return MARRIAGE_POINTS * sum(marriage.seat == seat for marriage in self.marriages)

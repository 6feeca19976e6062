"""What one seat, or a spectator, knows of a match."""

from typing import NamedTuple

from engine.game import Rule
from engine.mariaccia.cards import COUPLES, PACK, Card
from engine.mariaccia.deal import HAND_SIZE, TRICKS_IN_A_DEAL, Deal, Hand, Trick
from engine.mariaccia.moves import duty, legal_moves


class View(NamedTuple):
    seat: int | None
    hand: Hand  # Five slots, None where empty; a spectator has no slots.
    deal: Deal
    previous_deal: Deal | None
    scores: tuple[int, ...]
    target: int
    winner: int | None

    @property
    def to_play(self) -> bool:
        return self.winner is None and self.seat == self.deal.turn

    @property
    def legal(self) -> tuple[str, ...]:
        return legal_moves(self.deal, self.hand) if self.to_play else ()

    @property
    def duty(self) -> Rule | None:
        return duty(self.deal, self.hand) if self.to_play else None

    @property
    def deal_just_ended(self) -> Deal | None:
        """The previous deal, until the first trick of this one is taken."""
        return None if self.deal.tricks else self.previous_deal

    @property
    def last_trick(self) -> Trick | None:
        tricks = (self.deal_just_ended or self.deal).tricks
        return tricks[-1] if tricks else None

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that could be anywhere in the stock or in a hidden hand."""
        known = self.deal.played.union(self.hand, self.shown(0), self.shown(1))
        return tuple(card for card in PACK if card not in known)

    def hand_size(self, seat: int) -> int:
        has_led = self.deal.led is not None and self.deal.leader == seat
        return min(HAND_SIZE, TRICKS_IN_A_DEAL - len(self.deal.tricks)) - has_led

    def shown(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat showed in a marriage and still holds."""
        suits = [marriage.suit for marriage in self.deal.marriages if marriage.seat == seat]
        played = self.deal.played if suits else frozenset()
        return tuple(card for suit in suits for card in COUPLES[suit] if card not in played)

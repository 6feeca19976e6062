"""What the player, and anyone watching, knows of a game."""

from typing import NamedTuple

from engine.solo21.cards import Card
from engine.solo21.hand import Hand

HANDS_IN_A_GAME = 9
REVEAL, SKIP = "reveal", "skip"


class View(NamedTuple):
    finished: tuple[Hand, ...]
    current: Hand | None  # None once the game is over.

    @property
    def legal(self) -> tuple[str, ...]:
        return (REVEAL, SKIP) if self.current else ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(hand.points for hand in self.finished)

    @property
    def score(self) -> int:
        return sum(self.points)

    @property
    def hand_number(self) -> int:
        return min(len(self.finished) + 1, HANDS_IN_A_GAME)

    @property
    def seen(self) -> tuple[Card, ...]:
        hands = (*self.finished, self.current) if self.current else self.finished
        return tuple(card for hand in hands for card in hand.face_up)

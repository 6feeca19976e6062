"""The fifty-four French cards and their values."""

from typing import NamedTuple

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")


class Card(NamedTuple):
    rank: str
    suit: str
    value: int

    def __str__(self) -> str:
        return self.rank + self.suit


JOKER = Card("JOKER", "", 0)
PACK = (*(Card(rank, suit, value) for suit in SUITS for value, rank in enumerate(RANKS, 2)), JOKER, JOKER)
CARDS = {str(card): card for card in PACK}

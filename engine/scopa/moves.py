"""A move, and what a card may take from the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from engine.cards import CARDS, Card
from engine.game import IllegalMove, Rule


class Move(NamedTuple):
    card: Card
    taken: tuple[Card, ...] = ()  # In the order in which they lie.

    def __str__(self) -> str:
        return f"{self.card}:{'+'.join(map(str, self.taken))}" if self.taken else str(self.card)

    @property
    def won(self) -> tuple[Card, ...]:
        """What goes to the side's pile."""
        return (self.card, *self.taken) if self.taken else ()

    def leaves(self, table: Sequence[Card]) -> tuple[Card, ...]:
        """The table after this move."""
        return tuple(card for card in table if card not in self.taken) if self.taken else (*table, self.card)

    @classmethod
    def read(cls, text: str) -> Self:
        """From a record's spelling, such as `5B` or `7D:3C+4S`."""
        played, takes, taken = text.partition(":")
        codes = [played, *taken.split("+")] if takes else [played]
        if not CARDS.keys() >= set(codes):
            raise IllegalMove(Rule.UNKNOWN_MOVE)
        return cls(CARDS[played], tuple(CARDS[code] for code in codes[1:]))


def captures(rank: int, table: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Each set of cards that a card of this rank may take. An equal card rules out every sum."""
    return [(card,) for card in table if card.rank == rank] or list(_sums(rank, table))


def moves_of(card: Card, table: Sequence[Card]) -> list[Move]:
    """One move for each capture, or else the move that lays the card down."""
    return [Move(card, taken) for taken in captures(card.rank, table) or [()]]


def as_played(move: Move, table: Sequence[Card]) -> Move:
    """The move with its cards in the table's order, or IllegalMove."""
    lying = tuple(card for card in table if card in move.taken)
    if len(lying) != len(move.taken):
        raise IllegalMove(Rule.NOT_ON_TABLE)
    if lying in (captures(move.card.rank, table) or [()]):
        return Move(move.card, lying)
    if not lying:
        raise IllegalMove(Rule.MUST_TAKE)
    adds_up = sum(card.rank for card in lying) == move.card.rank
    raise IllegalMove(Rule.TAKE_EQUAL if adds_up else Rule.WRONG_SUM)


def _sums(total: int, cards: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    for place, card in enumerate(cards):
        if card.rank == total:
            yield (card,)
        elif card.rank < total:
            yield from ((card, *rest) for rest in _sums(total - card.rank, cards[place + 1 :]))

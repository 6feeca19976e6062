"""Cards as small numbers, and sets of cards as the bits of one integer.

Each suit has a lane of sixteen bits, with its weakest card lowest.
"""

from collections.abc import Iterable

from numba.cpython.unsafe.numbers import trailing_zeros

from engine.mariaccia.cards import PACK, RANKS_WEAKEST_FIRST, Card, Suit
from engine.mariaccia.search.jit import inlined

LANE_BITS = 4
LANE = 1 << LANE_BITS
NO_CARD = NO_SUIT = -1

SUIT_NUMBERS = {suit: number for number, suit in enumerate(Suit)}
CARD_NUMBERS = {card: LANE * SUIT_NUMBERS[card.suit] + card.strength for card in PACK}
CARD_NUMBER_LIMIT = LANE * len(Suit)

# Strengths: every card below the jack is a blank, worth no points.
JACK, QUEEN, KING, THREE, ACE = range(5, 10)
POINTS = tuple(Card(rank, Suit.COINS).points for rank in RANKS_WEAKEST_FIRST)
ONE_SUIT = (1 << len(RANKS_WEAKEST_FIRST)) - 1
EVERY_LANE = sum(1 << LANE * number for number in SUIT_NUMBERS.values())
QUEENS = EVERY_LANE << QUEEN


def card_set(cards: Iterable[Card | None]) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards if card)


@inlined
def suit_of(card: int) -> int:
    return card >> LANE_BITS


@inlined
def strength_of(card: int) -> int:
    return card & (LANE - 1)


@inlined
def points_of(card: int) -> int:
    return POINTS[strength_of(card)]


@inlined
def cards_of(suit: int) -> int:
    return 0 if suit == NO_SUIT else ONE_SUIT << LANE * suit


@inlined
def couple_of(suit: int) -> int:
    return (1 << KING | 1 << QUEEN) << LANE * suit


@inlined
def stronger_than(card: int) -> int:
    return cards_of(suit_of(card)) & -(2 << card)


@inlined
def queens_with_their_king(cards: int) -> int:
    return cards & cards >> (KING - QUEEN) & QUEENS


@inlined
def holds(cards: int, card: int) -> bool:
    return cards >> card & 1 == 1


@inlined
def first(cards: int) -> int:
    return trailing_zeros(cards)  # type: ignore[call-arg]  # Numba adds an argument.


@inlined
def without_first(cards: int) -> int:
    return cards & (cards - 1)


@inlined
def count(cards: int) -> int:
    total = 0
    while cards:
        cards = without_first(cards)
        total += 1
    return total

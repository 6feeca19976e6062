"""The two levels that play as people are taught to, with no network and no search."""

from collections.abc import Sequence
from random import Random

from engine.scopa.cards import ACE, KING, SETTEBELLO, Card, Suit
from engine.scopa.moves import Move
from engine.scopa.view import View

# In hundredths of a point, roughly. Every card counts towards the cards, and these ranks to the primiera.
CARD_WORTH, COIN_WORTH, SETTEBELLO_WORTH, SCOPA_WORTH = 8, 14, 100, 100
RANK_WORTH = {7: 28, 6: 10, ACE: 5}
# A card laid down is not lost, since it may come back.
LAID_SHARE = 0.5
# How often `easy` sees no sum, and how often it overlooks even an equal card.
MISSED_SUMS, MISSED_EQUALS = 0.6, 0.15


def worth(card: Card) -> int:
    coin = COIN_WORTH * (card.suit is Suit.COINS) + SETTEBELLO_WORTH * (card == SETTEBELLO)
    return CARD_WORTH + RANK_WORTH.get(card.rank, 0) + coin


def beginner_move(view: View, random: Random) -> Move:
    """Takes as many cards as it sees, or lays down its lowest. It prizes no card, and fears no sweep."""
    attention = random.random()
    largest = 0 if attention < MISSED_EQUALS else 1 if attention < MISSED_SUMS else KING
    seen = [move for move in view.moves if len(move.taken) <= largest] or view.moves
    return max(seen, key=lambda move: (len(move.taken), -move.card.rank))


def sound_move(view: View) -> Move:
    """Takes what is worth most, keeps its good cards, and avoids leaving a sweep. It counts no cards."""
    return max(view.moves, key=lambda move: gain_of(move, view.deal.table))


def gain_of(move: Move, table: Sequence[Card]) -> float:
    left = move.leaves(table)
    gain = sum(map(worth, move.won)) if move.taken else -LAID_SHARE * worth(move.card)
    if not left:
        return gain + SCOPA_WORTH
    may_be_swept = sum(card.rank for card in left) <= KING
    return gain - may_be_swept * SCOPA_WORTH / 2

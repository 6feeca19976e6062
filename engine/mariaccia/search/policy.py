"""The playout policy: a card's appeal is the sum of four weights, each looked up by what the player can see.

The weights are tuned by self-play, with benchmarks/strength/tune.py.
"""

from itertools import accumulate
from math import prod

import numpy as np

from engine.mariaccia.search.bits import (
    ACE,
    EVERY_LANE,
    JACK,
    KING,
    NO_CARD,
    NO_SUIT,
    QUEEN,
    THREE,
    cards_of,
    count,
    couple_of,
    first,
    holds,
    strength_of,
    stronger_than,
    suit_of,
    without_first,
)
from engine.mariaccia.search.jit import inlined
from engine.mariaccia.search.position import Floats, Position, Table, declarable, marry, playable, takes

ACES, THREES = EVERY_LANE << ACE, EVERY_LANE << THREE
BLANKS = EVERY_LANE * ((1 << JACK) - 1)

STAGES, STANDINGS, KINDS, WORTHS, THREATS, RUFFS, PROSPECTS, ACTIONS, TEMPOS = 4, 3, 7, 3, 6, 8, 3, 3, 4
LEADS, TAKES, YIELDS = range(ACTIONS)

# The axes of each table of weights. Every stage of the deal has its own set of tables.
TABLES = {
    "card": (ACTIONS, STANDINGS, KINDS),
    "couple": (ACTIONS, STANDINGS, PROSPECTS),
    "threat": (STANDINGS, WORTHS, THREATS),
    "ruff": (WORTHS, RUFFS),
    "prize": (STANDINGS, KINDS),
    "tempo": (STANDINGS, TEMPOS),
    "master": (STANDINGS, WORTHS),
}
CARD, COUPLE, THREAT, RUFF, PRIZE, TEMPO, MASTER, WEIGHTS_IN_A_STAGE = accumulate(
    map(prod, TABLES.values()), initial=0
)


@inlined
def declare_at_once(position: Position) -> Position:
    queens = declarable(position.mover.hand, position.table)
    return marry(position, suit_of(first(queens))) if queens else position


@inlined
def favourite_card(hand: int, table: Table, weights: Floats) -> int:
    cards = playable(hand, table)
    favourite, highest = first(cards), -np.inf
    if not without_first(cards):
        return favourite
    while cards:
        card, cards = first(cards), without_first(cards)
        score = appeal(card, hand, table, weights)
        favourite, highest = card if score > highest else favourite, max(score, highest)
    return favourite


@inlined
def appeal(card: int, hand: int, table: Table, weights: Floats) -> float:
    spent, couple, trick, aftermath = features(card, hand, table)
    return float(weights[spent] + weights[couple] + weights[trick] + weights[aftermath])


@inlined
def features(card: int, hand: int, table: Table) -> tuple[np.uint64, np.uint64, np.uint64, np.uint64]:
    """Where the card's four weights are. Unsigned, as Numba then skips its check for negative indexes."""
    hidden = table.unplayed & ~hand
    standing, worth = _standing(card, table), _worth(card)
    if table.led == NO_CARD:
        action = LEADS
        trick = THREAT + (standing * WORTHS + worth) * THREATS + _threat(card, hidden)
        aftermath = RUFF + worth * RUFFS + _ruff_risk(card, hidden, table)
    else:
        action = TAKES if takes(card, table) else YIELDS
        # Yielding is the yardstick for the prize and the tempo, so it uses one fixed weight in their place.
        trick = PRIZE + standing * KINDS + _kind(table.led) if action == TAKES else MASTER
        aftermath = TEMPO + standing * TEMPOS + _tempo(hand ^ 1 << card, table)
        if action == YIELDS:
            aftermath = MASTER + standing * WORTHS + (0 if hidden & stronger_than(card) else worth)
    spent = CARD + (action * STANDINGS + standing) * KINDS + _kind(card)
    couple = COUPLE + (action * STANDINGS + standing) * PROSPECTS + _prospect(card, table)
    stage = WEIGHTS_IN_A_STAGE * _stage(table)
    return (
        np.uint64(stage + spent),
        np.uint64(stage + couple),
        np.uint64(stage + trick),
        np.uint64(stage + aftermath),
    )


@inlined
def _stage(table: Table) -> int:
    """The last five tricks, the two before them, the middle, the opening."""
    return (table.stock_size > 0) + (table.stock_size > 4) + (table.stock_size > 14)


@inlined
def _standing(card: int, table: Table) -> int:
    """No briscola yet, a plain suit, the briscola."""
    return (table.briscola != NO_SUIT) + (table.briscola == suit_of(card))


@inlined
def _kind(card: int) -> int:
    """A low blank, a high blank, then each card from the jack to the ace."""
    strength = strength_of(card)
    return (strength >= JACK - 2) + max(0, strength - JACK + 1)


@inlined
def _worth(card: int) -> int:
    """A blank, a face card, an ace or three."""
    return (strength_of(card) >= JACK) + (strength_of(card) >= THREE)


@inlined
def _prospect(card: int, table: Table) -> int:
    """Cannot marry, a queen that can, a king that can."""
    couple = couple_of(suit_of(card))
    can_marry = holds(couple, card) & (table.unplayed & ~table.married & couple == couple)
    return can_marry * (1 + (strength_of(card) - QUEEN) // (KING - QUEEN))


@inlined
def _threat(card: int, hidden: int) -> int:
    """The stronger cards still out: none, one or more lesser ones; else one or both of the ace and three."""
    stronger = hidden & stronger_than(card)
    rich = count(stronger & (ACES | THREES))
    return 3 + rich if rich else min(3, count(stronger))


@inlined
def _ruff_risk(card: int, hidden: int, table: Table) -> int:
    """The briscole that could take this lead (a shown one counts most), and whether its suit has run out."""
    briscole = 0 if suit_of(card) == table.briscola else hidden & cards_of(table.briscola)
    danger = 3 if briscole & table.married else min(2, (count(briscole) + 2) // 3)
    return 2 * danger + (hidden & cards_of(suit_of(card)) == 0)


@inlined
def _tempo(rest: int, table: Table) -> int:
    """What the rest of the hand could lead next: a plain ace, a plain blank, both or neither."""
    plain = rest & ~cards_of(table.briscola)
    return 2 * (plain & ACES != 0) + (plain & BLANKS != 0)

"""The rules of one deal again, on bit sets. A property test holds them equal to the engine's."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.mariaccia.cards import COUPLES, PACK
from engine.mariaccia.deal import MARRIAGE_POINTS, Deal
from engine.mariaccia.search.bits import (
    CARD_NUMBERS,
    NO_CARD,
    NO_SUIT,
    SUIT_NUMBERS,
    card_set,
    cards_of,
    couple_of,
    points_of,
    queens_with_their_king,
    suit_of,
)
from engine.mariaccia.search.jit import inlined
from engine.mariaccia.view import View

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

WHOLE_PACK = card_set(PACK)
# How fast a lead becomes a win; benchmarks/strength/tune.py fits it to self-play.
STEEPNESS = 0.48
# A record may name any target. One further off than this changes no move, and might not fit in 64 bits.
FAR_OFF = 1_000_000


class Side(NamedTuple):
    seat: int
    hand: int
    needs: int  # Points short of the target.


class Table(NamedTuple):
    unplayed: int
    married: int  # The kings and queens declared so far.
    briscola: int
    led: int
    stock_size: int


class Position(NamedTuple):
    mover: Side
    waiter: Side
    table: Table


def position_of(view: View) -> Position:
    """The position of the seat to play, with the opponent's hand left empty."""
    seat, target = view.deal.turn, min(view.target, max(view.scores) + FAR_OFF)
    return Position(
        mover=Side(seat, card_set(view.hand), target - view.scores[seat]),
        waiter=Side(1 - seat, 0, target - view.scores[1 - seat]),
        table=table_of(view.deal),
    )


def table_of(deal: Deal) -> Table:
    return Table(
        unplayed=WHOLE_PACK - card_set(deal.played),
        married=card_set(card for marriage in deal.marriages for card in COUPLES[marriage.suit]),
        briscola=SUIT_NUMBERS[deal.briscola] if deal.briscola else NO_SUIT,
        led=CARD_NUMBERS[deal.led] if deal.led else NO_CARD,
        stock_size=deal.stock_size,
    )


@inlined
def facing(position: Position, hand: int) -> Position:
    """The position with the waiting seat holding this hand."""
    mover, waiter, table = position
    return Position(mover, Side(waiter.seat, hand, waiter.needs), table)


@inlined
def is_over(position: Position) -> bool:
    """Whether the deal or the match has ended."""
    mover, waiter, _ = position
    return mover.hand == 0 or mover.needs <= 0 or waiter.needs <= 0


@inlined
def declarable(hand: int, table: Table) -> int:
    """The queens of the marriages that this hand could declare."""
    return queens_with_their_king(hand & ~table.married)


@inlined
def playable(hand: int, table: Table) -> int:
    """The cards that may be played: none, if a marriage must be declared first."""
    if table.led == NO_CARD or table.stock_size:
        return hand
    bound = hand & cards_of(suit_of(table.led)) or hand & cards_of(table.briscola)
    return bound if bound or declarable(hand, table) else hand


@inlined
def takes(card: int, table: Table) -> bool:
    return card > table.led if suit_of(card) == suit_of(table.led) else suit_of(card) == table.briscola


@inlined
def marry(position: Position, suit: int) -> Position:
    mover, waiter, table = position
    return Position(
        Side(mover.seat, mover.hand, mover.needs - MARRIAGE_POINTS),
        waiter,
        Table(table.unplayed, table.married | couple_of(suit), suit, table.led, table.stock_size),
    )


@inlined
def play(position: Position, card: int, stock: Integers) -> Position:
    """The position after a card. The stock is listed bottom first, so it is drawn from its end."""
    mover, waiter, table = position
    mover = Side(mover.seat, mover.hand ^ 1 << card, mover.needs)
    unplayed, left = table.unplayed ^ 1 << card, table.stock_size
    if table.led == NO_CARD:
        return Position(waiter, mover, Table(unplayed, table.married, table.briscola, card, left))
    winner, loser = (mover, waiter) if takes(card, table) else (waiter, mover)
    top, second = (1 << stock[left - 1], 1 << stock[left - 2]) if left else (0, 0)
    return Position(
        Side(winner.seat, winner.hand | top, winner.needs - points_of(card) - points_of(table.led)),
        Side(loser.seat, loser.hand | second, loser.needs),
        Table(unplayed, table.married, table.briscola, NO_CARD, max(0, left - 2)),
    )


@inlined
def sides(position: Position, seat: int) -> tuple[Side, Side]:
    """That seat's side, then the other."""
    mover, waiter, _ = position
    return (mover, waiter) if mover.seat == seat else (waiter, mover)


@inlined
def winning_chance(position: Position, seat: int) -> float:
    """The seat's chance in the match once the deal is over: a lead counts for more as the target nears."""
    own, other = sides(position, seat)
    if own.needs <= 0 or other.needs <= 0:
        return 1.0 if own.needs <= 0 else 0.0
    return 1 / (1 + exp(STEEPNESS * (own.needs - other.needs) / sqrt(own.needs + other.needs)))

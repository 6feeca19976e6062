"""Playing a turn, and then the rest of the deal, in each of many worlds."""

from typing import NamedTuple

from engine.mariaccia.search.bits import NO_SUIT
from engine.mariaccia.search.ending import solve
from engine.mariaccia.search.jit import compiled, inlined
from engine.mariaccia.search.policy import declare_at_once, favourite_card
from engine.mariaccia.search.position import (
    Floats,
    Integers,
    Position,
    declarable,
    facing,
    is_over,
    marry,
    play,
    winning_chance,
)
from engine.mariaccia.search.worlds import Worlds

# With this few cards in the stock the worlds are few, so the work goes into solving their endings.
SOLVED_FROM_STOCK = 4


class Turn(NamedTuple):
    marriage: int  # The suit to declare first, or NO_SUIT.
    card: int


@compiled
def try_turn(start: Position, turn: Turn, worlds: Worlds, weights: Floats, chances: Floats) -> None:
    """Fill `chances` with the mover's chance of winning the match in each world."""
    seat, solving = start.mover.seat, start.table.stock_size <= SOLVED_FROM_STOCK
    if turn.marriage != NO_SUIT:
        start = marry(start, turn.marriage)
    for world in range(len(chances)):
        stock = worlds.stocks[world]
        position = facing(start, worlds.hands[world])
        if not is_over(position):
            position = play_on(play(position, turn.card, stock), stock, weights, solving)
        if is_over(position):
            chances[world] = winning_chance(position, seat)
        else:
            queens = declarable(position.mover.hand, position.table)
            chances[world] = solve(position, seat, stock, 0.0, 1.0, queens)


@inlined
def play_on(position: Position, stock: Integers, weights: Floats, only_the_stock: bool) -> Position:
    """Follow the policy on both sides, to the end of the deal or only until the stock is empty."""
    while not is_over(position) and (position.table.stock_size or not only_the_stock):
        position = declare_at_once(position)
        if position.mover.needs > 0:
            position = play(position, favourite_card(position.mover.hand, position.table, weights), stock)
    return position

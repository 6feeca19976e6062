"""The last five tricks, solved exactly. With the stock empty, each seat knows the other's hand."""

from engine.mariaccia.search.bits import first, suit_of, without_first
from engine.mariaccia.search.jit import recursive
from engine.mariaccia.search.position import (
    Integers,
    Position,
    declarable,
    is_over,
    marry,
    play,
    playable,
    winning_chance,
)


@recursive
def solve(position: Position, seat: int, stock: Integers, floor: float, ceiling: float, queens: int) -> float:
    """The seat's chance of winning the match with best play on both sides, by alpha-beta search.

    `queens` are the marriages that the mover may still declare on this turn.
    """
    if is_over(position):
        return winning_chance(position, seat)
    ours = position.mover.seat == seat
    cards = playable(position.mover.hand, position.table)
    while (queens or cards) and floor < ceiling:
        if queens:
            after, next_queens = marry(position, suit_of(first(queens))), 0
            queens = without_first(queens)
        else:
            after = play(position, first(cards), stock)
            cards, next_queens = without_first(cards), declarable(after.mover.hand, after.table)
        chance = solve(after, seat, stock, floor, ceiling, next_queens)
        floor, ceiling = (max(floor, chance), ceiling) if ours else (floor, min(ceiling, chance))
    return floor if ours else ceiling

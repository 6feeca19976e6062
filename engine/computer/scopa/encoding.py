"""From the engine's moves and views to the numbers that `Positions` holds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.computer.arrays import Array
from engine.computer.scopa.card_sets import set_of
from engine.computer.scopa.positions import CLUES, NOBODY, Positions, clues_of, left_by
from engine.scopa.deal import Deal
from engine.scopa.moves import Move
from engine.scopa.state import decks_needed
from engine.scopa.view import View
from engine.seats import SIDES, side_of

# A record may name any target. One further off than this changes no move, and might not fit in an array.
FAR_OFF = 1000


def positions_of(views: Sequence[View]) -> Positions:
    """A row for each view, all of one form and each of a seat to play.

    The other hands are left empty; `worlds.guess` fills them.
    """
    rows = [_row(view) for view in views]
    arrays = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    return Positions(views[0].deal.seats, views[0].deal.slots, **arrays)


def numbers_of(moves: Sequence[Move]) -> Array:
    return np.array([set_of((move.card, *move.taken)) for move in moves])


def needs_of(view: View) -> list[int]:
    """By side: the points that it lacked when this deal began. In a last deal, any lead is enough."""
    further = 0 if view.deal.number == decks_needed(view.target) else FAR_OFF
    return [min(view.target, max(view.scores) + further) - score for score in view.scores]


def _row(view: View) -> dict[str, Any]:
    deal, needs, last = view.deal, needs_of(view), view.deal.last_taker
    sides = [side_of(deal.leader + later) for later in range(SIDES)]
    played, one_round = len(deal.turns), deal.seats * deal.slots
    dealt = np.zeros(((played + deal.turns_left) // one_round, deal.seats), int)
    dealt[played // one_round, played % deal.seats] = set_of(view.hand)
    return {
        "dealt": dealt,
        "table": set_of(deal.table),
        "piles": [set_of(deal.pile(side)) for side in sides],
        "played": played,
        "last_taker": NOBODY if last is None else sides.index(side_of(last)),
        "needs": [needs[side] - deal.scope[side] for side in sides],
        "clues": _clues(deal),
    }


def _clues(deal: Deal) -> Array:
    moves = numbers_of([turn.move for turn in deal.turns]).astype(int)
    tables: list[Any] = [set_of(deal.opening)]
    for move in moves:
        tables.append(int(left_by(move, tables[-1])))
    first = len(moves) - len(moves) % (deal.seats * deal.slots)
    clues, seats = np.zeros((deal.seats, CLUES), int), np.arange(first, len(moves)) % deal.seats
    np.bitwise_or.at(clues, seats, clues_of(moves[first:], np.array(tables[first:-1], int)))
    return clues

"""The learned network, in NumPy. tools/training makes its weights."""

from typing import NamedTuple

import numpy as np

from engine.computer.arrays import Array
from engine.computer.layers import Layers, relu, shipped
from engine.computer.tricks.features import features
from engine.computer.tricks.positions import RANKS, SUITS, Positions
from engine.game import form_key

BLOCKS = 2
# With more, the layers' outputs no longer fit in the processor's cache.
ROWS_AT_ONCE = 64


class Opinion(NamedTuple):
    """The network's outputs, with a row for each position."""

    policy: Array  # By move: logits, and minus infinity where it is illegal.
    holds: Array  # By other seat (see `features.OTHERS`) and card: the log odds that it holds an unseen card.
    odds: Array  # The log odds that this side scores what it needs first.


def opinion(positions: Positions, layers: Layers | None = None) -> Opinion:
    layer = layers or shipped(form_key("mariaccia" if positions.marriages else "briscola", positions.seats))
    seen, count = features(positions), len(positions)
    cards = np.empty((SUITS, count, RANKS * positions.seats + 1), np.float32)
    for start in range(0, count, ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        suits = _suits(layer, seen.suits[:, rows], seen.table[rows])
        cards[:, rows] = layer("cards", suits)
        seen.odds[rows] += layer("odds", relu(layer("judge", suits.sum(0) / 2)))[:, 0]
    policy = np.concatenate([*cards[..., :RANKS], cards[..., RANKS].T], axis=1)
    holds = cards[..., RANKS + 1 :].reshape(SUITS, count, -1, RANKS).transpose(1, 2, 0, 3)
    return Opinion(
        np.where(positions.legal(), policy, -np.inf), holds.reshape(count, positions.seats - 1, -1), seen.odds
    )


def _suits(layer: Layers, told: Array, table: Array) -> Array:
    suits = layer("suit", told)
    suits += layer("table", table)
    relu(suits)
    for number in range(BLOCKS):
        block = f"blocks.{number}"
        pooled = relu(layer(f"{block}.pool", suits.sum(0) / 2))
        change = layer(f"{block}.suit", suits)
        change += layer(f"{block}.spread", pooled)
        suits += relu(change)
    return suits

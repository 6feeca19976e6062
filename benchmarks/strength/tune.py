"""Tune the playout policy by self-play, and write engine/mariaccia/search/weights.py.

    python -m benchmarks.strength.tune

At each turn of a self-played deal, every playable card is played out on the real cards. The weights then
follow the policy gradient, with a bonus for entropy that keeps a weight close to a value in points.
"""

from math import prod
from pathlib import Path
from textwrap import fill

import numpy as np
import typer
from numba import njit
from rich.progress import track

from engine.mariaccia.deal import HAND_SIZE
from engine.mariaccia.search import bits, policy
from engine.mariaccia.search.playouts import play_on
from engine.mariaccia.search.position import WHOLE_PACK, Position, Side, Table, is_over, play, playable, sides

PACK = np.array(list(bits.CARD_NUMBERS.values()))
STOCK_SIZE = len(PACK) - 2 * HAND_SIZE
OUT_OF_REACH = 1000
ENTROPY_BONUS = 0.5
LEARNING_RATE = 0.15
WEIGHT_DECAY = 0.001
MOMENTUM, MEMORY = 0.8, 0.98
HEADER = '''"""The playout policy's weights in tenths, written by benchmarks/strength/tune.py.

One set of tables for each stage of a deal, the last stage first. policy.py names their axes.
"""
'''


@njit
def dealt(deck):
    leader, follower = 0, 0
    for place in range(STOCK_SIZE, STOCK_SIZE + HAND_SIZE):
        leader |= 1 << deck[place]
        follower |= 1 << deck[place + HAND_SIZE]
    table = Table(WHOLE_PACK, 0, bits.NO_SUIT, bits.NO_CARD, STOCK_SIZE)
    return Position(Side(0, leader, OUT_OF_REACH), Side(1, follower, OUT_OF_REACH), table)


@njit
def margin(position, seat, deck, weights):
    """By how many points the seat ends the deal ahead."""
    own, other = sides(play_on(position, deck, weights, False), seat)
    return other.needs - own.needs


@njit
def learn_from_turn(position, deck, weights, gradient):
    """Add this turn's share to the gradient, and pick a card as the softened policy would."""
    mover, _, table = position
    allowed = playable(mover.hand, table)
    cards = [card for card in PACK if bits.holds(allowed, card)]
    if len(cards) == 1:
        return cards[0]
    appeals = np.array([policy.appeal(card, mover.hand, table, weights) for card in cards])
    margins = np.array([margin(play(position, card, deck), mover.seat, deck, weights) for card in cards])
    shares = np.exp(appeals - appeals.max())
    shares /= shares.sum()
    rewards = margins - ENTROPY_BONUS * appeals
    for card, push in zip(cards, shares * (rewards - (shares * rewards).sum())):  # noqa: B905 (Numba has no strict)
        for feature in policy.features(card, mover.hand, table):
            gradient[feature] += push
    return cards[np.argmax(appeals + np.random.gumbel(0.0, 1.0, len(cards)))]


@njit
def self_play(decks, weights, seed):
    np.random.seed(seed)
    gradient = np.zeros_like(weights)
    for deck in decks:
        position = dealt(deck)
        while not is_over(position):
            position = policy.declare_at_once(position)
            position = play(position, learn_from_turn(position, deck, weights, gradient), deck)
    return gradient / len(decks)


@njit
def margins(decks, weights):
    return np.array([margin(dealt(deck), 0, deck, weights) for deck in decks])


def shuffled(count, random):
    return random.permuted(np.tile(PACK, (count, 1)), axis=1)


def tuned(steps, deals, random):
    """Adam, with a learning rate that falls to nothing."""
    weights, velocity, scale = np.zeros((3, policy.STAGES * policy.WEIGHTS_IN_A_STAGE))
    for step in track(range(steps), "Tuning"):
        gradient = self_play(shuffled(deals, random), weights, random.integers(2**32))
        velocity = MOMENTUM * velocity + (1 - MOMENTUM) * gradient
        scale = MEMORY * scale + (1 - MEMORY) * gradient**2
        direction = velocity / (np.sqrt(scale / (1 - MEMORY ** (step + 1))) + 1e-6)
        weights += LEARNING_RATE * (1 - step / steps) * (direction - WEIGHT_DECAY * weights)
    return weights


def as_source(weights):
    tenths = iter(np.rint(10 * weights).astype(int))
    lines = [HEADER, "# fmt: off", "STAGE_WEIGHTS = ("]
    for _ in range(policy.STAGES):
        lines.append("    {")
        for name, axes in policy.TABLES.items():
            numbers = ", ".join(str(next(tenths)) for _ in range(prod(axes)))
            lines.append(
                fill(f'"{name}": ({numbers}),', 110, initial_indent=" " * 8, subsequent_indent=" " * 12)
            )
        lines.append("    },")
    return "\n".join([*lines, ")", "# fmt: on", ""])


def main(steps: int = 1000, deals: int = 1000, seed: int = 1):
    random = np.random.default_rng(seed)
    weights = tuned(steps, deals, random)
    Path(policy.__file__).with_name("weights.py").write_text(as_source(weights))
    print(
        f"A deal's margin has a standard deviation of {margins(shuffled(100_000, random), weights).std():.1f}"
    )


if __name__ == "__main__":
    typer.run(main)

"""The two levels that use the network."""

import numpy as np

from engine.computer import race
from engine.computer.encoding import MOVE_NAMES, MOVE_NUMBERS, positions_of
from engine.computer.ending import is_solvable, solve
from engine.computer.network import opinion
from engine.computer.playouts import after_each
from engine.computer.positions import Array, Positions
from engine.computer.rules_of_thumb import sound_move
from engine.computer.search import search
from engine.tricks.view import View

# By form: how far behind the network's favourite, in logits, the rule of thumb must be for `hard` to notice.
OVERLOOKED = {"mariaccia": 6.5, "mariaccia-4": 10.0, "briscola": 6.0, "briscola-4": 7.8}
# By form: how many of the last tricks `expert` searches or solves.
SEARCHED_TRICKS = {"mariaccia": 8, "mariaccia-4": 4, "briscola": 6, "briscola-4": 3}
DECISIVE = 100.0  # Logits.
RICHEST_TRICK = 44


def hard_move(view: View) -> str:
    """Play by rule of thumb, except where that is plainly wrong."""
    policy, habit = _policy(view, positions_of([view])), sound_move(view)
    plainly_wrong = policy.max() - policy[MOVE_NUMBERS[habit]] > OVERLOOKED[view.form]
    return MOVE_NAMES[int(policy.argmax())] if plainly_wrong else habit


def expert_move(view: View, seed: int) -> str:
    if is_solvable(view):
        return next(iter(solve(view)))
    position = positions_of([view])
    policy = _policy(view, position)
    if view.deal.tricks_left > SEARCHED_TRICKS[view.form]:
        return MOVE_NAMES[int(policy.argmax())]
    return search(position, policy, np.random.default_rng(seed))


def _policy(view: View, position: Positions) -> Array:
    """The network seldom meets a move that ends the match, so what such a move does is looked up."""
    policy: Array = opinion(position).policy[0]
    if view.deal.tricks_left > 1 and not (position.marriages and position.needs.min() <= RICHEST_TRICK):
        return policy
    after = after_each(position, view.legal)
    won = (race.outcome(after) - 0.5) * (-2 if view.deal.turn % 2 else 2)
    policy[[MOVE_NUMBERS[move] for move in view.legal]] += DECISIVE * won * after.over
    return policy

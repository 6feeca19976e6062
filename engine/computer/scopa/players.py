"""The two levels that use the network."""

import numpy as np

from engine.computer.arrays import Array
from engine.computer.choosing import candidates, proven_best
from engine.computer.scopa.encoding import numbers_of, positions_of
from engine.computer.scopa.ending import best_move, is_solvable
from engine.computer.scopa.network import Opinion
from engine.computer.scopa.playouts import after_each, play_out
from engine.computer.scopa.positions import Moves
from engine.computer.scopa.rules_of_thumb import sound_move
from engine.computer.scopa.worlds import guess
from engine.scopa.moves import Move
from engine.scopa.view import View

# `hard` plays `normal`'s move unless the network rates its own favourite this many logits higher.
OVERLOOKED = {"scopa": 8.0, "scopa-4": 5.0, "scopone-4": 10.0}
# Work is counted in moves played out, not in seconds, so that a seed gives one move on any machine.
MOVES_TRIED, MOST_WORLDS = 2500, 100
CANDIDATES, HOPELESS = 4, 14.0
# By form: in how many of a deal's last turns `expert` searches. In the earlier ones a search gains little.
SEARCHED_TURNS = {"scopa": 36, "scopa-4": 12, "scopone-4": 20}
# What a point adds to a chance in the search, so that `expert` plays on well in a match that is decided.
POINT_WORTH = 0.005


def policy(view: View) -> Array:
    """The network's logit for each of the view's moves."""
    moves = numbers_of(view.moves)
    return Opinion(positions_of([view])).policy(Moves(np.zeros(len(moves), int), moves))


def hard_move(view: View) -> Move:
    """Play by rule of thumb, except where that is plainly wrong."""
    logits, normal_move = policy(view), sound_move(view)
    plainly_wrong = logits.max() - logits[view.moves.index(normal_move)] > OVERLOOKED[view.form]
    return view.moves[int(logits.argmax())] if plainly_wrong else normal_move


def expert_move(view: View, seed: int) -> Move:
    if is_solvable(view):
        return best_move(view)
    moves, in_hands = view.moves, view.deal.turns_left - view.deal.stock_size
    likeliest = [moves[number] for number in candidates(policy(view), CANDIDATES, HOPELESS)]
    if len(likeliest) == 1 or view.deal.turns_left > SEARCHED_TURNS[view.form]:
        return likeliest[0]
    count = min(MOST_WORLDS, MOVES_TRIED // (len(likeliest) * in_hands))
    worlds = guess(positions_of([view]), count, np.random.default_rng(seed))
    chance, lead = play_out(after_each(worlds, likeliest), len(view.deal.turns) % 2)
    return likeliest[proven_best((chance + POINT_WORTH * lead).reshape(-1, count))]

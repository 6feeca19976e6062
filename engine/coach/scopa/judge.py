"""How Scopa's moves are judged."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.coach.comparison import Judge
from engine.coach.scopa.reasons import explanation
from engine.computer.arrays import Array
from engine.computer.levels import choose
from engine.computer.scopa.encoding import positions_of
from engine.computer.scopa.ending import is_solvable, solve
from engine.computer.scopa.network import Opinion
from engine.computer.scopa.players import policy
from engine.computer.scopa.playouts import after_each, play_out
from engine.computer.scopa.rules_of_thumb import beginner_move, sound_move
from engine.computer.scopa.worlds import guess
from engine.game import Level
from engine.scopa.moves import Move
from engine.scopa.view import View


def winning_chances(views: Sequence[View]) -> list[float]:
    """For each view's side, against equal opponents. A draw counts as half."""
    estimates = Opinion(positions_of(views)).outlook().chance.tolist()
    return [
        max(ending.chance for ending in solve(view).values()) if is_solvable(view) else estimate
        for view, estimate in zip(views, estimates, strict=True)
    ]


def learners_moves(view: View) -> tuple[str, str]:
    """`normal`'s and `easy`'s. With this seed, `easy` overlooks no sum."""
    return str(sound_move(view)), str(beginner_move(view, Random(0)))


def _likeliest(view: View) -> list[str]:
    if is_solvable(view):
        return [str(move) for move in solve(view)]
    return [view.legal[number] for number in np.argsort(-policy(view), kind="stable")]


def _tried(view: View, names: Sequence[str], worlds: int, random: np.random.Generator) -> list[Array]:
    moves = [Move.read(name) for name in names]
    if is_solvable(view):
        endings = solve(view)
        return [np.array([endings[move].chance]) for move in moves]
    positions = after_each(guess(positions_of([view]), worlds, random), moves)
    return list(play_out(positions, len(view.deal.turns) % 2).chance.reshape(-1, worlds))


JUDGE = Judge(
    expert=lambda view, seed: choose(view, Level.EXPERT, seed),
    likeliest=_likeliest,
    learners=learners_moves,
    tried=_tried,
    chances=winning_chances,
    reason=explanation,
)

"""How the trick games' moves are judged."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.coach.advice import Reason
from engine.coach.comparison import Judge
from engine.coach.tricks.reasons import clinching, explanation
from engine.coach.tricks.trials import tried
from engine.computer.levels import choose
from engine.computer.tricks.chances import chances
from engine.computer.tricks.encoding import MOVE_NUMBERS, positions_of
from engine.computer.tricks.ending import is_solvable, solve
from engine.computer.tricks.network import opinion
from engine.computer.tricks.rules_of_thumb import beginner_move, sound_move
from engine.game import Level
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.view import View


def winning_chances(views: Sequence[View]) -> list[float]:
    """For each view's side, against equal opponents. A draw counts as half."""
    return [
        max(ending.chance for ending in solve(view).values()) if is_solvable(view) else estimate
        for view, estimate in zip(views, chances(views), strict=True)
    ]


def learners_moves(view: View) -> tuple[str, str]:
    """`normal`'s and `easy`'s. With this seed, `easy` makes no careless lead."""
    return sound_move(view), beginner_move(view, Random(0))


def clinch(view: View) -> str | None:
    """A move whose own points decide the match, or in Briscola the deal."""
    marriages_first = sorted(view.legal, key=lambda move: move not in MARRIAGES)
    return next((move for move in marriages_first if clinching(view, move)), None)


def _likeliest(view: View) -> list[str]:
    if is_solvable(view):
        return list(solve(view))
    policy = opinion(positions_of([view])).policy[0]
    return sorted(view.legal, key=lambda move: -policy[MOVE_NUMBERS[move]])


def _reason(view: View, move: str, rival: str, random: np.random.Generator) -> Reason | None:
    return clinching(view, move) or explanation(view, move, rival, random)


JUDGE = Judge(
    expert=lambda view, seed: clinch(view) or choose(view, Level.EXPERT, seed),
    likeliest=_likeliest,
    learners=learners_moves,
    tried=tried,
    chances=winning_chances,
    reason=_reason,
)

"""The moves of a position, tried on the same guesses at the hidden cards until it is clear how they rank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from engine.coach.advice import Reason
from engine.computer.arrays import Array

# The expert's move, a learner's and the network's few likeliest get a first look.
LIKELIEST = 3
WORLDS_AT_FIRST = 48
# Each further round shares so many playouts among those still in doubt.
FURTHER_PLAYOUTS = (320, 640)
# For a chance that is shown as a figure.
WORLDS_TO_QUOTE = 320
# The allowance for sampling error. Stopping early takes more, because each look is a chance to be misled.
STANDARD_ERRORS, STANDARD_ERRORS_TO_STOP = 2, 2.5
# Gaps in the chance of winning. After that allowance, a move is worse if it trails by more than
# WORSE_BY, and equal if it lies within EQUAL_WITHIN. A move that is neither is `unsure`.
WORSE_BY, EQUAL_WITHIN = 0.001, 0.02
# Chances are shown in whole percentages.
SMALLEST_SHOWN = 0.01


@dataclass(frozen=True, kw_only=True)
class Judge:
    """What the coach needs of a game with hidden cards. Each part is given views of a seat to play."""

    expert: Callable[[Any, int], str]  # From a view and a seed.
    likeliest: Callable[[Any], Sequence[str]]  # The legal moves, in the network's order.
    learners: Callable[[Any], Sequence[str]]  # The moves that a hint may be compared with.
    # From a view, moves and a number of worlds: each move's chance of winning the match in each world.
    # In a solved position, each move has one exact figure instead.
    tried: Callable[[Any, Sequence[str], int, Generator], Sequence[Array]]
    chances: Callable[[Sequence[Any]], list[float]]  # Of winning the match, without trying any move.
    reason: Callable[[Any, str, str, Generator], Reason | None]  # Why one move beats another.


class Verdict(NamedTuple):
    move: str
    chance: float  # A rough one, if the moves were soon told apart.
    equal: tuple[str, ...]  # This and the next two list their best move first.
    unsure: tuple[str, ...]
    worse: dict[str, float]  # Each move, with the chance of winning that it loses.


def verdict(judge: Judge, view: Any, seed: int) -> Verdict:
    """The expert's move, unless another is plainly better, and how the other likely moves compare with it."""
    random, move, learners = np.random.default_rng(seed), judge.expert(view, seed), judge.learners(view)
    going = list(dict.fromkeys([move, *learners, *judge.likeliest(view)[:LIKELIEST]]))
    found = dict(zip(going, judge.tried(view, going, WORLDS_AT_FIRST, random), strict=True))
    for playouts in FURTHER_PLAYOUTS:
        rivals = [one for one in going if one != move and _in_doubt(found[move], found[one], one in learners)]
        if not rivals:
            break
        going = [move, *rivals]
        for one, more in zip(going, judge.tried(view, going, playouts // len(going), random), strict=True):
            found[one] = np.append(found[one], more)
    best = max(going, key=lambda one: found[one].mean())
    if _is_better(found[best], found[move]):
        move = best
    gaps = {one: lead(found[move], found[one]) for one in found if one != move}
    others = sorted(gaps, key=gaps.__getitem__)
    worse = {one: gaps[one] for one in others if _is_better(found[move], found[one])}
    equal = tuple(one for one in others if one not in worse and _are_equal(found[move], found[one]))
    unsure = tuple(one for one in others if one not in (*worse, *equal))
    return Verdict(move, float(found[move].mean()), equal, unsure, worse)


def quoted(judge: Judge, view: Any, moves: Sequence[str], seed: int) -> list[float]:
    """Each move's chance of winning the match, closely enough to be shown."""
    found = judge.tried(view, moves, WORLDS_TO_QUOTE, np.random.default_rng([seed, 2]))
    return [float(chances.mean()) for chances in found]


def quoted_gap(judge: Judge, view: Any, found: Verdict, rival: str, seed: int) -> list[float] | None:
    """The chances of the move advised and of a rival, unless the rival is too close for them to differ."""
    if found.worse.get(rival, 0) < SMALLEST_SHOWN:
        return None
    chances = quoted(judge, view, (found.move, rival), seed)
    return chances if chances[0] - chances[1] >= SMALLEST_SHOWN else None


def lead(better: Array, worse: Array, standard_errors: float = 0) -> float:
    """How far one move's chance is ahead of another's in the worlds that both saw, less an allowance."""
    leads = better[: len(worse)] - worse[: len(better)]
    return float(leads.mean() - standard_errors * leads.std() / sqrt(len(leads)))


def _in_doubt(move: Array, rival: Array, is_learners: bool) -> bool:
    """A learner's move must prove worse or equal. Of any other, it only matters that it is no better."""
    if _is_better(move, rival, STANDARD_ERRORS_TO_STOP):
        return False
    if is_learners:
        return not _are_equal(move, rival, STANDARD_ERRORS_TO_STOP)
    return lead(move, rival, STANDARD_ERRORS) < -EQUAL_WITHIN


def _is_better(one: Array, other: Array, standard_errors: float = STANDARD_ERRORS) -> bool:
    is_exact = len(one) == 1
    return lead(one, other, standard_errors) > (0 if is_exact else WORSE_BY)


def _are_equal(one: Array, other: Array, standard_errors: float = STANDARD_ERRORS) -> bool:
    return min(lead(one, other, standard_errors), lead(other, one, standard_errors)) > -EQUAL_WITHIN

"""A seat's match: its chance of winning at each turn, and its costliest mistakes."""

from collections.abc import Iterator
from heapq import nlargest
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from engine.coach.advice import Reason
from engine.coach.comparison import SMALLEST_SHOWN, STANDARD_ERRORS, Judge, lead, verdict
from engine.record import Record

MISTAKES_SHOWN = 3
# Each move that the expert would not have made is tried on a few worlds. The SUSPECTS that look worst are
# tried on fresh ones, because the highest of many noisy figures tends to be too high.
WORLDS_AT_A_GLANCE = 48
SUSPECTS = 6
WORLDS_FOR_A_SUSPECT = (128, 512)  # The second round is only for one that still looks worth showing.


class Mistake(NamedTuple):
    moves_before: int
    decision: int  # An index into `Review.chances`.
    view: Any
    played: str
    better: str
    chance: float = 0  # Of winning the match, after the better move.
    cost: float = 0  # How much of that was lost.
    reason: Reason | None = None


class Review(NamedTuple):
    chances: tuple[float, ...]  # At each decision, then the result if the match was played to its end.
    mistakes: tuple[Mistake, ...]  # Costliest first.
    decisions: int
    is_complete: bool


def review(judge: Judge, record: Record, seat: int) -> Iterator[Review]:
    """The chart alone, which is quick; then the review again with each mistake found, and at its end."""
    *earlier, final = record.positions()
    turns = [(index, state.view(seat)) for index, state in enumerate(earlier) if state.turn == seat]
    curve = judge.chances([view for _, view in turns]) if turns else []
    if final.over:
        curve.append(0.5 if final.winner is None else float(final.winner == record.game.side_of(seat)))
    mistakes: list[Mistake] = []

    def so_far(is_complete: bool) -> Review:
        corrected = dict(enumerate(curve)) | {mistake.decision: mistake.chance for mistake in mistakes}
        return Review(tuple(corrected.values()), tuple(mistakes), len(turns), is_complete)

    if turns:
        yield so_far(is_complete=False)
    random = np.random.default_rng(seat)
    # A hint at a move has the number of moves before it as its seed, here and in `_confirmed`.
    choices = (
        Mistake(index, decision, view, record.moves[index], judge.expert(view, index))
        for decision, (index, view) in enumerate(turns)
    )
    doubts = (_glanced_at(judge, choice, random) for choice in choices if choice.played != choice.better)
    for suspect in nlargest(SUSPECTS, doubts, _cost):
        least = mistakes[-1].cost if len(mistakes) == MISTAKES_SHOWN else SMALLEST_SHOWN
        if suspect.cost >= least and (mistake := _confirmed(judge, suspect, least, random)):
            mistakes = nlargest(MISTAKES_SHOWN, [*mistakes, mistake], _cost)
            yield so_far(is_complete=False)
    yield so_far(is_complete=True)


def _cost(mistake: Mistake) -> float:
    return mistake.cost


def _glanced_at(judge: Judge, choice: Mistake, random: Generator) -> Mistake:
    good, bad = judge.tried(choice.view, (choice.better, choice.played), WORLDS_AT_A_GLANCE, random)
    return choice._replace(cost=lead(good, bad))


def _confirmed(judge: Judge, suspect: Mistake, least: float, random: Generator) -> Mistake | None:
    """A review never blames a move that a hint would approve, and its better move is the hint's."""
    if not (mistake := _costed(judge, suspect, least, random)):
        return None
    advised = verdict(judge, mistake.view, mistake.moves_before)
    if mistake.played in (advised.move, *advised.equal):
        return None
    if advised.move != mistake.better:
        mistake = _costed(judge, suspect._replace(better=advised.move), least, random)
    return mistake and mistake._replace(
        reason=judge.reason(mistake.view, mistake.better, mistake.played, random)
    )


def _costed(judge: Judge, suspect: Mistake, least: float, random: Generator) -> Mistake | None:
    """None if it costs less than `least`, or can't be told from noise."""
    found = np.empty((2, 0))
    for worlds in WORLDS_FOR_A_SUSPECT:
        more = judge.tried(suspect.view, (suspect.better, suspect.played), worlds, random)
        good, bad = found = np.hstack([found, more])
        if lead(good, bad) < least:
            return None
    if lead(good, bad, STANDARD_ERRORS) < SMALLEST_SHOWN:
        return None
    return suspect._replace(chance=float(good.mean()), cost=lead(good, bad))

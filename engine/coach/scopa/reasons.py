"""Why one move is better than another in Scopa: what it does for the point on which they differ most."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from engine.coach.advice import Reason, said
from engine.coach.comparison import STANDARD_ERRORS_TO_STOP, lead
from engine.coach.scopa.claims import Claim
from engine.coach.scopa.facts import Effect, advantages
from engine.computer.arrays import Array
from engine.computer.scopa.encoding import positions_of
from engine.computer.scopa.ending import Ending, is_solvable, solve
from engine.computer.scopa.playouts import after_each, step
from engine.computer.scopa.positions import Positions, points_won
from engine.computer.scopa.worlds import guess
from engine.scopa.moves import Move
from engine.scopa.view import View
from engine.seats import side_of

WORLDS_TO_EXPLAIN = 192
POINTS = ("cards", "coins", "settebello", "primiera")
# In points. A smaller difference is not worth naming.
NOTICEABLE = 0.1
# What the claims are about: a line of the count, or the last capture.
SUBJECTS = {
    "scope": (Claim.SWEEPS, Claim.AVOIDS_SWEEP, Claim.FEWER_SWEEPERS),
    "settebello": (Claim.WINS_SETTEBELLO, Claim.KEEPS_SETTEBELLO, Claim.GUARDS_SETTEBELLO),
    "primiera": (Claim.WINS_SEVENS, Claim.DENIES_SEVENS, Claim.KEEPS_SEVEN, Claim.RAISES_PRIMIERA),
    "coins": (Claim.WINS_COINS, Claim.KEEPS_COIN),
    "cards": (Claim.WINS_CARDS,),
    "last": (Claim.KEEPS_PAIRED, Claim.UNPAIRS),
}
SUBJECT_OF: dict[str, str] = {claim: subject for subject, claims in SUBJECTS.items() for claim in claims}
# A point won is also one that the other side loses. The last capture is worth about half a point.
WORTH = {**dict.fromkeys(POINTS, 2), "scope": 1, "last": 0.5}


def explanation(view: View, move: str, rival: str, random: Generator) -> Reason | None:
    """None if the two differ in nothing that can be named."""
    moves = Move.read(move), Move.read(rival)
    if is_solvable(view):
        endings = solve(view)
        return solved(view, *(endings[one] for one in moves))
    better, worse = played_out(view, moves, WORLDS_TO_EXPLAIN, random)

    def gap(subject: str, standard_errors: float = 0) -> float:
        return WORTH[subject] * lead(better[subject], worse[subject], standard_errors)

    certain = advantages(*(Effect(view, one) for one in moves))
    fact = max(certain, key=lambda reason: gap(SUBJECT_OF[reason.claim]), default=None)
    # What is certain teaches more, so an average is told only where it plainly matters more.
    subject = max(SUBJECTS, key=lambda one: gap(one, STANDARD_ERRORS_TO_STOP))
    at_least = gap(subject, STANDARD_ERRORS_TO_STOP)
    if at_least <= (max(0, gap(SUBJECT_OF[fact.claim])) if fact else 0) or gap(subject) < NOTICEABLE:
        return fact
    if subject == "scope":
        return said(Claim.BETTER_FOR_SCOPE, rival, scope=gap(subject))
    chance, other_chance = float(better[subject].mean()), float(worse[subject].mean())
    if subject == "last":
        return said(Claim.TAKES_LAST, rival, chance=chance, other_chance=other_chance)
    return said(Claim.LIKELIER_POINT, rival, point=subject, chance=chance, other_chance=other_chance)


def solved(view: View, better: Ending, worse: Ending | None = None) -> Reason:
    side = side_of(view.deal.turn)
    ours, theirs = better.tally.points[side], better.tally.points[1 - side]
    if not worse:
        return said(Claim.ENDS, ours=ours, theirs=theirs)
    if worse.chance < better.chance == 1:
        return said(Claim.FORCES_WIN, worse.line[0])
    otherwise = {"ours_else": worse.tally.points[side], "theirs_else": worse.tally.points[1 - side]}
    return said(Claim.ENDS_BETTER, worse.line[0], ours=ours, theirs=theirs, **otherwise)


def played_out(view: View, moves: Sequence[Move], worlds: int, random: Generator) -> list[dict[str, Array]]:
    """For each move, by subject and world: whether the side wins it, or for scope, its lead from now on."""
    start, side = positions_of([view]), len(view.deal.turns) % 2
    positions = to_the_count(view, moves, worlds, random)
    won = points_won(positions.piles)
    scope = start.needs - positions.needs - won.sum(0)
    found = dict(zip(POINTS, won[..., side], strict=True))
    found |= {"scope": scope[:, side] - scope[:, 1 - side], "last": positions.last_taker == side}
    rows = np.arange(len(positions)).reshape(len(moves), worlds)
    return [{subject: results[own].astype(int) for subject, results in found.items()} for own in rows]


def to_the_count(view: View, moves: Sequence[Move], worlds: int, random: Generator) -> Positions:
    positions = after_each(guess(positions_of([view]), worlds, random), moves)
    while not positions.over[0]:
        step(positions)
    return positions

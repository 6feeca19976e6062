"""The move to make in Scopa, and why."""

from collections.abc import Iterable

import numpy as np

from engine.coach.advice import Hint, Reason, said
from engine.coach.comparison import Verdict, quoted, quoted_gap, verdict
from engine.coach.scopa.claims import Claim
from engine.coach.scopa.facts import Effect, advantages, gains, rules_of_thumb
from engine.coach.scopa.judge import JUDGE, learners_moves
from engine.coach.scopa.reasons import SUBJECTS, explanation, solved
from engine.computer.scopa.ending import is_solvable, solve
from engine.scopa.moves import Move
from engine.scopa.view import View

# These say that a move is good, and not why.
UNEXPLAINED = {Claim.WINS_MORE, Claim.CLOSE_CALL}
# The reasons after which a word on what the move leaves would say the same again.
ON_WHAT_IS_LEFT = {*SUBJECTS["scope"], Claim.NOBODY_TAKES, Claim.SWEEPERS_GONE, Claim.TOO_MUCH_TO_SWEEP}


def hint(view: View, seed: int) -> Hint:
    """By comparison with a move that a learner would make, where that is worse, or else by its own merit."""
    if len(view.moves) == 1:
        return Hint(view.legal[0], said(Claim.ONLY_MOVE), _weightiest(gains(Effect(view, view.moves[0]))))
    if is_solvable(view):
        return _in_a_solved_hand(view)
    found = verdict(JUDGE, view, seed)
    effect, learners = Effect(view, Move.read(found.move)), learners_moves(view)
    merit = _merit(effect, map(Move.read, (*found.worse, *found.unsure)))
    if worse := [one for one in learners if one in found.worse]:
        reason = _compared(view, found, worse[0], seed)
        if merit and reason.claim in UNEXPLAINED:
            return Hint(found.move, merit, reason)
    elif merit:
        reason = merit
    elif close := (*found.equal, *found.unsure):
        reason = _compared(view, found, close[0], seed)
    else:
        reason = said(Claim.BEST_CHANCE, chance=quoted(JUDGE, view, [found.move], seed)[0])
    if learners[0] in found.equal and reason.rival != learners[0]:
        return Hint(found.move, reason, said(Claim.AS_GOOD, learners[0]))
    return Hint(found.move, reason, None if reason.claim in ON_WHAT_IS_LEFT else _remark(effect, reason))


def _remark(effect: Effect, reason: Reason) -> Reason | None:
    """Most tables are too full to be swept, so that is worth adding only where another move risks it."""
    is_at_stake = any(Effect(effect.view, move).sweepers for move in effect.view.moves)
    needless = {reason.claim} if is_at_stake else {reason.claim, Claim.TOO_MUCH_TO_SWEEP}
    return _weightiest(rule for rule in rules_of_thumb(effect) if rule.claim not in needless)


def _in_a_solved_hand(view: View) -> Hint:
    endings = solve(view)
    move, best = next(iter(endings.items()))
    worse = [
        one for one, ending in endings.items() if (ending.chance, ending.lead) < (best.chance, best.lead)
    ]
    merit, learners = _merit(Effect(view, move), worse), learners_moves(view)
    if rival := min(worse, key=lambda one: str(one) not in learners, default=None):
        return Hint(str(move), solved(view, best, endings[rival]), merit)
    other = next(one for one in endings if one != move)
    return Hint(str(move), solved(view, best), said(Claim.AS_GOOD, other))


def _merit(effect: Effect, rivals: Iterable[Move]) -> Reason | None:
    """The weightiest thing that is certain in its favour."""
    found = [
        *gains(effect),
        *(rule for rule in rules_of_thumb(effect) if rule.claim is not Claim.RISKS_SWEEP),
    ]
    for rival in rivals:
        found += advantages(effect, Effect(effect.view, rival))
    return _weightiest(found)


def _weightiest(reasons: Iterable[Reason]) -> Reason | None:
    return min(reasons, key=lambda reason: list(Claim).index(Claim(reason.claim)), default=None)


def _compared(view: View, found: Verdict, rival: str, seed: int) -> Reason:
    if reason := explanation(view, found.move, rival, np.random.default_rng([seed, 1])):
        return reason
    if chances := quoted_gap(JUDGE, view, found, rival, seed):
        return said(Claim.WINS_MORE, rival, chance=chances[0], other_chance=chances[1])
    return said(Claim.CLOSE_CALL, rival)

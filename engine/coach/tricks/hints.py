"""The move to make in a trick game, and why."""

import numpy as np

from engine.coach.advice import Hint, Reason, said
from engine.coach.comparison import Verdict, quoted, quoted_gap, verdict
from engine.coach.tricks.judge import JUDGE, clinch, learners_moves
from engine.coach.tricks.reasons import Claim, clinching, explanation
from engine.coach.tricks.rules_of_thumb import rule_of_thumb
from engine.computer.tricks.chances import in_the_match
from engine.computer.tricks.encoding import needs_of
from engine.computer.tricks.ending import is_solvable
from engine.computer.tricks.rules_of_thumb import sound_move
from engine.mariaccia.moves import MARRIAGES
from engine.seats import side_of
from engine.tricks.view import View

# A side with less chance than this has all but lost.
HOPELESS = 0.03
# These say that a move is good, and not why.
UNEXPLAINED = {Claim.GAINS_LATER, Claim.WINS_MORE, Claim.CLOSE_CALL, Claim.BEST_CHANCE}


def hint(view: View, seed: int) -> Hint:
    # `normal` declares whenever it can, so a marriage that is on offer is always the learner's move.
    learners = sound_move(view)
    if decided := _decided_on_points(view):
        return Hint(learners, decided)
    if len(view.legal) == 1:
        return Hint(learners, said(Claim.ONLY_MOVE))
    if (move := clinch(view)) and (reason := clinching(view, move)):
        passed_over = learners in MARRIAGES and move not in MARRIAGES
        return Hint(move, reason._replace(rival=learners) if passed_over else reason)
    found = verdict(JUDGE, view, seed)
    move, reason, remark = _taught(view, found, learners, seed)
    if not (outlook := _outlook(view, found, learners, seed)):
        return Hint(move, reason, remark)
    if reason.rival in MARRIAGES:
        return Hint(move, reason, outlook)
    return Hint(move, outlook, None if reason.claim in UNEXPLAINED else reason)


def _taught(view: View, found: Verdict, learners: str, seed: int) -> Hint:
    """By comparison with a move that a learner would make, where that is worse, or else by rule of thumb."""
    move, equal, close = found.move, found.equal, (*found.equal, *found.unsure)
    rule, learners_rule = rule_of_thumb(view, move), rule_of_thumb(view, learners)
    if learners in equal and learners_rule and (learners in MARRIAGES or not rule):
        move, rule = learners, learners_rule
    elif learners in MARRIAGES and move not in MARRIAGES:
        return Hint(move, _compared(view, found, learners, seed))
    elif learners in found.worse:
        tells_them_apart = move not in MARRIAGES and rule != learners_rule
        return Hint(move, _compared(view, found, learners, seed), rule if tells_them_apart else None)
    elif learners == move and (beginners := learners_moves(view)[1]) in found.worse:
        reason = _compared(view, found, beginners, seed)
        return Hint(move, rule if rule and reason.claim in UNEXPLAINED else reason)
    others = sorted((one for one in (found.move, *equal) if one != move), key=lambda one: one != learners)
    as_good = said(Claim.AS_GOOD, others[0]) if others else None
    if rule:
        return Hint(move, rule, as_good)
    if not close:
        return Hint(move, said(Claim.BEST_CHANCE, chance=quoted(JUDGE, view, [move], seed)[0]))
    reason = _compared(view, found, learners if learners in close else close[0], seed)
    return Hint(move, reason, None if reason.claim is Claim.CLOSE_CALL else as_good)


def _compared(view: View, found: Verdict, rival: str, seed: int) -> Reason:
    if reason := explanation(view, found.move, rival, np.random.default_rng([seed, 1])):
        return reason
    if chances := quoted_gap(JUDGE, view, found, rival, seed):
        return said(Claim.WINS_MORE, rival, chance=chances[0], other_chance=chances[1])
    return said(Claim.CLOSE_CALL, rival)


def _decided_on_points(view: View) -> Reason | None:
    """A deal of Briscola is played to its end, even once a side has more than half of the points."""
    for side, needed in enumerate(needs_of(view)):
        if needed <= 0:
            claim = Claim.DEAL_WON if side == side_of(view.deal.turn) else Claim.DEAL_LOST
            return said(claim, points=view.deal.card_points(side))
    return None


def _outlook(view: View, found: Verdict, learners: str, seed: int) -> Reason | None:
    """If the match (in Briscola, the deal) is lost even with the best move, or won with the learner's."""
    lost, won = in_the_match(view, np.array([0.0, 1.0])).tolist()
    if lost == won or HOPELESS <= (found.chance - lost) / (won - lost) <= 1 - HOPELESS:
        return None
    chance = (quoted(JUDGE, view, [found.move], seed)[0] - lost) / (won - lost)
    least = chance - found.worse.get(learners, 0) / (won - lost)
    if is_solvable(view) and chance == 0:
        return said(Claim.LOST_BY_FORCE)
    if is_solvable(view) and chance == 1:
        return said(Claim.WON_BY_FORCE) if least == 1 else None
    if chance < HOPELESS:
        return said(Claim.NEARLY_LOST, chance=chance)
    return said(Claim.NEARLY_WON, chance=chance) if least > 1 - HOPELESS else None

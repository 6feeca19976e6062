"""Why one move is better than another: the largest difference between the two, once played out."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from engine.cards import CARDS
from engine.coach.advice import Reason, said
from engine.coach.tricks.trials import Trial, played_out
from engine.computer.tricks.encoding import needs_of
from engine.computer.tricks.ending import is_solvable, solve
from engine.computer.tricks.rules_of_thumb import marriageable, takes
from engine.mariaccia.cards import COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.seats import side_of
from engine.tricks.deal import MARRIAGE_POINTS
from engine.tricks.view import View

WORLDS_TO_EXPLAIN = 128
# Differences are weighed in points, and a smaller one than this is not worth naming.
NOTICEABLE = 1.0
# More than its points, because a marriage also chooses the briscola.
MARRIAGE_WORTH = 1.5 * MARRIAGE_POINTS
FACE_UP_WORTH = 6.0


class Claim(StrEnum):
    """With the names of its figures. "It" is the move, and "the rival" is the one compared with it."""

    # Certain, from the seat's view.
    ONLY_MOVE = "only-move"
    CLINCHES = "clinches"  # It scores (points) at once, which wins the match, or in Briscola the deal.
    DECLARES = "declares"  # It is a marriage in a suit of which the hand holds (cards).
    KEEPS_COUPLE = "keeps-couple"  # The rival would split a couple that can marry.
    TAKES_MORE = "takes-more"  # The side takes (points), against (other).
    TAKES = "takes"  # The side takes (points), against giving away (other).
    GIVES_LESS = "gives-less"  # The side gives away (points), against (other).
    FEEDS = "feeds"  # It adds (points) to a trick that the partner takes.
    TAKES_LEAD = "takes-lead"
    LEAVES_LEAD = "leaves-lead"
    DEAL_WON = "deal-won"  # The side has (points) in Briscola, which is more than half.
    DEAL_LOST = "deal-lost"  # The other side has.
    # Rules of thumb, which are certain too and have no rival.
    UNBEATABLE = "unbeatable"
    LEADS_MASTER = "leads-master"  # There is no briscola, and its suit has no stronger card left.
    LEADS_SAFE_SUIT = "leads-safe-suit"  # No other seat can hold the ace or the three of its suit.
    LEADS_LOW = "leads-low"
    TRUMPS = "trumps"  # It is a briscola, played on (points).
    BANKS = "banks"  # It is the last card, has points, is no briscola, and takes (points).
    TAKES_LAST = "takes-last"  # It is the last card, and takes (points).
    OVERTAKES = "overtakes"  # It beats an opponent's card, with another opponent still to play.
    LEAVES_TO_PARTNER = "leaves-to-partner"
    ADDS_NOTHING = "adds-nothing"  # The partner holds the trick, with an opponent still to play.
    DISCARDS = "discards"  # No card takes the trick. It is the cheapest, apart from so many (briscole).
    SAVES_BRISCOLE = "saves-briscole"  # Only a briscola would take the (points) on the table.
    LETS_GO = "lets-go"  # It leaves them a trick without points, and so the lead.
    CHEAPEST = "cheapest"  # Apart from so many (briscole).
    SMALLEST_BRISCOLA = "smallest-briscola"  # Only briscole can be played.
    SPARES_ACES = "spares-aces"  # It is the smallest briscola, and the other suits offer aces and threes.
    SPARES_COUPLES = "spares-couples"  # Every cheaper card can still marry.
    # Certain with best play, in a solved ending.
    WON_BY_FORCE = "won-by-force"
    LOST_BY_FORCE = "lost-by-force"  # Whatever is played.
    FORCES_WIN = "forces-win"
    AVOIDS_LOSS = "avoids-loss"
    ENDS_BETTER = "ends-better"  # The last tricks go (ours, theirs), against (ours_else, theirs_else).
    # Averages over the ways that the hidden cards could lie.
    DELAYS = "delays"  # The rival is a marriage, which is still declared later with (chance).
    KEEPS_HALF = "keeps-half"  # The rival is a king or queen that goes on to marry with (chance).
    KEEPS_BRISCOLA = "keeps-briscola"  # It is no briscola; the rival is, and goes on to take (points).
    KEEPS_CARD = "keeps-card"  # The rival goes on to take (points).
    LIKELY_FEEDS = "likely-feeds"  # It adds (points) to the partner's trick, which is won with (chance).
    LIKELY_TAKES = "likely-takes"  # The side takes the trick with (chance), and it is worth (points) more.
    RISKS_LESS = "risks-less"  # The trick costs (points) less.
    DRAWS_FACE_UP = "draws-face-up"  # The side draws Briscola's face-up card with (chance).
    GAINS_LATER = "gains-later"  # The side is (points) better off when the deal ends.
    WINS_MORE = "wins-more"  # The match is won with (chance), against (other_chance).
    CLOSE_CALL = "close-call"  # The trial can't tell it from the rival, or barely.
    AS_GOOD = "as-good"  # The rival is about equal.
    BEST_CHANCE = "best-chance"  # No move is better, and it wins the match with (chance).
    NEARLY_WON = "nearly-won"  # The match, or in Briscola the deal, is won with (chance).
    NEARLY_LOST = "nearly-lost"  # The same.


_Weighed = Iterator[tuple[float, Reason]]  # Each reason after its weight.


def clinching(view: View, move: str) -> Reason | None:
    """If the move's own points decide the match, or in Briscola the deal."""
    points, needed = _sure_points(view, move), needs_of(view)[side_of(view.deal.turn)]
    return said(Claim.CLINCHES, points=points) if 0 < needed <= points else None


def declaring(view: View, move: str) -> Reason:
    return said(Claim.DECLARES, cards=sum(card.suit is MARRIAGES[move] for card in view.hand if card))


def explanation(view: View, move: str, rival: str, random: np.random.Generator) -> Reason | None:
    """None if the two differ in nothing that can be named."""
    if is_solvable(view):
        return _solved(view, move, rival)
    if move in MARRIAGES:
        return declaring(view, move)
    return _difference(view, move, rival, *played_out(view, (move, rival), WORLDS_TO_EXPLAIN, random))


def _solved(view: View, move: str, rival: str) -> Reason:
    endings, needs = solve(view), needs_of(view)
    better, worse = endings[move].points, endings[rival].points
    ours, theirs = needs[view.deal.turn], needs[1 - view.deal.turn]
    if worse[0] < ours <= better[0]:
        return said(Claim.FORCES_WIN, rival)
    if better[1] < theirs <= worse[1]:
        return said(Claim.AVOIDS_LOSS, rival)
    otherwise = {"ours_else": worse[0], "theirs_else": worse[1]}
    return said(Claim.ENDS_BETTER, rival, ours=better[0], theirs=better[1], **otherwise)


def _difference(view: View, move: str, rival: str, better: Trial, worse: Trial) -> Reason | None:
    if rival in MARRIAGES and better.marries(MARRIAGES[rival]) > 0.5:
        return said(Claim.DELAYS, rival, chance=better.marries(MARRIAGES[rival]))
    found = [
        *_in_the_trick(view, move, rival, better, worse),
        *_in_the_hand(view, move, rival, better, worse),
    ]
    weight, reason = max(found)
    if weight >= NOTICEABLE:
        return reason._replace(rival=rival)
    gain = better.deal_points - worse.deal_points
    return said(Claim.GAINS_LATER, rival, points=gain) if gain >= NOTICEABLE else None


def _in_the_trick(view: View, move: str, rival: str, better: Trial, worse: Trial) -> _Weighed:
    deal, card = view.deal, CARDS[move]
    gain, ours = better.trick_points - worse.trick_points, better.takes_trick
    certain = deal.plays_last and rival in CARDS
    # Feeding does not name the rival, and a marriage that is passed over must be named.
    feeds = deal.partner_holds and rival in CARDS and _feeds(view, move, better)
    if feeds and certain:
        yield gain, said(Claim.FEEDS, points=card.points)
    elif feeds:
        yield gain, said(Claim.LIKELY_FEEDS, points=card.points, chance=ours)
    elif certain:
        claim = Claim.TAKES_MORE if worse.takes_trick else Claim.TAKES
        points, other = abs(better.trick_points), abs(worse.trick_points)
        yield gain, said(claim if ours else Claim.GIVES_LESS, points=points, other=other)
    elif ours > 0.5:
        yield gain, said(Claim.LIKELY_TAKES, chance=ours, points=gain)
    else:
        yield gain, said(Claim.RISKS_LESS, points=gain)
    # The face-up card is drawn last, so it goes to the side that loses the last trick with a draw.
    if deal.face_up and deal.stock_size == deal.seats and worse.takes_trick - ours > 0.25:
        yield FACE_UP_WORTH * (worse.takes_trick - ours), said(Claim.DRAWS_FACE_UP, chance=1 - ours)
    if certain and ours != worse.takes_trick and gain <= 0:
        yield NOTICEABLE, said(Claim.TAKES_LEAD if ours else Claim.LEAVES_LEAD)


def _in_the_hand(view: View, move: str, rival: str, better: Trial, worse: Trial) -> _Weighed:
    """What the rival's card goes on to do, if it is kept."""
    if rival in MARRIAGES:
        return
    card, kept = CARDS[move], CARDS[rival]
    if kept in marriageable(view):
        marries = better.marries(kept.suit)
        weight = MARRIAGE_WORTH * (marries - worse.marries(kept.suit))
        whole = set(COUPLES[kept.suit]) <= set(view.hand)
        yield weight, said(Claim.KEEPS_COUPLE) if whole else said(Claim.KEEPS_HALF, chance=marries)
    takings = better.takes_with(kept)
    claim = Claim.KEEPS_BRISCOLA if kept.suit is view.deal.briscola is not card.suit else Claim.KEEPS_CARD
    yield takings - worse.takes_with(card), said(claim, points=takings)


def _feeds(view: View, move: str, trial: Trial) -> bool:
    return CARDS[move].points > 0 and not takes(view, CARDS[move]) and trial.takes_trick > 0.5


def _sure_points(view: View, move: str) -> int:
    if move in MARRIAGES:
        return MARRIAGE_POINTS
    after = view.deal.after(CARDS[move])
    if after.table or side_of(after.tricks[-1].winner) != side_of(view.deal.turn):
        return 0
    return after.tricks[-1].points

"""The mode of a tournament's matches. Whoever runs out of time loses, with no Claim win to press."""

from datetime import datetime

from bot.table.service import clocks, endings
from bot.table.service.modes import Mode, mode_of
from storage.models.match import Ending, Match, SeatState

YET_TO_MOVE = (SeatState.CALLED, SeatState.ARRIVED)


class _Forfeiting(Mode):
    def timed_out(self, match: Match, now: datetime) -> Match:
        """If nobody has moved or even looked, the other side gets a turn's time in which to show up."""
        others = _opponents(match, match.turn)
        unseen = all(match.seats[other].state is SeatState.CALLED for other in others)
        if match.move_count == 0 and unseen:
            waiting = clocks.new_turn(match._replace(turn=others[0]), now)._replace(ping_at=now)
            return _marked_if_absent(waiting, match.turn)
        return forfeited(match, match.turn, now, Ending.CLAIMED)

    def seen(self, match: Match, seat: int, now: datetime) -> Match:
        """This player has opened their hand, which wins if an opponent's time has run out."""
        if match.seats[seat].state is not SeatState.CALLED:
            return match
        match = match.with_state(seat, SeatState.ARRIVED)
        if (absent := _absent_opponent(match, seat)) is None:
            return match
        return endings.given_up(match._replace(turn=absent), Ending.CLAIMED, absent, now)

    def abandoned(self, match: Match, seat: int, now: datetime) -> Match:
        return forfeited(match, seat, now)


TOURNAMENT = _Forfeiting(
    "tournament", shared=True, forfeits=True, repeatable=False, reminded=False, watchable=True
)


def forfeited(match: Match, seat: int, now: datetime, ending: Ending = Ending.FORFEITED) -> Match:
    match = _marked_if_absent(match, seat)
    if _absent_opponent(match, seat) is not None:
        return endings.cancelled(match, Ending.UNATTENDED, now)
    return endings.given_up(match, ending, seat, now)


def awaits_arrival(match: Match) -> bool:
    return mode_of(match) is TOURNAMENT and _absent_opponent(match, match.turn) is not None


def _opponents(match: Match, seat: int) -> list[int]:
    return match.side(1 - match.seats[seat].side)


def _absent_opponent(match: Match, seat: int) -> int | None:
    return next((one for one in _opponents(match, seat) if match.seats[one].state is SeatState.ABSENT), None)


def _marked_if_absent(match: Match, seat: int) -> Match:
    """A match that its loser never played in says nothing about anybody's strength."""
    if match.seats[seat].state not in YET_TO_MOVE:
        return match
    return match.with_state(seat, SeatState.ABSENT)._replace(ranked=False)

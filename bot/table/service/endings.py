"""How a match ends."""

from datetime import datetime

from storage.models.match import Ending, Match, Seat, SeatState, Status


def finished(match: Match, ending: Ending, winner: int | None, now: datetime) -> Match:
    return closed(match, Status.FINISHED)._replace(ending=ending, winner=winner, changed_at=now)


def given_up(match: Match, ending: Ending, seat: int, now: datetime) -> Match:
    """Lost by this seat's side, before it was played out."""
    return finished(match, ending, match.other_side(match.seats[seat].side), now)


def cancelled(match: Match, ending: Ending, now: datetime) -> Match:
    return closed(match, Status.CANCELLED)._replace(ending=ending, changed_at=now)


def without(invitation: Match, seat: int, now: datetime) -> Match:
    """The invitation once this seat's member has left it."""
    if seat == 0 or len(invitation.seats) == 2:
        return cancelled(invitation, Ending.DECLINED if seat else Ending.WITHDRAWN, now)
    if invitation.seats[seat].state is SeatState.KEPT:
        return invitation.with_state(seat, SeatState.DECLINED)
    return invitation.with_seat(seat, Seat(state=SeatState.FREE))


def closed(match: Match, status: Status) -> Match:
    return match._replace(
        status=status,
        uniqueness_key=None,
        deadline=None,
        claimable_at=None,
        ping_at=None,
        remind_at=None,
        ping=None,
    )

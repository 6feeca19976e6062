"""A match's clock: when its mover is pinged and reminded, and when their time runs out."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.common.outages import BRIEF_OUTAGE
from bot.common.time_lost import out_since, time_lost
from bot.table.service.modes import mode_of
from storage.models.match import Match, Pace, SeatState, Status
from storage.outages import Outage

SLOW_TURNS = {Pace.DAY: timedelta(days=1), Pace.THREE_DAYS: timedelta(days=3)}
LATEST_PING = timedelta(minutes=2)
TIME_AFTER_A_PING = timedelta(minutes=1)
# How long sending a ping may take. The turn's limit allows for it, so the time shown rarely has to move.
TIME_TO_PING = timedelta(seconds=5)
REMINDER_AHEAD = timedelta(days=1)
# After a long outage, which may have been a restore, the mover is pinged again before they can lose.
# On a clock of days, that ping waits until this long before the limit, by when most will have moved.
SECOND_PING_AHEAD = timedelta(hours=6)


class TurnClock(Enum):
    RUNNING = auto()  # Or the turn has no limit.
    PAUSED = auto()  # The limit has passed, but the mover has yet to be told.
    RUN_OUT = auto()


def turn_clock(match: Match, now: datetime) -> TurnClock:
    if not is_due(match.claimable_at, now):
        return TurnClock.RUNNING
    return TurnClock.PAUSED if match.ping_at else TurnClock.RUN_OUT


def turn_seconds(pace: Pace, server_minutes: int) -> int:
    return int(SLOW_TURNS.get(pace, timedelta(minutes=server_minutes)).total_seconds())


def new_turn(match: Match, now: datetime, presser: int | None = None) -> Match:
    """Starts the clock of the seat to play. `presser` is the member whose press led to this turn."""
    mode = mode_of(match)
    deadline = mode.deadline(match, now)
    remind_at = deadline - REMINDER_AHEAD if deadline and mode.reminded and match.can_expire else None
    # A deadline that a move does not renew, as in the daily deal, must still get back earlier outages.
    counted = counted_to(match) if deadline == match.deadline else None
    match = match._replace(
        changed_at=now, counted_to=counted, deadline=deadline, remind_at=remind_at, ping=None
    )
    # Alone among computers, a member keeps nobody waiting.
    if match.turn_seconds is None or len(match.players) < 2:
        return match._replace(ping_at=None, claimable_at=None)
    if match.table is None and match.seats[match.turn].state is SeatState.CALLED:
        return match._replace(ping_at=now, claimable_at=None)
    limit = timedelta(seconds=match.turn_seconds)
    at_once = match.pace is not Pace.LIVE and match.seats[match.turn].user_id != presser
    ping_at = now if at_once else now + min(LATEST_PING, limit / 3)
    claimable_at = max(now + limit, ping_at + TIME_TO_PING + TIME_AFTER_A_PING)
    return match._replace(ping_at=ping_at, claimable_at=claimable_at)


def awaits_table(match: Match) -> bool:
    """Its mover was seated by the bot and has nothing to see yet, so their clock has not started."""
    return match.status is Status.OPEN and mode_of(match).forfeits and match.claimable_at is None


def started(match: Match, now: datetime) -> Match:
    """Starts a clock that awaited the table, once that is posted or the mover has opened their hand."""
    if not awaits_table(match):
        return match
    return new_turn(match, now)._replace(ping_at=now)


def told(match: Match, now: datetime) -> Match:
    """The match once its mover has been pinged, has opened their hand, or can't be pinged in a server."""
    if match.ping_at is None or match.claimable_at is None:
        return match
    # With only tokens a ping may wait days for a press, and that time is not the mover's.
    left = match.claimable_at - match.ping_at - TIME_TO_PING if match.tokens_only else TIME_AFTER_A_PING
    claimable_at = max(match.claimable_at, now + max(left, TIME_AFTER_A_PING))
    return match._replace(ping_at=None, claimable_at=claimable_at)


def awaits_token(match: Match, now: datetime) -> bool:
    """Its mover is owed a ping that only somebody's press can carry, so their clock stands still."""
    return match.tokens_only and is_due(match.ping_at, now)


def runs_out_at(match: Match, now: datetime) -> datetime | None:
    """The earliest moment at which the mover can lose on time. A mover not yet told still has a minute."""
    if match.claimable_at is None or match.ping_at is None:
        return match.claimable_at
    return max(match.claimable_at, now + TIME_AFTER_A_PING)


def counted_to(match: Match) -> datetime:
    """Its deadlines allow for every outage before this moment."""
    return match.counted_to or match.changed_at


def moved(match: Match, by: timedelta, counted_to: datetime) -> Match:
    """With each of its deadlines and pings later by so much."""
    return match._replace(
        deadline=match.deadline and match.deadline + by,
        claimable_at=match.claimable_at and match.claimable_at + by,
        ping_at=match.ping_at and match.ping_at + by,
        remind_at=match.remind_at and match.remind_at + by,
        counted_to=counted_to,
    )


def _resumed(match: Match, lost: timedelta, now: datetime, *, was_long: bool) -> Match:
    """With the time given back for which no move could be made."""
    match = moved(match, lost, now)
    forfeits = mode_of(match).forfeits
    if match.claimable_at is None or not (was_long or (forfeits and lost > BRIEF_OUTAGE)):
        return match
    # Where running out of time forfeits the match, the mover is pinged at once.
    ping_at = now if forfeits else max(now, match.claimable_at - SECOND_PING_AHEAD)
    return match._replace(ping_at=min(ping_at, match.ping_at or ping_at))


def next_moment(match: Match, now: datetime) -> datetime | None:
    """When the match next needs its clock job to run. None once it is over."""
    claimable_at = None if is_due(match.claimable_at, now) else match.claimable_at
    return min(filter(None, (match.ping_at, claimable_at, job_runs_by(match, now))), default=None)


def job_runs_by(match: Match, now: datetime) -> datetime | None:
    """The latest moment for which the match's clock job can be waiting.

    The job goes past a ping that it can't send yet, and past a turn's limit unless that ends the match.
    """
    ping_at = None if awaits_table(match) or awaits_token(match, now) else match.ping_at
    forfeit_at = match.claimable_at if mode_of(match).forfeits else None
    return min(filter(None, (ping_at, forfeit_at, match.remind_at, match.deadline)), default=None)


def is_overdue(match: Match, now: datetime) -> bool:
    """Whether it ends by itself now. Nobody forfeits before they have been told."""
    is_forfeit = mode_of(match).forfeits and match.ping_at is None and is_due(match.claimable_at, now)
    return is_forfeit or is_due(match.deadline, now)


def is_due(moment: datetime | None, now: datetime) -> bool:
    return moment is not None and moment <= now


def given_back(match: Match, outages: Sequence[Outage], now: datetime) -> Match:
    """The match with its deadlines moved by the outages not yet allowed for, once those are over."""
    since, until = counted_to(match), out_since(outages, match.guild_id) or now
    lost = time_lost(outages, match.guild_id, since, until)
    was_long = any(one.was_long and time_lost([one], match.guild_id, since, until) for one in outages)
    return _resumed(match, lost, until, was_long=was_long) if lost else match

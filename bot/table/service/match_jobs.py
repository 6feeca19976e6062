"""The jobs that a match asks for."""

import hashlib
from datetime import datetime, timedelta

from bot.common.jobs import AT_ONCE, job_about, job_server
from bot.table.service import clocks
from storage.jobs import Job, Lane
from storage.models.match import Address, Match

CLOCK = "clock"  # Pings its mover, reminds them, or ends it.
REDRAW = "redraw"  # Brings its tables up to date.
CORRECT = "correct"  # A redraw that can wait. It is a separate kind, so it can't postpone a REDRAW.
NOTICES = "notices"  # Brings the other messages about it up to date.
REPOST = "repost"  # Moves its public table to the foot of the channel.
CALL = "call"  # Tells a member that they are challenged or replaced, or that their match has begun.
PING_COOLDOWN = "peace"  # Does nothing. Until it is due, one member's challenges do not ping another.
RETIRE = "retire"  # Replaces an old table with a line that says why.
UNNAME = "unname"  # Takes the players' names off a thread.
ARCHIVE = "archive"  # Closes a thread whose matches are over.

# A private table can be edited for only 15 minutes after a press, so a match idle for this long has none.
FOLLOWED_FOR = timedelta(hours=1)
# A member who has left a challenge unaccepted is not pinged by its host again for this long.
COOLDOWN = timedelta(hours=1)


def clock(match: Match, now: datetime) -> Job:
    """A solitaire's takes a slower lane: nobody waits for it, and a daily deal's all come due at once."""
    lane = Lane.NEWS if match.is_solitaire else Lane.LIVE
    return job_about(match, CLOCK, clocks.next_moment(match, now), lane)


def call(match: Match, seat: int) -> Job:
    details = {"match": match.id, "seat": seat, "status": match.status}
    return Job(CALL, f"{match.id}:{seat}:{match.status}", job_server(match), AT_ONCE, details)


def ping_cooldown(invitation: Match, guest_id: int, now: datetime) -> Job:
    pair = hashlib.sha256(f"{invitation.seats[0].user_id} {guest_id}".encode()).hexdigest()
    return Job(PING_COOLDOWN, pair, invitation.guild_id, now + COOLDOWN)


def retire(match: Match, message: Address) -> Job:
    return Job(
        RETIRE, str(message.message_id), job_server(match), AT_ONCE, {"message": message, "match": match.id}
    )


def unname(match: Match, thread: Address) -> Job:
    return Job(UNNAME, str(thread.message_id), match.guild_id, AT_ONCE, {"game": match.game})

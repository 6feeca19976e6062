"""Who has asked to be pinged for a game's open challenges."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Select, delete, func, select, update

from storage.db import sql
from storage.db.database import Connection
from storage.member_rows import is_member
from storage.models.match import Match, Pace, SeatState, Status
from storage.schema import game_pings, matches, members, seats


async def games_of(connection: Connection, guild_id: int, user_id: int) -> set[str]:
    query = select(game_pings.c.game).filter_by(guild_id=guild_id, user_id=user_id)
    return set(await connection.scalars(query))


async def add(connection: Connection, guild_id: int, user_id: int, game: str) -> None:
    await sql.add_if_new(connection, game_pings, {"guild_id": guild_id, "user_id": user_id, "game": game})


async def remove(connection: Connection, guild_id: int, user_id: int, game: str) -> None:
    await connection.execute(delete(game_pings).filter_by(guild_id=guild_id, user_id=user_id, game=game))


async def available(connection: Connection, invitation: Match, since: datetime, limit: int) -> list[int]:
    """First those already chosen for this invitation, and then the others by lot."""
    is_chosen = func.coalesce(game_pings.c.pinged_for, "") == invitation.id
    query = _available(invitation, since).order_by(is_chosen.desc(), func.random()).limit(limit)
    return list(await connection.scalars(query))


async def choose(
    connection: Connection, invitation: Match, user_ids: Collection[int], since: datetime, now: datetime
) -> list[int]:
    """Notes the ping of those who are still available, and returns them."""
    still = _available(invitation, since).where(game_pings.c.user_id.in_(user_ids))
    chosen = sorted(await connection.scalars(still))
    theirs = (game_pings.c.guild_id == invitation.guild_id, game_pings.c.user_id.in_(chosen))
    await connection.execute(
        update(game_pings).where(*theirs).values(pinged_at=now, pinged_for=invitation.id)
    )
    return chosen


def _available(invitation: Match, since: datetime) -> Select[int]:
    """Those who have neither been pinged, nor sat at a live table that has moved, `since` then."""
    own, other = game_pings.c, game_pings.alias().c
    pinged = select(other.user_id).where(
        other.guild_id == own.guild_id,
        other.user_id == own.user_id,
        other.pinged_at > since,
        other.pinged_for != invitation.id,
    )
    playing = (
        select(seats.c.user_id)
        .join(matches, matches.c.id == seats.c.match_id)
        .where(seats.c.user_id == own.user_id, seats.c.state != SeatState.ABSENT)
        .where(matches.c.status == Status.OPEN, matches.c.pace == Pace.LIVE)
        .where(matches.c.turn_seconds.is_not(None), matches.c.changed_at > since)
    )
    return (
        select(own.user_id)
        .join(members, is_member(own.guild_id, own.user_id))
        .where(own.guild_id == invitation.guild_id, own.game == invitation.game, ~members.c.blocked)
        .where(own.user_id.not_in(invitation.member_ids))
        .where(~pinged.exists(), ~playing.exists())
    )

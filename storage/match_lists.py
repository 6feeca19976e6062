"""Finding matches: a member's, a server's, and those that time affects."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, exists, func, or_, select

from storage.db import sql
from storage.db.database import Connection
from storage.matches import Cards, listed, listed_with_cards
from storage.models.match import UNFINISHED, Match, SeatState, Status
from storage.people import searchable
from storage.schema import matches, members, seats
from storage.shards import Shards

_IDS = select(matches.c.id)
_LATEST_FIRST = _IDS.order_by(matches.c.changed_at.desc(), matches.c.id)


class Urgent(NamedTuple):
    """Picks the matches with a deadline or a turn limit between two moments, and all those of some modes."""

    since: datetime
    until: datetime
    modes: Collection[str]


async def holder_of(connection: Connection, uniqueness_key: str) -> str | None:
    holder: str | None = await connection.scalar(_IDS.where(matches.c.uniqueness_key == uniqueness_key))
    return holder


async def has_finished(connection: Connection, user_id: int, game: str, but_modes: Collection[str]) -> bool:
    earlier = _IDS.where(_seated(user_id), matches.c.game == game, matches.c.status == Status.FINISHED)
    return await sql.exists(connection, earlier.where(matches.c.mode.not_in(but_modes)))


async def unfinished(connection: Connection, user_id: int, guild_id: int | None = None) -> list[Match]:
    """The matches in which the member still has a part, invitations included."""
    own = _seated(user_id, guild_id, seats.c.state.not_in([SeatState.ABSENT, SeatState.DECLINED]))
    return await listed(connection, _IDS.where(own, matches.c.status.in_(UNFINISHED)))


async def history(
    connection: Connection, guild_id: int, user_id: int, but_modes: Collection[str], offset: int, limit: int
) -> list[Match]:
    own = _LATEST_FIRST.where(_seated(user_id, guild_id), matches.c.status == Status.FINISHED)
    return await listed(connection, own.where(matches.c.mode.not_in(but_modes)).offset(offset).limit(limit))


async def with_ids(connection: Connection, match_ids: Collection[str]) -> list[tuple[Match, Cards]]:
    return await listed_with_cards(connection, _IDS.where(matches.c.id.in_(match_ids)))


async def with_tables(
    connection: Connection, match_ids: Collection[str], since: datetime
) -> dict[str, datetime]:
    """Those that have a public table or may still have a private one, with when each last changed."""
    shown = matches.c.message_id.is_not(None) | (matches.c.changed_at >= since)
    query = _IDS.add_columns(matches.c.changed_at).where(matches.c.id.in_(match_ids), shown)
    return {row.id: row.changed_at for row in await connection.execute(query)}


async def batch_after(connection: Connection, match_id: str, limit: int) -> list[tuple[Match, Cards]]:
    return await listed_with_cards(
        connection, _IDS.where(matches.c.id > match_id).order_by(matches.c.id).limit(limit)
    )


async def in_server(
    connection: Connection,
    guild_id: int,
    statuses: Collection[Status],
    limit: int | None = None,
    offset: int = 0,
    *,
    search: str = "",
) -> list[Match]:
    """The latest first. `search` is part of a player's name or the start of an id."""
    query = _LATEST_FIRST.where(matches.c.guild_id == guild_id, matches.c.status.in_(statuses))
    if search := searchable(search):
        named = _with_member(guild_id, members.c.search_name.contains(search, autoescape=True))
        query = query.where(matches.c.id.startswith(search, autoescape=True) | named)
    return await listed(connection, query.offset(offset).limit(limit))


async def on_show(
    connection: Connection, guild_id: int, game: str, seat_count: int, offset: int, limit: int
) -> list[Match]:
    """The open matches that anybody may watch."""
    query = _LATEST_FIRST.where(
        matches.c.guild_id == guild_id,
        matches.c.status == Status.OPEN,
        matches.c.game == game,
        select(func.count()).where(seats.c.match_id == matches.c.id).scalar_subquery() == seat_count,
        ~matches.c.private,
        ~_with_member(guild_id, members.c.blocked),
    )
    return await listed(connection, query.offset(offset).limit(limit))


async def inviting(
    connection: Connection, guild_id: int, now: datetime, limit: int, channel_id: int | None = None
) -> list[Match]:
    """The invitations with a seat that anybody may take."""
    free = select(seats.c.number).where(
        seats.c.match_id == matches.c.id, seats.c.state.in_([SeatState.FREE, SeatState.DECLINED])
    )
    query = _LATEST_FIRST.where(
        matches.c.guild_id == guild_id,
        matches.c.status == Status.INVITED,
        matches.c.deadline > now,
        free.exists(),
        ~_with_member(guild_id, members.c.blocked),
    )
    if channel_id:
        query = query.where(matches.c.channel_id == channel_id)
    return await listed(connection, query.limit(limit))


async def by_day(
    connection: Connection, guild_id: int, user_id: int, game: str, mode: str
) -> dict[date, Match]:
    own = _IDS.where(_seated(user_id, guild_id), matches.c.game == game, matches.c.mode == mode)
    return {match.day: match for match in await listed(connection, own)}


async def ids_open_on(connection: Connection, guild_id: int, mode: str, day: date) -> list[str]:
    query = _IDS.filter_by(guild_id=guild_id, status=Status.OPEN, mode=mode, day=day)
    return list(await connection.scalars(query))


async def is_played_in(connection: Connection, guild_id: int, channel_id: int) -> bool:
    """Whether an unfinished match has its table there."""
    there = _IDS.filter_by(guild_id=guild_id, channel_id=channel_id)
    return await sql.exists(connection, there.where(matches.c.status.in_(UNFINISHED)))


async def has_ignored(connection: Connection, invitation: Match, user_id: int, since: datetime) -> bool:
    """Whether the member has lately left another invitation of the same host unaccepted."""
    unaccepted = _seated(user_id, None, seats.c.state.in_([SeatState.KEPT, SeatState.DECLINED]))
    hosted = _seated(invitation.seats[0].user_id or 0, None, seats.c.state != SeatState.KEPT)
    earlier = (matches.c.id != invitation.id, matches.c.started_at <= invitation.started_at)
    query = _IDS.where(unaccepted, hosted, *earlier, matches.c.changed_at >= since)
    return await sql.exists(connection, query)


async def running(
    connection: Connection,
    where: Shards | int,
    after_id: str,
    limit: int,
    only: Urgent | None = None,
) -> list[Match]:
    """Unfinished matches in the order of their ids, in some shards or in one server."""
    if isinstance(where, Shards):
        here = where.holding(matches.c.guild_id)
    else:
        here = (matches.c.guild_id == where) & matches.c.status.in_(UNFINISHED)
    query = _IDS.where(matches.c.deadline.is_not(None), here, matches.c.id > after_id)
    if only:
        ends = (end.between(only.since, only.until) for end in (matches.c.claimable_at, matches.c.deadline))
        query = query.where(or_(*ends, matches.c.mode.in_(only.modes)))
    return [
        match for match, _ in await listed_with_cards(connection, query.order_by(matches.c.id).limit(limit))
    ]


async def last_deadlines(connection: Connection, deck_hashes: Collection[str]) -> dict[str, datetime]:
    """For each of these decks that is still being played, when its last game must end."""
    query = select(matches.c.deck_hash, func.max(matches.c.deadline)).group_by(matches.c.deck_hash)
    playing = query.where(matches.c.deadline.is_not(None), matches.c.deck_hash.in_(deck_hashes))
    return {row[0]: row[1] for row in await connection.execute(playing)}


async def count_open(connection: Connection) -> int:
    playing = (matches.c.deadline.is_not(None), matches.c.status == Status.OPEN)
    return await connection.scalar(select(func.count()).where(*playing)) or 0


def _seated(user_id: int, guild_id: int | None = None, *more: ColumnElement[bool]) -> ColumnElement[bool]:
    # Filtering on the match's server instead would make SQLite scan all of that server's matches.
    own: Select[Any] = select(seats.c.match_id).where(seats.c.user_id == user_id, *more)
    return matches.c.id.in_(own if guild_id is None else own.where(seats.c.guild_id == guild_id))


def _with_member(guild_id: int, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    people = select(members.c.user_id).where(members.c.guild_id == guild_id, condition)
    return exists().where(seats.c.match_id == matches.c.id, seats.c.user_id.in_(people))

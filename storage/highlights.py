"""What stands out among the results of some days. Blocked members are left out."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, select

from storage.db import sql
from storage.db.database import Connection
from storage.member_rows import is_member
from storage.results import COUNTS
from storage.schema import members, results


class BoardDays(NamedTuple):
    """Some of a server's boards, from the first day to the last inclusive."""

    guild_id: int
    boards: Collection[str]
    first: date
    last: date


class Total(NamedTuple):
    name: str | None
    board: str
    amount: int


class Upset(NamedTuple):
    board: str
    winner: str | None
    winners_rating: int
    loser: str | None
    losers_rating: int


async def most_points(connection: Connection, days: BoardDays, limit: int) -> list[Total]:
    return await _greatest(connection, days, results.c.points, limit)


async def biggest_climb(connection: Connection, days: BoardDays) -> Total | None:
    """Within one season, since ratings start afresh with the next."""
    gain = results.c.rating_after - results.c.rating_before
    return next(iter(await _greatest(connection, days, gain, 1, results.c.season)), None)


async def biggest_upset(connection: Connection, days: BoardDays) -> Upset | None:
    """The win over the member who was rated furthest above their winner."""
    loser, named = results.alias(), members.alias()
    gap = loser.c.rating_before - results.c.rating_before
    query = (
        _within(days, results.c.board, members.c.name, results.c.rating_before)
        .add_columns(named.c.name, loser.c.rating_before)
        .join(loser, (loser.c.match_id == results.c.match_id) & (loser.c.side != results.c.side))
        .join(named, (named.c.guild_id == days.guild_id) & (named.c.user_id == loser.c.user_id))
        .where(results.c.won, ~loser.c.wiped, ~named.c.blocked, gap > 0)
    )
    return await sql.first(connection, Upset, query.order_by(gap.desc(), results.c.sequence).limit(1))


async def attendance(
    connection: Connection, days: BoardDays, only_id: int | None = None
) -> dict[date, dict[int, str | None]]:
    """Who played on each day, with their names."""
    found: dict[date, dict[int, str | None]] = {}
    query = _within(days, results.c.day, results.c.user_id, members.c.name)
    if only_id is not None:
        query = query.where(results.c.user_id == only_id)
    for day, user_id, name in await connection.execute(query):
        found.setdefault(day, {})[user_id] = name
    return found


async def any_match(connection: Connection, days: BoardDays) -> str | None:
    match_id: str | None = await connection.scalar(_within(days, results.c.match_id).limit(1))
    return match_id


async def _greatest(
    connection: Connection,
    days: BoardDays,
    figure: ColumnElement[int],
    limit: int,
    *also_grouped_by: ColumnElement[int],
) -> list[Total]:
    total, whose = func.sum(figure), (results.c.user_id, members.c.name, results.c.board, *also_grouped_by)
    query = _within(days, members.c.name, results.c.board, total).group_by(*whose).having(total > 0)
    return await sql.values(connection, Total, query.order_by(total.desc(), *whose).limit(limit))


def _within(days: BoardDays, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return (
        select(*columns)
        .select_from(results.join(members, is_member(results.c.guild_id, results.c.user_id)))
        .where(results.c.guild_id == days.guild_id, results.c.board.in_(days.boards), COUNTS)
        .where(results.c.day.between(days.first, days.last), ~members.c.blocked)
    )

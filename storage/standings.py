"""The standings: one row for each person, board and period, kept ready so that a page is one index scan."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, Dialect, Executable, Select, bindparam, delete, func, select

from storage.database import Connection, upsert
from storage.tables import members, standings


class Measure(StrEnum):
    RATING = "rating"
    WINS = "wins"
    POINTS = "points"
    BEST = "best"
    AVERAGE = "average"


class Standing(NamedTuple):
    guild_id: int
    user_id: int
    board: str
    period: str
    mu: float | None = None
    sigma: float | None = None
    rating: int | None = None
    played: int = 0
    wins: int | None = None
    points: int = 0
    feats: int = 0
    streak: int = 0  # Wins in a row; negative for losses.
    best: int = 0
    average: float | None = None  # None until enough games are played.

    @property
    def losses(self) -> int:
        return self.played - (self.wins or 0)

    def score(self, measure: Measure) -> float | None:
        value: float | None = getattr(self, measure)
        return value


class Ladder(NamedTuple):
    """One ordering of one board."""

    guild_id: int
    board: str
    period: str
    measure: Measure


class Line(NamedTuple):
    name: str | None
    standing: Standing


_NAMED = select(members.c.name, standings).select_from(
    standings.outerjoin(
        members, (members.c.guild_id == standings.c.guild_id) & (members.c.user_id == standings.c.user_id)
    )
)
_OF_PLAYERS = select(standings).where(
    standings.c.guild_id == bindparam("guild"),
    standings.c.user_id.in_(bindparam("users", expanding=True)),
    standings.c.board.in_(bindparam("boards", expanding=True)),
    standings.c.period.in_(bindparam("periods", expanding=True)),
)


async def of_players(
    connection: Connection, guild_id: int, users: Sequence[int], boards: Sequence[str], periods: Sequence[str]
) -> list[Standing]:
    keys = {"guild": guild_id, "users": users, "boards": boards, "periods": periods}
    return [Standing(*row) for row in await connection.execute(_OF_PLAYERS, keys)]


async def of_server(connection: Connection, guild_id: int) -> list[Standing]:
    rows = await connection.execute(select(standings).where(standings.c.guild_id == guild_id))
    return [Standing(*row) for row in rows]


async def save(connection: Connection, rows: Collection[Standing]) -> None:
    if rows:
        await connection.execute(_saving(connection.dialect), [row._asdict() for row in rows])


async def clear(connection: Connection, guild_id: int, user_ids: Collection[int]) -> None:
    own = (standings.c.guild_id == guild_id, standings.c.user_id == bindparam("user"))
    await connection.execute(delete(standings).where(*own), [{"user": user_id} for user_id in user_ids])


async def size(connection: Connection, ladder: Ladder) -> int:
    return await connection.scalar(select(func.count()).where(*_on(ladder.measure)), ladder._asdict()) or 0


async def count_above(connection: Connection, ladder: Ladder, score: float) -> int:
    return (await count_above_both(connection, ladder, score, score))[0]


async def count_above_both(
    connection: Connection, ladder: Ladder, one: float, other: float
) -> tuple[int, int]:
    """In a single scan, for the rank before and after a match."""
    scores = {"low": min(one, other), "high": max(one, other)}
    above_low, above_high = (
        await connection.execute(_above(ladder.measure), ladder._asdict() | scores)
    ).one()
    return (above_low, above_high) if one < other else (above_high, above_low)


async def tied_ahead(connection: Connection, ladder: Ladder, standing: Standing) -> int:
    """How many lines with the same score are listed before this one."""
    tied = (
        standings.c[ladder.measure] == standing.score(ladder.measure),
        standings.c.user_id > standing.user_id,
    )
    ahead = select(func.count()).where(*_on(ladder.measure), *tied)
    return await connection.scalar(ahead, ladder._asdict()) or 0


async def lines(
    connection: Connection, ladder: Ladder, offset: int = 0, limit: int | None = None
) -> list[Line]:
    order = (standings.c[ladder.measure].desc(), standings.c.user_id.desc())
    # The rows that a late page skips are passed in the index alone; only the page itself is fetched.
    page = (
        select(standings.c.user_id).where(*_on(ladder.measure)).order_by(*order).offset(offset).limit(limit)
    )
    chosen = page.subquery()
    query = _NAMED.join(chosen, chosen.c.user_id == standings.c.user_id).where(*_in_period())
    found = [Line(name, Standing(*row)) for name, *row in await connection.execute(query, ladder._asdict())]
    return sorted(found, key=lambda line: (line.standing.score(ladder.measure), line.standing.user_id))[::-1]


def _in_period() -> tuple[ColumnElement[bool], ...]:
    return tuple(standings.c[key] == bindparam(key) for key in ("guild_id", "board", "period"))


@cache
def _on(measure: Measure) -> tuple[ColumnElement[bool], ...]:
    blocked = select(members.c.user_id).where(members.c.guild_id == bindparam("guild_id"), members.c.blocked)
    return (*_in_period(), standings.c[measure].is_not(None), standings.c.user_id.not_in(blocked))


@cache
def _above(measure: Measure) -> Select[int, int]:
    score = standings.c[measure]
    counts = (func.count(), func.count().filter(score > bindparam("high")))
    return select(*counts).where(*_on(measure), score > bindparam("low"))


@lru_cache(maxsize=4)
def _saving(dialect: Dialect) -> Executable:
    insert = upsert(dialect, standings)
    figures = {column.name: insert.excluded[column.name] for column in standings.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=standings.primary_key, set_=figures)

"""The standings: one row for each person, board and period, kept ready so that a page is one index scan."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate, islice, pairwise
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, CursorResult, Executable, bindparam, func, select, tuple_

from storage.db import sql
from storage.db.database import Connection
from storage.member_rows import is_member
from storage.schema import members, standings

# Beyond every score, and within every column's type.
HIGHEST, LOWEST = 2**31 - 1, -(2**31)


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
    rating: int | None = None
    played: int = 0
    wins: int | None = None
    points: int = 0
    feats: int = 0
    streak: int = 0  # Wins in a row; negative for losses.
    best: int = 0
    average: float | None = None  # None until enough games are played.
    draws: int = 0
    missing: int = 0  # The matches still to be played before it can win a medal.
    balances: Mapping[str, int] = {}  # The rating won or lost, net, against each member's tag.

    @property
    def losses(self) -> int:
        return self.played - (self.wins or 0) - self.draws

    def score(self, measure: Measure) -> float | None:
        value: float | None = getattr(self, measure)
        return value


class Ranking(NamedTuple):
    """One board, in one period, sorted by one measure."""

    guild_id: int
    board: str
    period: str
    measure: Measure


class SortKey(NamedTuple):
    """Where a line comes in a ranking: the greatest key is first."""

    score: float
    user_id: int


class Position(NamedTuple):
    above: int  # Lines with a greater score.
    ahead: int  # Lines listed earlier: those above, and some that tie.
    size: int


class Line(NamedTuple):
    name: str | None
    standing: Standing


_NAMED = select(members.c.name, standings).select_from(
    standings.outerjoin(members, is_member(standings.c.guild_id, standings.c.user_id))
)
_IN_PERIOD = [standings.c[key] == bindparam(key) for key in ("guild_id", "board", "period")]
_COUNT = select(func.count()).where(*_IN_PERIOD)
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
    return await sql.values(connection, Standing, _OF_PLAYERS, **keys)


async def of_board(connection: Connection, guild_id: int, board: str) -> list[Standing]:
    return await sql.values(connection, Standing, select(standings).filter_by(guild_id=guild_id, board=board))


async def save(connection: Connection, rows: Collection[Standing]) -> None:
    await sql.save(connection, standings, *(row._asdict() for row in rows))


async def reader_of(connection: Connection, ranking: Ranking) -> "RankingReader":
    rows = await connection.execute(_queries(ranking.measure).blocked, ranking._asdict())
    return RankingReader(connection, ranking, {user_id: score for score, user_id in rows})


class RankingReader:
    """Reads one ranking, without its blocked members.

    Testing every line for a block would triple the cost of a scan, so they are taken off afterwards.
    """

    def __init__(self, connection: Connection, ranking: Ranking, blocked: dict[int, float | None]) -> None:
        self.measure, self.blocked = ranking.measure, blocked.keys()
        self._connection, self._ranking = connection, ranking
        self._hidden = {SortKey(score, user_id) for user_id, score in blocked.items() if score is not None}
        self._queries = _queries(ranking.measure)

    async def count_above(self, scores: Collection[float]) -> dict[float, int]:
        """How many lines lie above each score. Counts the bands between them, to read each line once."""
        falling = sorted(set(scores), reverse=True)
        if not falling:
            return {}
        edges = {f"edge{number}": edge for number, edge in enumerate(falling)}
        bands = (await self._run(_bands(self.measure, len(falling)), **edges)).one()
        return {
            score: above - sum(key.score > score for key in self._hidden)
            for score, above in zip(falling, accumulate(bands), strict=True)
        }

    async def size(self) -> int:
        return (await self.count_above([LOWEST]))[LOWEST]

    async def position_of(self, key: SortKey) -> Position:
        """In one pass over the ranking."""
        counts: list[int] = list((await self._run(self._queries.around, **key._asdict())).one())
        above, tied = counts[:2]
        return Position(
            above=above - sum(other.score > key.score for other in self._hidden),
            ahead=above + tied - sum(other > key for other in self._hidden),
            size=sum(counts) - len(self._hidden),
        )

    async def tied_ahead(self, key: SortKey) -> int:
        """How many lines with the same score are listed before this one."""
        tied: int = (await self._run(self._queries.tied_ahead, **key._asdict())).scalar_one()
        return tied - sum(other.score == key.score and other > key for other in self._hidden)

    async def key_at(self, place: int, size: int) -> SortKey | None:
        """The key of the line with `place` lines above it. Reads only the index, from the nearer end."""
        from_bottom = size // 2 < place < size
        query, wanted = (
            (self._queries.upwards, size - 1 - place) if from_bottom else (self._queries.downwards, place)
        )
        keys = [SortKey._make(row) for row in await self._run(query, skip=wanted, take=len(self._hidden) + 1)]
        if not keys:
            return None
        hidden_passed = sum(key < keys[0] if from_bottom else key > keys[0] for key in self._hidden)
        return next(islice((key for key in keys if key not in self._hidden), hidden_passed, None), None)

    async def lines(self, first: SortKey | None, limit: int | None) -> list[Line]:
        """From the line with that key down, or from the top."""
        start = first or SortKey(HIGHEST, 0)
        rows = await self._run(self._queries.lines, **start._asdict(), take=limit or HIGHEST)
        return [Line(row[0], Standing._make(row[1:])) for row in rows]

    async def best_qualified(self, limit: int) -> list[float]:
        """The greatest scores of those who have played enough for a medal."""
        return list((await self._run(self._queries.best_qualified, take=limit)).scalars())

    async def qualified_from(self, score: float) -> list[Line]:
        """Those who have played enough for a medal, and have at least this score."""
        rows = await self._run(self._queries.qualified_from, score=score)
        return [Line(row[0], Standing._make(row[1:])) for row in rows]

    async def _run(self, query: Executable, **values: float) -> CursorResult[Any]:
        return await self._connection.execute(query, self._ranking._asdict() | values)


class _Queries(NamedTuple):
    blocked: Executable
    around: Executable
    tied_ahead: Executable
    downwards: Executable
    upwards: Executable
    lines: Executable
    best_qualified: Executable
    qualified_from: Executable


@cache
def _queries(measure: Measure) -> _Queries:
    score, user_id = standings.c[measure], standings.c.user_id
    blocked = select(members.c.user_id).where(members.c.guild_id == bindparam("guild_id"), members.c.blocked)
    their_score = select(score).where(*_IN_PERIOD, user_id == members.c.user_id).scalar_subquery()
    keys = select(score, user_id).where(*_IN_PERIOD, score.is_not(None))
    keys = keys.offset(bindparam("skip")).limit(bindparam("take"))
    own, own_id = bindparam("score", type_=score.type), bindparam("user_id", type_=user_id.type)
    tied_ahead, tied_behind = (score == own) & (user_id > own_id), (score == own) & (user_id <= own_id)
    start = tuple_(own, own_id)
    lines = _NAMED.where(*_IN_PERIOD, members.c.blocked.is_not(True)).order_by(score.desc(), user_id.desc())
    qualified = lines.where(standings.c.missing == 0)
    return _Queries(
        blocked=blocked.with_only_columns(their_score, members.c.user_id),
        around=_counts(score > own, tied_ahead, tied_behind, score < own),
        tied_ahead=_counts(tied_ahead),
        downwards=keys.order_by(score.desc(), user_id.desc()),
        upwards=keys.order_by(score, user_id),
        lines=lines.where(tuple_(score, user_id) <= start).limit(bindparam("take")),
        best_qualified=qualified.where(score > 0).with_only_columns(score).limit(bindparam("take")),
        qualified_from=qualified.where(score >= own),
    )


@cache
def _bands(measure: Measure, bands: int) -> Executable:
    """How many scores lie above the first edge, and between each and the next."""
    score = standings.c[measure]
    edges = [bindparam(f"edge{number}", type_=score.type) for number in range(bands)]
    return _counts(score > edges[0], *((score <= high) & (score > low) for high, low in pairwise(edges)))


def _counts(*conditions: ColumnElement[bool]) -> Executable:
    return select(*(_COUNT.where(condition).scalar_subquery() for condition in conditions))

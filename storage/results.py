"""The ledger: what each person got out of each ranked match."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, bindparam, case, exists, func, insert, select, update

from engine.game import Level
from storage.db import sql
from storage.db.database import Connection
from storage.member_rows import is_member
from storage.schema import members, results, seats


class Other(NamedTuple):
    """Another seat at the table, as it was rated then: levels improve, and results get erased."""

    seat: int
    is_partner: bool
    level_rating: int | None = None  # A computer's.
    tag: str = ""  # Tells one member from another, without their ids.
    ratings: Mapping[str, int] = {}  # A member's, by period.


class Result(NamedTuple):
    match_id: str
    seat: int
    side: int
    guild_id: int
    sequence: int
    user_id: int
    board: str
    mode: str
    season: int
    day: date
    won: bool | None  # None in a solitaire.
    points: int
    feats: int
    drawn: bool = False
    excused: bool = False  # It does not count for this member, as when their partner ran out of time.
    voided: bool = False
    wiped: bool = False  # By a reset of this person's standing.
    others: tuple[Other, ...] = ()
    rating_before: int | None = None  # In the season, like `rating_after`.
    rating_after: int | None = None
    limited: bool = False  # The limit on what one opponent can be worth reduced the change.
    lifetime_rating: int | None = None
    rank_before: int | None = None
    rank_after: int | None = None

    @property
    def counts(self) -> bool:
        return not (self.excused or self.voided or self.wiped)


class Rivalry(NamedTuple):
    board: str
    opponent_id: int | None
    name: str | None
    level: Level | None
    wins: int
    draws: int
    losses: int


COUNTS = ~results.c.excused & ~results.c.voided & ~results.c.wiped
_ALL = select(*results.c[Result._fields])
_CORRECTED = Result._fields[Result._fields.index("others") :]
_OF_MATCH = _ALL.where(results.c.match_id == bindparam("id"))
_INSERT = insert(results)
_REWRITE = update(results).where(results.c.match_id == bindparam("id"), results.c.seat == bindparam("place"))


async def add(connection: Connection, entries: Iterable[Result]) -> None:
    await connection.execute(_INSERT, [entry._asdict() for entry in entries])


async def rewrite(connection: Connection, entries: Collection[Result]) -> None:
    """Saves the fields that a recount can change."""
    if entries:
        rows = [
            {field: getattr(entry, field) for field in _CORRECTED}
            | {"id": entry.match_id, "place": entry.seat}
            for entry in entries
        ]
        await connection.execute(_REWRITE, rows)


async def set_voided(connection: Connection, match_id: str, voided: bool) -> list[Result]:
    """Returns the match's results as they now are."""
    own = update(results).where(results.c.match_id == match_id)
    return await _list(connection, own.values(voided=voided).returning(*_ALL.selected_columns))


async def wipe(connection: Connection, guild_id: int, user_id: int, season: int) -> list[Result]:
    """Takes one person's season off the boards, and returns the results that it changed."""
    own = update(results).where(*_in_season(guild_id, user_id, season), ~results.c.wiped)
    return await _list(connection, own.values(wiped=True).returning(*_ALL.selected_columns))


async def count_in_season(connection: Connection, guild_id: int, user_id: int, season: int) -> int:
    query = select(func.count()).where(*_in_season(guild_id, user_id, season), COUNTS)
    return await connection.scalar(query) or 0


async def of_match(connection: Connection, match_id: str) -> list[Result]:
    return await _list(connection, _OF_MATCH, id=match_id)


async def of_matches(connection: Connection, match_ids: Collection[str]) -> list[Result]:
    return await _list(connection, _ALL.where(results.c.match_id.in_(match_ids)))


async def excused_in_season(connection: Connection, like: Result) -> list[Result]:
    """The excused results with the same member, board and season as `like`."""
    own = (*_in_season(like.guild_id, like.user_id, like.season), results.c.board == like.board)
    return await _list(connection, _ALL.where(*own, results.c.excused, ~results.c.voided))


async def after(connection: Connection, guild_id: int, board: str, sequence: int, limit: int) -> list[Result]:
    later = _ALL.where(*_on_board(guild_id, board), results.c.sequence > sequence)
    return await _list(connection, later.order_by(results.c.sequence).limit(limit))


async def latest_sequence(connection: Connection, guild_id: int, board: str) -> int:
    query = select(func.max(results.c.sequence)).where(*_on_board(guild_id, board))
    return await connection.scalar(query) or 0


async def of_board(connection: Connection, guild_id: int, board: str) -> list[Result]:
    return await _list(connection, _ALL.where(*_on_board(guild_id, board)))


async def lifetime_ratings(connection: Connection, guild_id: int, user_id: int, board: str) -> list[int]:
    """The member's all-time rating after each match, the earliest first."""
    own = select(results.c.lifetime_rating).where(*_on_board(guild_id, board), COUNTS)
    return list(await connection.scalars(own.filter_by(user_id=user_id).order_by(results.c.sequence)))


async def rivalries(connection: Connection, guild_id: int, user_id: int) -> list[Rivalry]:
    """For each board and opponent, the most played first. Both players see the same, unless one was reset."""
    theirs = results.alias()
    # A match is left out if the opponent was excused, or if both lost it, as when one of them was
    # replaced by the computer and their side won.
    disagrees = exists().where(
        theirs.c.match_id == seats.c.match_id,
        theirs.c.user_id == seats.c.user_id,
        theirs.c.excused | ~(theirs.c.won | results.c.won | theirs.c.drawn & results.c.drawn),
    )
    facing = (seats.c.match_id == results.c.match_id) & (seats.c.side != results.c.side)
    level = case((seats.c.user_id.is_(None), seats.c.level))
    identity = (results.c.board, seats.c.user_id, members.c.name, level)
    outcomes = (results.c.won, results.c.drawn, ~results.c.won & ~results.c.drawn)
    # Two computers of one level on the other side are one opponent.
    counts = (func.count(case((outcome, results.c.match_id)).distinct()) for outcome in outcomes)
    query = (
        select(*identity, *counts)
        .select_from(results.join(seats, facing).outerjoin(members, is_member(guild_id, seats.c.user_id)))
        .where(results.c.guild_id == guild_id, results.c.user_id == user_id, COUNTS, ~disagrees)
        .group_by(*identity)
        .order_by(func.count(results.c.match_id.distinct()).desc(), *identity)
    )
    return await sql.values(connection, Rivalry, query)


def _on_board(guild_id: int, board: str) -> tuple[ColumnElement[bool], ...]:
    return results.c.guild_id == guild_id, results.c.board == board


def _in_season(guild_id: int, user_id: int, season: int) -> tuple[ColumnElement[bool], ...]:
    return results.c.guild_id == guild_id, results.c.user_id == user_id, results.c.season == season


async def _list(connection: Connection, query: Executable, **parameters: object) -> list[Result]:
    found = await sql.values(connection, Result, query, **parameters)
    return sorted(found, key=lambda result: (result.guild_id, result.sequence, result.seat))

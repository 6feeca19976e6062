"""What must happen later: a row for each job, written in the transaction that causes it."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    Dialect,
    Executable,
    Integer,
    bindparam,
    delete,
    literal,
    select,
    true,
    tuple_,
    union_all,
    update,
)

from storage import outages
from storage.db import sql
from storage.db.database import Connection, upsert
from storage.schema import jobs
from storage.shards import Shards


class Lane(StrEnum):
    """Each lane has its own room for running jobs, so a long queue in one delays no other."""

    LIVE = "live"  # Somebody is waiting for it.
    NEWS = "news"  # It is wanted soon, but may come due in every server at once.
    # Edits to old messages. Each is dated like its message, and the newest goes first.
    CORRECTIONS = "corrections"


class Job(NamedTuple):
    kind: str
    subject: str  # Kind and subject are the key, so adding a job again only reschedules it.
    guild_id: int
    due_at: datetime
    details: Mapping[str, Any] = {}
    failures: int = 0
    revision: int = 0  # Counts the times that it was added again.
    lane: Lane = Lane.LIVE

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.subject


class LaneQuery(NamedTuple):
    """How many due jobs to read from a lane."""

    limit: int
    full_servers: Collection[int] = ()  # Their jobs are skipped.


class Holds(NamedTuple):
    """A job waits while its server is out. These kinds of job are the exceptions."""

    never: tuple[str, ...] = ()  # They run all the same.
    until_caught_up: tuple[str, ...] = ()  # They wait longer, until the lost time has been given back.


UPCOMING = 6
_KEY = tuple_(jobs.c.kind, jobs.c.subject)
# Picks a job only if it has not been added again since it was read. A locked row is being added again,
# and skipping it also keeps the scheduler out of deadlocks.
_IF_UNCHANGED = _KEY.in_(
    select(jobs.c.kind, jobs.c.subject)
    .where(jobs.c.kind == bindparam("of"), jobs.c.subject == bindparam("about"))
    .where(jobs.c.revision == bindparam("run"))
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_CHANGE = update(jobs).where(_IF_UNCHANGED)
_REMOVE = delete(jobs).where(_IF_UNCHANGED)
_CANCEL = delete(jobs).where(jobs.c.kind == bindparam("of"), jobs.c.subject == bindparam("about"))
_PUT_OFF = ("due_at", "failures", "lane")


async def add(connection: Connection, added: Iterable[Job]) -> None:
    rows = [job._asdict() for job in sorted(added, key=lambda job: job.key)]
    await connection.execute(_adding(connection.dialect), rows)


async def next_up(
    connection: Connection,
    shards: Shards,
    holds: Holds,
    lanes: Mapping[Lane, LaneQuery],
    now: datetime,
    catching_up_since: datetime | None,
) -> list[Job]:
    """The first jobs due in each lane, and the first UPCOMING not yet due. None of a server that is out."""
    limits = {f"{lane}_limit": wanted.limit for lane, wanted in lanes.items()}
    full = {f"{lane}_full": list(wanted.full_servers) for lane, wanted in lanes.items()}
    query = _next_up(shards, holds, catching_up_since is not None, any(full.values()))
    found = await sql.values(connection, Job, query, now=now, since=catching_up_since, **limits, **full)
    return sorted(found, key=lambda job: _place_in_line(job, now))


async def make_due(connection: Connection, shards: Shards, now: datetime, but_kind: str) -> None:
    later = update(jobs).where(shards.holding(jobs.c.guild_id), jobs.c.due_at > now, jobs.c.kind != but_kind)
    await connection.execute(later.values(due_at=now, revision=jobs.c.revision + 1))


async def remove(connection: Connection, done: Collection[Job]) -> None:
    if done:
        await connection.execute(_REMOVE, [_identity(job) for job in done])


async def cancel(connection: Connection, job: Job) -> None:
    await connection.execute(_CANCEL, {"of": job.kind, "about": job.subject})


async def is_waiting(connection: Connection, job: Job) -> bool:
    return await sql.exists(connection, select(jobs.c.kind).filter_by(kind=job.kind, subject=job.subject))


async def subjects(connection: Connection, kind: str) -> list[str]:
    return list(await connection.scalars(select(jobs.c.subject).where(jobs.c.kind == kind)))


async def of_server(connection: Connection, kind: str, guild_id: int) -> list[Job]:
    return await sql.values(connection, Job, select(jobs).filter_by(kind=kind, guild_id=guild_id))


async def put_off(connection: Connection, later: Collection[Job]) -> None:
    if later:
        rows = [_identity(job) | {field: getattr(job, field) for field in _PUT_OFF} for job in later]
        await connection.execute(_CHANGE, rows)


def _identity(job: Job) -> dict[str, object]:
    return {"of": job.kind, "about": job.subject, "run": job.revision}


def _place_in_line(job: Job, now: datetime) -> tuple[bool, timedelta]:
    is_reversed = job.lane == Lane.CORRECTIONS and job.due_at <= now
    return job.due_at > now, now - job.due_at if is_reversed else job.due_at - now


@lru_cache(maxsize=8)
def _next_up(shards: Shards, holds: Holds, is_catching_up: bool, has_full: bool) -> Executable:
    """One statement, which reads only the rows that it returns however long the lanes are."""
    may_run = outages.none_under_way(jobs.c.guild_id, shards) | jobs.c.kind.in_(map(literal, holds.never))
    if is_catching_up:
        may_run &= jobs.c.kind.not_in(map(literal, holds.until_caught_up)) | (
            jobs.c.due_at >= bindparam("since")
        )
    own = select(jobs).where(shards.holding(jobs.c.guild_id), may_run)
    parts = [
        own.where(jobs.c.lane == lane, jobs.c.due_at <= bindparam("now"))
        .where(jobs.c.guild_id.not_in(bindparam(f"{lane}_full", expanding=True)) if has_full else true())
        .order_by(jobs.c.due_at.desc() if lane is Lane.CORRECTIONS else jobs.c.due_at)
        .limit(bindparam(f"{lane}_limit", type_=Integer))
        for lane in Lane
    ]
    parts.append(own.where(jobs.c.due_at > bindparam("now")).order_by(jobs.c.due_at).limit(UPCOMING))
    return union_all(*(select(part.subquery()) for part in parts))


@lru_cache(maxsize=4)
def _adding(dialect: Dialect) -> Executable:
    insert = upsert(dialect, jobs)
    anew = {name: insert.excluded[name] for name in ("details", *_PUT_OFF)}
    return insert.on_conflict_do_update(
        index_elements=jobs.primary_key, set_=anew | {"revision": jobs.c.revision + 1}
    )

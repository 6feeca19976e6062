"""Work to be done later, with nobody pressing. Each job is a row, which the scheduler works off."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple, TypeVar

from bot.common.calendar import Clock
from storage import jobs
from storage.db.database import Connection, Database, after_commit
from storage.jobs import Holds, Job, Lane, LaneQuery
from storage.models.match import Address, Match
from storage.models.tournament import Tournament
from storage.shards import ID_BITS_IGNORED, Shards, an_id_in

DELETE = "delete"
OWN_LANE = "own_lane"  # Among a job's details.
AT_ONCE = datetime.min.replace(tzinfo=UTC)

# A job's handler. It returns the time at which to run the job again, or None when it is done.
Method = TypeVar("Method", bound=Callable[[Any, Job], Awaitable[datetime | None]])


class JobRule(NamedTuple):
    is_deadline: bool = False  # It is never given up, and heartbeats come closer as it nears.
    goes_first: bool = False  # While it runs, deadlines that were already overdue wait.
    ignores_outages: bool = False  # It runs even while its server is out of reach.


def handles(*kinds: str, **rule: bool) -> Callable[[Method], Method]:
    """Marks a method of a service that a feature lists. Kinds are stored, so each keeps its name."""

    def mark(method: Method) -> Method:
        vars(method)["handles"] = dict.fromkeys(kinds, JobRule(**rule))
        return method

    return mark


def job_about(
    subject: Match | Tournament, kind: str, due_at: datetime | None = None, lane: Lane = Lane.LIVE
) -> Job:
    return Job(kind, subject.id, job_server(subject), due_at or AT_ONCE, lane=lane)


def job_server(subject: Match | Tournament) -> int:
    """The server whose shard runs its jobs. A chat without the bot needs the shard that has its tokens."""
    foreign_id = subject.foreign_id if isinstance(subject, Match) else None
    # A made-up id in that shard, since the jobs of a server that has removed the bot wait.
    return an_id_in(foreign_id >> ID_BITS_IGNORED) if foreign_id else subject.guild_id


def job_of_server(guild_id: int, kind: str) -> Job:
    return Job(kind, str(guild_id), guild_id, AT_ONCE, lane=Lane.NEWS)


def in_news_lane_once(job: Job) -> Job:
    """For jobs that come due in great numbers. After one run, each goes back to its own lane."""
    return job._replace(lane=Lane.NEWS, details={**job.details, OWN_LANE: job.lane})


def deletion(guild_id: int, message: Address) -> Job:
    return Job(DELETE, str(message.message_id), guild_id, AT_ONCE, {"message": message})


@dataclass
class Jobs:
    _database: Database
    _now: Clock
    shards: Shards

    def __post_init__(self) -> None:
        # A made-up server in one of this process's shards, for jobs that belong to no real one.
        self.own_guild_id = an_id_in(self.shards.own[0])
        self.wake: Callable[[datetime], None] = lambda due_at: None

    async def add(self, connection: Connection, *added: Job, wakes: bool = True) -> None:
        """Call it in the transaction that causes the jobs, so that both are stored or neither.

        Without `wakes`, they wait for the scheduler's next round.
        """
        if timed := [job._replace(due_at=self._now()) if job.due_at == AT_ONCE else job for job in added]:
            await jobs.add(connection, timed)
            if wakes:
                after_commit(connection, partial(self.wake, min(job.due_at for job in timed)))

    async def add_alone(self, *added: Job) -> None:
        """In a transaction of their own."""
        async with self._database.write() as connection:
            await self.add(connection, *added)

    async def remove_alone(self, done: Job) -> None:
        """In a transaction of its own. A job that has been added again since it was read stays."""
        await self._database.write_one(lambda connection: jobs.remove(connection, [done]))

    async def next_up(
        self, holds: Holds, lanes: Mapping[Lane, LaneQuery], now: datetime, catching_up_since: datetime | None
    ) -> list[Job]:
        async with self._database.read() as connection:
            return await jobs.next_up(connection, self.shards, holds, lanes, now, catching_up_since)

    async def settle(self, done: Collection[Job], later: Collection[Job]) -> None:
        """Removes the jobs that are done and reschedules the rest, except any added again meanwhile."""
        async with self._database.write() as connection:
            await jobs.remove(connection, done)
            await jobs.put_off(connection, later)

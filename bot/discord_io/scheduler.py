"""Works off the stored jobs of this process's shards: each at least once, and only so many at a time."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from inspect import getmembers, isfunction
from typing import NamedTuple

import discord

from bot.common.jobs import OWN_LANE, JobRule, Jobs
from bot.common.outages import Outages
from bot.common.refusal import Refusal
from bot.common.services import Services
from bot.discord_io.allowance import Allowance
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import UNDELIVERED, is_final
from storage.db.database import StorageUnavailable
from storage.jobs import UPCOMING, Holds, Job, Lane, LaneQuery

# Returns the time at which to run the job again, or None when it is done.
Handler = Callable[[Job], Awaitable[datetime | None]]


class Limits(NamedTuple):
    """How many jobs of a lane may run at once."""

    working: int  # Of those that began less than WORKING_FOR ago.
    of_a_server: int
    in_all: int


# The background lanes are narrow, which leaves the processor and the queue of requests to live tables.
LIMITS = {Lane.LIVE: Limits(64, 160, 400), Lane.NEWS: Limits(4, 2, 100), Lane.CORRECTIONS: Limits(4, 1, 100)}
# A job that takes longer is waiting and not working, so another may start.
WORKING_FOR = timedelta(seconds=1)
STOP_SECONDS = 2
# Pauses double from two seconds, so the last try comes after some thirty hours.
MOST_FAILURES, LONGEST_PAUSE = 40, timedelta(hours=1)
# Each round stores a heartbeat, so a real run sleeps only the shortest time. A simulated clock leaps by days,
# so there the scheduler sleeps longer while no deadline is near.
SHORTEST_SLEEP, LONGEST_SLEEP = timedelta(seconds=30), timedelta(hours=6)
STUCK_AFTER = timedelta(minutes=2)
WAKE_EVENT = "jobs_due"

log = logging.getLogger(__name__)


class _Run(NamedTuple):
    job: Job
    began_at: datetime
    task: asyncio.Task[None]


class _Vacancies:
    """The room that is left in a lane."""

    def __init__(self, limits: Limits, runs: list[_Run], now: datetime) -> None:
        self._limits, self._now, self._servers = limits, now, Counter(run.job.guild_id for run in runs)
        self._working = [run.began_at for run in runs if now - WORKING_FOR < run.began_at <= now]

    @property
    def left(self) -> int:
        return min(self._limits.working - len(self._working), self._limits.in_all - self._servers.total())

    @property
    def more_at(self) -> datetime | None:
        """When a full lane has room again, even if no job ends."""
        return min(self._working) + WORKING_FOR if self._working and self.left <= 0 else None

    @property
    def full_servers(self) -> list[int]:
        return [server for server, count in self._servers.items() if count >= self._limits.of_a_server]

    def take(self, job: Job) -> bool:
        if self.left <= 0 or self._servers[job.guild_id] >= self._limits.of_a_server:
            return False
        self._working.append(self._now)
        self._servers[job.guild_id] += 1
        return True


@dataclass
class Scheduler:
    _client: discord.Client
    _jobs: Jobs
    _outages: Outages
    _allowance: Allowance
    _services: Services

    def __post_init__(self) -> None:
        self._handlers: dict[str, Handler] = {}
        self._rules: defaultdict[str, JobRule] = defaultdict(JobRule)
        for service in self._services.listed:
            for name, method in getmembers(service, isfunction):
                if rules := getattr(method, "handles", None):
                    self._handlers |= dict.fromkeys(rules, getattr(self._services[service], name))
                    self._rules.update(rules)
        self._holds = Holds(
            never=tuple(kind for kind, rule in self._rules.items() if rule.ignores_outages),
            until_caught_up=tuple(kind for kind, rule in self._rules.items() if rule.is_deadline),
        )
        self._loop: asyncio.Task[None] | None = None
        self._running: dict[tuple[str, str], _Run] = {}
        self._outcomes: list[tuple[Job, datetime | None]] = []
        self._wake_at: datetime | None = None
        self._failing_since: datetime | None = None
        # Another process may add a job for these shards, as when a member erases their data.
        self.beats_steadily = not self._jobs.shards.are_all
        self._jobs.wake = self._wake_by

    @property
    def is_stuck(self) -> bool:
        waited_from = self._failing_since or self._wake_at
        return waited_from is not None and utc_now() - waited_from > STUCK_AFTER

    def start(self) -> None:
        self._loop = self._loop or asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Whatever is cut short is still stored, and runs at the next start."""
        if self._loop is None:
            return
        loop, self._loop = self._loop, None
        loop.cancel()
        await asyncio.wait([loop, *(run.task for run in self._running.values())], timeout=STOP_SECONDS)
        for run in self._running.values():
            run.task.cancel()
        with suppress(StorageUnavailable):
            await self._settle()
            await self._outages.beat_now()

    def _wake_by(self, moment: datetime) -> None:
        if self._wake_at is None or moment < self._wake_at:
            self._wake_at = moment
            self._client.dispatch(WAKE_EVENT)

    async def _run(self) -> None:
        while True:
            self._wake_at = None
            next_round = await asyncio.shield(self._round())
            self._wake_at = min(next_round, self._wake_at or next_round)
            # `_wake_by` interrupts the wait with an earlier time. A timeout ends it, whatever the clock says.
            while (seconds := (self._wake_at - utc_now()).total_seconds()) > 0:
                self._outages.expected_by = self._wake_at
                try:
                    await self._client.wait_for(WAKE_EVENT, timeout=seconds)
                except TimeoutError:
                    break

    async def _round(self) -> datetime:
        """Starts the jobs that are due, and returns the time for the next round."""
        try:
            await self._outages.beat()
            self._outages.expected_by = None
            await self._settle()
            next_round = await self._start_what_is_due(utc_now())
            self._failing_since = None
            return next_round
        except StorageUnavailable as error:
            log.warning("Jobs wait for the database: %s", error)
            self._outages.storage_failed()
        except Exception:
            log.exception("The scheduler failed, and will try again")
        self._failing_since = self._failing_since or utc_now()
        return utc_now() + SHORTEST_SLEEP

    async def _start_what_is_due(self, now: datetime) -> datetime:
        runs = self._running.values()
        lanes = {
            lane: _Vacancies(limits, [run for run in runs if run.job.lane == lane], now)
            for lane, limits in LIMITS.items()
        }
        # A running job is still stored, so it is read too.
        queries = {
            lane: LaneQuery(len(runs) + free.left if free.left > 0 else 0, free.full_servers)
            for lane, free in lanes.items()
        }
        since = min((run.began_at for run in runs if self._rules[run.job.kind].goes_first), default=None)
        found = await self._jobs.next_up(self._holds, queries, now, since)
        due = [job for job in found if job.due_at <= now and job.key not in self._running]
        first = [job for job in due if self._rules[job.kind].goes_first]
        started = [job for job in first or due if self._loop and lanes[job.lane].take(job)]
        for job in started:
            self._running[job.key] = _Run(job, now, asyncio.create_task(self._work(job)))
        if started and any(lanes[job.lane].left > 0 for job in due if job.key not in self._running):
            return now  # Some were skipped, and jobs that can start may lie behind them.
        upcoming = [job for job in found if job.due_at > now]
        return min([self._next_beat(upcoming, now), *filter(None, (free.more_at for free in lanes.values()))])

    def _next_beat(self, upcoming: list[Job], now: datetime) -> datetime:
        # A deadline may lie just behind the last job that was read.
        unread = upcoming[-1].due_at - now if len(upcoming) == UPCOMING else None
        deadline = next((job.due_at - now for job in upcoming if self._rules[job.kind].is_deadline), unread)
        sleep = min(LONGEST_SLEEP, max(SHORTEST_SLEEP, deadline / 2)) if deadline else 4 * LONGEST_SLEEP
        next_round = now + (SHORTEST_SLEEP if self.beats_steadily else sleep)
        return min([next_round, *(job.due_at for job in upcoming[:1])])

    async def _work(self, job: Job) -> None:
        again = None
        try:
            # With no time limit: discord.py stops all requests for good if one is cancelled in a global 429.
            # Each wait for Discord or the database has a limit of its own.
            async with nullcontext() if job.lane == Lane.LIVE else self._allowance.in_the_background():
                again = await self._handlers[job.kind](job)
            job = job._replace(failures=0, lane=job.details.get(OWN_LANE, job.lane))
        except Refusal:
            pass  # Its subject is gone.
        except Exception as error:
            job = job._replace(failures=job.failures + 1)
            again = _retry_at(job, self._rules[job.kind], error)
            if isinstance(error, StorageUnavailable):
                self._outages.storage_failed()
        self._outcomes.append((job, again))
        self._wake_by(utc_now())

    async def _settle(self) -> None:
        if outcomes := list(self._outcomes):
            done = [job for job, again in outcomes if again is None]
            await self._jobs.settle(done, [job._replace(due_at=again) for job, again in outcomes if again])
            for outcome in outcomes:
                self._running.pop(outcome[0].key, None)
            del self._outcomes[: len(outcomes)]


def _retry_at(job: Job, rule: JobRule, error: Exception) -> datetime | None:
    where = f"server={job.guild_id} job={job.kind} {job.subject}"
    if isinstance(error, (*UNDELIVERED, StorageUnavailable)):
        log.warning("%s failed: %r", where, error)
    else:
        log.error("%s failed", where, exc_info=error)
    if not rule.is_deadline and (is_final(error) or job.failures >= MOST_FAILURES):
        return None
    return utc_now() + min(timedelta(seconds=2 ** min(job.failures, MOST_FAILURES)), LONGEST_PAUSE)

"""Noticing and recording outages: of a server, of a shard, or of the process, which is all its shards."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.common.calendar import Clock
from bot.common.jobs import Jobs, handles
from bot.common.services import Services
from bot.common.time_lost import time_lost
from storage import outages, shards
from storage.db.database import Connection, Database, StorageUnavailable
from storage.jobs import Job
from storage.outages import Outage, Scope
from storage.shards import Shards

CATCH_UP = "catch-up"
_SHORT = " short"  # Added to a short outage's job subject, so that it never replaces a long outage's job.
# An outage up to this long is a routine reconnection, and needs no catch-up job.
BRIEF_OUTAGE = timedelta(seconds=10)
SHORTEST_BEAT = timedelta(seconds=10)
# A busy moment can delay an alarm this long, and the machine's clock is often corrected by less.
TOLERANCE = timedelta(seconds=10)


class SetBack(NamedTuple):
    """The machine's clock went back, from one reading to another."""

    was: datetime
    became: datetime


class OutageListener:
    async def after_outage(self, where: Shards | int, *, is_long: bool) -> None:
        """An outage of a shard or a server has ended."""

    async def after_set_back(self, connection: Connection, was: datetime, became: datetime) -> None:
        """The machine's clock went back."""


@dataclass
class Outages:
    """Notes each outage in memory first and stores it later, since the database may be what is out."""

    _services: Services
    _database: Database
    _jobs: Jobs
    _now: Clock

    def __post_init__(self) -> None:
        self._under_way: dict[Scope, datetime] = {}
        self._unsaved: list[Outage | SetBack] = []
        self._refused_since: datetime | None = None
        self._saving = asyncio.Lock()
        self._failures = 0
        self._beat_at: datetime | None = None
        self._last_check: tuple[datetime, float] | None = None
        # Looked up at each call, because a simulated Discord replaces this function.
        self.steady_seconds: Callable[[], float] = lambda: time.monotonic()
        self.expected_by: datetime | None = None  # When the scheduler means to wake.

    async def time_lost(
        self, connection: Connection, guild_id: int, since: datetime, until: datetime
    ) -> timedelta:
        """How long a server was out between two moments."""
        return time_lost(await self.since(connection, guild_id, since), guild_id, since, until)

    async def since(self, connection: Connection, guild_id: int, moment: datetime) -> list[Outage]:
        """This server's outages that were not over by then. The list may hold others too."""
        unsaved = [outage for outage in self._unsaved if isinstance(outage, Outage)]
        stored = await outages.since(connection, [guild_id], moment)
        return list({(one.scope, one.began_at): one for one in (*stored, *unsaved)}.values())

    async def start(self) -> None:
        """Nobody knows when a process was killed, so each shard has been out since its last heartbeat."""
        own, now = self._jobs.shards, self._now()
        async with self._database.write() as connection:
            beats = await shards.take_over(connection, own, now)
            known = {one.scope: one.began_at for one in await outages.under_way(connection)}
            for shard, count, at in beats:
                scope = Scope(shard=shard, shard_count=count)
                began_at = known.setdefault(scope, at)
                await outages.save(connection, Outage(scope, began_at, None if count == own.total else now))
        self._under_way = {
            scope: began_at
            for scope, began_at in known.items()
            if scope in self._own_shards or (scope.guild_id and own.holds(scope.guild_id))
        }
        if (latest := max(beat.at for beat in beats)) > now:
            self._set_back(latest, now)

    def shard(self, number: int) -> Scope:
        return Scope(shard=number, shard_count=self._jobs.shards.total)

    def shard_of(self, guild_id: int) -> Scope:
        return self.shard(shards.shard_of(guild_id, self._jobs.shards.total))

    def is_under_way(self, scope: Scope) -> bool:
        return scope in self._under_way

    def begin(self, scope: Scope) -> None:
        if scope not in self._under_way:
            self._under_way[scope] = self._now()
            self._note(Outage(scope, self._under_way[scope]))

    def end(self, scope: Scope) -> None:
        if began_at := self._under_way.pop(scope, None):
            self._note(Outage(scope, began_at, self._now()))

    def heard_from(self, guild_id: int) -> None:
        """A press shows that its server is in reach. Discord replays missed ones before it says so."""
        self.check_clock()
        self.end(self.shard_of(guild_id))
        self.end(Scope(guild_id))

    def storage_failed(self) -> None:
        """The process is out until the database next takes a write."""
        self._refused_since = self._refused_since or self._now()

    def check_clock(self) -> None:
        """Notices a clock that has jumped, and a process that was frozen."""
        now, seconds = self._now(), self.steady_seconds()
        then, seconds_then = self._last_check or (now, seconds)
        self._last_check = now, seconds
        steady = then + timedelta(seconds=seconds - seconds_then)
        overslept = self.expected_by is not None and steady - self.expected_by > TOLERANCE
        if overslept:
            self._process_was_out(then, steady)
        if now - steady > TOLERANCE:
            self._process_was_out(steady, now)
        elif steady - now > TOLERANCE:
            self._set_back(steady, now)
        if overslept or abs(now - steady) > TOLERANCE:
            self.expected_by = None

    @property
    def clock_was_set_back(self) -> bool:
        """Whether the clock has gone back, and the stored deadlines have yet to be moved with it."""
        return any(isinstance(event, SetBack) for event in self._unsaved)

    async def beat(self) -> None:
        self.check_clock()
        await self.save()
        if self._beat_at is None or self._now() - self._beat_at >= SHORTEST_BEAT:
            await self.beat_now()

    async def beat_now(self) -> None:
        """Stores a heartbeat, unless the scheduler is overdue: time spent frozen must count as an outage."""
        if self.expected_by is None or self._now() - self.expected_by <= TOLERANCE:
            async with self._saving:
                await self._write()

    async def save(self) -> None:
        """Stores the outages noted so far. Call it before enforcing any deadline."""
        if not (self._unsaved or self._refused_since):
            return
        failures = self._failures
        async with self._saving:
            # If the write ahead of this one failed, fail too: otherwise the time-outs would add up.
            if self._failures != failures:
                raise StorageUnavailable("it failed while an outage was being recorded")
            if self._unsaved or self._refused_since:
                await self._write()

    @handles(CATCH_UP, goes_first=True)
    async def catch_up(self, job: Job) -> None:
        """Lets the features give the lost time back in batches, before any overdue clock runs."""
        scope = Scope(*job.details["scope"])
        where = scope.guild_id or Shards(scope.shard_count, (scope.shard,))
        for listener in self._services.every(OutageListener):
            await listener.after_outage(where, is_long=not job.subject.endswith(_SHORT))

    async def _write(self) -> None:
        """Stores a heartbeat with the outages, so that a later start does not count their time again."""
        try:
            async with self._database.write() as connection:
                now, events = self._now(), list(self._unsaved)
                refused = self._of_process(self._refused_since, now) if self._refused_since else []
                for event in (*events, *refused):
                    await self._store(connection, event)
                await shards.note_heartbeat(connection, self._jobs.shards, now)
        except StorageUnavailable:
            self._failures += 1
            self.storage_failed()
            raise
        del self._unsaved[: len(events)]
        self._beat_at, self._refused_since = now, None

    async def _store(self, connection: Connection, event: Outage | SetBack) -> None:
        if isinstance(event, SetBack):
            for listener in self._services.every(OutageListener):
                await listener.after_set_back(connection, *event)
            await outages.forget_after(connection, self._jobs.shards, event.became)
            return
        await outages.save(connection, event)
        # After a routine reconnection, each match takes its few seconds when it is next loaded.
        if event.ended_at and event.ended_at - event.began_at > BRIEF_OUTAGE:
            scope = event.scope
            subject, guild_id = " ".join(map(str, scope)), scope.guild_id or shards.an_id_in(scope.shard)
            subject += "" if event.was_long else _SHORT
            # Due from the outage's start, so that it is read before the jobs that came due during it.
            await self._jobs.add(
                connection, Job(CATCH_UP, subject, guild_id, event.began_at, {"scope": scope})
            )

    def _set_back(self, was: datetime, became: datetime) -> None:
        """Ends the outages under way by the old clock, and begins them again by the new one."""
        if self._refused_since:
            self._process_was_out(self._refused_since, was)
            self._refused_since = became
        ended = [Outage(scope, began_at, was) for scope, began_at in self._under_way.items()]
        self._under_way = dict.fromkeys(self._under_way, became)
        self._note(*ended, SetBack(was, became), *(Outage(scope, became) for scope in self._under_way))

    def _process_was_out(self, since: datetime, until: datetime) -> None:
        self._note(*self._of_process(since, until))

    def _of_process(self, since: datetime, until: datetime) -> list[Outage]:
        not_out_then = (scope for scope in self._own_shards if self._under_way.get(scope, until) > since)
        return [Outage(scope, since, until) for scope in not_out_then]

    def _note(self, *events: Outage | SetBack) -> None:
        self._unsaved += events
        self._jobs.wake(self._now())

    @property
    def _own_shards(self) -> list[Scope]:
        return [self.shard(number) for number in self._jobs.shards.own]

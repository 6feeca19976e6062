"""Time counts against a player only while a move was possible. This gives the rest back."""

import asyncio
import time
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.services import clocks
from bot.services.clocks import Clock
from bot.services.jobs import Jobs, Kind
from bot.services.modes import mode_of
from storage import match_lists, matches, shards
from storage.database import Connection, Database, StorageUnavailable
from storage.match import Match

BATCH_SIZE = 500
SHORTEST_BEAT = timedelta(seconds=10)
# Less than this is a busy moment or a routine reconnection, after which Discord repeats what was missed.
TOLERANCE = timedelta(seconds=10)


class Uptime:
    """Nobody can say when an outage began, so it is counted from the last heartbeat that was stored."""

    def __init__(self, database: Database, jobs: Jobs, now: Clock) -> None:
        self._database = database
        self._jobs = jobs
        self._now = now
        self._interrupted = False
        self._catching_up = asyncio.Lock()
        self._failures = 0
        self._beat_at: datetime | None = None
        self._last_look: tuple[datetime, float] | None = None
        self.expected_by: datetime | None = None  # When the scheduler means to wake.

    def interrupted(self) -> None:
        """The bot has just started or reconnected, or its database has refused something."""
        self._interrupted = True

    async def catch_up(self) -> None:
        """Must come before any deadline is enforced."""
        if not self._interrupted:
            return
        failures = self._failures
        async with self._catching_up:
            # If each who waited tried in turn, the last would wait for all their time-outs.
            if self._failures != failures:
                raise StorageUnavailable("it failed while clocks were being given their time back")
            if self._interrupted:
                try:
                    await self._give_back_everywhere()
                    await self._store_heartbeat()
                except StorageUnavailable:
                    self._failures += 1
                    raise
                self._interrupted = False

    async def beat(self, *, last: bool = False) -> None:
        self.look_at_the_clock()
        await self.catch_up()
        if last or self._beat_at is None or abs(self._now() - self._beat_at) >= SHORTEST_BEAT:
            await self._store_heartbeat()

    async def give_back(
        self, connection: Connection, unfinished: Sequence[Match], since: datetime | None
    ) -> None:
        now = self._now()
        later = [new for old in unfinished if (new := clocks.extended(old, since, now)) != old]
        await matches.move_deadlines(connection, later)
        showing_a_clock = (match for match in later if mode_of(match).shared)
        await self._jobs.add(connection, *(self._jobs.about(match, Kind.REDRAW) for match in showing_a_clock))

    async def _give_back_everywhere(self) -> None:
        async with self._database.read() as connection:
            since = await shards.last_heartbeat(connection, self._jobs.shards)
        last_id = ""
        while True:
            async with self._database.write() as connection:
                batch = await match_lists.running(connection, self._jobs.shards, last_id, BATCH_SIZE)
                await self.give_back(connection, batch, since)
            if len(batch) < BATCH_SIZE:
                return
            last_id = batch[-1].id

    def look_at_the_clock(self) -> None:
        """Notices a clock that has jumped ahead, and a process that was frozen."""
        now, ticks = self._now(), time.monotonic()
        then, ticks_then = self._last_look or (now, ticks)
        self._last_look = now, ticks
        overslept = self.expected_by is not None and now - self.expected_by > TOLERANCE
        if overslept or now - then - timedelta(seconds=ticks - ticks_then) > TOLERANCE:
            self._interrupted, self.expected_by = True, None

    async def _store_heartbeat(self) -> None:
        now = self._now()
        async with self._database.write() as connection:
            await shards.note_heartbeat(connection, self._jobs.shards, now)
        self._beat_at = now

"""Bringing unfinished matches, and what shows them, up to date after an outage or a clock set back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.common.calendar import Clock
from bot.common.jobs import Jobs, in_news_lane_once, job_about
from bot.common.outages import OutageListener
from bot.common.time_lost import time_lost
from bot.table.service import clocks
from bot.table.service.match_jobs import CLOCK, CORRECT, clock
from bot.table.service.modes import MODES, mode_of
from storage import jobs, match_lists, matches, outages
from storage.db.database import Connection, Database
from storage.jobs import Job, Lane
from storage.match_lists import Urgent
from storage.models.match import Match
from storage.outages import Outage
from storage.shards import Shards

BATCH_SIZE = 200
# Discord shows a deadline further off than this in whole hours, so a short outage hardly changes its table.
# Such a match gets its time back when it is next loaded, which happens by the deadline that it shows.
SHOWN_IN_MINUTES = timedelta(hours=1)


@dataclass
class CatchUp(OutageListener):
    _database: Database
    _jobs: Jobs
    _now: Clock

    async def after_outage(self, where: Shards | int, *, is_long: bool) -> None:
        after_id, now = "", self._now()
        # Matches that can be forfeited are always included, since `pg_restore` can look like a short outage.
        forfeiting = [name for name, mode in MODES.items() if mode.forfeits]
        only = None if is_long else Urgent(now - SHOWN_IN_MINUTES, now + SHOWN_IN_MINUTES, forfeiting)
        while True:
            async with self._database.write() as connection:
                batch = await match_lists.running(connection, where, after_id, BATCH_SIZE, only)
                change = partial(clocks.given_back, now=self._now())
                await self._change(connection, batch, change, redraws_all=is_long)
            if len(batch) < BATCH_SIZE:
                return
            after_id = batch[-1].id

    async def after_set_back(self, connection: Connection, was: datetime, became: datetime) -> None:
        """Every clock keeps the time that it had left. It is one transaction, so no match is moved twice."""

        def set_back(match: Match, known: Sequence[Outage]) -> Match:
            since = clocks.counted_to(match)
            lost = time_lost(known, match.guild_id, since, was)
            return clocks.moved(match, lost + (became - max(was, since)), became)

        after_id = ""
        # Making them all due is safe, since a job that runs too early asks to run again later.
        await jobs.make_due(connection, self._jobs.shards, became, but_kind=CLOCK)
        while batch := await match_lists.running(connection, self._jobs.shards, after_id, BATCH_SIZE):
            await self._change(connection, batch, set_back, redraws_all=True)
            after_id = batch[-1].id

    async def _change(
        self,
        connection: Connection,
        batch: Sequence[Match],
        change: Callable[[Match, Sequence[Outage]], Match],
        *,
        redraws_all: bool,
    ) -> None:
        if batch:
            earliest = min(map(clocks.counted_to, batch))
            known = await outages.since(connection, [match.guild_id for match in batch], earliest)
            changed = [new for old in batch if (new := change(old, known)) != old]
            await matches.move_deadlines(connection, changed)
            caused = (job for match in changed for job in self._jobs_of(match, redraws_all))
            await self._jobs.add(connection, *caused)

    def _jobs_of(self, match: Match, redraws_all: bool) -> Iterator[Job]:
        now = self._now()
        job = clock(match, now)
        # After an outage every table's ping may be due at once, so they wait in a slower lane.
        # That is safe, since nobody can lose on time before they are pinged.
        yield in_news_lane_once(job) if job.due_at <= now else job
        if mode_of(match).shared:
            shown = match.claimable_at or match.deadline or now
            if now < shown <= now + SHOWN_IN_MINUTES:
                yield job_about(match, CORRECT, lane=Lane.NEWS)
            elif now < shown or redraws_all or mode_of(match).forfeits:
                yield job_about(match, CORRECT, min(now, match.changed_at), Lane.CORRECTIONS)

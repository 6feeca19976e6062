"""Bringing all the tables of a match up to date, after it has changed."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.common.jobs import Jobs, handles, job_about
from bot.common.refusal import Refusal
from bot.discord_io.clock import utc_now
from bot.discord_io.presses import Presses, PressListener
from bot.table.jobs.private_tables import PrivateTables
from bot.table.jobs.public_tables import PublicTables
from bot.table.service.match_jobs import CORRECT, REDRAW
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage.db.database import StorageUnavailable
from storage.jobs import Job


@dataclass
class Redraws(PressListener):
    _store: MatchStore
    _jobs: Jobs
    _presses: Presses
    _private: PrivateTables
    _public: PublicTables

    @handles(REDRAW, CORRECT)
    async def redraw(self, job: Job) -> datetime | None:
        # An answer that is under way may already show the change.
        await self._presses.wait_for(job.subject)
        try:
            table = await self._store.changed_from(job.subject, job.details.get("after_version"))
        except Refusal:
            await self._private.update(job.subject, None)
            raise
        await self._presses.wait_for_token(table.match)
        _, again = await asyncio.gather(
            self._private.update(job.subject, table), self._public.update(job.subject)
        )
        return again

    async def after_last_move(self, table: Table) -> None:
        """Drops the stored redraw of a game played alone, if the answer has already shown its ending."""
        match = table.match
        # In a thread the redraw is always needed, since it schedules the thread's archiving.
        if match.parent_id or (match.table and not self._public.shows(table)):
            self._jobs.wake(utc_now())
        else:
            # If this fails, the job runs and finds nothing to do.
            with suppress(StorageUnavailable):
                await self._jobs.remove_alone(job_about(match, REDRAW))

    def answer_lost(self, match_id: str) -> None:
        self._public.forget(match_id)
        self._private.forget(match_id)

"""Recording where a match's table, pings and other messages are, so that each can be kept up to date."""

from dataclasses import dataclass

from bot.common.calendar import Clock
from bot.common.caller import Place
from bot.common.jobs import Jobs, deletion, job_about, job_server
from bot.table.service import clocks, endings, match_jobs, places
from bot.table.service.match_jobs import COOLDOWN, NOTICES
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage import jobs, match_lists, notices
from storage.db.database import Connection, Database
from storage.models.match import Address, Ending, Match, SeatState, Status
from storage.notices import Notice, Purpose


@dataclass
class MatchMessages:
    _database: Database
    _store: MatchStore
    _jobs: Jobs
    _now: Clock

    async def table_posted(self, table: Table, place: Place, message_id: int) -> Table:
        """This message is the public table from now on, and any earlier one is retired."""

        def posted(table: Table) -> Match:
            return clocks.started(places.moved(table.match, place, message_id), self._now())

        async def call_the_guests(connection: Connection, changed: Table) -> None:
            match = changed.match
            if match.status is Status.INVITED:
                kept = [number for number, seat in enumerate(match.seats) if seat.state is SeatState.KEPT]
                await self._jobs.add(connection, *(match_jobs.call(match, seat) for seat in kept))

        return await self._store.change(table, posted, None if table.match.table else call_the_guests)

    async def table_lost(self, table: Table) -> Table:
        """Its message was deleted, or never arrived. An invitation that nobody can see is withdrawn."""
        lost = table.match.table

        def without_it(table: Table) -> Match | None:
            match = table.match
            if match.table != lost:
                return None
            if match.status is Status.INVITED:
                match = endings.cancelled(match, Ending.WITHDRAWN, self._now())
            return match._replace(message_id=None)

        return await self._store.change(table, without_it)

    async def thread_opened(self, table: Table, thread_id: int | None) -> Table:
        """The table is to be posted in the thread, and its old message becomes the line in the channel."""
        before = table.match

        def moved(table: Table) -> Match:
            match = table.match._replace(wants_thread=False)
            if thread_id is None:
                return match
            return match._replace(channel_id=thread_id, parent_id=before.channel_id, message_id=None)

        async def remember(connection: Connection, _: Table) -> None:
            if thread_id:
                await notices.add(
                    connection, Notice(before.id, Purpose.THREAD, Address(before.channel_id, thread_id))
                )
            if thread_id and before.table:
                await notices.add(connection, Notice(before.id, Purpose.SUMMARY, before.table))
                await self._jobs.add(connection, job_about(before, NOTICES))

        return await self._store.change(table, moved, remember)

    async def ping_mover_now(self, table: Table) -> None:
        """Brings this turn's ping forward, if it has not been sent yet."""

        def sooner(table: Table) -> Match:
            return table.match._replace(ping_at=table.match.ping_at and min(table.match.ping_at, self._now()))

        await self._store.change(table, sooner)

    async def mover_told(self, table: Table, ping: Address | None) -> Table:
        """A ping for this turn was sent, refused by Discord, or is turned off."""
        turn, now = (table.match.status, table.match.move_count), self._now()

        def told(table: Table) -> Match | None:
            match = table.match
            if (match.status, match.move_count) != turn:
                return None
            remind_at = None if clocks.is_due(match.remind_at, now) else match.remind_at
            return clocks.told(match, now)._replace(remind_at=remind_at, ping=ping)

        table = await self._store.change(table, told)
        if ping and table.match.ping != ping:
            await self._jobs.add_alone(deletion(job_server(table.match), ping))
        return table

    async def would_pester(self, invitation: Match, user_id: int) -> bool:
        """Whether the member lately left a challenge from the same host unaccepted."""
        async with self._database.read() as connection:
            if await jobs.is_waiting(connection, match_jobs.ping_cooldown(invitation, user_id, self._now())):
                return True
            return await match_lists.has_ignored(connection, invitation, user_id, self._now() - COOLDOWN)

    async def is_played_in(self, guild_id: int, channel_id: int) -> bool:
        async with self._database.read() as connection:
            return await match_lists.is_played_in(connection, guild_id, channel_id)

    async def notices_about(self, match: Match) -> list[Notice]:
        async with self._database.read() as connection:
            return (await notices.of_matches(connection, [match.id])).get(match.id, [])

    async def remember(self, notice: Notice) -> None:
        async with self._database.write() as connection:
            await notices.add(connection, notice)

    async def remember_until_answered(self, invitation: Match, ping: Address) -> None:
        """The job deletes the ping at once if the invitation was answered while it was being sent."""
        async with self._database.write() as connection:
            await notices.add(connection, Notice(invitation.id, Purpose.INVITATION, ping))
            await self._jobs.add(connection, job_about(invitation, NOTICES))

    async def forget(self, notice: Notice) -> None:
        async with self._database.write() as connection:
            await notices.remove(connection, notice)

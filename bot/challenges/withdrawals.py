"""Withdrawing the invitations that a block, or a change of settings, leaves nobody able to accept."""

from dataclasses import dataclass

from bot.challenges.service import FREE, blocked_seats
from bot.common.admin_service import ModerationListener, SettingsListener
from bot.common.calendar import Clock
from bot.common.jobs import Jobs, handles, job_of_server
from bot.table.service import endings
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage import match_lists, servers
from storage.db.database import Connection, Database
from storage.jobs import Job
from storage.models.match import Ending, Status
from storage.servers import Server

# A job, since the admin's transaction has locked the server, and a match must be locked before that.
WITHDRAW = "withdraw-invitations"


@dataclass
class Withdrawals(ModerationListener, SettingsListener):
    _database: Database
    _store: MatchStore
    _jobs: Jobs
    _now: Clock

    async def member_blocked(self, connection: Connection, guild_id: int, user_id: int) -> None:
        await self._jobs.add(connection, job_of_server(guild_id, WITHDRAW))

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        if (old.games_off, old.channels) != (new.games_off, new.channels):
            await self._jobs.add(connection, job_of_server(new.guild_id, WITHDRAW))

    @handles(WITHDRAW)
    async def withdraw(self, job: Job) -> None:
        async with self._database.read() as connection:
            standing = await match_lists.in_server(connection, job.guild_id, [Status.INVITED])
        for match in standing:
            await self._store.apply(await self._store.load(match.id), self._as_allowed)

    async def _as_allowed(self, table: Table) -> Table | None:
        """A table for four loses only the seat of a blocked guest."""
        match = table.match
        if match.status is not Status.INVITED:
            return None
        async with self._database.read() as connection:
            server = await servers.get(connection, match.guild_id)
            blocked = await blocked_seats(connection, match)
        is_allowed = match.game not in server.games_off and server.plays_in(match.channel_id, match.parent_id)
        if not is_allowed or 0 in blocked or (blocked and len(match.seats) == 2):
            return table.as_match(endings.cancelled(match, Ending.ENDED_BY_ADMIN, self._now()))
        for number in blocked:
            match = match.with_seat(number, FREE)
        return table.as_match(match) if blocked else None

"""Closing a season, when an admin asks or when its time is up."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.announcements.service import Announcements
from bot.common.admin_service import AdminService, SettingsListener
from bot.common.calendar import Calendar
from bot.common.caller import Caller
from bot.common.games import Games
from bot.common.jobs import Jobs, handles, job_of_server
from bot.common.periods import season_period
from bot.common.refusal import Refusal
from bot.leaderboards.service.champions import PASS_ROLE
from bot.leaderboards.service.podiums import Podium, podiums_of
from storage import admin_log, servers
from storage.announcements import BOARD
from storage.db.database import Connection
from storage.jobs import Job
from storage.servers import Server

SEASON = "season"  # The job that closes one by the calendar, its announcement's topic, and an admin's deed.
SEASON_DUE = "season-due"  # In the admins' log, a season that the calendar closed.


class Season(NamedTuple):
    number: int
    podiums: list[Podium]  # Empty if nobody is on its boards.


@dataclass
class Seasons(AdminService, SettingsListener):
    _games: Games
    _announcements: Announcements
    _jobs: Jobs
    _calendar: Calendar

    async def numbered(self, guild_id: int, number: int) -> Season:
        async with self._database.read() as connection:
            return await self._season(connection, guild_id, number)

    async def close(self, caller: Caller, number: int, *, announce: bool = True) -> Season:
        """`number` is the season that the admin was asked about, so a second press closes nothing."""
        async with self._changing(caller) as (connection, server):
            if server.season != number:
                raise Refusal("season-closed", season=number)
            season = await self._season(connection, server.guild_id, number)
            await self._close(connection, server, season, announce=announce)
            await self._log(connection, caller, SEASON, str(number))
        return season

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        if new.next_season:
            await self._jobs.add(connection, job_of_server(new.guild_id, SEASON))

    @handles(SEASON)
    async def close_if_due(self, job: Job) -> datetime | None:
        """A season in which nobody has played is extended, not closed."""
        guild_id = job.guild_id
        async with self._database.write() as connection:
            if not (await servers.get(connection, guild_id)).next_season:
                return None
            server = await servers.lock(connection, guild_id)
            if (ends_at := self.end_of(server)) is None or ends_at > self._now():
                return ends_at
            server = server._replace(next_season=self._calendar.of(server).next_season(server.season_length))
            season = await self._season(connection, guild_id, server.season)
            if season.podiums:
                await self._close(connection, server, season)
                await admin_log.add(
                    connection, guild_id, self._now(), None, SEASON_DUE, None, str(season.number)
                )
            else:
                await servers.save(connection, server)
        return self.end_of(server)

    def end_of(self, server: Server) -> datetime | None:
        return self._calendar.of(server).start_of(server.next_season) if server.next_season else None

    async def _close(
        self, connection: Connection, server: Server, season: Season, *, announce: bool = True
    ) -> None:
        if server.champion_role and any(podium.lines for podium in season.podiums):
            server = server._replace(champion_season=season.number)
            await self._jobs.add(connection, job_of_server(server.guild_id, PASS_ROLE))
        await servers.save(connection, server._replace(season=season.number + 1))
        await self._announcements.revise(connection, server.guild_id, BOARD)
        if announce:
            await self._announcements.ask(connection, server, SEASON, str(season.number))

    async def _season(self, connection: Connection, guild_id: int, number: int) -> Season:
        podiums = await podiums_of(connection, guild_id, self._games.forms, season_period(number))
        return Season(number, podiums)

"""The one welcome that a server gets, when it adds the bot."""

from dataclasses import dataclass

import discord

from bot.common.caller import Callers
from bot.common.games import Games
from bot.common.jobs import Jobs, handles, job_of_server
from bot.common.membership import JoinListener
from bot.discord_io.channels import Channels
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.permissions import granted_in, lacking
from bot.guide import screens
from storage import welcomes
from storage.db.database import Database
from storage.jobs import Job

WELCOME = "welcome"


@dataclass
class Welcomes(JoinListener):
    _jobs: Jobs
    _callers: Callers
    _database: Database
    _games: Games
    _channels: Channels

    async def joined(self, *guild_ids: int) -> None:
        if wanted := [one for one in guild_ids if self._system_channel(one)]:
            await self._jobs.add_alone(*(job_of_server(one, WELCOME) for one in wanted))

    @handles(WELCOME)
    async def welcome(self, job: Job) -> None:
        guild_id, channel = job.guild_id, self._system_channel(job.guild_id)
        if channel is None or lacking(granted_in(channel.guild, channel.id)):
            return
        look = await self._channels.server_look(guild_id, channel.id)
        server = await self._callers.server(guild_id)
        screen = screens.welcome(self._games.without(server.games_off), look.say)
        # Recorded before it is posted: after a crash in between, a lost welcome is better than a second one.
        async with self._database.write() as connection:
            if not await welcomes.add(connection, guild_id):
                return
        try:
            await self._channels.post(channel.id, screen, look, once=f"welcome:{guild_id}")
        except UNDELIVERED:
            async with self._database.write() as connection:
                await welcomes.remove(connection, guild_id)
            raise

    def _system_channel(self, guild_id: int) -> discord.TextChannel | None:
        guild = self._channels.client.get_guild(guild_id)
        return guild.system_channel if guild else None

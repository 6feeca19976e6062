"""The Discord client: what happens at start-up, on each event, and at the end."""

import asyncio
from datetime import timedelta
from typing import Any

import discord

from bot.common.membership import JoinListener, Membership
from bot.common.outages import Outages
from bot.common.services import Background, Services
from bot.discord_io.allowance import Allowance
from bot.discord_io.clock import utc_now
from bot.discord_io.command_tree import Commands
from bot.discord_io.dispatcher import Dispatcher
from bot.discord_io.router import operation_of_press
from bot.discord_io.routes import Routes
from bot.discord_io.scheduler import Scheduler
from bot.discord_io.tidying import Tidying
from bot.metrics import Metrics
from storage.ops.owner import open_for
from storage.outages import Scope

JOINED_LATELY = timedelta(days=7)


class Bot(discord.Client):
    def __init__(self, services: Services, **shards: Any) -> None:
        # This bot has no voice, so the libraries for it are not missed.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=services[Allowance].trace,
            **shards,
        )
        self.services = services
        services.give(discord.Client, self)
        self.metrics = services[Metrics]
        self._background: list[asyncio.Task[None]] = []
        self.scheduler = services[Scheduler]
        self._outages = services[Outages]
        self._dispatcher = services[Dispatcher]
        self.tree = Commands(self, services)

    async def setup_hook(self) -> None:
        assert self.application_id is not None
        await open_for(self.services.database, self.application_id)
        self._background = [asyncio.create_task(one.run()) for one in self.services.every(Background)]
        await self._outages.start()
        await self.tree.sync_if_changed(self.services.database)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Only a real run connects, and on a real clock the heartbeats must be regular."""
        self.scheduler.beats_steadily = True
        await super().connect(reconnect=reconnect)

    async def on_ready(self) -> None:
        """Without shards, discord.py sends this and the next two events in place of a shard's."""
        await self.on_shard_ready(0)

    async def on_resumed(self) -> None:
        await self.on_shard_resumed(0)

    async def on_disconnect(self) -> None:
        await self.on_shard_disconnect(0)

    async def on_shard_ready(self, shard_id: int) -> None:
        outages = self._outages
        guilds = [guild for guild in self.guilds if outages.shard(shard_id).covers(guild.id)]
        # No event tells of a server that is unavailable from the start.
        for guild in guilds:
            if guild.unavailable:
                outages.begin(Scope(guild.id))
        outages.end(outages.shard(shard_id))
        self.scheduler.start()
        await self.services[Tidying].soon()
        # Discord does not tell of a server that added the bot while it was not running.
        since = utc_now() - JOINED_LATELY
        await self._joined(
            *(one.id for one in guilds if one.me and one.me.joined_at and one.me.joined_at > since)
        )

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._outages.end(self._outages.shard(shard_id))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._outages.begin(self._outages.shard(shard_id))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._dispatcher.serve(interaction, operation_of_press(interaction, self.services[Routes]))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services[Membership].returned(guild.id)
        await self._joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services[Membership].left(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._outages.begin(Scope(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._outages.end(Scope(guild.id))

    async def close(self) -> None:
        for task in self._background:
            task.cancel()
        await self._dispatcher.close()
        await self.scheduler.stop()
        await super().close()
        await self.services.close()

    def dispatch(self, event: str, /, *arguments: Any, **options: Any) -> None:
        # Stopped just after it connects, discord.py still announces `ready`, and logs its own crash.
        if not self.is_closed():
            super().dispatch(event, *arguments, **options)

    async def _joined(self, *guild_ids: int) -> None:
        for listener in self.services.every(JoinListener):
            await listener.joined(*guild_ids)


class ShardedBot(Bot, discord.AutoShardedClient):
    """The same bot on some or all of several shards, each of which comes and goes by itself."""

    async def on_ready(self) -> None:
        """Ignored, like the next two events: they do not say which shard they are about."""

    on_resumed = on_disconnect = on_ready

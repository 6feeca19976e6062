"""Which servers have the bot. A removal counts as an outage, and after a month their data is deleted."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from bot.common.calendar import Clock
from bot.common.jobs import Jobs
from bot.common.outages import Outages
from bot.common.services import Services
from storage import outages, servers
from storage.db.database import Connection, Database
from storage.outages import Scope
from storage.servers import Server

KEPT_AFTER_LEAVING = timedelta(days=30)
# Short outages go once every match has had its time back. Long ones stay, to excuse gaps in streaks.
OUTAGES_KEPT, OUTAGE_KEPT_FOR_GOOD = timedelta(days=90), timedelta(minutes=10)

log = logging.getLogger(__name__)


class JoinListener:
    async def joined(self, *guild_ids: int) -> None:
        """These servers have added the bot lately. The same server may be reported more than once."""


class PurgeListener:
    async def purge(self, connection: Connection) -> None:
        """Once a day, to forget what is no longer needed."""


@dataclass
class Membership:
    _services: Services
    _database: Database
    _outages: Outages
    _jobs: Jobs
    _now: Clock

    async def left(self, *guild_ids: int) -> None:
        for guild_id in guild_ids:
            self._outages.begin(Scope(guild_id))
        await self._outages.save()
        async with self._database.write() as connection:
            await servers.mark_left(connection, guild_ids, self._now())

    async def used(self, server: Server, *, is_unlisted: bool) -> None:
        """Notes that a server is in use. Discord never lists one that added only the commands."""
        if server.left_at:
            await self.returned(server.guild_id)
        now, noted_at = self._now(), server.unlisted_use_at
        if is_unlisted and (noted_at is None or now - noted_at > timedelta(days=1)):
            async with self._database.write() as connection:
                await servers.note_unlisted_use(connection, server.guild_id, now)

    async def returned(self, guild_id: int) -> None:
        self._outages.end(Scope(guild_id))
        await self._outages.save()
        async with self._database.write() as connection:
            await servers.mark_left(connection, [guild_id], None)

    async def sync_with_discord(self, listed: Collection[int]) -> None:
        """Catch up on the servers that removed the bot, or took it back, while it was not running."""
        async with self._database.read() as connection:
            believed = await servers.having_the_bot(connection)
            present = {
                *listed,
                *await servers.used_unlisted_since(connection, self._now() - KEPT_AFTER_LEAVING),
            }
        changed = {one for one in filter(self._is_known, believed) if believed[one] != (one in present)}
        if gone := changed.difference(present):
            await self.left(*gone)
        for guild_id in changed.intersection(present):
            await self.returned(guild_id)

    async def purge(self) -> None:
        async with self._database.write() as connection:
            for listener in self._services.every(PurgeListener):
                await listener.purge(connection)
            purged = await servers.purge_left_before(
                connection, self._now() - KEPT_AFTER_LEAVING, self._jobs.shards
            )
            await outages.forget(connection, self._now() - OUTAGES_KEPT, OUTAGE_KEPT_FOR_GOOD)
        for guild_id in purged:
            log.info("server=%s purged", guild_id)

    def _is_known(self, guild_id: int) -> bool:
        """Discord lists a server only to a shard that is connected."""
        is_connected = not self._outages.is_under_way(self._outages.shard_of(guild_id))
        return is_connected and self._jobs.shards.holds(guild_id)

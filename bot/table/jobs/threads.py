"""A thread for a match: named for its players, never waited for long, and archived after the end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import discord

from bot.common.jobs import Jobs, handles
from bot.common.refusal import Refusal
from bot.discord_io.channels import Channels
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import THREAD_EXISTS, is_final
from bot.discord_io.permissions import granted_in, lacking
from bot.table.jobs.looks import look_of
from bot.table.screens import notices
from bot.table.service import match_jobs
from bot.table.service.match_jobs import ARCHIVE
from bot.table.service.messages import MatchMessages
from storage.jobs import Job
from storage.models.match import Address, Match

# How long a match waits for Discord to open its thread, and how long behind its server's other matches.
PATIENCE_SECONDS, LONGEST_QUEUE = 5, timedelta(seconds=20)
# This leaves time for a review, a rematch or a chat.
ARCHIVED_AFTER = timedelta(hours=1)

log = logging.getLogger(__name__)


@dataclass
class Threads:
    _jobs: Jobs
    _messages: MatchMessages
    _channels: Channels

    def __post_init__(self) -> None:
        # By server.
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._overdue: dict[int, asyncio.Task[None]] = {}

    async def open(self, match: Match, when_late: Callable[[int], Awaitable[None]]) -> int | None:
        """The new thread's id. With None, it can't be opened soon, and the match is played in its channel.

        After many threads, discord.py sleeps through a 429 of minutes. That request can't safely be
        cancelled, nor its thread deleted, so `when_late` is given the thread. A server's requests go one
        at a time and none is made meanwhile, so only one match has to move.
        """
        asked_at = utc_now()
        async with self._queues.setdefault(match.guild_id, asyncio.Lock()):
            if match.guild_id in self._overdue or utc_now() - asked_at > LONGEST_QUEUE:
                return None
            request = asyncio.create_task(self._create(match))
            try:
                await asyncio.wait([request], timeout=PATIENCE_SECONDS)
            finally:
                if not request.done():
                    finishing = self._finish_late(match, request, when_late)
                    self._overdue[match.guild_id] = asyncio.create_task(finishing)
            return request.result() if request.done() else None

    async def rename(self, guild_id: int, thread_id: int, name: str) -> None:
        thread = await self._channels.client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and thread.name != name:
            await self.archive_later(guild_id, thread_id)
            await thread.edit(name=name, archived=False)

    async def archive_later(self, guild_id: int, thread_id: int) -> None:
        await self._jobs.add_alone(Job(ARCHIVE, str(thread_id), guild_id, utc_now() + ARCHIVED_AFTER))

    @handles(ARCHIVE)
    async def archive(self, job: Job) -> datetime | None:
        """Only a thread that the bot opened. A match still being played there adds this job as it ends."""
        if await self._messages.is_played_in(job.guild_id, int(job.subject)):
            return None
        thread = await self._channels.client.fetch_channel(int(job.subject))
        if not (isinstance(thread, discord.Thread) and self._is_own(thread)):
            return None
        if thread.archived or thread.locked:
            return None
        quiet_at = discord.utils.snowflake_time(thread.last_message_id or 0) + ARCHIVED_AFTER
        if quiet_at > utc_now():
            return quiet_at
        await thread.edit(archived=True)
        return None

    async def _finish_late(
        self, match: Match, request: Awaitable[int | None], when_late: Callable[[int], Awaitable[None]]
    ) -> None:
        try:
            if thread_id := await request:
                try:
                    await when_late(thread_id)
                except Refusal:  # Its players have erased it meanwhile.
                    await self._jobs.add_alone(match_jobs.unname(match, Address(match.channel_id, thread_id)))
        except Exception:
            log.warning("server=%s match=%s a late thread failed", match.guild_id, match.id, exc_info=True)
        finally:
            del self._overdue[match.guild_id]

    async def _create(self, match: Match) -> int | None:
        guild = self._channels.client.get_guild(match.guild_id)
        channel = guild.get_channel(match.channel_id) if guild else None
        held = granted_in(guild, match.channel_id, threads=True)
        if not isinstance(channel, discord.TextChannel) or lacking(held):
            return None
        name = notices.thread_name(match, (await look_of(self._channels, match)).say)
        message = discord.Object(match.message_id) if match.message_id else None
        # The process may have died just after opening one. Discord refuses a second only on a message.
        for thread in channel.threads if message is None else ():
            is_new = discord.utils.snowflake_time(thread.id) >= match.started_at
            if self._is_own(thread) and thread.name == name and is_new:
                return thread.id
        try:
            public = discord.ChannelType.public_thread
            return (await channel.create_thread(name=name, message=message, type=public)).id
        except discord.HTTPException as error:
            # A thread has the id of the message that it began from.
            if error.code == THREAD_EXISTS:
                return match.message_id
            if not is_final(error):
                raise
            log.warning("server=%s match=%s no thread was opened: %s", match.guild_id, match.id, error)
            return None

    def _is_own(self, thread: discord.Thread) -> bool:
        return (me := self._channels.client.user) is not None and thread.owner_id == me.id

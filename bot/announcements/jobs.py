"""Posting each announcement and standing board once, and editing it when what it says has changed."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import discord

from bot.announcements.service import ANNOUNCE, Writer, asked_for
from bot.announcements.store import AnnouncementStore
from bot.common.caller import Callers
from bot.common.jobs import handles
from bot.common.refusal import Refusal
from bot.common.screen import Look, Screen
from bot.common.services import Services
from bot.discord_io.channels import NONCE_LIFE, Channels, Untraceable
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import OLD_MESSAGE_EDITS_CAPPED, is_final
from bot.discord_io.live_messages import Content, LiveMessage, LiveMessages, MessageDeleted, MessageLost
from bot.discord_io.permissions import granted_in, lacking
from storage.announcements import BOARD, Announcement, Stage
from storage.jobs import Job
from storage.models.match import Address

BETWEEN_BOARD_EDITS = timedelta(minutes=1)
PAUSE_WHEN_CAPPED = timedelta(minutes=10)
# An announcement that is later than this is skipped if a newer one of its topic has been sent.
LATE = timedelta(minutes=30)

log = logging.getLogger(__name__)


@dataclass
class Announcer:
    _callers: Callers
    _store: AnnouncementStore
    _channels: Channels
    _live: LiveMessages
    _services: Services

    def __post_init__(self) -> None:
        self._writers = {writer.topic: writer for writer in self._services.every(Writer)}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # By server.

    @handles(ANNOUNCE)
    async def announce(self, job: Job) -> datetime | None:
        async with self._locks.setdefault(job.guild_id, asyncio.Lock()):
            post = await self._store.load(asked_for(job))
            if post and _is_late(post):
                # A late post is skipped only if a newer one was really sent, so those are tried first.
                for newer in await self._store.newer_due(post):
                    await self._update(await self._store.load(newer))
            return await self._update(post)

    async def _update(self, post: Announcement | None) -> datetime | None:
        """Returns when it is next to be looked at, if nothing asks for it sooner."""
        if post is None or post.stage is Stage.DELETED:
            return None
        try:
            if post.address is None:
                return await self._post(post)
            if post.topic == BOARD and utc_now() < post.as_of + BETWEEN_BOARD_EDITS:
                return post.as_of + BETWEEN_BOARD_EDITS
            return await self._edit(post, post.address)
        except (discord.HTTPException, MessageLost, Untraceable) as error:
            if isinstance(error, discord.HTTPException) and not is_final(error):
                if error.code == OLD_MESSAGE_EDITS_CAPPED:
                    return utc_now() + PAUSE_WHEN_CAPPED
                raise
            log.warning("server=%s a %s post was refused or lost: %r", post.guild_id, post.topic, error)
            # One that is still there is tried again at the next change.
            if post.address is None or isinstance(error, MessageDeleted):
                await self._store.drop(post)
            return None

    async def _post(self, post: Announcement) -> datetime | None:
        if post.topic != BOARD and utc_now() < post.as_of:
            return post.as_of  # Setting the machine's clock back makes every job due.
        channel_id = await self._channel_for(post)
        look = await self._channels.server_look(post.guild_id, channel_id)
        if channel_id is None or (screen := await self._written(post, look)) is None:
            await self._store.drop(post)
            return None
        sent_at = post.sent_at
        if sent_at is None or utc_now() - sent_at > NONCE_LIFE:
            if sent_at and (found := await self._channels.find(channel_id, screen, sent_at)):
                return await self._edit(post, found)
            if (sent := await self._store.sending(post, channel_id, sent_at := utc_now())) is None:
                return None
            post = sent
        once = f"{post.guild_id} {post.topic} {post.subject} {sent_at.timestamp()}"
        await self._shown(post, await self._channels.post(channel_id, screen, look, once), screen)
        # Look again at once: a correction that came while it was being written found no row to revise.
        return await self._good_until(post) if post.topic == BOARD else utc_now()

    async def _channel_for(self, post: Announcement) -> int | None:
        """None if it is not to be posted, or can't be."""
        channel_id = post.channel_id or (await self._callers.server(post.guild_id)).announcements
        held = granted_in(self._channels.client.get_guild(post.guild_id), channel_id)
        if lacking(held) or (_is_late(post) and await self._store.has_newer_sent(post)):
            return None
        return channel_id

    async def _edit(self, post: Announcement, address: Address) -> datetime | None:
        look = await self._channels.server_look(post.guild_id, address.channel_id)
        if (screen := await self._written(post, look)) is None:
            with suppress(discord.NotFound):
                await self._channels.delete(address)
            await self._store.drop(post)
            return None
        message, content = LiveMessage(post.digest), Content(look, lambda _: screen, _digest(screen))
        later = await self._live.update(message, address, content)
        if message.state != post.digest:
            await self._shown(post, address, screen)
        return later or await self._good_until(post)

    async def _written(self, post: Announcement, look: Look) -> Screen | None:
        with suppress(Refusal):  # Its subject is gone.
            return await self._writers[post.topic].write(post.guild_id, post.subject, look)
        return None

    async def _shown(self, post: Announcement, address: Address, screen: Screen) -> None:
        if not await self._store.shown(post, address, _digest(screen)):
            await self._channels.delete(address)

    async def _good_until(self, post: Announcement) -> datetime | None:
        return await self._writers[post.topic].good_until(post.guild_id, post.subject)


def _is_late(post: Announcement) -> bool:
    return post.topic != BOARD and post.stage is Stage.WAITING and utc_now() - post.as_of >= LATE


def _digest(screen: Screen) -> str:
    return hashlib.sha256(repr(screen).encode()).hexdigest()

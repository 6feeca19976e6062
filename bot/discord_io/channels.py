"""Sending, editing and deleting messages outside the answer to an interaction."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

import discord

from bot.common.caller import Callers
from bot.common.jobs import DELETE, handles
from bot.common.screen import Look, Screen
from bot.common.words import Words
from bot.discord_io.answer import SentReply
from bot.discord_io.appearance import Appearance, Destination
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import THREAD_ARCHIVED, UNKNOWN_MESSAGE, is_final, or_as_text
from bot.discord_io.layout import files_of, view_of
from bot.discord_io.permissions import granted_in, lacking
from bot.discord_io.tokens import Tokens
from storage.jobs import Job
from storage.models.match import Address, Match
from storage.models.tournament import Tournament
from storage.people import Profile
from storage.servers import Server

LONGEST_NONCE = 25
# For how long Discord drops a message with a repeated nonce. Its manual says "a few minutes".
NONCE_LIFE = timedelta(minutes=2)
MOST_DELETED_REPEATS = 5
SURELY_OLDER = timedelta(seconds=1)
CLOCK_DRIFT = timedelta(seconds=10)  # Between this machine and Discord.
ARRIVES_WITHIN = timedelta(minutes=15)

Origin = Match | Tournament  # What a message is about, and whose channel it goes to.

log = logging.getLogger(__name__)


class Untraceable(Exception):
    """A post may have arrived, and the bot may not read the channel to find out."""


@dataclass
class Channels:
    client: discord.Client
    _callers: Callers
    _appearance: Appearance
    _tokens: Tokens

    async def server_look(self, guild_id: int, channel_id: int | None) -> Look:
        destination = self._destination(await self._callers.server(guild_id), channel_id)
        return self._appearance.shared(destination, await self._callers.languages(guild_id))

    async def players_look(self, match: Match) -> Look:
        """The look of the public messages of a match between members."""
        destination = self._destination(await self._callers.server(match.guild_id), match.channel_id)
        return self._appearance.of_match(destination, match)

    async def owners_look(self, match: Match) -> Look:
        """The look of the public messages of one member's game."""
        owner = next((seat.user_id for seat in match.seats if seat.user_id), 0)
        profile = await self._callers.profile(match.guild_id, owner)
        destination = self._destination(profile.server, match.channel_id)
        return self._appearance.of_member(destination, profile.preferences, profile.locale)

    def ping_words(self, match: Match, profile: Profile) -> Words:
        return self._appearance.ping_words(self._destination(profile.server, None), match, profile)

    async def post(self, channel_id: int, screen: Screen, look: Look, once: str) -> Address:
        """Discord drops a message that repeats `once` within some minutes, as a retry after a kill would."""

        async def send(screen: Screen, nonce: str) -> Address:
            began = utc_now()
            address = await self._send(channel_id, nonce, view=view_of(screen), files=files_of(screen))
            # Discord answers a repeat with the first message, which may be out of date by now.
            if began - discord.utils.snowflake_time(address.message_id) > SURELY_OLDER:
                await self.edit(address, screen)
            return address

        return await or_as_text(lambda screen: _with_nonce(once, partial(send, screen)), screen, look.say)

    async def send(self, channel_id: int, once: str, **message: Any) -> Address:
        return await _with_nonce(once, partial(self._send, channel_id, **message))

    async def find(self, channel_id: int, screen: Screen, sent_at: datetime) -> Address | None:
        """Looks for an unconfirmed post that is too old to repeat safely. None if it never arrived."""
        channel, since = await self.client.fetch_channel(channel_id), sent_at - CLOCK_DRIFT
        assert isinstance(
            channel, discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
        )
        if discord.utils.snowflake_time(channel.last_message_id or 0) < since:
            return None
        # Without the permission, Discord answers with an empty history, not with an error.
        if not channel.permissions_for(channel.guild.me).read_message_history:
            raise Untraceable
        async for message in channel.history(limit=None, after=since, before=sent_at + ARRIVES_WITHIN):
            if message.author == self.client.user and not message.interaction_metadata:
                parts = discord.ui.LayoutView.from_message(message).walk_children()
                if screen.head in (one.content for one in parts if isinstance(one, discord.ui.TextDisplay)):
                    return Address(channel_id, message.id)
        return None

    async def near(self, origin: Origin, send: Callable[[int], Awaitable[Address]]) -> Address | None:
        """Sends to the origin's channel or, if that is a thread that refuses, to its parent. Else None."""
        guild = self.client.get_guild(origin.guild_id)
        for channel_id in filter(None, (origin.channel_id, origin.parent_id)):
            try:
                if not lacking(granted_in(guild, channel_id)):
                    return await send(channel_id)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("server=%s match=%s a message was refused: %s", origin.guild_id, origin.id, error)
        return None

    async def direct(self, user_id: int, send: Callable[[int], Awaitable[Address]]) -> Address | None:
        """Sends to the member's direct messages. None if Discord refuses."""
        try:
            return await send((await self.client.create_dm(discord.Object(user_id))).id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            return None

    async def edit(self, message: Address | SentReply, screen: Screen) -> None:
        """Reopens an archived thread first. If it can't, as with a locked one, Discord's error is raised."""
        try:
            await self._edit(message, screen)
        except discord.HTTPException as error:
            place = message.interaction if isinstance(message, SentReply) else message
            if error.code != THREAD_ARCHIVED or not await self._reopen(place.channel_id or 0):
                raise
            await self._edit(message, screen)

    async def delete(self, address: Address) -> None:
        if not address.tokens_only:
            await self._message(address).delete()
        elif token := self._tokens.of(address):
            await token.delete()

    @handles(DELETE)
    async def delete_later(self, job: Job) -> None:
        await self.delete(Address(*job.details["message"]))

    async def _send(self, channel_id: int, nonce: str, **message: Any) -> Address:
        sent = await self.client.get_partial_messageable(channel_id).send(nonce=nonce, **message)
        return Address(channel_id, sent.id)

    async def _edit(self, message: Address | SentReply, screen: Screen) -> None:
        if isinstance(message, SentReply):
            await message.edit(screen)
        elif message.tokens_only:
            if token := self._tokens.of(message):
                await token.edit(screen)
        else:
            # Unlike every other way to send, this one ignores the client's default for mentions.
            edit = partial(self._message(message).edit, allowed_mentions=discord.AllowedMentions.none())
            await edit(view=view_of(screen), attachments=files_of(screen))

    async def _reopen(self, thread_id: int) -> bool:
        with suppress(discord.Forbidden):
            thread = await self.client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.locked:
                await thread.edit(archived=False)
                return True
        return False

    def _destination(self, server: Server, channel_id: int | None) -> Destination:
        guild = self.client.get_guild(server.guild_id)
        return Destination.of(
            server, guild, guild.preferred_locale if guild else None, granted_in(guild, channel_id)
        )

    def _message(self, address: Address) -> discord.PartialMessage:
        return self.client.get_partial_messageable(address.channel_id).get_partial_message(address.message_id)


async def _with_nonce(once: str, send: Callable[[str], Awaitable[Address]], deleted: int = 0) -> Address:
    """The nonce of a deleted message gets a 404. The next is derived from it, so a retry uses the same."""
    nonce = hashlib.sha256(once.encode()).hexdigest()[:LONGEST_NONCE]
    try:
        return await send(nonce)
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE or deleted == MOST_DELETED_REPEATS:
            raise
        return await _with_nonce(nonce, send, deleted + 1)

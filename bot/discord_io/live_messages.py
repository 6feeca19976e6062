"""Keeping a posted message up to date. A feature says where the message is, and how to draw it now."""

import asyncio
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

import discord

from bot.common.caller import Place
from bot.common.screen import Look, Screen
from bot.discord_io.answer import SentReply
from bot.discord_io.appearance import within
from bot.discord_io.channels import Channels, Origin
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import (
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    is_final,
    or_as_text,
)
from bot.discord_io.layout import view_of
from bot.discord_io.permissions import granted_since
from bot.discord_io.tokens import Tokens, recent
from storage.models.match import Address, Match

# Discord allows a channel about five in five seconds. One is left for an urgent edit.
EDITS_IN_A_WINDOW = 4
WINDOW = timedelta(seconds=5)


class Pacing(NamedTuple):
    """Whether edits keep to the rate that Discord allows a channel. Only a simulated Discord allows more."""

    is_on: bool = True


class MessageLost(Exception):
    """The message can't be edited any more: its thread is locked, or nothing is left to reach it with."""


class MessageDeleted(MessageLost):
    """The message, or its channel, was deleted."""


class Content(NamedTuple):
    look: Look
    draw: Callable[[Look], Screen]
    state: object = None  # Equal states look the same, so they are compared without drawing. None is unknown.


@dataclass
class LiveMessage:
    """What is known of a message from one edit to the next."""

    state: object = None
    token: SentReply | None = None
    # Held from reading what it is to show to the end of the edit, so that an old state never lands last.
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def answered(self, posted: SentReply, state: object) -> None:
        # An edit that is under way may land on top of this answer.
        self.token, self.state = posted, None if self.editing.locked() else state

    def shows(self, state: object) -> bool:
        return state is not None and state == self.state


@dataclass
class LiveMessages:
    _channels: Channels
    _pacing: Pacing
    _tokens: Tokens
    _edits: MutableMapping[int, list[datetime]] = field(default_factory=recent, init=False)  # By channel.

    async def update(
        self, message: LiveMessage, address: Address | None, content: Content, *, urgent: bool = False
    ) -> datetime | None:
        """Returns when to try again, if the channel has had its edits for now. Raises `MessageLost`.

        A message with no address, or out of the bot's reach, is edited only by a token, and never waits.
        """
        if message.shows(content.state):
            return None
        if address and address.tokens_only:
            message.token, address = self._tokens.of(address), None
        if address and not urgent and (later := self._take_turn(address.channel_id)):
            return later
        await self._edit(message, address, content)
        message.state = content.state
        return None

    async def replace(self, origin: Origin, content: Content, once: str) -> tuple[Place, int] | None:
        """Posts a new message, and returns its place and id. None if Discord refuses it."""
        if isinstance(origin, Match) and origin.tokens_only:
            return await self._follow_up(origin, content)
        screen = content.draw(content.look)
        send = partial(self._channels.post, screen=screen, look=content.look, once=once)
        if (address := await self._channels.near(origin, send)) is None:
            return None
        parent_id = origin.parent_id if address.channel_id == origin.channel_id else None
        return Place(origin.guild_id, address.channel_id, parent_id), address.message_id

    async def _follow_up(self, match: Match, content: Content) -> tuple[Place, int] | None:
        if not self._tokens.can_post(match.channel_id):
            return None
        screen = content.draw(content.look)
        # Discord may refuse a follow-up of components that has files.
        sent = await self._tokens.post(match.channel_id, view=view_of(screen.without_picture()))
        if sent is None:
            return None
        await sent.add_picture(screen)
        return Place(match.guild_id, match.channel_id, foreign_id=match.foreign_id), sent.message_id

    async def _edit(self, message: LiveMessage, address: Address | None, content: Content) -> None:
        token, look = message.token, content.look
        # A token needs no permission, and spares the bot's allowance of requests.
        if token and token.is_editable and (address is None or address.message_id == token.message_id):
            look, edit = within(look, granted_since(token.interaction)), partial(self._channels.edit, token)
        elif address:
            token, edit = None, partial(self._channels.edit, address)
        else:
            raise MessageLost
        try:
            await or_as_text(edit, content.draw(look), look.say)
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL):
                raise MessageDeleted from error
            if error.code in (THREAD_ARCHIVED, THREAD_LOCKED):
                raise MessageLost from error
            if not (token and is_final(error)):
                raise
            message.token = None
            await self._edit(message, address, content)

    def _take_turn(self, channel_id: int) -> datetime | None:
        now = utc_now()
        edits = [moment for moment in self._edits.get(channel_id, []) if now - WINDOW < moment <= now]
        if self._pacing.is_on and len(edits) >= EDITS_IN_A_WINDOW:
            return edits[0] + WINDOW
        self._edits[channel_id] = [*edits[-EDITS_IN_A_WINDOW:], now]
        return None

"""What a handler is given: who asks, how the answer will appear, and what it may call on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, cast

import discord

from bot.common.caller import Caller, Callers, Person, Place
from bot.common.games import Games
from bot.common.names import is_visible
from bot.common.refusal import Refusal
from bot.common.screen import Download, Look, Screen
from bot.common.services import Services
from bot.common.words import Words
from bot.discord_io.answer import ReplyMode, SentReply
from bot.discord_io.appearance import Appearance, Destination
from bot.discord_io.permissions import has_only_tokens, is_muted
from storage.models.match import Match
from storage.servers import DIRECT_MESSAGES

Reply = Screen | Download


@dataclass
class Request:
    interaction: discord.Interaction
    caller: Caller
    reply_mode: ReplyMode  # A handler may change it, before it draws, to PRIVATE or from PRIVATE to PUBLIC.
    services: Services
    # Called as soon as Discord has taken the answer.
    once_posted: list[Callable[[SentReply], object]] = field(default_factory=list)
    # Awaited after the answer, even if it was lost.
    afterwards: list[Callable[[], Awaitable[object]]] = field(default_factory=list)
    posted: SentReply | None = None
    is_provisional: bool = False  # The answer only says that the real one is being worked out.

    @property
    def games(self) -> Games:
        return self.services[Games]

    @property
    def guild(self) -> discord.Guild | None:
        """The caller's server, if the bot is a member. Otherwise Discord tells it next to nothing of it."""
        return self.interaction.client.get_guild(self.caller.guild_id)

    def require_guild(self) -> discord.Guild:
        if (guild := self.guild) is None:
            raise Refusal("bot-absent")
        return guild

    @property
    def picked(self) -> int | None:
        """The member chosen in a picker, or None if it was cleared."""
        return next(map(int, cast(dict[str, Any], self.interaction.data).get("values", ())), None)

    @property
    def is_private(self) -> bool:
        """Whether only the caller will see the answer."""
        if self.reply_mode is ReplyMode.UPDATE:
            return is_on_private(self.interaction)
        return self.reply_mode is ReplyMode.PRIVATE or self.caller.is_muted

    @property
    def look(self) -> Look:
        return self.services[Appearance].of_caller(self.interaction, self.caller, private=self.is_private)

    @property
    def say(self) -> Words:
        return self.look.say

    @property
    def _destination(self) -> Destination:
        return Destination.of_answer(self.interaction, self.caller.server)

    def look_of(self, match: Match) -> Look:
        """The look of the public table that its players share."""
        return self.services[Appearance].of_match(self._destination, match)

    async def shared_look(self) -> Look:
        """The look of a message for the whole server."""
        readers = await self.services[Callers].languages(self.caller.guild_id)
        return self.services[Appearance].shared(self._destination, readers)


def is_on_private(interaction: discord.Interaction) -> bool:
    """Whether the button pressed is on a message that only the presser sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral


def place_of(interaction: discord.Interaction) -> Place:
    guild_id, channel = interaction.guild_id or DIRECT_MESSAGES, interaction.channel
    if has_only_tokens(interaction):
        return Place(DIRECT_MESSAGES, interaction.channel_id or 0, foreign_id=guild_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(guild_id, interaction.channel_id or 0, parent_id)


def person_of(
    user: discord.User | discord.Member, locale: str | None = None, *, tokens_only: bool = False
) -> Person:
    """One stored name serves all the chats without the bot, so it is never a nickname from one of them."""
    names = ("" if tokens_only else user.display_name, user.global_name or "")
    return Person(user.id, next(filter(is_visible, names), user.name), locale)


async def caller_of(
    interaction: discord.Interaction, services: Services, *, remembered: bool = False
) -> Caller:
    place, client = place_of(interaction), interaction.client
    permissions = discord.Permissions.none() if place.tokens_only else interaction.permissions
    is_admin = permissions.manage_guild or permissions.administrator
    is_unlisted = bool(place.guild_id) and client.is_ready() and client.get_guild(place.guild_id) is None
    person = person_of(interaction.user, interaction.locale.value, tokens_only=place.tokens_only)
    caller = await services[Callers].begin(
        person, place, is_admin=is_admin, is_unlisted=is_unlisted, remembered=remembered
    )
    return caller._replace(manages_events=permissions.manage_events, is_muted=is_muted(interaction))

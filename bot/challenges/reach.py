"""Whether a member can come to a table, which only Discord knows."""

from contextlib import suppress

import discord

from bot.common.caller import Callers, Person
from bot.common.refusal import Refusal
from bot.discord_io.failures import UNDELIVERED, UNKNOWN_MEMBER
from bot.discord_io.permissions import is_hidden
from bot.discord_io.request import Request, person_of
from storage.models.match import Match

User = discord.User | discord.Member


def can_see(member: User, match: Match) -> bool:
    """False if unsure: the bot is not told who is in a private thread, or sees a channel hidden from it."""
    if not isinstance(member, discord.Member) or member.is_timed_out():
        return False
    channel = member.guild.get_channel_or_thread(match.channel_id)
    if (
        channel is None
        or is_hidden(channel)
        or (isinstance(channel, discord.Thread) and channel.is_private())
    ):
        return False
    return channel.permissions_for(member).view_channel


def caller_sees(request: Request, match: Match) -> bool:
    is_here = match.channel_id == request.caller.place.channel_id
    return is_here or (not match.tokens_only and can_see(request.interaction.user, match))


async def fetched(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Discord does not say when a member leaves, so it is asked."""
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound as error:
        if error.code != UNKNOWN_MEMBER:
            raise
        return None


async def all_see(request: Request, match: Match, user_ids: list[int]) -> bool:
    """Whether these members can come to the channel of a match that the caller sees."""
    guild, is_here = request.guild, match.channel_id == request.caller.place.channel_id
    if guild is None:
        return True
    try:
        members = [await fetched(guild, user_id) for user_id in user_ids]
    except UNDELIVERED:
        return is_here
    return all(one and (not _obstacle(request, one) if is_here else can_see(one, match)) for one in members)


async def user_with(request: Request, user_id: int) -> User:
    """Refuses a member who is known to be out of the channel's reach."""
    if (guild := request.guild) is None:
        return await request.interaction.client.fetch_user(user_id)
    if (member := await fetched(guild, user_id)) is None:
        raise Refusal("guest-not-here")
    require_reach(request, member)
    return member


async def guest_of(request: Request, user: User) -> Person:
    caller = request.caller
    known = await request.services[Callers].profile(caller.guild_id, user.id)
    return person_of(user, known.locale, tokens_only=caller.tokens_only)


async def still_here(request: Request, guest: Person) -> Person:
    """Refuses a guest who is now out of reach. If Discord does not answer, they are invited anyway."""
    if request.guild:
        with suppress(*UNDELIVERED):
            return person_of(await user_with(request, guest.id), guest.locale)
    return guest


def require_reach(request: Request, guest: User) -> None:
    if refusal := _obstacle(request, guest):
        raise refusal


def _obstacle(request: Request, guest: User) -> Refusal | None:
    """What is known to keep them from the caller's channel."""
    if request.interaction.guild_id is None:
        return None  # Discord does not say who is in a chat between friends.
    if not isinstance(guest, discord.Member):
        return Refusal("guest-not-here")
    if guest.is_timed_out():
        return Refusal("guest-timed-out")
    permissions, channel = guest.resolved_permissions, request.interaction.channel
    if permissions is None and channel:
        parent = guest.guild.get_channel(request.caller.place.parent_id or channel.id)
        permissions = None if is_hidden(parent) else channel.permissions_for(guest)
    if permissions is not None and not (permissions.view_channel or permissions.administrator):
        return Refusal("guest-cannot-see")
    return None

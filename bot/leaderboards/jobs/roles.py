"""Which roles may be the champion's. Winning at cards must not give anybody a moderator's powers."""

from enum import StrEnum

import discord

from bot.discord_io.permissions import is_hidden

POWERS = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    view_audit_log=True,
)


class Objection(StrEnum):
    UNKNOWN = "unknown"
    RESERVED = "reserved"
    POWERFUL = "powerful"
    UNCHECKED = "unchecked"
    NO_PERMISSION = "no-permission"
    ABOVE_BOT = "above-bot"
    ABOVE_ADMIN = "above-admin"


def objection_to(guild: discord.Guild, role_id: int, admin: discord.Member | None = None) -> Objection | None:
    """Why the role can't be the champion's. `admin` is given when one is choosing it in the settings."""
    role = guild.get_role(role_id)
    if role is None:
        return Objection.UNKNOWN
    if role.is_default() or role.managed:
        return Objection.RESERVED
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in guild.channels)
    if any((allowed & POWERS).value for allowed in (role.permissions, *in_channels)):
        return Objection.POWERFUL
    if admin and admin.id != guild.owner_id and role >= admin.top_role:
        return Objection.ABOVE_ADMIN
    if obstacle := obstacle_to(guild, role_id):
        return obstacle
    # Its powers in a hidden channel can't be read. A role that the bot makes is known to start with none.
    return Objection.UNCHECKED if admin and any(map(is_hidden, guild.channels)) else None


def obstacle_to(guild: discord.Guild, role_id: int) -> Objection | None:
    """Why Discord would let the bot neither give the role nor take it back."""
    if (role := guild.get_role(role_id)) is None:
        return None
    if not guild.me.guild_permissions.manage_roles:
        return Objection.NO_PERMISSION
    return Objection.ABOVE_BOT if role >= guild.me.top_role else None

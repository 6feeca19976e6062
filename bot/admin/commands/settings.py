"""`/admin settings`, and `/admin check`, which says what stops the settings from working."""

import asyncio
from typing import Annotated, Literal

import discord
from discord.app_commands import Choice, Range

from bot.admin.screens import settings
from bot.admin.screens.settings import Problems
from bot.admin.service.settings import ServerSettings
from bot.announcements.store import AnnouncementStore
from bot.common.calendar import Calendar, zone_named, zones_like
from bot.common.jobs import Jobs, job_of_server
from bot.common.refusal import Refusal
from bot.common.screen import Screen
from bot.common.words import AUTOMATIC
from bot.discord_io.answer import ReplyMode
from bot.discord_io.failures import is_final
from bot.discord_io.options import ChannelId, Language, Theme, settled
from bot.discord_io.permissions import VIEW_CHANNEL, granted_for, lacking_in
from bot.discord_io.request import Request
from bot.discord_io.routes import Routes
from bot.leaderboards.jobs.roles import Objection, objection_to, obstacle_to
from bot.leaderboards.service.champions import PASS_ROLE, Champions
from bot.leaderboards.service.seasons import Seasons
from engine.game import Level
from storage.servers import SeasonLength, Server

_WRITTEN = (discord.ChannelType.text, discord.ChannelType.news)
PlayChannel = Annotated[
    int, ChannelId(*_WRITTEN, discord.ChannelType.forum, discord.ChannelType.media, discord.ChannelType.voice)
]
NewsChannel = Annotated[int, ChannelId(*_WRITTEN)]

routes = Routes()
routes.server_groups["admin"] = discord.Permissions(manage_guild=True)


async def _zones(request: Request, typed: str) -> list[Choice[str]]:
    request.caller.require_admin()
    found = [Choice(name=name, value=name) for name in await asyncio.to_thread(zones_like, typed)]
    if AUTOMATIC.startswith(typed.lower()):
        name = f"{request.say('choice-auto')} ({request.services[Calendar].zone})"
        found.insert(0, Choice(name=name, value=AUTOMATIC))
    return found


@routes.command("admin settings", ReplyMode.PRIVATE, timezone=_zones)
async def configure(
    request: Request,
    language: Language | None = None,
    theme: Theme | None = None,
    turn_limit: Range[int, 1, 4320] | None = None,
    level: Level | None = None,
    threads: bool | None = None,
    allow_channel: PlayChannel | None = None,
    remove_channel: PlayChannel | None = None,
    all_channels: bool = False,
    timezone: Range[str, 1, 64] | None = None,
    season_length: SeasonLength | None = None,
    announcements: NewsChannel | None = None,
    champion_role: discord.Role | None = None,
    new_champion_role: Range[str, 1, 100] | None = None,
    turn_off: Literal["announcements", "champion-role"] | None = None,
    **switches: bool | None,
) -> Screen:
    caller, services, say = request.caller, request.services, request.say
    caller.require_admin()
    if timezone not in (None, AUTOMATIC):
        timezone = await asyncio.to_thread(zone_named, timezone)
    if champion_role:
        _require_suitable(request, champion_role)
    elif new_champion_role:
        champion_role = await _make_role(request, new_champion_role)

    def change(server: Server) -> Server:
        channels = [] if all_channels else list(server.channels)
        if allow_channel and allow_channel not in channels:
            channels.append(allow_channel)
        if remove_channel in channels:
            channels.remove(remove_channel)
        kept_role = None if turn_off == "champion-role" else server.champion_role
        return server._replace(
            language=settled(language, server.language),
            theme=settled(theme, server.theme),
            turn_limit=turn_limit or server.turn_limit,
            level=level or server.level,
            games_off=tuple(
                game for game, on in switches.items() if (game in server.games_off if on is None else not on)
            ),
            channels=tuple(channels),
            threads=server.threads if threads is None else threads,
            timezone=settled(timezone, server.timezone),
            season_length=season_length or server.season_length,
            announcements=announcements or (None if turn_off == "announcements" else server.announcements),
            champion_role=champion_role.id if champion_role else kept_role,
        )

    server = await services[ServerSettings].configure(caller, change)
    found = await _problems(request, server)
    if champion_role:  # It was just checked or made, and a new role may not be in discord.py's cache yet.
        found = found._replace(champion_role=None)
    notes = [*settings.consequences(caller.server, server, say), *settings.problem_lines(server, found, say)]
    if remove_channel and remove_channel not in caller.server.channels:
        notes.append(say("channel-not-listed", channel=f"<#{remove_channel}>"))
    zone = services[Calendar].of(server).zone.key
    return settings.overview(server, zone, services[Seasons].end_of(server), request.games, notes, say)


@routes.command("admin check", ReplyMode.PRIVATE)
async def check(request: Request) -> Screen:
    caller = request.caller
    caller.require_admin()
    found = await _problems(request, caller.server)
    if guild := request.guild:
        found = await _with_roles_owed(request, guild, found)
    granted = {} if found.is_absent else granted_for(request.interaction, threads=caller.server.threads)
    return settings.check(caller, granted, found, request.say)


async def _problems(request: Request, server: Server) -> Problems:
    if (guild := request.guild) is None:
        return Problems(is_absent=True)
    boards = await request.services[AnnouncementStore].channels_with_boards(server.guild_id)
    return Problems(
        announcements=lacking_in(guild, server.announcements) if server.announcements else (),
        boards=sorted(one for one in boards if VIEW_CHANNEL in (lacking_in(guild, one) or ())),
        champion_role=objection_to(guild, server.champion_role) if server.champion_role else None,
    )


async def _with_roles_owed(request: Request, guild: discord.Guild, found: Problems) -> Problems:
    """Adds the roles still to be given or taken, and retries them: an admin checks after mending things."""
    outgoing, incoming = await request.services[Champions].handover(guild.id)
    if outgoing or incoming:
        await request.services[Jobs].add_alone(job_of_server(guild.id, PASS_ROLE))
    to_take = {champion.role_id: obstacle_to(guild, champion.role_id) for champion in outgoing}
    return found._replace(is_role_owed=bool(incoming), roles_to_take=sorted(to_take.items()))


def _require_suitable(request: Request, role: discord.Role) -> None:
    guild, admin = request.require_guild(), request.interaction.user
    if not isinstance(admin, discord.Member):
        raise Refusal("bot-absent")
    if objection := objection_to(guild, role.id, admin):
        raise Refusal(f"role-{objection}")


async def _make_role(request: Request, name: str) -> discord.Role:
    guild = request.require_guild()
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal(f"role-{Objection.NO_PERMISSION}")
    try:
        return await guild.create_role(name=name, permissions=discord.Permissions.none())
    except discord.HTTPException as error:
        if is_final(error):
            raise Refusal("no-new-role") from error
        raise

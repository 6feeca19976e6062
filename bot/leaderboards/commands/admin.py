"""`/admin` for the boards: standing boards, the export, and closing a season."""

import asyncio
from typing import Literal

from discord.app_commands import Range

from bot.announcements.store import AnnouncementStore
from bot.common.refusal import Refusal
from bot.common.screen import Download, Screen
from bot.discord_io.answer import ReplyMode, follow_up
from bot.discord_io.permissions import granted_for, lacking, lacking_in
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.request import Request
from bot.discord_io.routes import Routes, own_page
from bot.leaderboards import actions
from bot.leaderboards.screens import announcements
from bot.leaderboards.screens.exports import standings_file
from bot.leaderboards.service.boards import Leaderboards, Period, Sort, Sorts, main_measure
from bot.leaderboards.service.seasons import SEASON, Season, Seasons
from bot.leaderboards.service.standing_boards import StandingBoard, StandingBoards
from storage.models.match import Address

routes = Routes()


@routes.button(actions.CloseSeason, own_page)
async def close_season(request: Request, action: actions.CloseSeason) -> Screen:
    elsewhere = announcements_channel(request) is not None
    closed = await request.services[Seasons].close(request.caller, action.season, announce=elsewhere)
    if closed.podiums and not elsewhere:
        request.afterwards.append(lambda: _announce_here(request, closed))
    return Screen(request.say("season-done" if closed.podiums else "season-done-empty", season=closed.number))


def announcements_channel(request: Request) -> int | None:
    """The server's channel for announcements, if the bot can post there."""
    channel_id, guild = request.caller.server.announcements, request.guild
    return channel_id if channel_id and guild and lacking_in(guild, channel_id) == [] else None


async def _announce_here(request: Request, closed: Season) -> None:
    screen, place = announcements.season(closed, (await request.shared_look()).say), request.caller.place
    posted = await follow_up(request.interaction, screen, private=False)
    address = Address(place.channel_id, posted.message_id)
    await request.services[AnnouncementStore].adopt(place.guild_id, SEASON, str(closed.number), address)


@routes.command("admin board", ReplyMode.PRIVATE)
async def board(
    request: Request,
    game: str | None = None,
    seats: int | None = None,
    sort: Literal["rating", "wins", "points", "best", "average", "daily"] | None = None,
    period: Period = Period.SEASON,
) -> Screen:
    caller, sorts, say = request.caller, request.services[Sorts], request.say
    caller.require_admin()
    chosen, order = sorts.chosen(game, sort)
    sorts.require(chosen, order, say)
    request.require_guild()
    if caller.place.parent_id:
        raise Refusal("board-in-thread")
    if lacking(granted_for(request.interaction)):
        raise Refusal("board-not-allowed")
    period = Period.SEASON if order is Sort.DAILY else period
    wanted = StandingBoard(chosen.name, chosen.form(seats).seats, order, period, caller.place.channel_id)
    await request.services[StandingBoards].put_up(caller, wanted)
    return Screen(say("board-put-up"))


@routes.command("admin export", ReplyMode.PRIVATE)
async def export(
    request: Request, period: Period = Period.SEASON, season: Range[int, 1, 100_000] | None = None
) -> Download:
    caller, services = request.caller, request.services
    caller.require_admin()
    rankings = [
        services[Leaderboards].ranking(caller.server, form, Sort(main_measure(form)), period, season)
        for form in request.games.forms
    ]
    async with request.services[RateLimit].heavy_work_slot():
        standings = await services[Leaderboards].export(caller, rankings)
        return await asyncio.to_thread(standings_file, standings, rankings[0].period, request.say)

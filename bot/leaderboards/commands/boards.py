"""`/leaderboard` and `/stats`."""

from datetime import date

import discord
from discord.app_commands import Range

from bot.common.caller import Callers, Person
from bot.common.screen import Screen
from bot.discord_io.answer import ReplyMode
from bot.discord_io.request import Request, person_of
from bot.discord_io.routes import Routes, own_page
from bot.leaderboards.actions import BoardPage, StatsPage
from bot.leaderboards.screens import boards
from bot.leaderboards.screens.stats import StatsAddon, stats
from bot.leaderboards.service.boards import Leaderboards, Period, Sort, Sorts, daily_ranking
from bot.leaderboards.service.recounts import Recounts

routes = Routes()
routes.server_commands |= {"leaderboard", "stats"}


@routes.command("leaderboard", ReplyMode.PUBLIC)
async def leaderboard(
    request: Request,
    game: str | None = None,
    seats: int | None = None,
    sort: Sort | None = None,
    period: Period = Period.SEASON,
    season: Range[int, 1, 100_000] | None = None,
) -> Screen:
    chosen, sort = request.services[Sorts].chosen(game, sort)
    period = Period.SEASON if season else period
    first = BoardPage(
        game=chosen.name, sort=sort, period=period, season=season or 0, page=0, seats=seats or 0
    )
    return await board_page(request, first)


@routes.button(BoardPage, own_page)
async def board_page(request: Request, asked: BoardPage) -> Screen:
    caller, service, games, say = request.caller, request.services[Leaderboards], request.games, request.say
    game = games.named(asked.game)
    form, sorts = game.form(asked.seats), request.services[Sorts]
    sorts.require(game, asked.sort, say)
    if asked.sort is Sort.CUPS:
        [cups] = request.services.every(boards.CupsBoard)
        return boards.cups(asked, await cups.listing(caller, form, asked, say), caller, games, sorts, say)
    if asked.sort is Sort.LIVE:
        return boards.live(asked, await service.live(caller, form, asked.page), games, sorts, say)
    caller.require_server()
    if caller.blocked and not request.is_private:
        request.reply_mode = ReplyMode.PRIVATE  # The page says why they are not on it.
    today = None
    if asked.sort is Sort.DAILY:
        today = (await service.daily_deal(game)).day
        ranking = daily_ranking(caller.guild_id, form, date.fromordinal(asked.day) if asked.day else today)
    else:
        ranking = service.ranking(caller.server, form, asked.sort, asked.period, asked.season)
    page = await service.page(caller, ranking, asked.page)
    screen = boards.board(asked, page, caller, today, games, sorts, request.say)
    recounted = (await request.services[Recounts].progress(caller.guild_id)).get(ranking.board)
    return screen if recounted is None else boards.being_recounted(screen, recounted, request.say)


@routes.command("stats", ReplyMode.PUBLIC)
async def member_stats(request: Request, member: discord.User | None = None) -> Screen:
    return await _page(request, person_of(member) if member else request.caller.person, None)


@routes.button(StatsPage, own_page)
async def stats_page(request: Request, action: StatsPage) -> Screen:
    profile = await request.services[Callers].profile(request.caller.guild_id, action.member)
    return await _page(request, Person(action.member, profile.name or ""), action.board)


async def _page(request: Request, person: Person, board: str | None) -> Screen:
    caller, services = request.caller, request.services
    recounts = await services[Recounts].progress(caller.guild_id)
    career = await services[Leaderboards].career(caller, person)
    more = [await one.section(caller.guild_id, person.id, request.say) for one in services.every(StatsAddon)]
    return stats(career, more, board, recounts, caller.person.id, request.games, request.look)

"""`/admin` for matches, members and seasons, and the log of what admins did."""

from typing import Literal

import discord
from discord.app_commands import Choice, Range

from bot.admin import actions
from bot.admin.screens import moderation
from bot.admin.screens.log import log_of
from bot.admin.service.log import AdminLog
from bot.admin.service.moderation import Moderation
from bot.common.names import plain
from bot.common.occasions import occasions_of
from bot.common.refusal import Refusal
from bot.common.screen import Screen
from bot.discord_io.answer import ReplyMode
from bot.discord_io.dispatcher import LONGEST_SUGGESTION, MOST_SUGGESTIONS
from bot.discord_io.request import Request, person_of
from bot.discord_io.routes import Routes, Suggester, own_page
from bot.leaderboards.commands.admin import announcements_channel
from bot.leaderboards.jobs.recounts import Draw, RecountProgress
from bot.leaderboards.screens.announcements import ask_to_close
from bot.leaderboards.service.recounts import Recounts
from bot.leaderboards.service.seasons import Seasons
from storage.models.match import UNFINISHED, Status

VOIDABLE = (Status.FINISHED, Status.DAMAGED)

MatchOption = Range[str, 1, LONGEST_SUGGESTION]

routes = Routes()


def _matches(*statuses: Status) -> Suggester:
    async def suggest(request: Request, typed: str) -> list[Choice[str]]:
        found = await request.services[Moderation].search(request.caller, statuses, typed, MOST_SUGGESTIONS)
        return [Choice(name=moderation.suggestion(one, request.say), value=one.id) for one in found]

    return suggest


@routes.command("admin matches", ReplyMode.PRIVATE)
async def matches(request: Request, status: Literal["open", "finished"] = "open") -> Screen:
    return await matches_page(request, actions.MatchesPage(status=status, page=0))


@routes.button(actions.MatchesPage, own_page)
async def matches_page(request: Request, action: actions.MatchesPage) -> Screen:
    statuses = UNFINISHED if action.status == "open" else VOIDABLE
    found, has_more = await request.services[Moderation].matches(request.caller, statuses, action.page)
    return moderation.match_list(found, action.status, action.page, has_more, request.say)


@routes.command("admin end", ReplyMode.PRIVATE, match=_matches(Status.OPEN, Status.INVITED))
async def ask_to_end(request: Request, match: MatchOption) -> Screen:
    found = (await request.services[Moderation].match(request.caller, match)).match
    if found.status not in UNFINISHED:
        raise Refusal("already-over")
    return moderation.ask_to_end(found, request.say)


@routes.button(actions.End, own_page)
async def end(request: Request, action: actions.End) -> Screen:
    ended = (await request.services[Moderation].end(request.caller, action.match)).match
    return Screen(request.say("end-done", id=ended.id))


@routes.command("admin void", ReplyMode.PRIVATE, match=_matches(*VOIDABLE))
async def ask_to_void(request: Request, match: MatchOption) -> Screen:
    found = await request.services[Moderation].finished(request.caller, match)
    is_final = await request.services[Moderation].is_void_final(found)
    if found.voided and is_final:
        raise Refusal("void-final")
    return moderation.ask_to_void(found, request.say, is_final=is_final)


@routes.button(actions.Void, own_page)
@routes.button(actions.Restore, own_page)
async def void_or_restore(request: Request, action: actions.Void | actions.Restore) -> Screen:
    voided = isinstance(action, actions.Void)
    match = await request.services[Moderation].set_voided(request.caller, action.match, voided)
    is_final = await request.services[Moderation].is_void_final(match)
    return await _following(
        request, lambda progress: moderation.voiding_done(match, progress, request.say, is_final=is_final)
    )


@routes.button(actions.Reset, own_page)
async def reset(request: Request, action: actions.Reset) -> Screen:
    if not await request.services[Moderation].reset(request.caller, action.member, action.season):
        return Screen(request.say("reset-nothing", season=action.season))
    return await _following(request, lambda progress: moderation.reset_done(progress, request.say))


@routes.command("admin block", ReplyMode.PRIVATE)
async def block(request: Request, member: discord.User) -> Screen:
    return await _set_blocked(request, member, "block")


@routes.command("admin unblock", ReplyMode.PRIVATE)
async def unblock(request: Request, member: discord.User) -> Screen:
    return await _set_blocked(request, member, "unblock")


async def _set_blocked(request: Request, member: discord.User, verb: Literal["block", "unblock"]) -> Screen:
    person, say = person_of(member), request.say
    changed = await request.services[Moderation].set_blocked(request.caller, person, verb == "block")
    return Screen(say(f"{verb}-{'done' if changed else 'already'}", name=plain(person.name, say)))


async def _following(request: Request, draw: Draw) -> Screen:
    """An answer that is drawn again while the server's standings are being recounted."""
    guild_id = request.caller.guild_id

    async def follow() -> None:
        if request.posted:
            await request.services[RecountProgress].follow(guild_id, request.posted, draw)

    if progress := await request.services[Recounts].progress(guild_id):
        request.afterwards.append(follow)
    return draw(progress)


@routes.command("admin season", ReplyMode.PRIVATE)
async def season(request: Request, reset_member: discord.User | None = None) -> Screen:
    caller, say = request.caller, request.say
    caller.require_admin()
    if reset_member is None:
        current = await request.services[Seasons].numbered(caller.guild_id, caller.server.season)
        return ask_to_close(current, announcements_channel(request), say)
    member = person_of(reset_member)
    if results := await request.services[Moderation].results_this_season(caller, member.id):
        return moderation.ask_to_reset(member, caller.server.season, results, say)
    return Screen(say("reset-needless", name=plain(member.name, say), season=caller.server.season))


@routes.command("admin log", ReplyMode.PRIVATE)
async def log(request: Request) -> Screen:
    return await log_page(request, actions.LogPage(page=0))


@routes.button(actions.LogPage, own_page)
async def log_page(request: Request, action: actions.LogPage) -> Screen:
    entries, has_more = await request.services[AdminLog].page(request.caller, action.page)
    ids = [entry.detail for entry in entries]
    occasions = await occasions_of(request.services, request.caller.guild_id, ids, request.say)
    return log_of(entries, occasions, action.page, has_more, request.say)

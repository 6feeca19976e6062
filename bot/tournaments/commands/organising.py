"""The commands of a tournament's organiser."""

from typing import Literal

import discord
from discord.app_commands import Choice, Range

from bot.common.calendar import Calendar
from bot.common.games import HostedGame
from bot.common.names import LONGEST_NAME, plain
from bot.common.refusal import Refusal
from bot.common.screen import Screen
from bot.discord_io.answer import ReplyMode
from bot.discord_io.permissions import granted_for, lacking
from bot.discord_io.request import Request, person_of
from bot.discord_io.routes import Routes, own_page
from bot.tournaments import actions
from bot.tournaments.screens import posts
from bot.tournaments.screens.moments import in_words
from bot.tournaments.service.organising import MOST_ROUNDS, NO_ROLE, Plan, Tournaments
from bot.tournaments.service.start_times import as_text, suggestions
from bot.tournaments.service.store import TournamentStore
from storage.models.match import Pace
from storage.models.tournament import Format, Repeat

LONGEST_OPTION = 100

Typed = Range[str, 1, LONGEST_OPTION]
Name = Range[str, 1, LONGEST_NAME]
Rounds = Range[int, 1, MOST_ROUNDS]

routes = Routes()
routes.server_groups["tournament"] = None


def _has_opponents(game: HostedGame) -> bool:
    return not game.is_solitaire


async def under_way(request: Request, typed: str) -> list[Choice[str]]:
    found = await request.services[Tournaments].listed(request.caller)
    named = [(one.id, posts.suggestion(one, request.say)) for one in found]
    wanted = typed.strip().casefold()
    return [Choice(name=name, value=one) for one, name in named if wanted in name.casefold()]


async def _moments(request: Request, typed: str) -> list[Choice[str]]:
    calendar = request.services[Calendar].of(request.caller.server)
    now, zone = calendar.now(), calendar.zone
    return [
        Choice(name=in_words(one, now, zone, request.say), value=as_text(one))
        for one in suggestions(typed[:LONGEST_OPTION], now, zone)
    ]


@routes.command("tournament create", ReplyMode.PUBLIC, offered=_has_opponents, starts=_moments)
async def create(
    request: Request,
    game: str,
    format: Format,
    name: Name | None = None,
    starts: Typed | None = None,
    clock: Pace = Pace.LIVE,
    rounds: Rounds | None = None,
    repeat: Repeat | None = None,
    seats: int | None = None,
    ping: discord.Role | None = None,
    **lengths: int | None,
) -> Screen:
    caller, service, store = request.caller, request.services[Tournaments], request.services[TournamentStore]
    caller.require_organiser()
    # Its tables and pings answer no command, so they need the bot's own permissions.
    request.require_guild()
    if missing := lacking(granted_for(request.interaction)):
        raise Refusal("tournament-cannot-post", permission=request.say(f"permission-{missing[0]}"))
    plan = Plan(name, starts, clock, rounds, repeat, seats, _mentionable(request, ping), _given(lengths))
    tournament = await service.create(caller, game, format, plan)

    async def remember() -> None:
        if request.posted:
            await store.posted(tournament, caller.place, request.posted.message_id)

    request.afterwards.append(remember)
    return posts.post(await store.overview(caller.guild_id, tournament.id), await request.shared_look())


@routes.command(
    "tournament edit", ReplyMode.PRIVATE, offered=_has_opponents, tournament=under_way, starts=_moments
)
async def edit(
    request: Request,
    tournament: Typed | None = None,
    name: Name | None = None,
    starts: Typed | None = None,
    clock: Pace | None = None,
    rounds: Rounds | None = None,
    repeat: Literal["never", "daily", "weekly", "monthly"] | None = None,
    seats: int | None = None,
    ping: discord.Role | None = None,
    remove_ping: bool = False,
    **lengths: int | None,
) -> Screen:
    caller, service, store = request.caller, request.services[Tournaments], request.services[TournamentStore]
    found = await service.named(caller, tournament)
    role_id = NO_ROLE if remove_ping else _mentionable(request, ping)
    if role_id is None and found.role_id and (guild := request.interaction.guild):
        # An edit can ping the role that was chosen earlier, so this organiser must be allowed to as well.
        _mentionable(request, guild.get_role(found.role_id))
    plan = Plan(name, starts, clock, rounds, repeat, seats, role_id, _given(lengths))
    next_start = await service.edit(caller, found.id, plan)
    return posts.edited(await store.overview(caller.guild_id, found.id), next_start, request.say)


@routes.command("tournament cancel", ReplyMode.PRIVATE, tournament=under_way)
async def ask_to_cancel(request: Request, tournament: Typed | None = None) -> Screen:
    found = await request.services[Tournaments].named(request.caller, tournament)
    return posts.ask_to_cancel(found, request.say)


@routes.button(actions.CancelTournament, own_page)
@routes.button(actions.CancelSeries, own_page)
async def cancel(request: Request, action: actions.CancelTournament | actions.CancelSeries) -> Screen:
    whole = isinstance(action, actions.CancelSeries)
    cancelled = await request.services[Tournaments].cancel(
        request.caller, action.tournament, whole_series=whole
    )
    done = "tournament-stop-done" if whole else "tournament-cancel-done"
    return Screen(request.say(done, name=posts.title(cancelled, request.say)))


@routes.command("tournament remove", ReplyMode.PRIVATE, tournament=under_way)
async def remove(request: Request, member: discord.User, tournament: Typed | None = None) -> Screen:
    service, person, say = request.services[Tournaments], person_of(member), request.say
    found = await service.named(request.caller, tournament)
    await service.remove(request.caller, found.id, person)
    return Screen(say("tournament-remove-done", member=plain(person.name, say), name=posts.title(found, say)))


def _mentionable(request: Request, role: discord.Role | None) -> int | None:
    """The role's id. Refuses a role that the organiser, or the bot, may not mention."""
    if role is None:
        return None
    interaction = request.interaction
    may_mention_any = (
        interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    )
    if role.is_default() or not (role.mentionable or may_mention_any):
        raise Refusal("role-unmentionable")
    return role.id


def _given(lengths: dict[str, int | None]) -> dict[str, int]:
    return {option: value for option, value in lengths.items() if value}

"""Challenges, and the buttons that only a match between members has."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord

from bot.challenges import actions, reach, screens
from bot.challenges.jobs import CALL_OUT
from bot.challenges.service import OPPONENT, PARTNER, Guests, Invitations
from bot.challenges.wishes import Wishes
from bot.common.caller import Person
from bot.common.games import HostedGame
from bot.common.jobs import Jobs, job_about
from bot.common.refusal import Refusal
from bot.common.screen import Screen
from bot.discord_io.answer import ReplyMode, follow_up
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.request import Request
from bot.discord_io.routes import Routes
from bot.table.commands.visibility import posted, shown
from bot.table.jobs.public_tables import PublicTables
from bot.table.service.dealer import Terms
from bot.table.service.matches import Matches
from bot.table.service.messages import MatchMessages
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from engine.game import Level
from storage.models.match import Ending, Match, Pace, Status
from storage.usual_challenges import Usual

# An invitation that has had no message for this long never will.
POSTED_WITHIN = timedelta(seconds=30)

routes = Routes()


@routes.command("{game} challenge", ReplyMode.PUBLIC, offered=lambda game: not game.is_solitaire)
async def challenge(
    request: Request,
    game: HostedGame,
    opponent: discord.User | None = None,
    length: int | None = None,
    seats: int | None = None,
    clock: Pace = Pace.LIVE,
    partner: discord.User | None = None,
) -> Screen:
    request.caller.require_company()
    named = {seat: user for seat, user in ((OPPONENT, opponent), (PARTNER, partner)) if user}
    for user in named.values():
        if not user.bot:
            reach.require_reach(request, user)
    return await send(request, Terms(game, seats or (4 if partner else None), length, clock), named)


async def send(request: Request, terms: Terms, named: Mapping[int, reach.User]) -> Screen:
    """Sends a challenge, and remembers its choices."""
    if any(user.bot for user in named.values()):
        raise Refusal("challenge-bot", game=terms.game.name)
    if PARTNER in named and terms.form.seats <= PARTNER:
        raise Refusal("partner-needs-four")
    guests = {seat: await reach.guest_of(request, user) for seat, user in named.items()}
    screen = await _offer(request, terms, guests)
    ids = (guests[seat].id if seat in guests else None for seat in (OPPONENT, PARTNER))
    usual = Usual(terms.game.name, terms.form.seats, terms.target or 0, terms.pace, *ids)
    request.afterwards.append(partial(request.services[Wishes].remember, request.caller, usual))
    return screen


@routes.button(actions.OpenChallenge, ReplyMode.PUBLIC)
async def press_challenge(request: Request, action: actions.OpenChallenge) -> Screen:
    game = request.games.named(action.game)
    if game.is_solitaire:
        raise Refusal("unknown")
    return await challenge(request, game, seats=action.seats)


@routes.button(actions.ChallengeAgain, ReplyMode.PUBLIC)
async def challenge_again(request: Request, action: actions.ChallengeAgain) -> Screen:
    table, own = await request.services[Matches].own(request.caller, action.match)
    standing = await request.services[Invitations].rematch_of(request.caller, table.match)
    if standing and await _still_stands(request, standing):
        return _already(request, standing)
    if table.match.has_erased_member:
        raise Refusal("rematch-erased")
    return await _invite(request, Terms.of(table), await _others(request, table.match, own), table.match.id)


@routes.button(actions.AskAgain, ReplyMode.PUBLIC)
async def ask_again(request: Request, action: actions.AskAgain) -> Screen:
    """For somebody who had no seat in the lapsed invitation, it is an open challenge on the same terms."""
    table = await request.services[MatchStore].find(request.caller, action.match)
    match, own = table.match, table.match.seat_of(request.caller.person.id)
    if match.ending is not Ending.LAPSED or match.has_begun:
        raise Refusal("unknown")
    if own is None:
        return await _offer(request, Terms.of(table), {})
    return await _offer(request, Terms.of(table), await _others(request, match, own), match.follows)


@routes.button(actions.StopPings, ReplyMode.PRIVATE)
async def stop_pings(request: Request, action: actions.StopPings) -> Screen:
    game = request.games.named(action.game).name
    await request.services[Wishes].stop_pings(action.server, request.caller.person.id, game)
    return Screen(request.say("pings-stopped", game=request.say(f"choice-{game}")))


@routes.button(actions.Accept, ReplyMode.UPDATE)
@routes.button(actions.Join, ReplyMode.UPDATE)
async def join(request: Request, action: actions.Accept | actions.Join) -> Screen:
    side = action.side if isinstance(action, actions.Join) else None
    return shown(request, await request.services[Invitations].join(request.caller, action.match, side))


@routes.button(actions.Leave, ReplyMode.UPDATE)
async def leave(request: Request, action: actions.Leave) -> Screen:
    return shown(request, await request.services[Invitations].leave(request.caller, action.match))


@routes.button(actions.Start, ReplyMode.UPDATE)
async def start(request: Request, action: actions.Start) -> Screen:
    return shown(request, await request.services[Invitations].start(request.caller, action.match))


@routes.button(actions.Decline, ReplyMode.UPDATE)
@routes.button(actions.Withdraw, ReplyMode.UPDATE)
async def turn_down(request: Request, action: actions.Decline | actions.Withdraw) -> Screen:
    ending = Ending.DECLINED if isinstance(action, actions.Decline) else Ending.WITHDRAWN
    return shown(request, await request.services[Invitations].turn_down(request.caller, action.match, ending))


async def _others(request: Request, match: Match, own: int) -> Guests:
    """The rest of a table, in its order from this seat."""
    guests: dict[int, Person | Level] = {}
    for number, seat in enumerate([*match.seats[own + 1 :], *match.seats[:own]], 1):
        if seat.user_id and not seat.is_free:
            guests[number] = await reach.still_here(
                request, Person(seat.user_id, seat.name or "", seat.locale)
            )
        elif seat.level:
            guests[number] = seat.level
    return guests


async def _offer(request: Request, terms: Terms, guests: Guests, follows: str | None = None) -> Screen:
    """A challenge that names no opponent joins the oldest that agrees, or else calls for players."""
    invitations, caller, partner = request.services[Invitations], request.caller, guests.get(PARTNER)
    if follows or set(guests) - {PARTNER} or isinstance(partner, Level):
        return await _invite(request, terms, guests, follows)
    async with invitations.one_at_a_time(caller):
        for match in await invitations.agreeing(caller, terms, partner):
            others = [match.seats[0].user_id or 0, *([partner.id] if partner else [])]
            if (
                reach.caller_sees(request, match)
                and await reach.all_see(request, match, others)
                and await _still_stands(request, await request.services[MatchStore].load(match.id))
                and (table := await invitations.meet(caller, match.id, partner))
            ):
                screen = posted(request, table)
                told = screens.met(match, request.say)
                request.afterwards.append(partial(follow_up, request.interaction, told, private=True))
                return screen
        return await _invite(request, terms, guests, calls_out=not caller.tokens_only)


async def _invite(
    request: Request, terms: Terms, guests: Guests, follows: str | None = None, *, calls_out: bool = False
) -> Screen:
    services = request.services
    table, is_new = await services[Invitations].invite(request.caller, terms, guests, follows)
    if not is_new and not await _still_stands(request, table):
        table, is_new = await services[Invitations].invite(request.caller, terms, guests, follows)
    if not is_new:
        return _already(request, table)

    async def once_seen() -> None:
        if request.posted is None:
            await services[MatchMessages].table_lost(table)
        elif calls_out:
            await services[Jobs].add_alone(job_about(table.match, CALL_OUT))

    screen = shown(request, table)
    request.afterwards.append(once_seen)
    return screen


def _already(request: Request, table: Table) -> Screen:
    match = table.match
    has_joined = match.seat_of(request.caller.person.id) in match.players[1:]
    is_in_the_way = match.status is Status.INVITED and not has_joined
    return posted(request, table, note="note-already-invited" if is_in_the_way else None)


async def _still_stands(request: Request, table: Table) -> bool:
    """Discord does not say when a message is deleted, so an edit finds out if the invitation is there."""
    match, services = table.match, request.services
    if match.status is not Status.INVITED:
        return True
    if match.table:
        with suppress(*UNDELIVERED):
            await services[PublicTables].update(match.id, force=True)
    elif utc_now() - match.started_at > POSTED_WITHIN:
        await services[MatchMessages].table_lost(table)
    return (await services[MatchStore].load(match.id)).match.status is not Status.CANCELLED

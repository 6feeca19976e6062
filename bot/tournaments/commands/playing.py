"""The buttons of a tournament's post, and the commands that anybody may use."""

import discord

from bot.common.refusal import Refusal
from bot.common.screen import Screen
from bot.discord_io.answer import ReplyMode
from bot.discord_io.request import Request, is_on_private, person_of
from bot.discord_io.routes import Routes, own_page
from bot.table.commands.visibility import posted
from bot.table.service.store import MatchStore
from bot.tournaments import actions
from bot.tournaments.commands.organising import Typed, under_way
from bot.tournaments.screens import posts, results
from bot.tournaments.screens.personal import partner_page
from bot.tournaments.screens.rounds import page_of
from bot.tournaments.service.entering import Entering
from bot.tournaments.service.organising import Tournaments, chosen
from bot.tournaments.service.progress import contender
from bot.tournaments.service.store import Overview, TournamentStore
from storage.models.match import Status
from storage.models.tournament import Tournament, TournamentStage

FINISHED_LISTED = 3

routes = Routes()


@routes.command("tournament list", ReplyMode.PRIVATE)
async def list_all(request: Request) -> Screen:
    service = request.services[Tournaments]
    unfinished = await service.listed(request.caller)
    finished = await service.listed(request.caller, [TournamentStage.FINISHED], FINISHED_LISTED)
    # Discord does not say when a message is deleted, and whoever asks may be looking for one.
    request.afterwards.append(lambda: request.services[TournamentStore].redraw(*unfinished))
    return posts.listed([*unfinished, *finished], request.say)


@routes.command("tournament partner", ReplyMode.PRIVATE, tournament=under_way)
async def ask_partner(request: Request, member: discord.User, tournament: Typed | None = None) -> Screen:
    cups = await request.services[Tournaments].listed(request.caller)
    for_pairs = [one for one in cups if one.side_size > 1 and one.stage is TournamentStage.OPEN]
    found = chosen(cups if tournament else for_pairs or cups, tournament)
    if member.bot or not isinstance(member, discord.Member):
        raise Refusal("partner-unavailable")
    await request.services[Entering].invite(request.caller, found.id, person_of(member))
    return await my_partner(request, actions.MyPartner(tournament=found.id))


@routes.button(actions.MyPartner, ReplyMode.PRIVATE)
async def my_partner(request: Request, action: actions.AtTournament) -> Screen:
    return partner_page(await _tournament(request, action), request.caller.person.id, request.say)


@routes.button(actions.AcceptPartner, own_page)
async def accept_partner(request: Request, action: actions.AcceptPartner) -> Screen:
    await request.services[Entering].accept(request.caller, action.tournament, action.member)
    return await my_partner(request, action)


@routes.button(actions.CheckIn, ReplyMode.PRIVATE)
async def check_in(request: Request, action: actions.CheckIn) -> Screen:
    await request.services[Entering].join(request.caller, action.tournament)
    tournament = await _tournament(request, action)
    if not tournament.is_checking_in:
        return await open_copy(request, actions.OpenTournament(tournament=tournament.id))
    return Screen(request.say("tournament-checked-in", name=posts.title(tournament, request.say)))


@routes.button(actions.JoinTournament, ReplyMode.UPDATE)
async def join(request: Request, action: actions.JoinTournament) -> Screen:
    await request.services[Entering].join(request.caller, action.tournament)
    return await _in_place(request, await _overview(request, action))


@routes.button(actions.LeaveTournament, ReplyMode.UPDATE)
async def leave(request: Request, action: actions.LeaveTournament) -> Screen:
    tournament = await _tournament(request, action)
    if tournament.stage is TournamentStage.RUNNING and contender(tournament, request.caller.person.id):
        request.reply_mode = ReplyMode.PRIVATE
        return posts.ask_to_withdraw(tournament, request.say)
    await request.services[Entering].leave(request.caller, action.tournament, TournamentStage.OPEN)
    return await _in_place(request, await _overview(request, action))


@routes.button(actions.QuitTournament, own_page)
async def withdraw(request: Request, action: actions.QuitTournament) -> Screen:
    await request.services[Entering].leave(request.caller, action.tournament, TournamentStage.RUNNING)
    return Screen(request.say("tournament-withdraw-done"))


@routes.button(actions.StartTournament, ReplyMode.UPDATE)
async def start(request: Request, action: actions.StartTournament) -> Screen:
    started = await request.services[Tournaments].start(request.caller, action.tournament)
    return await _in_place(request, started)


@routes.button(actions.MyMatch, ReplyMode.PRIVATE)
async def my_match(request: Request, action: actions.MyMatch) -> Screen:
    overview, member, say = await _overview(request, action), request.caller.person.id, request.say
    for match in overview.matches.values():
        if match.status is Status.OPEN and match.seat_of(member) is not None:
            return posted(request, await request.services[MatchStore].find(request.caller, match.id))
    note = say(_why_no_match(overview.tournament, member))
    return posts.post(overview, request.look, page_of(overview.tournament, member), note)


@routes.button(actions.OpenTournament, ReplyMode.PRIVATE)
async def open_copy(request: Request, action: actions.OpenTournament) -> Screen:
    overview = await _overview(request, action)
    return posts.post(overview, request.look, page_of(overview.tournament, request.caller.person.id))


def _on_private_copy(press: discord.Interaction) -> ReplyMode:
    """The public post always shows the first page, so other pages open in a private copy."""
    return ReplyMode.UPDATE if is_on_private(press) else ReplyMode.PRIVATE


@routes.button(actions.TournamentPage, _on_private_copy)
async def turn_page(request: Request, action: actions.TournamentPage) -> Screen:
    return posts.post(await _overview(request, action), request.look, action.page)


@routes.button(actions.TournamentRound, _on_private_copy)
async def open_round(request: Request, action: actions.TournamentRound) -> Screen:
    store = request.services[TournamentStore]
    overview = await store.overview(request.caller.guild_id, action.tournament, action.round)
    if not 1 <= (number := action.round or overview.tournament.round) <= overview.tournament.round:
        raise Refusal("unknown")
    return results.of_round(overview, number, action.page, request.say)


def _why_no_match(tournament: Tournament, user_id: int) -> str:
    """The message for a member who has no match just now."""
    if (entrant := contender(tournament, user_id)) is None:
        return "tournament-done" if tournament.entrant(user_id) else "refusal-tournament-not-in"
    return "tournament-no-partner" if entrant.waiting else "tournament-wait"


async def _tournament(request: Request, action: actions.AtTournament) -> Tournament:
    return await request.services[TournamentStore].get(request.caller.guild_id, action.tournament)


async def _overview(request: Request, action: actions.AtTournament) -> Overview:
    return await request.services[TournamentStore].overview(request.caller.guild_id, action.tournament)


async def _in_place(request: Request, overview: Overview) -> Screen:
    """In answer to a press on the post, on a private copy of it, or on a post that has been replaced."""
    if request.is_private:
        return posts.post(overview, request.look, page=0)
    tournament, store = overview.tournament, request.services[TournamentStore]
    pressed, look = request.interaction.message, await request.shared_look()
    assert pressed is not None
    if tournament.message_id not in (None, pressed.id):
        return posts.moved(tournament, look.say)
    if tournament.message_id is None:
        request.afterwards.append(lambda: store.posted(tournament, request.caller.place, pressed.id))
    # Answers to presses made together can arrive in any order, so a job draws the post once more.
    request.afterwards.append(lambda: store.redraw(tournament))
    return posts.post(overview, look)

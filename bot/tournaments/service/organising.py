"""What organisers ask of a tournament."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.common.admin_service import AdminService
from bot.common.calendar import Calendar
from bot.common.caller import Caller, Person
from bot.common.games import Games
from bot.common.refusal import GameName, Refusal
from bot.table.service.dealer import Dealer
from bot.tournaments.service import entries, series, start_times
from bot.tournaments.service.director import Director
from bot.tournaments.service.starter import Starter, is_check_in_due
from bot.tournaments.service.store import MOST_UNDER_WAY, Overview, TournamentStore, in_stage
from storage import servers, tournaments
from storage.models.match import Pace
from storage.models.tournament import UNDER_WAY, Exit, Format, Repeat, Tournament, TournamentStage

MOST_ROUNDS = 12
NEVER, NO_ROLE = "never", 0


class TournamentDeed(StrEnum):
    """In the admins' log."""

    CREATE = "tournament-create"
    EDIT = "tournament-edit"
    START = "tournament-start"
    CANCEL = "tournament-cancel"
    STOP = "tournament-stop"
    REMOVE = "tournament-remove"


class Plan(NamedTuple):
    """What an organiser chose. Whatever is left out stays as it is."""

    name: str | None = None
    starts: str | None = None  # As it was typed.
    pace: Pace | None = None
    rounds: int | None = None
    repeat: str | None = None  # A `Repeat`, or `NEVER`.
    seats: int | None = None
    role_id: int | None = None  # Or `NO_ROLE`.
    lengths: Mapping[str, int] = {}  # By the name of a game's option.


@dataclass
class Tournaments(AdminService):
    _store: TournamentStore
    _director: Director
    _starter: Starter
    _dealer: Dealer
    _calendar: Calendar
    _games: Games

    async def create(self, caller: Caller, game: str, format: Format, plan: Plan) -> Tournament:
        caller.require_organiser()
        caller.require_may_start(game)
        blank = Tournament(self._dealer.new_id(), *caller.place[:3], game, format, Pace.LIVE, self._now())
        blank = blank._replace(organiser_id=caller.person.id, seats=self._games.named(game).form().seats)
        tournament = self._planned(caller, blank, plan)
        if is_check_in_due(tournament, self._now()):
            tournament = tournament._replace(check_in_until=tournament.starts_at)
        async with self._database.write() as connection:
            await servers.ensure(connection, caller.guild_id)
            await servers.lock(connection, caller.guild_id)
            others = await tournaments.in_server(connection, caller.guild_id, UNDER_WAY, MOST_UNDER_WAY)
            if len(others) == MOST_UNDER_WAY:
                raise Refusal("too-many-tournaments", most=MOST_UNDER_WAY)
            await self._log(connection, caller, TournamentDeed.CREATE, tournament.id)
            await self._store.add(connection, tournament)
        return tournament

    async def edit(self, caller: Caller, tournament_id: str, plan: Plan) -> datetime | None:
        """Returns the start of the edition after this one, if it repeats."""
        caller.require_organiser()
        if plan == Plan():
            raise Refusal("nothing-to-edit")
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            changed = self._planned(caller, in_stage(locked.tournament, TournamentStage.OPEN), plan)
            if not is_check_in_due(changed, self._now()):
                changed = entries.with_check_in_reset(changed)
            elif changed.is_checking_in and plan.starts:
                changed = changed._replace(check_in_until=changed.starts_at)
            await self._log(locked.connection, caller, TournamentDeed.EDIT, tournament_id)
            await self._store.save(locked, changed if changed.side_size > 1 else entries.unpaired(changed))
        return series.next_start(changed, self._now(), self._calendar.of(caller.server).zone)

    async def listed(
        self, caller: Caller, stages: Collection[TournamentStage] = UNDER_WAY, limit: int = MOST_UNDER_WAY
    ) -> list[Tournament]:
        """The latest first."""
        caller.require_server()
        return await self._store.listed(caller.guild_id, stages, limit)

    async def named(self, caller: Caller, typed: str | None) -> Tournament:
        caller.require_organiser()
        return chosen(await self.listed(caller), typed)

    async def start(self, caller: Caller, tournament_id: str) -> Overview:
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            tournament = locked.tournament
            if caller.person.id != tournament.organiser_id:
                caller.require_organiser()
            if tournament.stage is TournamentStage.OPEN:
                if tournament.game in locked.server.games_off:
                    raise Refusal("game-off", game=GameName(tournament.game))
                if len(entries.expected(tournament)) < (fewest := entries.fewest_players(tournament)):
                    raise Refusal("tournament-too-few", fewest=fewest)
                await self._log(locked.connection, caller, TournamentDeed.START, tournament.id)
                await self._starter.begin(locked)
        return await self._director.advance(caller.guild_id, tournament_id)

    async def cancel(self, caller: Caller, tournament_id: str, *, whole_series: bool) -> Tournament:
        caller.require_organiser()
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            tournament = in_stage(locked.tournament, *UNDER_WAY)
            deed = TournamentDeed.STOP if whole_series else TournamentDeed.CANCEL
            await self._log(locked.connection, caller, deed, tournament.id)
            cancelled = tournament._replace(stage=TournamentStage.CANCELLED, ended_at=self._now())
            await self._store.save(locked, cancelled._replace(repeat=None) if whole_series else cancelled)
        return tournament

    async def remove(self, caller: Caller, tournament_id: str, member: Person) -> None:
        caller.require_organiser()
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            tournament = in_stage(locked.tournament, *UNDER_WAY)
            if (entrant := tournament.entrant(member.id)) is None or entrant.exit is Exit.REMOVED:
                raise Refusal("tournament-member-not-in")
            await self._log(locked.connection, caller, TournamentDeed.REMOVE, tournament.id, member.id)
            await self._store.save(locked, entries.without(tournament, member.id, Exit.REMOVED))

    def _planned(self, caller: Caller, known: Tournament, plan: Plan) -> Tournament:
        game = self._games.named(known.game)
        if plan.rounds and known.format is not Format.SWISS:
            raise Refusal("rounds-swiss-only")
        for option, value in plan.lengths.items():
            if game.lengths is None or option != game.lengths.option:
                raise Refusal("length-of-another-game", option=option, game=GameName(game.name))
            if value not in game.lengths.targets:
                offered = ", ".join(map(str, game.lengths.targets))
                raise Refusal("no-such-length", option=option, game=GameName(game.name), offered=offered)
        changed = known._replace(
            name=" ".join((plan.name or "").split()) or known.name,
            pace=plan.pace or known.pace,
            rounds=plan.rounds or known.rounds,
            rounds_asked=plan.rounds or known.rounds,
            repeat=None if plan.repeat == NEVER else Repeat(plan.repeat) if plan.repeat else known.repeat,
            seats=game.form(plan.seats or known.seats).seats,
            role_id=None if plan.role_id == NO_ROLE else plan.role_id or known.role_id,
            # The role is pinged with the permissions of whoever chose it.
            organiser_id=caller.person.id if plan.role_id else known.organiser_id,
            length=next(iter(plan.lengths.values()), known.length),
        )
        zone = self._calendar.of(caller.server).zone
        if plan.starts:
            changed = changed._replace(
                starts_at=start_times.read(plan.starts, self._now(), zone), obstacle=None
            )
        if changed.repeat and changed.starts_at is None:
            raise Refusal("repeat-needs-start")
        # A new start moves the whole series, unless it only makes up for an edition that was missed.
        if plan.repeat or (plan.starts and not series.makes_up(known, zone)):
            changed = changed._replace(repeats_from=changed.starts_at)
        return changed


def chosen(among: Collection[Tournament], typed: str | None) -> Tournament:
    """The one that has this id or name, or else the only one."""
    wanted = " ".join((typed or "").casefold().split())
    found = [one for one in among if not wanted or wanted in (one.id, (one.name or "").casefold())]
    if len(found) != 1:
        raise Refusal("which-tournament" if found else "no-tournament-under-way")
    return found[0]

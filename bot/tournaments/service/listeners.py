"""How tournaments follow matches that end, admins' voids and blocks, outages, and erasures."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.common.admin_service import ModerationListener
from bot.common.jobs import AT_ONCE, Jobs
from bot.common.member_data import MemberData, Section
from bot.common.outages import OutageListener
from bot.table.service.modes import mode_of
from bot.table.service.store import MatchListener
from bot.table.service.table import Table
from bot.tournaments.service import entries, progress
from bot.tournaments.service.forfeits import TOURNAMENT
from bot.tournaments.service.store import BRACKET, ROUNDS, Locked, TournamentStore
from storage import people, schema, tournaments
from storage.db.database import Connection
from storage.jobs import Job, Lane
from storage.models.match import Match
from storage.models.tournament import UNDER_WAY, Exit, Format, Tournament, TournamentStage
from storage.shards import Shards


@dataclass
class TournamentListener(MemberData, MatchListener, ModerationListener, OutageListener):
    other_tables = (schema.tournaments, schema.entrants)

    _store: TournamentStore
    _jobs: Jobs

    async def match_ended(self, connection: Connection, table: Table) -> None:
        await self._add_job(ROUNDS, connection, table.match)

    async def table_moved(self, connection: Connection, table: Table) -> None:
        await self._add_job(BRACKET, connection, table.match)

    async def match_voided(self, connection: Connection, match: Match) -> None:
        if tournament_id := await _tournament_of(connection, match):
            locked = await self._store.lock(connection, match.guild_id, tournament_id)
            own = (pairing for pairing in locked.tournament.pairings if pairing.match_id == match.id)
            changed = locked.tournament.with_pairings(*(one._replace(voided=match.voided) for one in own))
            await self._store.save(locked, progress.with_champion(changed))

    async def is_void_final(self, connection: Connection, match: Match) -> bool:
        """A knockout deals a voided match of its current round again, and the new one takes its place."""
        if mode_of(match) is not TOURNAMENT or match.winner is None:
            return False
        tournament_id = await tournaments.of_match(connection, match.id)
        if (cup := await tournaments.get(connection, tournament_id or "")) is None:
            return True  # No pairing has this match any more, so it has been replaced already.
        is_current = any(pairing.match_id == match.id for pairing in cup.of_round(cup.round))
        return is_current and cup.format is Format.KNOCKOUT and cup.stage is TournamentStage.RUNNING

    async def member_blocked(self, connection: Connection, guild_id: int, user_id: int) -> None:
        async for locked in self._of_member(connection, guild_id, user_id):
            await self._store.save(locked, progress.with_champion(_without(locked.tournament, user_id)))

    async def member_unblocked(self, connection: Connection, guild_id: int, user_id: int) -> None:
        async for locked in self._of_member(connection, guild_id, user_id):
            await self._store.save(locked, progress.with_champion(locked.tournament))

    async def after_outage(self, where: Shards | int, *, is_long: bool) -> None:
        async with self._database.write() as connection:
            cups = await tournaments.under_way(connection, where)
            await self._jobs.add(connection, *(Job(BRACKET, *cup, AT_ONCE, lane=Lane.NEWS) for cup in cups))

    async def export(self, user_id: int) -> AsyncIterator[Section]:
        async with self._database.read() as connection:
            entered, invited_to, organised = await tournaments.for_export(connection, user_id)
        yield "tournaments_entered", entered
        yield "tournaments_invited_to", invited_to
        yield "tournaments_organised", organised

    async def erase(self, connection: Connection, guild_id: int, user_id: int) -> None:
        """Their results stay, with no id. A block is found by id, so a blocked entrant is marked removed."""
        is_blocked = (await people.profile(connection, guild_id, user_id)).blocked
        async for locked in self._of_member(connection, guild_id, user_id):
            changed = _without(locked.tournament, user_id)
            if is_blocked and changed.round and (entrant := changed.entrant(user_id)):
                changed = entries.withdrawn(changed, entrant.number, Exit.REMOVED)
            changed = entries.with_id_erased(changed, user_id)
            if changed.organiser_id == user_id:
                changed = changed._replace(organiser_id=None)
            await self._store.save(locked, changed)

    async def _of_member(self, connection: Connection, guild_id: int, user_id: int) -> AsyncIterator[Locked]:
        for tournament_id in await tournaments.of_member(connection, guild_id, user_id):
            yield await self._store.lock(connection, guild_id, tournament_id)

    async def _add_job(self, kind: str, connection: Connection, match: Match) -> None:
        if tournament_id := await _tournament_of(connection, match):
            await self._jobs.add(connection, Job(kind, tournament_id, match.guild_id, AT_ONCE))


async def _tournament_of(connection: Connection, match: Match) -> str | None:
    return await tournaments.of_match(connection, match.id) if mode_of(match) is TOURNAMENT else None


def _without(tournament: Tournament, user_id: int) -> Tournament:
    """Takes a blocked or erased member out. To the others, it looks as if they had left."""
    entrant = tournament.entrant(user_id)
    if entrant is None or entrant.exit or tournament.stage not in UNDER_WAY:
        return tournament
    return entries.without(tournament, user_id, Exit.LEFT)

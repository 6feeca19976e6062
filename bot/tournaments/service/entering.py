"""What players ask of a tournament."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.common.caller import Caller, Person
from bot.common.refusal import Refusal
from bot.tournaments.service import entries, progress
from bot.tournaments.service.store import Locked, TournamentStore, in_stage
from storage import people
from storage.models.tournament import UNDER_WAY, Exit, TournamentStage


@dataclass
class Entering:
    _store: TournamentStore

    async def join(self, caller: Caller, tournament_id: str) -> None:
        """During check-in, this also checks the caller in."""
        async with self._entering(caller, tournament_id) as locked:
            if not entries.takes_latecomers(locked.tournament):
                in_stage(locked.tournament, TournamentStage.OPEN)
            await self._store.save(locked, entries.joined(locked.tournament, caller.person.id))

    async def invite(self, caller: Caller, tournament_id: str, guest: Person) -> None:
        async with self._entering(caller, tournament_id) as locked:
            tournament = in_stage(locked.tournament, TournamentStage.OPEN)
            if (await people.profile(locked.connection, caller.guild_id, guest.id)).blocked:
                raise Refusal("partner-unavailable")
            # An erasure looks for a member's id only in the servers that know them.
            await people.enrol(locked.connection, caller.guild_id, *guest)
            await self._store.save(locked, entries.invited(tournament, caller.person.id, guest.id))

    async def accept(self, caller: Caller, tournament_id: str, host_id: int) -> None:
        async with self._entering(caller, tournament_id) as locked:
            tournament = in_stage(locked.tournament, TournamentStage.OPEN)
            await self._store.save(locked, entries.accepted(tournament, caller.person.id, host_id))

    async def leave(self, caller: Caller, tournament_id: str, stage: TournamentStage) -> None:
        """`stage` is the one that the caller saw, since leaving costs more once it has begun."""
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            tournament = in_stage(locked.tournament, *UNDER_WAY)
            if progress.contender(tournament, caller.person.id) is None:
                raise Refusal("tournament-not-in")
            in_stage(tournament, stage)
            await self._store.save(locked, entries.without(tournament, caller.person.id, Exit.LEFT))

    @asynccontextmanager
    async def _entering(self, caller: Caller, tournament_id: str) -> AsyncIterator[Locked]:
        caller.require_unblocked()
        async with self._store.changing(caller.guild_id, tournament_id) as locked:
            await people.enrol(locked.connection, caller.guild_id, *caller.person)
            yield locked

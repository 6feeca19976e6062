"""The job that runs a tournament: it takes in results, pairs each round and starts its matches."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.common.calendar import Clock
from bot.common.caller import Person, Place
from bot.common.games import Games
from bot.common.jobs import handles
from bot.common.outages import Outages
from bot.common.refusal import Refusal
from bot.table.service import clocks, endings
from bot.table.service.duels import Duels
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from bot.tournaments.service import forfeits, progress
from bot.tournaments.service.forfeits import TOURNAMENT
from bot.tournaments.service.starter import Starter
from bot.tournaments.service.store import ROUNDS, Locked, Overview, TournamentStore, terms_of
from storage.db.database import Database
from storage.jobs import Job
from storage.models.match import Ending, Match, Pace, Status
from storage.models.tournament import Pairing, TournamentStage

TABLES_IN_A_TRANSACTION = 8
# No listener hears of a damaged match or of a table that can't be posted, so the job also runs on a timer.
LOOK_AGAIN = {Pace.LIVE: timedelta(minutes=15)}
LOOK_AGAIN_SLOWLY = timedelta(hours=6)
# The time that admins have to let the bot post again. Then nobody loses: the tournament is called off.
WAIT_FOR_A_TABLE = timedelta(days=1)


@dataclass
class Director:
    _database: Database
    _store: TournamentStore
    _matches: MatchStore
    _duels: Duels
    _starter: Starter
    _outages: Outages
    _games: Games
    _now: Clock

    @handles(ROUNDS)
    async def run(self, job: Job) -> datetime | None:
        """Does whatever is due. Each step commits alone, and a crash between two loses nothing."""
        overview = await self._store.overview(job.guild_id, job.subject)
        tournament = overview.tournament
        look_again = self._now() + LOOK_AGAIN.get(tournament.pace, LOOK_AGAIN_SLOWLY)
        if tournament.stage is TournamentStage.RUNNING and await self._has_waited_too_long(overview):
            async with self._store.changing(job.guild_id, job.subject) as locked:
                called_off = locked.tournament._replace(stage=TournamentStage.CANCELLED, ended_at=self._now())
                await self._store.save(locked, called_off)
            return self._now()
        if tournament.stage is TournamentStage.OPEN:
            return await self._starter.run_if_due(tournament)
        await self._stop_tables(overview)
        tournament = (await self.advance(job.guild_id, job.subject)).tournament
        while progress.unseated(tournament):
            async with self._store.changing(job.guild_id, job.subject) as locked:
                batch = progress.unseated(locked.tournament)[:TABLES_IN_A_TRANSACTION]
                seated = [await self._seat(locked, one) for one in batch]
                tournament = locked.tournament.with_pairings(*seated)
                await self._store.save(locked, tournament)
        return look_again if tournament.stage is TournamentStage.RUNNING else None

    async def advance(self, guild_id: int, tournament_id: str) -> Overview:
        """Takes in the results. Pairing is slow, so it runs unlocked, and again if anything changed."""
        while True:
            known = await self._store.overview(guild_id, tournament_id)
            changed = await asyncio.to_thread(progress.advanced, known.tournament, known.matches, self._now())
            if changed == known.tournament:
                return known
            async with self._store.changing(guild_id, tournament_id) as locked:
                if locked.tournament == known.tournament:
                    await self._store.save(locked, changed)
                    return known._replace(tournament=changed)

    async def _has_waited_too_long(self, overview: Overview) -> bool:
        """Whether a match has gone too long without a posted table, not counting outages."""
        now = self._now()
        waiting = [one.changed_at for one in overview.matches.values() if clocks.awaits_table(one)]
        if now - (since := min(waiting, default=now)) < WAIT_FOR_A_TABLE:
            return False
        async with self._database.read() as connection:
            lost = await self._outages.time_lost(connection, overview.tournament.guild_id, since, now)
        return now - since - lost >= WAIT_FOR_A_TABLE

    async def _seat(self, locked: Locked, pairing: Pairing) -> Pairing:
        connection, server, tournament = locked
        entrants = [tournament.seed(number) for number in pairing.players]
        # Partners sit opposite each other.
        players = [Person(one.user_id or 0, one.name or "") for one in entrants]
        players += [Person(one.partner_id, one.partner_name or "") for one in entrants if one.partner_id]
        table = await self._duels.arrange(
            connection,
            server,
            Place(tournament.guild_id, tournament.channel_id, tournament.parent_id),
            terms_of(tournament, self._games),
            TOURNAMENT,
            players,
            thread=True,
        )
        return pairing._replace(match_id=table.match.id)

    async def _stop_tables(self, overview: Overview) -> None:
        """Ends the open matches of a cancelled tournament, and those of a player who has been withdrawn."""
        tournament, stage = overview.tournament, overview.tournament.stage
        for pairing in tournament.of_round(tournament.round):
            match = overview.matches.get(pairing.match_id or "")
            gone = [seat for seat, number in enumerate(pairing.players) if tournament.seed(number).exit]
            if match and match.status is Status.OPEN and (gone or stage is TournamentStage.CANCELLED):
                stopped = partial(self._stopped, gone if stage is TournamentStage.RUNNING else [])
                # Loading a damaged match is refused, but also sets it aside, which ends it.
                with suppress(Refusal):
                    await self._matches.change(await self._matches.load(match.id), stopped)

    def _stopped(self, gone: list[int], table: Table) -> Match | None:
        """`gone` are the sides that have been withdrawn. If only one has, the other wins."""
        if table.match.status is not Status.OPEN:
            return None
        if len(gone) == 1:
            return forfeits.forfeited(table.match, gone[0], self._now())
        return endings.cancelled(table.match, Ending.UNATTENDED if gone else Ending.CALLED_OFF, self._now())

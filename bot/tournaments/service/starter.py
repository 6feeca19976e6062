"""A tournament's start: its check-in, and what happens when its time comes."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.common.calendar import Calendar, Clock
from bot.common.games import Games
from bot.common.outages import Outages
from bot.common.periods import ALL_TIME
from bot.leaderboards.service.ratings import START
from bot.tournaments.service import entries, progress, series
from bot.tournaments.service.store import Locked, TournamentStore, terms_of
from storage import standings
from storage.models.match import Pace
from storage.models.tournament import Obstacle, Tournament, TournamentStage

CHECK_IN = timedelta(minutes=15)
# A start that is later than this is missed: those who came on time will have gone.
LATEST_START = timedelta(minutes=15)


def has_check_in(tournament: Tournament) -> bool:
    return tournament.pace is Pace.LIVE and tournament.starts_at is not None


def is_check_in_due(tournament: Tournament, now: datetime) -> bool:
    starts_at = tournament.starts_at
    return starts_at is not None and has_check_in(tournament) and starts_at - CHECK_IN <= now


@dataclass
class Starter:
    _store: TournamentStore
    _outages: Outages
    _calendar: Calendar
    _games: Games
    _now: Clock

    async def run_if_due(self, tournament: Tournament) -> datetime | None:
        """Opens the check-in of an open tournament, or starts it. Returns when to look again."""
        if (starts_at := tournament.starts_at) is None:
            return None
        first_step = starts_at - CHECK_IN if has_check_in(tournament) else starts_at
        if self._now() < first_step:
            return first_step
        async with self._store.changing(tournament.guild_id, tournament.id) as locked:
            return await self._step(locked, starts_at) if locked.tournament == tournament else self._now()

    async def begin(self, locked: Locked) -> None:
        connection, _, tournament = locked
        members = [player.user_id for player in tournament.players]
        board = terms_of(tournament, self._games).form.key
        rows = await standings.of_players(connection, tournament.guild_id, members, [board], [ALL_TIME])
        ratings = dict.fromkeys(members, START) | {row.user_id: row.rating or START for row in rows}
        await self._store.save(locked, progress.begun(tournament, ratings))

    async def _step(self, locked: Locked, starts_at: datetime) -> datetime | None:
        connection, server, tournament = locked
        now = self._now()

        async def lost_since(moment: datetime) -> timedelta:
            return await self._outages.time_lost(connection, server.guild_id, min(moment, now), now)

        # Check-in is given back whatever an outage took from it.
        due = starts_at
        if has_check_in(tournament):
            due += await lost_since(max(starts_at - CHECK_IN, tournament.created_at))
        is_off = tournament.game in server.games_off
        lapsed = tournament._replace(stage=TournamentStage.LAPSED, ended_at=now, obstacle=None)
        if max(await lost_since(starts_at), now - due) > LATEST_START:
            next_start = series.next_start(tournament, now, self._calendar.of(server).zone)
            missed = tournament._replace(starts_at=next_start, obstacle=Obstacle.OUTAGE)
            await self._store.save(locked, entries.with_check_in_reset(missed))
        elif now < due:
            if not is_off:
                await self._store.save(locked, tournament._replace(check_in_until=due, obstacle=None))
            return due
        elif is_off:
            await self._store.save(locked, lapsed._replace(obstacle=Obstacle.GAME_OFF))
        elif len(entries.expected(tournament)) < entries.fewest_players(tournament):
            await self._store.save(locked, lapsed)
        else:
            await self.begin(locked)
        return None

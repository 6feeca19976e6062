"""Reading and saving tournaments, together with the jobs and announcements that a change causes.

A tournament is changed under its server's lock, which blocks, voids and erasures hold too. A match must be
locked before its server, so a transaction that has locked a tournament may add matches but not change them.
"""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from bot.announcements.service import Announcements
from bot.common.calendar import Calendar, Clock
from bot.common.caller import Place
from bot.common.games import Games
from bot.common.jobs import AT_ONCE, Jobs, job_about
from bot.common.refusal import Refusal
from bot.table.service.dealer import Dealer, Terms
from bot.tournaments.service import notices, series
from storage import jobs, servers, tournaments
from storage.db.database import Connection, Database
from storage.jobs import Job
from storage.models.match import Match
from storage.models.tournament import UNDER_WAY, Tournament, TournamentStage
from storage.servers import Server
from storage.tournaments import Title

ROUNDS = "rounds"  # The job that starts a tournament, takes in its results, and starts its next matches.
BRACKET = "bracket"  # The job that brings its post up to date.
TOURNAMENT_OPENED, TOURNAMENT_FINISHED = "tournament-opened", "tournament-finished"  # Its announcements.
MOST_UNDER_WAY = 10
# A tournament that the answer to its command has not posted by then is posted in its channel.
POSTED_WITHIN = timedelta(seconds=30)


class Overview(NamedTuple):
    tournament: Tournament
    matches: dict[str, Match]  # Of one round, which is the latest unless another was asked for. By id.
    moves: int = 0  # How many moves a typical match of it takes.


class Locked(NamedTuple):
    connection: Connection
    server: Server
    tournament: Tournament


@dataclass
class TournamentStore:
    _announcements: Announcements
    _database: Database
    _jobs: Jobs
    _dealer: Dealer
    _calendar: Calendar
    _games: Games
    _now: Clock

    async def get(self, guild_id: int, tournament_id: str) -> Tournament:
        async with self._database.read() as connection:
            return await _get(connection, guild_id, tournament_id)

    async def overview(self, guild_id: int, tournament_id: str, round: int = 0) -> Overview:
        async with self._database.read() as connection:
            tournament = await _get(connection, guild_id, tournament_id)
            matches = await tournaments.matches_of_round(connection, tournament, round or tournament.round)
        terms = terms_of(tournament, self._games)
        deals = terms.game.lengths.deals.get(terms.target or 0, 1) if terms.game.lengths else 1
        return Overview(tournament, matches, int(deals * len(terms.form.pack)))

    async def listed(
        self, guild_id: int, stages: Collection[TournamentStage], limit: int
    ) -> list[Tournament]:
        """The latest first."""
        async with self._database.read() as connection:
            ids = await tournaments.in_server(connection, guild_id, stages, limit)
            return [found for one in ids if (found := await tournaments.get(connection, one))]

    async def add(self, connection: Connection, tournament: Tournament) -> None:
        await tournaments.add(connection, tournament)
        post = job_about(tournament, BRACKET, tournament.created_at + POSTED_WITHIN)
        await self._jobs.add(connection, post, job_about(tournament, ROUNDS))

    async def titles(self, guild_id: int, user_id: int) -> list[Title]:
        async with self._database.read() as connection:
            return await tournaments.titles(connection, guild_id, user_id)

    async def titles_by_id(self, guild_id: int, ids: Collection[str]) -> dict[str, Title]:
        async with self._database.read() as connection:
            return await tournaments.titles_by_id(connection, guild_id, ids)

    @asynccontextmanager
    async def changing(self, guild_id: int, tournament_id: str) -> AsyncIterator[Locked]:
        async with self._database.write() as connection:
            await servers.ensure(connection, guild_id)
            yield await self.lock(connection, guild_id, tournament_id)

    async def lock(self, connection: Connection, guild_id: int, tournament_id: str) -> Locked:
        server = await servers.lock(connection, guild_id)
        return Locked(connection, server, await _get(connection, guild_id, tournament_id))

    async def save(self, locked: Locked, changed: Tournament) -> None:
        """Also adds the jobs that redraw its post and move it on, and opens a series' next edition."""
        connection, server, known = locked
        if changed == known:
            return
        if known.stage in UNDER_WAY and changed.stage not in UNDER_WAY:
            changed = changed._replace(season=server.season)
            # In the transaction that ends this edition, so the next one opens exactly once.
            if series.goes_on(changed):
                zone = self._calendar.of(server).zone
                await self.add(
                    connection, series.next_edition(changed, self._dealer.new_id(), self._now(), zone)
                )
        await tournaments.save(connection, known, changed)
        await self._announce(locked, changed)
        await self._jobs.add(connection, job_about(changed, ROUNDS), job_about(changed, BRACKET))

    async def posted(self, tournament: Tournament, place: Place, message_id: int) -> None:
        """This message is its post from now on, unless another has become that meanwhile."""
        async with self.changing(tournament.guild_id, tournament.id) as locked:
            if locked.tournament.post == tournament.post:
                moved = locked.tournament._replace(
                    channel_id=place.channel_id, parent_id=place.parent_id, message_id=message_id
                )
                await tournaments.save(locked.connection, locked.tournament, moved)
                await self._announce(locked, moved)

    async def add_jobs(self, tournament: Tournament, added: Collection[Job]) -> None:
        """Takes the tournament's lock, so that a change to it comes wholly before these jobs or after."""
        if added:
            async with self._database.write() as connection:
                await servers.lock(connection, tournament.guild_id)
                await self._jobs.add(connection, *added)

    async def is_any_waiting(self, wanted: Collection[Job]) -> bool:
        async with self._database.read() as connection:
            return any([await jobs.is_waiting(connection, job) for job in wanted])

    async def redraw(self, *shown: Tournament) -> None:
        if shown:
            await self._jobs.add_alone(*(job_about(one, BRACKET) for one in shown))

    async def _announce(self, locked: Locked, changed: Tournament) -> None:
        """The opening is announced only once there is a post to link to, which may be after the start."""
        connection, server, known = locked
        await self._jobs.add(connection, *notices.after_change(known, changed))
        if known.stage is TournamentStage.OPEN:
            pings = await jobs.of_server(connection, notices.POSTED_NOTICE, known.guild_id)
            untrue = (one._replace(due_at=AT_ONCE) for one in pings if notices.is_outdated(changed, one))
            await self._jobs.add(connection, *untrue)
        if changed.stage in UNDER_WAY and changed.post and not known.post:
            await self._announcements.ask(connection, server, TOURNAMENT_OPENED, known.id)
        if changed.stage is TournamentStage.FINISHED and known.stage is not TournamentStage.FINISHED:
            await self._announcements.ask(connection, server, TOURNAMENT_FINISHED, known.id)
        if changed._replace(entrants=(), pairings=()) != known._replace(entrants=(), pairings=()):
            for topic in (TOURNAMENT_OPENED, TOURNAMENT_FINISHED):
                await self._announcements.revise(connection, known.guild_id, topic, known.id)


def terms_of(tournament: Tournament, games: Games) -> Terms:
    game = games.named(tournament.game)
    target = game.lengths.targets.get(tournament.length or 0) if game.lengths else None
    return Terms(game, tournament.seats, target, tournament.pace)


def in_stage(tournament: Tournament, *stages: TournamentStage) -> Tournament:
    if tournament.stage not in stages:
        raise Refusal("tournament-begun" if tournament.stage in UNDER_WAY else "tournament-over")
    return tournament


async def _get(connection: Connection, guild_id: int, tournament_id: str) -> Tournament:
    """Another server's tournament does not exist, whoever asks."""
    tournament = await tournaments.get(connection, tournament_id)
    if tournament is None or tournament.guild_id != guild_id:
        raise Refusal("no-such-tournament")
    return tournament

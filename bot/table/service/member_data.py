"""A member's matches: exporting them, and leaving them when the member erases their data."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.common.calendar import Clock
from bot.common.games import Games
from bot.common.jobs import Jobs, deletion, job_about
from bot.common.member_data import MemberData, Section
from bot.common.refusal import Refusal
from bot.table.service import endings, match_jobs
from bot.table.service.duels import Duels
from bot.table.service.match_jobs import CORRECT, FOLLOWED_FOR, NOTICES
from bot.table.service.modes import mode_of
from bot.table.service.secrecy import still_secret
from bot.table.service.store import MatchStore
from bot.table.service.table import Table, record_of
from engine.game import Level
from storage import match_lists, member_matches, member_rows, notices, results, schema, servers
from storage.db.database import Connection
from storage.jobs import Job, Lane
from storage.matches import Cards
from storage.models.match import UNFINISHED, Match, Status
from storage.notices import Notice, Purpose
from storage.results import Result

MATCHES_AT_ONCE = 100

Row = dict[str, Any]


@dataclass
class MatchData(MemberData):
    other_tables = (schema.seats, schema.results)
    _jobs: Jobs
    _store: MatchStore
    _duels: Duels
    _now: Clock
    _games: Games

    async def export(self, user_id: int) -> AsyncIterator[Section]:
        async with self._database.read() as connection:
            ids = await member_matches.match_ids(connection, user_id)
        parts = [ids[first : first + MATCHES_AT_ONCE] for first in range(0, len(ids) or 1, MATCHES_AT_ONCE)]
        for part in parts:
            yield "results", await self._exported_results(part, user_id)
        for part in parts:
            yield "matches", await self._exported_matches(part, user_id)

    async def withdraw(self, user_id: int) -> None:
        """Their unfinished matches are given up first, and so is any that begins meanwhile."""
        while True:
            async with self._database.read() as connection:
                unfinished = await match_lists.unfinished(connection, user_id)
                guilds = await member_rows.servers_of(connection, user_id)
            if not unfinished:
                break
            for match in unfinished:
                # A damaged match is set aside by the attempt, which ends it too.
                with suppress(Refusal):
                    await self._give_up(await self._store.load(match.id), user_id)
        for guild_id in guilds:
            async with self._database.read() as connection:
                ids = await member_matches.matches_to_leave(connection, user_id, guild_id)
            for first in range(0, len(ids), MATCHES_AT_ONCE):
                await self._leave(guild_id, user_id, ids[first : first + MATCHES_AT_ONCE])

    async def erase(self, connection: Connection, guild_id: int, user_id: int) -> None:
        await member_matches.free_invitations(connection, guild_id, user_id)

    async def _exported_results(self, match_ids: Sequence[str], user_id: int) -> list[Row]:
        async with self._database.read() as connection:
            entries = await results.of_matches(connection, match_ids)
        return [_exported_result(entry, entries) for entry in entries if entry.user_id == user_id]

    async def _exported_matches(self, match_ids: Sequence[str], user_id: int) -> list[Row]:
        async with self._database.read() as connection:
            played = await match_lists.with_ids(connection, match_ids)
            posted = await notices.of_matches(connection, match_ids)
            secret = await still_secret(connection, [match for match, _ in played], self._now())
        return [
            _exported_match(match, posted.get(match.id, []), user_id)
            | {"record": None if match.id in secret else self._record(match, cards)}
            for match, cards in sorted(played, key=lambda game: game[0].started_at)
        ]

    def _record(self, match: Match, cards: Cards) -> Row | None:
        if match.status in UNFINISHED:
            return None
        if match.status is Status.DAMAGED or match.game not in self._games:
            return {"decks": cards.decks, "salt": cards.salt, "moves": cards.moves}
        return record_of(self._games[match.game].form_of(match), match, cards).to_json()

    async def _give_up(self, table: Table, user_id: int) -> None:
        match, seat, now = table.match, table.match.seat_of(user_id), self._now()
        if seat is None or match.status not in UNFINISHED:
            return
        if match.status is Status.INVITED:
            left = table.as_match(endings.without(match, seat, now))
        elif match.partners(seat):
            left = await self._duels.replaced(table, seat, Level.NORMAL)
        else:
            left = table.as_match(mode_of(match).abandoned(match, seat, now))
        await self._store.commit(table, left)

    async def _leave(self, guild_id: int, user_id: int, match_ids: Sequence[str]) -> None:
        async with self._database.write() as connection:
            played = await member_matches.lock_matches(connection, match_ids)
            await servers.lock(connection, guild_id)
            posted = await notices.of_matches(connection, match_ids)
            await member_matches.leave_matches(connection, user_id, match_ids)
            later = (
                job._replace(due_at=match.changed_at, lane=Lane.CORRECTIONS)
                for match in played
                for job in self._corrections(match, posted.get(match.id, []), user_id)
            )
            await self._jobs.add(connection, *later)

    def _corrections(self, match: Match, posted: Sequence[Notice], user_id: int) -> Iterator[Job]:
        """Jobs that take the member's name off this match's messages, or remove them if the match is gone."""
        if match.table or match.changed_at >= self._now() - FOLLOWED_FOR:
            yield job_about(match, CORRECT)
        if any(member != user_id for member in match.member_ids):
            if posted:
                yield job_about(match, NOTICES)
            return
        if match.table:
            yield match_jobs.retire(match, match.table)
        for post in posted:
            if post.purpose is Purpose.THREAD:
                yield match_jobs.unname(match, post.address)
            else:
                yield deletion(match.guild_id, post.address)


def _exported_result(own: Result, entries: Sequence[Result]) -> Row:
    """Each result notes the other players' ratings, so this member's are found in the others' results."""
    noted = (other for entry in entries if entry.match_id == own.match_id for other in entry.others)
    row = own._asdict() | {"ratings": next((other.ratings for other in noted if other.seat == own.seat), {})}
    del row["others"]
    return row


def _exported_match(match: Match, posted: Sequence[Notice], user_id: int) -> Row:
    number, seat = next(
        ((n, one) for n, one in enumerate(match.seats) if one.user_id == user_id), (None, None)
    )
    messages = [{"purpose": post.purpose, **post.address._asdict()} for post in posted]
    row = match._asdict() | {
        "seat": number,
        "side": seat and seat.side,
        "seat_state": seat and seat.state,
        "level": match.level,
        "ping": match.ping._asdict() if match.ping and match.turn == number else None,
        "messages": messages,
    }
    # Both hold other players' ids.
    del row["seats"], row["uniqueness_key"]
    return row

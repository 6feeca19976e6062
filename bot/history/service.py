"""Looking back at one's finished games."""

from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from bot.common.calendar import Clock
from bot.common.caller import Caller
from bot.common.refusal import Refusal
from bot.table.service.modes import mode_of, scripted_modes
from bot.table.service.secrecy import still_secret
from bot.table.service.store import MatchStore
from bot.table.service.table import Sight, Table
from storage import match_lists, recounts, results
from storage.db.database import Database
from storage.models.match import UNFINISHED, Match, Seat

PAGE_SIZE = 10


class PastGame(NamedTuple):
    match: Match
    seat: Seat  # The reader's.
    is_ranked: bool  # Whether it is on the boards for them.
    secret_until: datetime | None
    occasion: str | None = None  # What it was played for, as markdown.


@dataclass
class History:
    _database: Database
    _store: MatchStore
    _now: Clock

    async def page(self, caller: Caller, number: int) -> tuple[list[PastGame], bool]:
        """The latest first, and whether there are more."""
        guild_id, user_id, offset = caller.guild_id, caller.person.id, number * PAGE_SIZE
        async with self._database.read() as connection:
            found = await match_lists.history(
                connection, guild_id, user_id, scripted_modes(), offset, PAGE_SIZE + 1
            )
            entries = await results.of_matches(connection, [match.id for match in found])
            secret = await still_secret(connection, found, self._now())
        counted = {entry.match_id for entry in entries if entry.user_id == user_id and entry.counts}
        games = [
            PastGame(one, one.seats[one.seat_of(user_id) or 0], one.id in counted, secret.get(one.id))
            for one in found[:PAGE_SIZE]
        ]
        return games, len(found) > PAGE_SIZE

    async def finished(self, caller: Caller, match_id: str) -> tuple[Table, int]:
        """One of the caller's games whose cards are no longer secret, and their seat in it."""
        table = await self._store.find(caller, match_id)
        seat = table.seat_of(caller)
        await self._require_no_secrets(table.match)
        return table, seat

    async def step(self, caller: Caller, match_id: str, moves: int) -> tuple[Sight, int]:
        """The game as the caller saw it after so many moves, or as many as it had."""
        table = await self._store.find(caller, match_id)
        seat = table.match.seat_of(caller.person.id)
        if table.match.status in UNFINISHED or not mode_of(table.match).watchable:
            seat = table.seat_of(caller)
            await self._require_no_secrets(table.match)
        moves = min(moves, table.match.move_count)
        state = next(islice(table.record.positions(), moves, None))
        async with self._database.read() as connection:
            recounting = await recounts.of_server(connection, caller.guild_id)
        # A rating that is being recounted is left out.
        entries = [
            one._replace(rating_after=None) if one.board in recounting else one for one in table.results
        ]
        return table._replace(state=state, results=entries).seen_by(seat), moves

    async def _require_no_secrets(self, match: Match) -> None:
        if match.status in UNFINISHED:
            raise Refusal("not-finished")
        async with self._database.read() as connection:
            secret = await still_secret(connection, [match], self._now())
        if secret:
            raise Refusal("daily-secret", when=secret[match.id])

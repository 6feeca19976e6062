"""Looking back at one's finished games."""

from itertools import islice

from bot.services.daily import end_of, is_secret
from bot.services.keeper import Clock, Keeper
from bot.services.refusal import Refusal
from bot.services.table import Sight, Table
from bot.services.visits import Visit
from storage import matches
from storage.database import Database
from storage.match import UNFINISHED, Match

PAGE_SIZE = 10


class History:
    def __init__(self, database: Database, keeper: Keeper, now: Clock) -> None:
        self._database = database
        self._keeper = keeper
        self._now = now

    async def page(self, visit: Visit, number: int) -> tuple[list[Match], bool]:
        """The latest first, and whether there are more."""
        async with self._database.read() as connection:
            found = await matches.history(
                connection, visit.guild_id, visit.person.id, number * PAGE_SIZE, PAGE_SIZE + 1
            )
        return found[:PAGE_SIZE], len(found) > PAGE_SIZE

    async def unsealed(self, visit: Visit, match_id: str) -> tuple[Table, int]:
        """One of the visitor's games whose cards are no longer secret, and their seat in it."""
        table = await self._keeper.visit(visit, match_id)
        seat = table.seat_of(visit)
        if table.match.status in UNFINISHED:
            raise Refusal("not-finished")
        if is_secret(table.match, self._now()):
            raise Refusal("daily-secret", when=end_of(table.match.day))
        return table, seat

    async def step(self, visit: Visit, match_id: str, moves: int) -> tuple[Sight, int]:
        """The game as the visitor saw it after so many moves, or as many as it had."""
        table, seat = await self.unsealed(visit, match_id)
        moves = min(moves, table.match.move_count)
        state = next(islice(table.record.positions(), moves, None))
        return table._replace(state=state).seen_by(seat), moves

"""Bringing a board back in step with its results, after some were corrected.

A recount adds up the whole board as drafts, one short transaction at a time, and then publishes them. A match
that ends meanwhile is entered as usual and counted again by a later step, so the last leaves all of it right.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.announcements.service import REVISE
from bot.common.calendar import Clock
from bot.common.jobs import Jobs, job_of_server
from bot.leaderboards.service.tally import Tally
from bot.table.service.match_jobs import CORRECT, FOLLOWED_FOR
from bot.table.service.modes import mode_of
from storage import match_lists, recounts, results, servers, standings
from storage.db.database import Connection, Database
from storage.jobs import Job, Lane
from storage.recounts import Recount
from storage.results import Result
from storage.servers import Server

RECOUNT = "recount"
RESULTS_IN_A_STEP = 200
DRAFTS_IN_A_STEP = 300


@dataclass
class Recounts:
    _now: Clock
    _database: Database
    _jobs: Jobs

    def __post_init__(self) -> None:
        # However many servers are recounting, a press waits behind one step at most.
        self._one_at_a_time = asyncio.Lock()

    async def after_correction(
        self, connection: Connection, server: Server, changed: Sequence[Result]
    ) -> None:
        """`server` is as its lock returned it. A small board is done by the first step, taken at once."""
        for board in sorted({result.board for result in changed}):
            own = [result for result in changed if result.board == board]
            await recounts.unfreeze(connection, server.guild_id, board, _periods_of(own))
            await self._advance(connection, await self._begin(connection, server, board, own[0].sequence))

    async def of_every_board(self, guild_id: int) -> None:
        """Recounts although no result has changed, to mend standings that have gone wrong."""
        async with self._database.write() as connection:
            server = await servers.lock(connection, guild_id)
            for board in await recounts.boards(connection, guild_id):
                await self._begin(connection, server, board, server.sequence)

    async def step(self, guild_id: int) -> bool:
        """Takes one step of a recount, and says whether there is more to do."""
        async with self._one_at_a_time, self._database.write() as connection:
            if not await servers.exists(connection, guild_id):
                return False
            await servers.lock(connection, guild_id)
            recount = next(iter((await recounts.of_server(connection, guild_id)).values()), None)
            if recount is None:
                return await recounts.discard_drafts(connection, guild_id, DRAFTS_IN_A_STEP) > 0
            await self._advance(connection, recount)
            return True

    async def progress(self, guild_id: int) -> dict[str, int]:
        """For each board that is being recounted, the percentage of its results counted so far."""
        async with self._database.read() as connection:
            found = {}
            for board, recount in (await recounts.of_server(connection, guild_id)).items():
                latest = await results.latest_sequence(connection, guild_id, board)
                found[board] = min(99, 100 * recount.position // max(1, latest))
            return found

    async def _begin(self, connection: Connection, server: Server, board: str, since: int) -> Recount:
        """Starts the board's recount, in place of any that is under way."""
        earlier = (await recounts.of_server(connection, server.guild_id)).get(board)
        recount = Recount(
            server.guild_id, board, server.sequence, min(since, earlier.since if earlier else since)
        )
        await recounts.save(connection, recount)
        await self._jobs.add(connection, job_of_server(server.guild_id, RECOUNT))
        return recount

    async def _advance(self, connection: Connection, recount: Recount) -> None:
        if await self._count_some(connection, recount) and await _publish_some(connection, recount):
            await recounts.remove_uncounted(connection, recount)
            await recounts.remove(connection, recount)
            await self._jobs.add(connection, job_of_server(recount.guild_id, REVISE))

    async def _count_some(self, connection: Connection, recount: Recount) -> bool:
        """Adds the next results to the drafts, and says whether they were the last."""
        guild_id, board = recount.guild_id, recount.board
        some = await results.after(connection, guild_id, board, recount.position, RESULTS_IN_A_STEP)
        is_last = len(some) < RESULTS_IN_A_STEP
        # The limit may have cut the last match in two.
        stored = [result for result in some if is_last or result.sequence < some[-1].sequence]
        if stored:
            players = {result.user_id for result in stored}
            drafts = await recounts.drafts_of(connection, recount, players, _periods_of(stored))
            tally = Tally(drafts, await recounts.frozen(connection, guild_id, board))
            await self._rewrite(connection, recount, stored, await asyncio.to_thread(tally.enter, stored))
            await recounts.save_drafts(connection, recount, tally.standings.values(), published=False)
            await recounts.save(connection, recount._replace(position=stored[-1].sequence))
        return is_last

    async def _rewrite(
        self, connection: Connection, recount: Recount, stored: Sequence[Result], counted: Sequence[Result]
    ) -> None:
        """Stores what has changed, and has the tables that showed it drawn again, the latest first."""
        pairs = [
            (old, _without_stale_figures(new, recount.since))
            for old, new in zip(stored, counted, strict=True)
        ]
        await results.rewrite(connection, [new for old, new in pairs if new != old])
        if outdated := {new.match_id for old, new in pairs if _shown(new) != _shown(old)}:
            shown = await match_lists.with_tables(connection, outdated, self._now() - FOLLOWED_FOR)
            redraws = (
                Job(CORRECT, one, recount.guild_id, shown[one], lane=Lane.CORRECTIONS) for one in shown
            )
            await self._jobs.add(connection, *redraws)


async def _publish_some(connection: Connection, recount: Recount) -> bool:
    """Copies the next drafts into the standings, and says whether they were the last."""
    drafts = await recounts.unpublished(connection, recount, DRAFTS_IN_A_STEP)
    await standings.save(connection, drafts)
    await recounts.save_drafts(connection, recount, drafts, published=True)
    return len(drafts) < DRAFTS_IN_A_STEP


def _periods_of(some: Sequence[Result]) -> set[str]:
    return {period for result in some for period in mode_of(result).periods(result)}


def _without_stale_figures(result: Result, since: int) -> Result:
    """Ranks since the correction are dropped: working them out would need everybody's ratings then."""
    if not result.counts:
        result = result._replace(rating_before=None, rating_after=None, lifetime_rating=None, limited=False)
    return result._replace(rank_before=None, rank_after=None) if result.sequence >= since else result


def _shown(result: Result) -> tuple[int | None, ...]:
    return result.rating_before, result.rating_after, result.limited, result.rank_before, result.rank_after

"""A match's way in and out of storage: load it, then commit a change or learn that it came too late."""

import logging
from collections.abc import Callable
from datetime import datetime

from cachetools import LRUCache

from bot.services import ledger
from bot.services.refusal import Refusal
from bot.services.table import Table, is_ranked, record_of
from bot.services.visits import Visit
from engine.game import State
from engine.games import GAMES
from engine.record import IllegalRecord, MalformedRecord, Record
from storage import matches, results
from storage.database import Database
from storage.match import Ending, Match, Status
from storage.matches import Cards

Clock = Callable[[], datetime]

# Spares a replay of the whole match at every press.
STATES_KEPT = 2000

log = logging.getLogger(__name__)


class Damaged(Exception):
    """What is stored for a match does not replay. The message names the cause."""


class Keeper:
    def __init__(self, database: Database, now: Clock) -> None:
        self._database = database
        self._now = now
        self._states: LRUCache[str, tuple[Cards, State]] = LRUCache(STATES_KEPT)

    async def visit(self, visit: Visit, match_id: str) -> Table:
        """Another server's match does not exist, whoever asks."""
        return await self.load(match_id, visit.guild_id)

    async def load(self, match_id: str, guild_id: int | None = None) -> Table:
        """The match as it stands. One that is past its deadline is ended first."""
        async with self._database.read() as connection:
            found = await matches.get(connection, match_id)
            if found is None or guild_id not in (None, found[0].guild_id):
                raise Refusal("no-such-match")
            match, cards = found
            finished = match.status is Status.FINISHED
            entries = await results.of_match(connection, match_id) if finished else []
        table = Table(match, cards, await self._state(match, cards), entries)
        if match.deadline and match.deadline <= self._now():
            return await self._expire(table)
        return table

    async def commit(self, known: Table, changed: Table) -> Table | None:
        """None if the match moved on first. A last move, its results and the standings commit together."""
        match = changed.match
        async with self._database.write() as connection:
            if not await matches.replace(connection, known.match, match, changed.cards):
                return None
            if known.match.status is Status.OPEN and match.status is Status.FINISHED and is_ranked(match):
                changed = changed._replace(results=await ledger.enter(connection, changed))
        self._keep(match, changed.cards, changed.state)
        log.info("server=%s match=%s move=%s %s", match.guild_id, match.id, match.move_count, match.status)
        return changed

    async def change(self, table: Table, change: Callable[[Table], Match | None]) -> Table:
        """Apply a change, asking again whenever the match moves on meanwhile. None leaves it as it is."""
        while match := change(table):
            if committed := await self.commit(table, table._replace(match=match)):
                return committed
            table = await self.load(table.match.id)
        return table

    def finished(self, match: Match, ending: Ending, loser: int) -> Match:
        winner = 1 - loser if GAMES[match.game].seats > 1 else None
        return self._closed(match, Status.FINISHED, ending)._replace(winner=winner)

    def cancelled(self, match: Match, ending: Ending) -> Match:
        return self._closed(match, Status.CANCELLED, ending)

    def _closed(self, match: Match, status: Status, ending: Ending) -> Match:
        return closed(match, status)._replace(ending=ending, changed_at=self._now())

    async def _expire(self, table: Table) -> Table:
        match = table.match
        if match.status is Status.INVITED:
            ended = self.cancelled(match, Ending.LAPSED)
        else:
            ended = self.finished(match, Ending.EXPIRED, loser=match.turn)
        return await self.commit(table, table._replace(match=ended)) or await self.load(match.id)

    async def _state(self, match: Match, cards: Cards) -> State:
        if match.status is Status.DAMAGED:
            raise Refusal("damaged")
        kept = self._states.get(match.id)
        if kept and kept[0] == cards:
            return kept[1]
        try:
            state = replay(match, cards)
        except Damaged as damage:
            log.error("server=%s match=%s set aside: %s", match.guild_id, match.id, damage)
            await set_aside(self._database, match)
            raise Refusal("damaged") from damage
        self._keep(match, cards, state)
        return state

    def _keep(self, match: Match, cards: Cards, state: State) -> None:
        if match.status is Status.OPEN:
            self._states[match.id] = (cards, state)
        else:
            self._states.pop(match.id, None)


def replay(match: Match, cards: Cards) -> State:
    """The position that the stored cards give, checked as strictly as a downloaded record."""
    if match.game not in GAMES:
        raise Damaged(f"unknown game {match.game!r}")
    try:
        record = Record.from_json(record_of(match, cards).to_json() | {"hash": match.seal})
        state = record.replay()
    except (MalformedRecord, IllegalRecord) as fault:
        raise Damaged(fault) from fault
    if len(record.moves) != match.move_count:
        raise Damaged(f"{len(record.moves)} moves are stored, not {match.move_count}")
    return state


def closed(match: Match, status: Status) -> Match:
    return match._replace(status=status, slot=None, deadline=None, claimable_at=None)


async def set_aside(database: Database, match: Match) -> None:
    """Its cards stay as they are, for an operator to look at, and its player may start another game."""
    async with database.write() as connection:
        await matches.replace(connection, match, closed(match, Status.DAMAGED))

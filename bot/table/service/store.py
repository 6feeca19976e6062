"""A match's way in and out of storage: load it, then commit a change or learn that it came too late."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from bot.common.calendar import Clock
from bot.common.caller import Caller
from bot.common.games import Games
from bot.common.jobs import Jobs, deletion, job_about, job_server
from bot.common.outages import Outages
from bot.common.refusal import Refusal
from bot.common.services import Services
from bot.common.time_lost import out_since
from bot.table.service import clocks, endings, match_jobs, places
from bot.table.service.match_jobs import CLOCK, NOTICES, REDRAW
from bot.table.service.modes import mode_of
from bot.table.service.table import Table, record_of
from engine.game import State
from engine.record import IllegalRecord, MalformedRecord, Record
from storage import jobs, matches, results
from storage.db.database import Connection, Database
from storage.jobs import Job
from storage.matches import Cards
from storage.models.match import UNFINISHED, Ending, Match, Status
from storage.results import Result

# Runs in the transaction of a change, and is given the table as it is being stored.
Effect = Callable[[Connection, Table], Awaitable[object]]

# Spares a read, and a replay of the whole match, at every press.
TABLES_KEPT = 2000

log = logging.getLogger(__name__)


class Damaged(Exception):
    """What is stored for a match does not replay. The message names the cause."""


class Outcome(NamedTuple):
    table: Table
    # False if nothing was changed: an unfinished game was found instead, or the press came too late.
    done: bool


class MatchListener:
    """Each method runs in the transaction of the change."""

    async def results_of(self, connection: Connection, table: Table) -> list[Result]:
        """Enter a ranked match that has just finished. The table carries what this returns from then on."""
        return []

    async def match_ended(self, connection: Connection, table: Table) -> None:
        """However it ended."""

    async def table_moved(self, connection: Connection, table: Table) -> None:
        """The public table of an open match is now another message."""


@dataclass
class MatchStore:
    _services: Services
    _database: Database
    _games: Games
    _jobs: Jobs
    _outages: Outages
    _now: Clock

    def __post_init__(self) -> None:
        self._tables: LRUCache[str, Table] = LRUCache(TABLES_KEPT)

    async def find(self, caller: Caller, match_id: str) -> Table:
        """Another server's match does not exist, whoever asks. Nor does another chat's, to a stranger."""
        table = await self.load(match_id, caller)
        if places.is_played_elsewhere(table.match, caller):
            raise Refusal("other-chat", link=table.match.link)
        return table

    async def recall(self, caller: Caller, match_id: str, move_number: int) -> Table:
        """`find`, but from memory if possible. Use it only before a commit, which notices a stale table."""
        await self._outages.save()
        kept = self._tables.get(match_id)
        if (
            kept
            and _stands_as_seen(kept.match, caller, move_number)
            and not clocks.is_overdue(kept.match, self._now())
        ):
            return kept
        return await self.find(caller, match_id)

    async def last_known(self, match_id: str) -> Table:
        """As this process last read or changed it. Another process's change is loaded by its redraw."""
        return self._tables.get(match_id) or await self.load(match_id)

    async def changed_from(self, match_id: str, version: int | None) -> Table:
        """`load`, but from memory if this process made the change that followed that version."""
        kept = self._tables.get(match_id)
        if kept and kept.match.status is Status.OPEN and kept.match.version - 1 == version:
            return self._remember(kept)
        return await self.load(match_id)

    async def load(self, match_id: str, caller: Caller | None = None) -> Table:
        """The match as it stands: given back the time of any outage, and ended if its time is up."""
        await self._outages.save()
        earlier = self._tables.get(match_id)
        try:
            table, current = await self._read(match_id, caller)
        finally:
            # Forget the remembered table even if the read failed, since the match may be gone or damaged.
            if self._tables.get(match_id) is earlier:
                self._tables.pop(match_id, None)
        table = self._remember(table)
        if current == table.match:
            return table
        return await self.commit(table, table.as_match(current)) or await self.load(match_id)

    async def add(self, connection: Connection, table: Table) -> bool:
        """False if another unfinished match holds its uniqueness key."""
        match = table.match
        if not await matches.add(connection, match, table.cards):
            return False
        await self._jobs.add(connection, match_jobs.clock(match, self._now()))
        return True

    async def commit(self, known: Table, changed: Table, also: Effect | None = None) -> Table | None:
        """None if the match changed first. A change, its results and what it causes commit together."""
        before, after = known.match, changed.match
        caused = list(self._jobs_caused(before, after))
        ends = before.status in UNFINISHED and after.status not in UNFINISHED

        async def replace(connection: Connection) -> Table | None:
            match = await matches.replace(connection, before, after, changed.cards)
            return match and changed.as_match(match)

        if also or caused or not _is_one_row(before, after):
            async with self._database.write() as connection:
                if stored := await replace(connection):
                    if ends:
                        stored = await self._ended(connection, stored)
                    elif after.status is Status.OPEN and before.table != after.table:
                        for listener in self._services.every(MatchListener):
                            await listener.table_moved(connection, stored)
                    # After the last move of a game alone, `Redraws.after_last_move` wakes the scheduler.
                    await self._jobs.add(connection, *caused, wakes=not (ends and is_played_out_alone(after)))
                    if also:
                        await also(connection, stored)
        else:
            stored = await self._database.write_one(replace)
        if stored:
            stored = self._remember(stored)
            log.info(
                "server=%s match=%s move=%s %s", after.guild_id, after.id, after.move_count, after.status
            )
        return stored

    async def apply(
        self, table: Table, change: Callable[[Table], Awaitable[Table | None]], also: Effect | None = None
    ) -> Outcome:
        """Apply a change, asking again whenever the match changes meanwhile. None leaves it as it is."""
        while changed := await change(table):
            if committed := await self.commit(table, changed, also):
                return Outcome(committed, done=True)
            table = await self.load(table.match.id)
        return Outcome(table, done=False)

    async def change(
        self, table: Table, change: Callable[[Table], Match | None], also: Effect | None = None
    ) -> Table:
        """The same, for a change that plays no card and awaits nothing."""

        async def changed(table: Table) -> Table | None:
            match = change(table)
            return table.as_match(match) if match and match != table.match else None

        return (await self.apply(table, changed, also)).table

    async def _read(self, match_id: str, caller: Caller | None) -> tuple[Table, Match]:
        """The table as it is stored, and its match once outages and deadlines are applied."""
        async with self._database.read() as connection:
            found = await matches.get(connection, match_id)
            if found is None or (caller and not places.is_known_to(found[0], caller)):
                raise Refusal("no-such-match")
            match, cards = found
            finished = match.status is Status.FINISHED
            entries = await results.of_match(connection, match_id) if finished else []
            current = await self._as_of_now(connection, match) if match.status in UNFINISHED else match
        state = await self._state(match, cards)
        return Table(self._games[match.game], match, cards, state, entries), current

    async def _as_of_now(self, connection: Connection, match: Match) -> Match:
        now = self._now()
        outages = await self._outages.since(connection, match.guild_id, clocks.counted_to(match))
        match = clocks.given_back(match, outages, now)
        if out_since(outages, match.guild_id) or not clocks.is_overdue(match, now):
            return match
        return mode_of(match).timed_out(match, now)

    async def _ended(self, connection: Connection, table: Table) -> Table:
        """Tells the listeners and stops the clock. Returns the table with any results."""
        listeners = self._services.every(MatchListener)
        if table.match.status is Status.FINISHED and table.match.ranked:
            entered = [one for listener in listeners for one in await listener.results_of(connection, table)]
            table = table._replace(results=entered)
        for listener in listeners:
            await listener.match_ended(connection, table)
        await jobs.cancel(connection, job_about(table.match, CLOCK))
        return table

    def _jobs_caused(self, known: Match, match: Match) -> Iterator[Job]:
        # Whoever plays alone sees each move in the answer to their press.
        visible = what_shows(known) != what_shows(match) or known.table != match.table
        if visible and (mode_of(match).shared or match.status is not Status.OPEN):
            yield job_about(match, REDRAW)._replace(details={"after_version": known.version})
        is_answered = known.status is Status.INVITED and match.status is not Status.INVITED
        if is_answered or (known.status is Status.OPEN and match.ending and mode_of(match).shared):
            yield job_about(match, NOTICES)
        # The clock job is moved only to an earlier time. If it runs too early it asks to run again
        # later, which spares most moves a statement.
        runs_by, due = clocks.job_runs_by(known, self._now()), clocks.next_moment(match, self._now())
        if runs_by and due and due < runs_by:
            yield job_about(match, CLOCK, due)
        if known.ping and known.ping != match.ping:
            yield deletion(job_server(match), known.ping)
        if known.table and known.table != match.table and (match.table or match.private):
            yield match_jobs.retire(match, known.table)

    async def _state(self, match: Match, cards: Cards) -> State:
        if match.status is Status.DAMAGED:
            raise Refusal("damaged")
        kept = self._tables.get(match.id)
        if kept and (kept.match.game, kept.cards) == (match.game, cards):
            return kept.state
        try:
            return replay(self._games, match, cards)
        except Damaged as damage:
            log.error("server=%s match=%s set aside: %s", match.guild_id, match.id, damage)
            await set_aside(self._database, match)
            if match.table:
                await self._jobs.add_alone(match_jobs.retire(match, match.table))
            raise Refusal("damaged") from damage

    def _remember(self, table: Table) -> Table:
        """Returns the table with its clock as it stands now."""
        table = table._replace(clock=clocks.turn_clock(table.match, self._now()))
        # A slow read may return after a later change was committed.
        kept = self._tables.get(table.match.id)
        if kept is None or kept.match.version <= table.match.version:
            self._tables[table.match.id] = table
        return table


def _is_one_row(before: Match, after: Match) -> bool:
    """Whether the change leaves the seats as they are, and is nothing that a listener hears of."""
    return (before.status, before.seats, before.table) == (after.status, after.seats, after.table)


def is_played_out_alone(match: Match) -> bool:
    return match.ending is Ending.PLAYED_OUT and not mode_of(match).shared


def _stands_as_seen(match: Match, caller: Caller, move_number: int) -> bool:
    """Whether a remembered match is at the pressed move, with the caller's present name and language."""
    is_at_the_move = match.status is Status.OPEN and match.move_number == move_number
    is_here = places.is_known_to(match, caller) and not places.is_played_elsewhere(match, caller)
    known = {(seat.name, seat.language) for seat in match.seats}
    return is_at_the_move and is_here and (caller.person.name, caller.preferences.language) in known


def what_shows(match: Match) -> Match:
    """The match without its bookkeeping: two that are equal here look the same."""
    return match._replace(
        version=0, message_id=None, ping_at=None, remind_at=None, ping=None, counted_to=None
    )


def replay(games: Games, match: Match, cards: Cards) -> State:
    """The position that the stored cards give, checked as strictly as a downloaded record."""
    form = next((form for form in games.forms if form.key == match.form), None)
    if form is None:
        raise Damaged(f"unknown game {match.form!r}")
    try:
        record = Record.from_json(record_of(form, match, cards).to_json() | {"hash": match.deck_hash}, form)
        state = record.replay()
    except (MalformedRecord, IllegalRecord) as fault:
        raise Damaged(fault) from fault
    if len(record.moves) != match.move_count:
        raise Damaged(f"{len(record.moves)} moves are stored, not {match.move_count}")
    return state


async def set_aside(database: Database, match: Match) -> None:
    """Closes a damaged match, so that its player may start another. Its cards stay for the operator."""
    async with database.write() as connection:
        await matches.replace(connection, match, endings.closed(match, Status.DAMAGED))

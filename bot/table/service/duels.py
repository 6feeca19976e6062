"""Matches between members: how they begin, and what to do about a player who is absent."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.common.calendar import Clock
from bot.common.caller import Caller, Person, Place
from bot.common.jobs import Jobs, job_about
from bot.common.refusal import Refusal
from bot.table.service import clocks, endings, match_jobs
from bot.table.service.computer import Computer
from bot.table.service.dealer import Dealer, Terms
from bot.table.service.match_jobs import REDRAW
from bot.table.service.modes import Mode, mode_of, scripted_modes
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from engine.game import Level
from storage import match_lists
from storage.db.database import Connection, Database
from storage.models.match import Ending, Match, SeatState, Status
from storage.servers import Server


@dataclass
class Duels:
    _database: Database
    _store: MatchStore
    _dealer: Dealer
    _computer: Computer
    _jobs: Jobs
    _now: Clock

    async def arrange(
        self,
        connection: Connection,
        server: Server,
        place: Place,
        terms: Terms,
        mode: Mode,
        players: Sequence[Person],
        *,
        thread: bool,
    ) -> Table:
        """Starts a match with nobody pressing, as in a tournament. Its clock waits for its table."""
        seats = [person.seated(SeatState.CALLED) for person in players]
        table = self._dealer.lay_table(server, place, terms, mode, seats)
        match = table.match._replace(
            turn_seconds=clocks.turn_seconds(terms.pace, server.turn_limit),
            wants_thread=thread and place.parent_id is None,
        )
        table = table.as_match(clocks.new_turn(match, self._now()))
        await self._store.add(connection, table)
        calls = (match_jobs.call(match, seat) for seat in match.players)
        await self._jobs.add(connection, job_about(match, REDRAW), *calls)
        return table

    async def begun(self, table: Table, caller: Caller) -> Table:
        """An invitation with every seat filled, as it is to be stored once the cards are dealt."""
        match, server = self._dealer.draw_lots(table.match), caller.server
        async with self._database.read() as connection:
            have_played = [
                await match_lists.has_finished(connection, member, match.game, scripted_modes())
                for member in match.member_ids
            ]
        match = match._replace(
            status=Status.OPEN,
            uniqueness_key=None,
            newcomer=not all(have_played),
            turn_seconds=match.turn_seconds or clocks.turn_seconds(match.pace, server.turn_limit),
            wants_thread=server.threads and match.parent_id is None and not match.tokens_only,
        )
        return await self._computer.play_on(table.as_match(match), presser=caller.person.id)

    async def looked(self, table: Table, seat: int) -> Table:
        """A mover who has opened their hand needs no ping, and one that was already sent is deleted."""
        shown = table.match.move_count

        def seen(table: Table) -> Match | None:
            if table.match.status is not Status.OPEN:
                return None
            match = mode_of(table.match).seen(table.match, seat, self._now())
            if (match.turn, match.move_count) != (seat, shown):
                return match
            return clocks.told(clocks.started(match, self._now()), self._now())._replace(ping=None)

        return await self._store.change(table, seen)

    async def claim(self, caller: Caller, match_id: str) -> Table:
        def claimed(table: Table) -> Match | None:
            seat, match = table.playing_seat_of(caller), table.match
            if match.status is not Status.OPEN or match.claimable_at is None:
                return None
            if match.seats[match.turn].side == match.seats[seat].side:
                raise Refusal("claim-own-turn" if match.turn == seat else "claim-partners-turn")
            if (when := self._time_left_until(match)) is not None:
                raise Refusal("claim-early", when=when)
            return endings.given_up(match, Ending.CLAIMED, match.turn, self._now())

        caller.require_unblocked()
        return await self._store.change(await self._store.find(caller, match_id), claimed)

    async def hand_over(self, caller: Caller, match_id: str) -> Table:
        """The partner of a player whose time has run out gives their seat to the computer."""

        async def handed_over(table: Table) -> Table | None:
            if (match := table.match).status is not Status.OPEN:
                return None
            if match.turn not in match.partners(table.playing_seat_of(caller)):
                raise Refusal("hand-over-partner-only")
            if (when := self._time_left_until(match)) is not None:
                raise Refusal("hand-over-early", when=when)
            return await self.replaced(table, match.turn, caller.server.level, caller.person.id)

        async def tell_the_replaced(connection: Connection, table: Table) -> None:
            absent = table.match.side(table.match.seats[table.seat_of(caller)].side)
            calls = (match_jobs.call(table.match, seat) for seat in absent if table.match.seats[seat].level)
            await self._jobs.add(connection, *calls)

        caller.require_unblocked()
        table = await self._store.find(caller, match_id)
        return (await self._store.apply(table, handed_over, tell_the_replaced)).table

    async def replaced(self, table: Table, seat: int, level: Level, presser: int | None = None) -> Table:
        """The table once the computer plays on for a member, who takes a loss."""
        match = table.match.with_seat(
            seat, table.match.seats[seat]._replace(level=level, state=SeatState.ABSENT)
        )
        for partner in match.partners(seat):
            # An offer to resign has nobody left to answer it.
            match = match.with_state(partner, SeatState.TAKEN)
        return await self._computer.play_on(table.as_match(match), presser=presser)

    def _time_left_until(self, match: Match) -> datetime | None:
        now = self._now()
        if clocks.awaits_token(match, now):
            raise Refusal("mover-untold")
        runs_out_at = clocks.runs_out_at(match, now)
        return runs_out_at if runs_out_at and runs_out_at > now else None

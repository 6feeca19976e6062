"""Playing: starting a game alone, moving, resigning and coming back."""

from dataclasses import dataclass

from bot.common.calendar import Clock
from bot.common.caller import Caller
from bot.common.refusal import Refusal
from bot.table.service import endings, open_games, places
from bot.table.service.computer import Computer
from bot.table.service.dealer import Dealer, Terms
from bot.table.service.modes import SOLO, Mode, mode_of, scripted_modes
from bot.table.service.store import MatchStore, Outcome
from bot.table.service.table import Table
from engine.game import IllegalMove, Level
from storage import match_lists, people
from storage.db.database import Database
from storage.matches import Cards
from storage.models.match import Ending, Match, Seat, SeatState, Status


@dataclass
class Matches:
    _database: Database
    _store: MatchStore
    _dealer: Dealer
    _computer: Computer
    _now: Clock

    async def start(
        self,
        caller: Caller,
        terms: Terms,
        mode: Mode = SOLO,
        *,
        level: Level | None = None,
        private: bool = False,
        cards: Cards | None = None,
        seat: int = 0,
    ) -> Outcome:
        """A new game, or else the caller's unfinished one of that form and mode, so none can be escaped.

        `cards` and `seat` open a set position. Computers take the other seats.
        """
        caller.require_may_start(terms.game.name)
        computer = Seat(level=level or caller.server.level)
        seats = [caller.seat if number == seat else computer for number in range(terms.form.seats)]
        table = await self._computer.play_on(
            self._dealer.lay_table(caller.server, caller.place, terms, mode, seats, cards)
        )
        uniqueness_key = f"{caller.guild_id}:{caller.person.id}:{terms.form.key}:{mode.name}"
        while True:
            async with self._database.write() as connection:
                await people.enrol(connection, caller.guild_id, *caller.person)
                newcomer = not await match_lists.has_finished(
                    connection, caller.person.id, terms.game.name, scripted_modes()
                )
                table = table.as_match(
                    table.match._replace(private=private, uniqueness_key=uniqueness_key, newcomer=newcomer)
                )
                if await self._store.add(connection, table):
                    await open_games.require_only_one(connection, table.match)
                    return Outcome(table, done=True)
                holder = await match_lists.holder_of(connection, uniqueness_key)
            # Loading ends a game that is past its deadline, which frees its key.
            if holder and (unfinished := await self._store.load(holder)).match.status is Status.OPEN:
                return Outcome(await self._brought_here(caller, unfinished, private), done=False)

    async def resume(self, caller: Caller, match_id: str) -> Table:
        caller.require_may_play_here()
        table, _ = await self.own(caller, match_id)
        return await self._brought_here(caller, table, private=False)

    async def own(self, caller: Caller, match_id: str) -> tuple[Table, int]:
        """The table and the caller's seat at it. The seat comes from who is asking, never from a button."""
        table = await self._store.find(caller, match_id)
        return table, table.seat_of(caller)

    async def unfinished(self, caller: Caller) -> list[Match]:
        """First those in which others wait for the caller, the most urgent first; then the latest.

        Last come those that are played in other chats, without the invitations, which anybody could send.
        """
        async with self._database.read() as connection:
            found = await match_lists.unfinished(connection, caller.person.id, caller.guild_id)
        waiting = [match for match in found if waits_for(match, caller.person.id)]
        waiting.sort(key=lambda match: match.claimable_at or match.deadline or match.changed_at)
        rest = [match for match in found if match not in waiting]
        ordered = waiting + sorted(rest, key=lambda match: mode_of(match).shared)
        away = [match for match in ordered if places.is_played_elsewhere(match, caller)]
        return [match for match in ordered if match not in away] + [one for one in away if one.has_begun]

    async def move(self, caller: Caller, match_id: str, move_number: int, move: str) -> Outcome:
        """Plays a move and the computers' replies, unless the match has moved on since it was shown."""

        async def played(table: Table) -> Table | None:
            match, seat = table.match, table.playing_seat_of(caller)
            caller.require_unblocked()
            if match.status is not Status.OPEN or match.move_number != move_number:
                return None
            if match.turn != seat:
                raise Refusal("not-your-turn")
            # To play on takes back an offer to resign.
            playing = table.as_match(match.with_state(seat, SeatState.TAKEN))
            try:
                return await self._computer.play_on(playing, move, caller.person.id)
            except IllegalMove as illegal:
                raise Refusal(illegal.rule) from None

        return await self._store.apply(await self._store.recall(caller, match_id, move_number), played)

    async def resign(self, caller: Caller, match_id: str) -> Table:
        """With a partner, this is only an offer until they resign too."""

        def resigned(table: Table) -> Match | None:
            match, seat = table.match, table.playing_seat_of(caller)
            if match.status is not Status.OPEN:
                return None
            if match.needs_partner_to_resign(seat):
                return match.with_state(seat, SeatState.RESIGNING)
            return endings.given_up(match, Ending.RESIGNED, seat, self._now())

        return await self._store.change(await self._store.find(caller, match_id), resigned)

    async def replace(self, caller: Caller, match_id: str) -> None:
        """End a table that a newer one takes the place of, with no result."""

        def replaced(table: Table) -> Match | None:
            is_open = table.match.status is Status.OPEN
            return endings.cancelled(table.match, Ending.REPLACED, self._now()) if is_open else None

        await self._store.change(await self._store.find(caller, match_id), replaced)

    async def count_open(self) -> int:
        async with self._database.read() as connection:
            return await match_lists.count_open(connection)

    async def _brought_here(self, caller: Caller, table: Table, private: bool) -> Table:
        """A private game moves to the caller's channel now. A public one moves once its table is posted."""

        def moved(table: Table) -> Match | None:
            match = table.match
            if mode_of(match).shared or not (private or match.private):
                return None
            return places.moved(match, caller.place, None)._replace(private=True)

        return await self._store.change(table, moved)


def waits_for(match: Match, user_id: int) -> bool:
    """Whether other members can't go on until this one acts."""
    seat = match.seat_of(user_id)
    if seat is None or not mode_of(match).shared:
        return False
    return match.turn == seat if match.status is Status.OPEN else match.seats[seat].state is SeatState.KEPT

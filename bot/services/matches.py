"""Playing: starting a game alone, moving, resigning and coming back."""

from datetime import timedelta
from typing import NamedTuple

from bot.services.computer import Computer
from bot.services.dealer import IDLE_LIMIT, Dealer
from bot.services.keeper import Clock, Keeper
from bot.services.refusal import Refusal
from bot.services.table import Table
from bot.services.visits import Visit
from engine.game import Game, IllegalMove, Level, State
from storage import matches, people
from storage.database import Database
from storage.match import Ending, Match, Mode, Status


class Outcome(NamedTuple):
    table: Table
    # False if the table is merely how things stand: an unfinished game, or one that a press came late for.
    done: bool


class Matches:
    def __init__(
        self, database: Database, keeper: Keeper, dealer: Dealer, computer: Computer, now: Clock
    ) -> None:
        self._database = database
        self._keeper = keeper
        self._dealer = dealer
        self._computer = computer
        self._now = now

    async def start(
        self,
        visit: Visit,
        game: Game,
        *,
        target: int | None = None,
        level: Level | None = None,
        practice: bool = False,
        private: bool = False,
    ) -> Outcome:
        """A new game, or the unfinished one of its kind, which starting over must not erase."""
        visit.require_may_start(game.name)
        target = target or game.standard_target
        mode = Mode.PRACTICE if practice else Mode.SOLO
        table = self._dealer.lay_table(visit, game, mode, target, self._dealer.shuffle(game, target))
        slot = f"{visit.guild_id}:{visit.person.id}:{game.name}"
        level = (level or visit.server.level) if game.seats > 1 else None
        while True:
            async with self._database.write() as connection:
                await people.enrol(connection, visit.guild_id, *visit.person)
                newcomer = not await matches.has_played(connection, visit.person.id, game.name)
                match = table.match._replace(level=level, private=private, slot=slot, newcomer=newcomer)
                if await matches.add(connection, match, table.cards):
                    return Outcome(table._replace(match=match), done=True)
                holder = await matches.holder_of(connection, slot)
            # Loading ends a game that is past its deadline, which frees the slot.
            if holder and (unfinished := await self._keeper.load(holder)).match.status is Status.OPEN:
                return Outcome(await self._brought_here(visit, unfinished, private), done=False)

    async def resume(self, visit: Visit, match_id: str) -> Table:
        visit.require_may_play_here()
        table, _ = await self.own(visit, match_id)
        return await self._brought_here(visit, table, private=False)

    async def own(self, visit: Visit, match_id: str) -> tuple[Table, int]:
        """The table and the visitor's seat at it. The seat comes from who is asking, never from a button."""
        table = await self._keeper.visit(visit, match_id)
        return table, table.seat_of(visit)

    async def unfinished(self, visit: Visit) -> list[Match]:
        """The latest first."""
        async with self._database.read() as connection:
            return await matches.open_for(connection, visit.guild_id, visit.person.id)

    async def move(self, visit: Visit, match_id: str, move_number: int, move: str) -> Outcome:
        """Play a move, if the match stands where the presser saw it. The computer's reply commits too."""
        table = await self._keeper.recall(visit, match_id, move_number)
        match, seat = table.match, table.seat_of(visit)
        visit.require_unblocked()
        if match.status is not Status.OPEN or match.move_count != move_number:
            return Outcome(table, done=False)
        if match.turn != seat:
            raise Refusal("not-your-turn")
        try:
            state, played = table.state.play(move), [move]
        except IllegalMove as illegal:
            raise Refusal(illegal.rule) from None
        while match.level and not state.over and state.turn != seat:
            played.append(await self._computer.choose(match.game, state.view(state.turn), match.level))
            state = state.play(played[-1])
        after = Table(self._advanced(match, visit, state, len(played)), table.cards.after(played), state)
        if committed := await self._keeper.commit(table, after):
            return Outcome(committed, done=True)
        return Outcome(await self._keeper.load(match_id), done=False)

    async def resign(self, visit: Visit, match_id: str) -> Table:
        table, seat = await self.own(visit, match_id)

        def resigned(table: Table) -> Match | None:
            is_open = table.match.status is Status.OPEN
            return self._keeper.finished(table.match, Ending.RESIGNED, loser=seat) if is_open else None

        return await self._keeper.change(table, resigned)

    async def count_open(self) -> int:
        async with self._database.read() as connection:
            return await matches.count_open(connection)

    async def _brought_here(self, visit: Visit, table: Table, private: bool) -> Table:
        """A game played alone follows its player, and once private stays so."""

        def moved(table: Table) -> Match | None:
            match = table.match
            here = match._replace(channel_id=visit.place.channel_id, private=private or match.private)
            return None if here == match or match.mode is Mode.DUEL else here

        return await self._keeper.change(table, moved)

    def _advanced(self, match: Match, mover: Visit, state: State, moves: int) -> Match:
        now = self._now()
        for number, score in enumerate(state.scores):
            seat = match.seats[number]
            seen_at = now if seat.user_id == mover.person.id else seat.seen_at
            match = match.with_seat(number, seat._replace(score=score, seen_at=seen_at))
        match = match._replace(move_count=match.move_count + moves, turn=state.turn, changed_at=now)
        if state.over:
            return self._keeper.finished(match, Ending.PLAYED_OUT, loser=1 - (state.winner or 0))
        if match.mode is Mode.DUEL:
            match = match._replace(claimable_at=now + timedelta(minutes=mover.server.turn_limit))
        # A daily game keeps the end of its day.
        return match if match.mode is Mode.DAILY else match._replace(deadline=now + IDLE_LIMIT)

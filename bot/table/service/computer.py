"""The computer's thinking, kept off the event loop: live moves first, then hints, then reviews."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

from bot.common.calendar import Clock
from bot.common.services import Closable
from bot.table.service import clocks, endings
from bot.table.service.modes import mode_of
from bot.table.service.table import Table
from storage.models.match import Ending

T = TypeVar("T")


@dataclass
class Computer(Closable):
    _now: Clock
    _chance: Random

    def __post_init__(self) -> None:
        # At least two, so that one slow move holds up no other.
        self._live = ThreadPoolExecutor(max(2, os.cpu_count() or 1), "computer", _lower_priority, (5,))
        self._hints = ThreadPoolExecutor(2, "hint", _lower_priority, (10,))
        self._reviews = ThreadPoolExecutor(1, "review", _lower_priority, (15,))

    async def play_on(self, table: Table, move: str | None = None, presser: int | None = None) -> Table:
        """After this move and the computer's replies, the table at a member's turn or at its end."""
        state, seats, mode = table.state, table.match.seats, mode_of(table.match)
        played = mode.moves_for(table.game, table.match, move) if move else []
        for one in played:
            state = state.play(one)
        while not state.over and (level := seats[state.turn].level):
            assert table.game.choose is not None
            view = table.game.private_view(state, state.turn, table.match, table.cards.signals)
            choose = partial(table.game.choose, view, level, self._chance.getrandbits(64))
            # Handing a quick move to a thread would cost more than making it.
            played.append(await self.run_move(choose) if level in table.game.slow_levels else choose())
            state = state.play(played[-1])
        match = table.match._replace(
            scores=state.scores,
            turn=state.turn,
            move_count=table.match.move_count + len(played),
            take_back_to=table.match.move_count if move and mode.coached else None,
        )
        if state.over:
            match = endings.finished(match, Ending.PLAYED_OUT, state.winner, self._now())
        else:
            match = clocks.new_turn(match, self._now(), presser)
        return Table(table.game, match, table.cards.after(played), state)

    async def run_move(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._live, work)

    def run_hint(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """A hint takes as long as dozens of moves, so no move queues behind one."""
        return asyncio.get_running_loop().run_in_executor(self._hints, work)

    async def run_review(self, work: Callable[[], T]) -> T:
        """For long work that nobody's turn waits on."""
        return await asyncio.get_running_loop().run_in_executor(self._reviews, work)

    def close(self) -> None:
        for threads in (self._live, self._hints, self._reviews):
            threads.shutdown(wait=False, cancel_futures=True)


def _lower_priority(niceness: int) -> None:
    # The event loop comes first. Only on Linux does a thread have a priority of its own.
    if sys.platform == "linux":
        os.nice(niceness)

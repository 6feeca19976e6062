"""The computer's thinking, kept off the event loop: live moves first, reviews when there is room."""

import asyncio
import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from typing import TypeVar

from engine.game import Level
from engine.games import COMPUTERS
from engine.mariaccia.players import SEARCHING, warm_up

T = TypeVar("T")

_WARM_UP = "from engine.mariaccia.players import warm_up; warm_up()"


@cache
def warming_up() -> threading.Thread:
    """Starts compiling the search, once a process. The thread ends when it is ready."""

    def compile_and_load() -> None:
        # Compiling holds the GIL for seconds; another process fills the cache, and this one only loads it.
        subprocess.run([sys.executable, "-P", "-c", _WARM_UP], check=False, capture_output=True)
        warm_up()
        # Start-up leaves some 200,000 objects, which each full collection would stop to walk.
        gc.freeze()

    thread = threading.Thread(target=compile_and_load, name="warm-up", daemon=True)
    thread.start()
    return thread


class Computer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        # At least two, so that one slow move holds up no other.
        self._live = ThreadPoolExecutor(max(2, os.cpu_count() or 1), "computer", _give_way, (5,))
        self._spare = ThreadPoolExecutor(1, "review", _give_way, (15,))

    async def choose(self, game: str, view: object, level: Level) -> str:
        seed = self._chance.getrandbits(64)
        if level not in SEARCHING:
            return COMPUTERS[game](view, level, seed)
        if warming_up().is_alive():
            # Nobody waits for the compiler: for those first seconds the rules of thumb stand in.
            return COMPUTERS[game](view, Level.NORMAL, seed)
        return await self.think(lambda: COMPUTERS[game](view, level, seed))

    async def think(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._live, work)

    async def ponder(self, work: Callable[[], T]) -> T:
        """For long work that nobody's turn waits on."""
        return await asyncio.get_running_loop().run_in_executor(self._spare, work)

    def close(self) -> None:
        for threads in (self._live, self._spare):
            threads.shutdown(wait=False, cancel_futures=True)


def _give_way(niceness: int) -> None:
    # The event loop comes first. Only on Linux does a thread have a priority of its own.
    if sys.platform == "linux":
        os.nice(niceness)

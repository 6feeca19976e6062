"""Limits how many requests run at once and how fast one member sends them, and refuses on overload."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from cachetools import TTLCache

from bot.common.refusal import Refusal

# Few enough at once that the event loop always has time to acknowledge those who wait.
AT_ONCE = 16
# A request that takes longer is waiting and not working, so it gives its slot to another.
SLOT_SECONDS = 1.0
# With so many requests admitted, a new one is deferred at once, since its answer will be late.
CROWD = 100
MOST_WAITING = 1000
# Work that may take seconds goes one at a time. In a longer queue, an interaction's token might expire.
MOST_WAITING_HEAVY = 50

# For each member. Past the burst their requests are spaced out, and past the longest delay refused.
BURST = 30
SPACING_SECONDS = 0.1
LONGEST_DELAY_SECONDS = 1.0


class RateLimit:
    def __init__(self) -> None:
        # Presses on tables have slots of their own, so pages open even while no move can be saved.
        self._slots = {at_table: asyncio.Semaphore(AT_ONCE) for at_table in (True, False)}
        self._held: dict[object, asyncio.Semaphore] = {}  # By task.
        self._admitted = 0
        self._heavy_turn = asyncio.Lock()
        self._heavy = 0
        self._closed = False
        # Each request is charged SPACING_SECONDS. This says when each member's charges will have run out.
        self._paid_off_at: TTLCache[int, float] = TTLCache(
            50_000, BURST * SPACING_SECONDS + LONGEST_DELAY_SECONDS, perf_counter
        )

    @property
    def is_crowded(self) -> bool:
        return CROWD <= self._admitted < MOST_WAITING

    @asynccontextmanager
    async def admit(self, user_id: int, *, at_table: bool = False) -> AsyncIterator[None]:
        if self._closed:
            raise Refusal("restarting")
        if self._admitted >= MOST_WAITING:
            raise Refusal("busy")
        delay = self._charge(user_id)
        self._admitted += 1
        try:
            if delay > 0:
                await asyncio.sleep(delay)
            async with self._slot(self._slots[at_table]):
                yield
        finally:
            self._admitted -= 1

    @asynccontextmanager
    async def heavy_work_slot(self) -> AsyncIterator[None]:
        """Runs the slow part of a request, one at a time. Meanwhile its slot goes to another request."""
        if self._heavy >= MOST_WAITING_HEAVY:
            raise Refusal("busy")
        self._heavy += 1
        self._release(asyncio.current_task())
        try:
            async with self._heavy_turn:
                if self._closed:
                    raise Refusal("restarting")
                yield
        finally:
            self._heavy -= 1

    def refund(self, user_id: int) -> None:
        """Takes back the charge for a move that was played: playing quickly is not flooding."""
        if (paid_off_at := self._paid_off_at.get(user_id)) is not None:
            self._paid_off_at[user_id] = paid_off_at - SPACING_SECONDS

    def close(self) -> None:
        self._closed = True

    @asynccontextmanager
    async def _slot(self, slots: asyncio.Semaphore) -> AsyncIterator[None]:
        task = asyncio.current_task()
        await slots.acquire()
        self._held[task] = slots
        lapse = asyncio.get_running_loop().call_later(SLOT_SECONDS, self._release, task)
        try:
            yield
        finally:
            lapse.cancel()
            self._release(task)

    def _release(self, task: object) -> None:
        if slots := self._held.pop(task, None):
            slots.release()

    def _charge(self, user_id: int) -> float:
        now = perf_counter()
        paid_off_at = max(now, self._paid_off_at.get(user_id, now)) + SPACING_SECONDS
        delay = paid_off_at - now - BURST * SPACING_SECONDS
        if delay > LONGEST_DELAY_SECONDS:
            raise Refusal("slow-down")
        self._paid_off_at[user_id] = paid_off_at
        return delay

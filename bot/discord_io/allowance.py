"""Keeps the bot's own requests within what Discord allows it. Answers to interactions are exempt."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter

import aiohttp
from cachetools import TTLCache

from storage.shards import Shards

# Discord allows 50 requests a second, for all of a bot's processes together.
# discord.py slows down only after it has been refused.
PER_SECOND, BURST = 44, 4
# A channel takes five edits in five seconds, most of which are left to the matches being played there.
BETWEEN_BACKGROUND_EDITS = 3.0
CHANNELS_REMEMBERED = 1000

_edited: ContextVar[list[str]] = ContextVar("The channels in which this task has edited or deleted")


@dataclass
class Allowance:
    _shards: Shards

    def __post_init__(self) -> None:
        self._spacing = self._shards.total / len(self._shards.own) / PER_SECOND
        # Each request is charged some time. These say when the charges so far will have run out:
        # the process's, and each channel's for background edits.
        self._paid_off_at = 0.0
        self._channels: TTLCache[str, float] = TTLCache(CHANNELS_REMEMBERED, 60, perf_counter)
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._take_turn)

    @asynccontextmanager
    async def in_the_background(self) -> AsyncIterator[None]:
        """Pauses after work that edited much in one channel. Pausing before would keep a message locked."""
        _edited.set(edited := list[str]())
        yield
        now = perf_counter()
        for channel in edited:
            self._channels[channel] = max(now, self._channels.get(channel, now)) + BETWEEN_BACKGROUND_EDITS
        paid_off_at = max((self._channels[channel] for channel in edited), default=now)
        if paid_off_at > now + BETWEEN_BACKGROUND_EDITS:
            await asyncio.sleep(paid_off_at - now - BETWEEN_BACKGROUND_EDITS)

    async def _take_turn(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        """First come, first served. Few background jobs run at once, so nobody waits behind many."""
        if "Authorization" not in request.headers:
            return
        if request.method in ("PATCH", "DELETE"):
            _edited.get([]).append(request.url.path.partition("/messages/")[0])
        now = perf_counter()
        self._paid_off_at = max(now, self._paid_off_at) + self._spacing
        if (delay := self._paid_off_at - now - BURST / PER_SECOND) > 0:
            await asyncio.sleep(delay)

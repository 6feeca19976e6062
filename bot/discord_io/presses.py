"""The requests that are being answered just now, by table and by chat."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.common.services import Services
from bot.discord_io.failures import UNDELIVERED
from storage.models.match import Address, Match


class PressListener:
    def answer_lost(self, match_id: str) -> None:
        """Sending an answer failed. It may have arrived all the same, and overwritten a later one."""

    async def token_came(self, match_id: str, pressed: Address | None) -> None:
        """After a press in a chat without the bot. `pressed` is given if it is public and not redrawn."""


@dataclass
class Presses:
    _services: Services
    _under_way: dict[str | int, set[asyncio.Future[None]]] = field(default_factory=dict)

    @contextmanager
    def answering(self, match_id: str, channel_id: int) -> Iterator[None]:
        done, keys = asyncio.get_running_loop().create_future(), (match_id, channel_id)
        for key in keys:
            self._under_way.setdefault(key, set()).add(done)
        try:
            yield
        except UNDELIVERED:
            for listener in self._services.every(PressListener):
                listener.answer_lost(match_id)
            raise
        finally:
            done.set_result(None)
            for key in keys:
                self._under_way[key].remove(done)
                if not self._under_way[key]:
                    del self._under_way[key]

    async def wait_for(self, match_id: str) -> None:
        if answers := self._under_way.get(match_id):
            await asyncio.wait(answers)

    async def wait_for_token(self, match: Match) -> None:
        """In a chat without the bot, waits for the answers under way there, since each leaves a token."""
        if match.tokens_only and (answers := self._under_way.get(match.channel_id)):
            await asyncio.wait(answers)

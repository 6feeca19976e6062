"""Runs a recount step by step, and shows the admin who caused it how far it has come."""

import logging
from collections.abc import Callable, Mapping, MutableMapping
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.common.jobs import handles
from bot.common.screen import Screen
from bot.discord_io.answer import SentReply
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.tokens import recent
from bot.leaderboards.service.recounts import RECOUNT, Recounts
from storage.jobs import Job

BETWEEN_EDITS = timedelta(seconds=3)

Draw = Callable[[Mapping[str, int]], Screen]

log = logging.getLogger(__name__)


class _Answer(NamedTuple):
    guild_id: int
    posted: SentReply
    draw: Draw
    shown_at: datetime


class RecountProgress:
    def __init__(self, recounts: Recounts) -> None:
        self._recounts = recounts
        self._answers: MutableMapping[int, _Answer] = recent()  # By message.

    async def follow(self, guild_id: int, posted: SentReply, draw: Draw) -> None:
        self._answers[posted.message_id] = _Answer(guild_id, posted, draw, utc_now())
        # It may have ended while the answer was on its way.
        await self._show(guild_id)

    @handles(RECOUNT)
    async def work(self, job: Job) -> datetime | None:
        has_more = await self._recounts.step(job.guild_id)
        await self._show(job.guild_id)
        return utc_now() if has_more else None

    async def _show(self, guild_id: int) -> None:
        if answers := [answer for answer in self._answers.values() if answer.guild_id == guild_id]:
            progress = await self._recounts.progress(guild_id)
            for answer in answers:
                if not progress or utc_now() - answer.shown_at >= BETWEEN_EDITS:
                    await self._edit(answer, progress)

    async def _edit(self, answer: _Answer, progress: Mapping[str, int]) -> None:
        message_id = answer.posted.message_id
        if self._answers.get(message_id) is not answer:
            return
        del self._answers[message_id]
        try:
            await answer.posted.edit(answer.draw(progress))
        except UNDELIVERED as error:
            log.info("server=%s a recount's progress was not shown: %s", answer.guild_id, error)
        else:
            if progress:
                self._answers.setdefault(message_id, answer._replace(shown_at=utc_now()))

"""A match's public table: posted where there is none, and edited as the match goes on."""

from collections.abc import MutableMapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.common.jobs import handles
from bot.discord_io.answer import SentReply
from bot.discord_io.channels import Channels
from bot.discord_io.clock import utc_now
from bot.discord_io.live_messages import Content, LiveMessage, LiveMessages, MessageDeleted, MessageLost
from bot.discord_io.tokens import recent
from bot.table.jobs.looks import look_of, state_of
from bot.table.jobs.threads import Threads
from bot.table.screens.tables import TableScreens
from bot.table.service.match_jobs import REPOST
from bot.table.service.messages import MatchMessages
from bot.table.service.modes import mode_of
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage.jobs import Job
from storage.models.match import Match, Status

RESULT_IS_NEWS_FOR = timedelta(hours=1)


@dataclass
class PublicTables:
    _store: MatchStore
    _messages: MatchMessages
    _threads: Threads
    _screens: TableScreens
    _channels: Channels
    _live: LiveMessages

    def __post_init__(self) -> None:
        self._known: MutableMapping[str, LiveMessage] = recent()

    def answered(self, posted: SentReply, table: Table) -> None:
        self._message(table.match.id).answered(posted, state_of(table))

    def shows(self, table: Table) -> bool:
        return self._message(table.match.id).shows(state_of(table))

    def forget(self, match_id: str) -> None:
        """What its table shows is no longer known."""
        self._message(match_id).state = None

    async def update(self, match_id: str, *, force: bool = False) -> datetime | None:
        """For a match just loaded. Returns when to try again, if the channel has had its edits for now."""
        message = self._message(match_id)
        async with message.editing:
            table = await self._store.last_known(match_id)
            if table.match.wants_thread and table.match.status is Status.OPEN:
                thread_id = await self._threads.open(table.match, partial(self._move_to_thread, match_id))
                table = await self._messages.thread_opened(table, thread_id)
            match = table.match
            if match.ending and match.parent_id:
                await self._threads.archive_later(match.guild_id, match.channel_id)
            if force:
                self.forget(match_id)
            if match.table is None:
                if mode_of(match).shared and match.status is Status.OPEN:
                    await self._post(table)
            elif not message.shows(state_of(table)):  # Asked here too, to spare reading the look.
                content, urgent = await self._content(table), force or match.ending is not None
                try:
                    return await self._live.update(message, match.table, content, urgent=urgent)
                except MessageDeleted:
                    await self._messages.table_lost(table)
                except MessageLost:
                    if _is_worth_a_new_table(match):
                        await self._post(table)
        return None

    @handles(REPOST)
    async def repost(self, job: Job) -> None:
        async with self._message(job.subject).editing:
            if (table := await self._store.load(job.subject)).match.status is Status.OPEN:
                await self._post(table)

    async def _move_to_thread(self, match_id: str, thread_id: int) -> None:
        """Posts the table in a thread that was opened late, even if the match is over, so none is empty."""
        async with self._message(match_id).editing:
            table = await self._store.load(match_id)
            await self._post(await self._messages.thread_opened(table, thread_id))

    async def _post(self, table: Table) -> None:
        match, content = table.match, await self._content(table)
        # The nonce leaves out the match's version, which changes when a restart gives time back.
        once = f"table {match.id} {match.channel_id} {match.message_id} {match.move_count}"
        if posted := await self._live.replace(match, content, once):
            self._message(match.id).state = content.state
            await self._messages.table_posted(table, *posted)

    async def _content(self, table: Table) -> Content:
        look = await look_of(self._channels, table.match)
        return Content(look, partial(self._screens.table, table.seen_in_public()), state_of(table))

    def _message(self, match_id: str) -> LiveMessage:
        # Stored anew each time, which keeps it for as long as the match is moving.
        self._known[match_id] = message = self._known.get(match_id) or LiveMessage()
        return message


def _is_worth_a_new_table(match: Match) -> bool:
    """A recount or an erasure redraws many old tables, and must not post them all anew."""
    is_news = match.ending is None or utc_now() - match.changed_at < RESULT_IS_NEWS_FOR
    came_to_nothing = match.ending is not None and not match.has_begun
    return mode_of(match).shared and is_news and not (came_to_nothing and match.tokens_only)

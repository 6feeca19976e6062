"""The tables that only their player sees. Each follows its match for as long as its token lives."""

import asyncio
import logging
from collections.abc import MutableMapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.common.refusal import Refusal
from bot.common.screen import Look
from bot.discord_io.answer import SentReply
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.live_messages import Content, LiveMessage, LiveMessages, MessageLost
from bot.discord_io.tokens import recent
from bot.table.jobs.looks import state_of
from bot.table.screens import notices
from bot.table.screens.cue import Focus
from bot.table.screens.tables import TableScreens
from bot.table.service.store import MatchStore
from bot.table.service.table import Table

COPIES_FOLLOWED = 3  # For each player. An older one says that it was replaced.

log = logging.getLogger(__name__)


class _Copy(NamedTuple):
    user_id: int
    look: Look
    message: LiveMessage
    focus: Focus  # So that a redraw neither returns to a deal's count nor closes a choice of moves.
    move_number: int

    def focus_at(self, table: Table) -> Focus:
        has_moved = table.match.move_number != self.move_number
        return self.focus._replace(picked=None) if has_moved else self.focus


@dataclass
class PrivateTables:
    _store: MatchStore
    _screens: TableScreens
    _live: LiveMessages

    def __post_init__(self) -> None:
        # By match and message, in the order in which they were last pressed.
        self._copies: MutableMapping[str, dict[int, _Copy]] = recent()

    def answered(self, posted: SentReply, table: Table, look: Look, focus: Focus) -> None:
        self._copies[table.match.id] = copies = self._copies.get(table.match.id, {})
        known = copies.pop(posted.message_id, None)
        message = known.message if known else LiveMessage()
        message.answered(posted, _state_for(posted.interaction.user.id, table))
        copies[posted.message_id] = _Copy(
            posted.interaction.user.id, look, message, focus, table.match.move_number
        )

    def forget(self, match_id: str) -> None:
        """What its tables show is no longer known."""
        for copy in self._copies.get(match_id, {}).values():
            copy.message.state = None

    async def update(self, match_id: str, latest: Table | None) -> None:
        """`latest` is the match as just read or changed, and None if it is gone."""
        copies = self._copies.get(match_id, {})
        updates, owners = [], []
        for message_id, copy in reversed(copies.items()):
            owners.append(copy.user_id)
            is_replaced = owners.count(copy.user_id) > COPIES_FOLLOWED
            if is_replaced or not (latest and copy.message.shows(_state_for(copy.user_id, latest))):
                updates.append(self._update(match_id, message_id, copy, is_replaced))
        if updates:
            await asyncio.gather(*updates)

    async def _update(self, match_id: str, message_id: int, copy: _Copy, is_replaced: bool) -> None:
        async with copy.message.editing:
            copies = self._copies.get(match_id, {})
            if message_id not in copies:
                return
            if not is_replaced and (table := await self._own_table(match_id, copy.user_id)):
                sight = table.seen_by_member(copy.user_id)
                draw = partial(self._screens.table, sight, focus=copy.focus_at(table))
                content = Content(copy.look, draw, _state_for(copy.user_id, table))
            else:
                copies.pop(message_id, None)
                why = "replaced" if is_replaced else "erased"
                content = Content(copy.look, lambda look: notices.retired(why, None, look.say))
            try:
                await self._live.update(copy.message, None, content)
            except MessageLost:
                # Most often the player has dismissed it. Any of their buttons brings a new one.
                copies.pop(message_id, None)
            except UNDELIVERED as error:
                log.info("match=%s a private table was not updated: %s", match_id, error)

    async def _own_table(self, match_id: str, user_id: int) -> Table | None:
        try:
            table = await self._store.last_known(match_id)
        except Refusal:
            return None
        match = table.match
        may_be_erased = match.seat_of(user_id) is None and match.has_erased_member
        return None if may_be_erased and match.has_begun else table


def _state_for(user_id: int, table: Table) -> object:
    """A signal changes one member's view and nothing else, so only their table is edited."""
    return state_of(table), table.seen_by_member(user_id).view

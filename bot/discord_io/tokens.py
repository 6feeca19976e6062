"""Writing in a chat to which the bot has no access, with the tokens of the latest interactions there."""

import logging
from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import Any

import discord
from cachetools import TTLCache

from bot.discord_io.answer import TOKEN_LIFE, SentReply
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import is_final
from bot.discord_io.permissions import is_muted
from storage.models.match import Address

MOST_REMEMBERED = 2000
# For each chat. A token carries five follow-ups, and then an earlier one may have some left.
TOKENS_KEPT = 3

log = logging.getLogger(__name__)


def recent() -> TTLCache[Any, Any]:
    """A bounded cache whose entries last as long as a token."""
    return TTLCache(MOST_REMEMBERED, TOKEN_LIFE.total_seconds(), lambda: utc_now().timestamp())


@dataclass
class Tokens:
    """Tokens are kept only in memory, so after a restart each chat waits for a press."""

    _by_message: MutableMapping[int, SentReply] = field(default_factory=recent, init=False)
    _by_chat: MutableMapping[int, list[SentReply]] = field(default_factory=recent, init=False)

    def keep(self, *replies: SentReply | None) -> None:
        """Call it only after their interaction has been answered."""
        for reply in filter(None, replies):
            self._by_message[reply.message_id] = reply
            interaction, chat = reply.interaction, reply.address.channel_id
            if not is_muted(interaction):
                earlier = [one for one in self._by_chat.get(chat, []) if one.interaction is not interaction]
                self._by_chat[chat] = [reply, *earlier][:TOKENS_KEPT]

    def of(self, address: Address) -> SentReply | None:
        """The token that can still edit or delete this message, if any."""
        reply = self._by_message.get(address.message_id)
        return reply if reply and reply.is_editable else None

    def can_post(self, channel_id: int) -> bool:
        return any(reply.is_editable for reply in self._by_chat.get(channel_id, []))

    async def post(self, channel_id: int, **message: Any) -> SentReply | None:
        """A public follow-up. None if no token can carry it."""
        replies = self._by_chat.get(channel_id, [])
        for reply in [one for one in replies if one.is_editable]:
            try:
                sent = await reply.interaction.followup.send(**message, wait=True)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.info("channel=%s a follow-up was refused: %s", channel_id, error)
            else:
                if not sent.flags.ephemeral:
                    self._by_message[sent.id] = posted = SentReply(reply.interaction, sent.id, True)
                    return posted
            replies[:] = [one for one in replies if one is not reply]
        return None

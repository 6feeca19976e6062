"""In a chat without the bot, each press brings a token, which delivers the waiting redraws and pings."""

from dataclasses import dataclass

from bot.common.jobs import Jobs, job_about
from bot.common.refusal import Refusal
from bot.discord_io.presses import PressListener
from bot.table.jobs.notices import Notices
from bot.table.service.match_jobs import CLOCK, REDRAW
from bot.table.service.store import MatchStore
from storage.models.match import Address, Match
from storage.servers import DIRECT_MESSAGES


@dataclass
class Chats(PressListener):
    _store: MatchStore
    _notices: Notices
    _jobs: Jobs

    async def token_came(self, match_id: str, pressed: Address | None) -> None:
        try:
            match: Match | None = (await self._store.last_known(match_id)).match
        except Refusal:
            match = None
        if match and not match.tokens_only:
            return
        if pressed and match and pressed == match.table:
            await self._jobs.add_alone(job_about(match, REDRAW))
        elif pressed and (match is None or match.table or match.private):
            await self._notices.retire_table(DIRECT_MESSAGES, pressed, match)
        if match:
            await self.ping_when_due(match)

    async def ping_when_due(self, match: Match) -> None:
        """Brings the clock's job back for a ping, which it gives up on when it finds no token."""
        if match.ping_at:
            await self._jobs.add_alone(job_about(match, CLOCK, match.ping_at))

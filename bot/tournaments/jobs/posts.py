"""A tournament's post: kept up to date, and posted anew if it is lost."""

from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from bot.common.jobs import handles
from bot.discord_io.channels import Channels
from bot.discord_io.clock import utc_now
from bot.discord_io.live_messages import Content, LiveMessage, LiveMessages, MessageLost
from bot.discord_io.tokens import recent
from bot.tournaments.screens import posts
from bot.tournaments.service.store import BRACKET, POSTED_WITHIN, TournamentStore
from storage.jobs import Job
from storage.models.tournament import TournamentStage

# This long after the end, a post that is deleted stays deleted.
REPOSTED_FOR = timedelta(days=1)


@dataclass
class TournamentPosts:
    _channels: Channels
    _live: LiveMessages
    _store: TournamentStore
    _rounds_shown: MutableMapping[str, tuple[TournamentStage, int]] = field(
        default_factory=recent, init=False
    )

    @handles(BRACKET)
    async def update(self, job: Job) -> datetime | None:
        overview = await self._store.overview(job.guild_id, job.subject)
        tournament = overview.tournament
        look = await self._channels.server_look(tournament.guild_id, tournament.channel_id)
        # No state is given, so the edit is never skipped: the answer to any press may have changed the post.
        content = Content(look, partial(posts.post, overview))
        if tournament.post:
            is_new_round = self._rounds_shown.get(tournament.id) != (tournament.stage, tournament.round)
            self._rounds_shown[tournament.id] = tournament.stage, tournament.round
            with suppress(MessageLost):
                return await self._live.update(LiveMessage(), tournament.post, content, urgent=is_new_round)
        elif utc_now() < tournament.created_at + POSTED_WITHIN:
            return tournament.created_at + POSTED_WITHIN  # The command's answer may still bring it.
        if tournament.ended_at is None or utc_now() - tournament.ended_at < REPOSTED_FOR:
            once = f"tournament {tournament.id} {tournament.message_id}"
            if posted := await self._live.replace(tournament, content, once):
                await self._store.posted(tournament, *posted)
        return None

"""Telling a member that they must act. An edit makes no sound, so each ping is a new, plain message."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.common.caller import Callers
from bot.common.jobs import Jobs, handles, job_about
from bot.common.words import Words
from bot.discord_io.channels import Channels
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.layout import ping_of
from bot.discord_io.presses import Presses
from bot.discord_io.tokens import Tokens
from bot.table.jobs.public_tables import PublicTables
from bot.table.screens import notices
from bot.table.screens.notices import Ping
from bot.table.service import clocks
from bot.table.service.match_jobs import CALL, CLOCK, PING_COOLDOWN, REDRAW
from bot.table.service.messages import MatchMessages
from bot.table.service.modes import mode_of
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage.jobs import Job
from storage.models.match import UNFINISHED, Address, Match, SeatState, Status
from storage.notices import Notice, Purpose
from storage.people import Notify

# Pauses between tries to post a table that Discord refuses. They grow, since Discord bans for many refusals.
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(minutes=1), timedelta(hours=1)

Wording = Callable[[Match, int, Words], Ping]


@dataclass
class Pings:
    _callers: Callers
    _store: MatchStore
    _messages: MatchMessages
    _channels: Channels
    _public: PublicTables
    _presses: Presses
    _tokens: Tokens
    _jobs: Jobs

    @handles(CLOCK, is_deadline=True)
    async def check_clock(self, job: Job) -> datetime | None:
        """Loading the match ends it if its time is up."""
        # The time is read first, so that a limit which passes during this run makes the job run again.
        now = utc_now()
        table = await self.with_its_table(job.subject)
        match = table.match
        if match.status not in UNFINISHED:
            return None
        if clocks.awaits_table(match):
            return now + min(max(SHORTEST_PAUSE, (now - match.changed_at) / 2), LONGEST_PAUSE)
        if clocks.is_due(match.claimable_at, now):
            # Its tables look different from now on, though nothing stored has changed.
            await self._jobs.add_alone(job_about(match, REDRAW))
        if clocks.is_due(match.remind_at, now):
            await self._remind_partners(match)
        if clocks.is_due(match.remind_at, now) or clocks.is_due(match.ping_at, now):
            word = notices.reminder if clocks.is_due(match.remind_at, now) else notices.your_turn
            # The last ping is part of the nonce, since a long outage has the same turn pinged again.
            once = f"{word.__name__} {match.id} {match.move_count} {match.turn} {match.ping}"
            ping = await self._ping(match, match.turn, word, once)
            if ping is None and clocks.awaits_token(match, now):
                return clocks.next_moment(match._replace(ping_at=None), now)  # The next press asks again.
            table = await self._messages.mover_told(table, ping)
        return clocks.next_moment(table.match, now)

    @handles(PING_COOLDOWN)
    async def end_cooldown(self, _: Job) -> None:
        """There is nothing to do: the cooldown lasts for as long as this job is waiting."""

    @handles(CALL)
    async def call(self, job: Job) -> None:
        table, messages = await self.with_its_table(job.details["match"]), self._messages
        match, seat = table.match, job.details["seat"]
        user_id = match.seats[seat].user_id
        if match.status != job.details["status"] or user_id is None:
            return
        if match.seats[seat].level:
            await self.tell(match, seat, notices.replaced, f"replaced {job.subject}")
            return
        if match.status is Status.OPEN and match.turn == seat:
            await messages.ping_mover_now(table)
            return
        is_invited = match.status is Status.INVITED
        if is_invited and (
            match.seats[seat].state is not SeatState.KEPT or await messages.would_pester(match, user_id)
        ):
            return
        await self.tell(match, seat, notices.challenged if is_invited else notices.begun, job.subject)

    async def tell(self, match: Match, seat: int, word: Wording, once: str) -> None:
        """A ping that stays until an erasure deletes it or, if it is about an invitation, until that goes."""
        sent = await self._ping(match, seat, word, once)
        if sent and match.status is Status.INVITED:
            await self._messages.remember_until_answered(match, sent)
        elif sent:
            await self._messages.remember(Notice(match.id, Purpose.CALL, sent))

    async def _remind_partners(self, match: Match) -> None:
        """They can save the match by giving the mover's seat to the computer."""
        for seat in match.partners(match.turn):
            once = f"partner {match.id} {match.move_count} {seat}"
            await self.tell(match, seat, notices.partner_reminder, once)

    async def with_its_table(self, match_id: str) -> Table:
        """A ping links to the table, which may be about to be posted or moved."""
        table = await self._store.load(match_id)
        match = table.match
        await self._presses.wait_for_token(match)
        may_move = match.wants_thread or not match.table or match.tokens_only
        if mode_of(match).shared and match.status in UNFINISHED and may_move:
            with suppress(*UNDELIVERED):
                await self._public.update(match_id)
            return await self._store.load(match_id)
        return table

    async def _ping(self, match: Match, seat: int, word: Wording, once: str) -> Address | None:
        """None if the member has turned pings off, or Discord refuses."""
        user_id = match.seats[seat].user_id or 0
        profile = await self._callers.profile(match.guild_id, user_id)
        if profile.preferences.notify is Notify.OFF or profile.blocked:
            return None
        text, button = word(match, seat, self._channels.ping_words(match, profile))
        # A direct message has no button, since a match is played only in its own server. Nor has a ping in
        # a chat without the bot, where only a press on the table itself lets the bot edit the table.
        bare, send = ping_of(text, [user_id]), partial(self._channels.send, once=once)
        # Anybody can be invited to such a chat, so they get no direct message until they have pressed there.
        is_stranger = match.tokens_only and match.seats[seat].state is SeatState.KEPT
        wants_direct = profile.preferences.notify is Notify.DM and not is_stranger
        # A ranked game in such a chat began in direct messages with the bot, so its player is pinged there.
        is_direct = wants_direct or (match.tokens_only and match.ranked)
        if is_direct and (direct := await self._channels.direct(user_id, partial(send, **bare))):
            return direct
        if match.tokens_only:
            sent = await self._tokens.post(match.channel_id, **bare)
            return sent.address if sent else None
        return await self._channels.near(match, partial(send, **ping_of(text, [user_id], button=button)))

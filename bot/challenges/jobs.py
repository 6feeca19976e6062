"""Pings about an open challenge: to those who asked for games, and to a host who has company."""

from dataclasses import dataclass
from functools import partial
from itertools import chain

import discord

from bot.challenges import reach, screens
from bot.challenges.service import JOINED
from bot.challenges.wishes import UNMENTION, Wishes
from bot.common.caller import Callers
from bot.common.jobs import Jobs, deletion, handles
from bot.common.words import Words
from bot.discord_io.channels import Channels
from bot.discord_io.layout import ping_of
from bot.table.jobs.pings import Pings
from bot.table.service.messages import MatchMessages
from bot.table.service.store import MatchStore
from storage import match_lists, notices
from storage.db.database import Database
from storage.jobs import Job
from storage.models.match import Address, Match, Status
from storage.notices import Purpose
from storage.people import Notify

CALL_OUT = "call-out"
MOST_PINGED = 10
# Each costs a request, to learn whether they can see the channel.
MOST_CONSIDERED = 40


@dataclass
class Callouts:
    _database: Database
    _store: MatchStore
    _messages: MatchMessages
    _wishes: Wishes
    _callers: Callers
    _channels: Channels
    _pings: Pings
    _jobs: Jobs

    @handles(JOINED)
    async def tell_the_host(self, job: Job) -> None:
        match = (await self._pings.with_its_table(job.subject)).match
        if match.status is Status.INVITED:
            await self._pings.tell(match, 0, screens.joined, f"joined {match.id} {match.players}")

    @handles(CALL_OUT)
    async def call_out(self, job: Job) -> None:
        """One message names all those who are pinged in the channel."""
        match = (await self._store.load(job.subject)).match
        if match.status is not Status.INVITED:
            return
        in_channel = []
        for user_id in await self._wishes.choose(match, await self._within_reach(match)):
            if not await self._told_directly(match, user_id):
                in_channel.append(user_id)
        if in_channel:
            say = (await self._channels.players_look(match)).say
            await self._channels.near(match, partial(self._send, match, in_channel, say))

    @handles(UNMENTION)
    async def unmention(self, job: Job) -> None:
        """Deletes the pings that mention an erased member. Mentions are not stored, so each is fetched."""
        async with self._database.read() as connection:
            standing = await match_lists.in_server(connection, job.guild_id, [Status.INVITED])
            posted = await notices.of_matches(connection, [one.id for one in standing if not one.tokens_only])
        for notice in chain(*posted.values()):
            is_ping = notice.purpose is Purpose.INVITATION
            if is_ping and await self._mentions_erased(job.guild_id, notice.address):
                await self._jobs.add_alone(deletion(job.guild_id, notice.address))
                await self._messages.forget(notice)

    async def _mentions_erased(self, guild_id: int, ping: Address) -> bool:
        """True too for a message that the bot can't read."""
        channel = self._channels.client.get_partial_messageable(ping.channel_id)
        try:
            mentioned = (await channel.fetch_message(ping.message_id)).raw_mentions
        except (discord.Forbidden, discord.NotFound):
            return True
        return None in [(await self._callers.profile(guild_id, one)).name for one in mentioned]

    async def _within_reach(self, match: Match) -> list[int]:
        guild, found = self._channels.client.get_guild(match.guild_id), list[int]()
        for user_id in await self._wishes.available_for(match, MOST_CONSIDERED):
            if guild is None or len(found) == MOST_PINGED:
                break
            if (await self._callers.profile(guild.id, user_id)).preferences.notify is not Notify.OFF:
                member = await reach.fetched(guild, user_id)
                if member and reach.can_see(member, match):
                    found.append(user_id)
        return found

    async def _told_directly(self, match: Match, user_id: int) -> bool:
        profile = await self._callers.profile(match.guild_id, user_id)
        send = partial(self._send, match, [user_id], self._channels.ping_words(match, profile))
        return profile.preferences.notify is Notify.DM and bool(await self._channels.direct(user_id, send))

    async def _send(self, match: Match, user_ids: list[int], say: Words, channel_id: int) -> Address:
        text, button = screens.call_out(match, user_ids, say)
        once = f"{CALL_OUT} {match.id} {channel_id}"
        sent = await self._channels.send(channel_id, once, **ping_of(text, user_ids, button=button))
        await self._messages.remember_until_answered(match, sent)
        return sent

"""Pinging a tournament's players, its organiser and its role."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import discord

from bot.challenges.reach import fetched
from bot.common.calendar import WEEK, Clock
from bot.common.caller import Callers
from bot.common.jobs import handles
from bot.common.screen import lines
from bot.discord_io.channels import Channels
from bot.discord_io.layout import ping_of
from bot.table.screens.notices import Ping
from bot.tournaments.screens.personal import notice
from bot.tournaments.service import notices
from bot.tournaments.service.notices import NOTICE, POSTED_NOTICE, Notice
from bot.tournaments.service.store import TournamentStore
from storage.jobs import Job
from storage.models.match import Address
from storage.models.tournament import Tournament
from storage.people import Notify

# So many mentions, with the words, stay within a plain message's 2,000 characters.
MENTIONS_IN_A_MESSAGE = 50


@dataclass
class TournamentNotices:
    _callers: Callers
    _channels: Channels
    _store: TournamentStore
    _now: Clock

    @handles(NOTICE)
    async def send(self, job: Job) -> None:
        asked = Notice.of(job)
        tournament = await self._store.get(job.guild_id, asked.tournament_id)
        members, role_id = notices.audience(tournament, asked)
        role_id = role_id if role_id and await self._may_mention(tournament, role_id) else None
        cooldowns = notices.cooldowns(tournament, asked, self._now())
        if not (members or role_id) or await self._store.is_any_waiting(cooldowns):
            return
        say = (await self._channels.server_look(job.guild_id, tournament.channel_id)).say
        ping = notice(tournament, asked.news, say)
        # The time and the guest are in the nonce, so that Discord does not drop a ping about a new one.
        once = f"{job.subject} {tournament.starts_at} {members if asked.host else role_id}"
        here, sent = [], []
        for member in dict.fromkeys(members):
            profile = await self._callers.profile(tournament.guild_id, member)
            if profile.preferences.notify is Notify.OFF or profile.blocked:
                continue
            if profile.preferences.notify is Notify.DM and (direct := await self._direct(member, ping, once)):
                sent.append(direct)
            else:
                here.append(member)
        # A role is mentioned in the first message, which is sent even if it mentions no member.
        for first in range(0, max(len(here), bool(role_id)), MENTIONS_IN_A_MESSAGE):
            roles = [role_id] if role_id and not first else []
            some = here[first:][:MENTIONS_IN_A_MESSAGE]
            if message := await self._post(tournament, ping, some, roles, f"{once} {first}"):
                sent.append(message)
        await self._store.add_jobs(tournament, [*notices.deletions(tournament, job, sent), *cooldowns])

    @handles(POSTED_NOTICE)
    async def delete_if_untrue(self, job: Job) -> datetime | None:
        """The change that makes it untrue brings this job forward."""
        tournament = await self._store.get(job.guild_id, Notice.of(job).tournament_id)
        if not notices.is_outdated(tournament, job):
            return self._now() + WEEK
        with suppress(discord.NotFound):
            await self._channels.delete(Address(*job.details["message"]))
        return None

    async def _may_mention(self, tournament: Tournament, role_id: int) -> bool:
        """Asked at each ping, since a series outlasts the permissions with which it was made."""
        guild = self._channels.client.get_guild(tournament.guild_id)
        if guild is None or (role := guild.get_role(role_id)) is None:
            return False
        if role.mentionable:
            return True
        channel = guild.get_channel(tournament.parent_id or tournament.channel_id)
        organiser = await fetched(guild, tournament.organiser_id) if tournament.organiser_id else None
        return bool(channel and organiser and channel.permissions_for(organiser).mention_everyone)

    async def _direct(self, user_id: int, ping: Ping, once: str) -> Address | None:
        send = partial(self._channels.send, once=f"{once} {user_id}", **ping_of(ping.text, ()))
        return await self._channels.direct(user_id, send)

    async def _post(
        self, tournament: Tournament, ping: Ping, members: Sequence[int], roles: Sequence[int], once: str
    ) -> Address | None:
        mentions = " ".join([*(f"<@&{role}>" for role in roles), *(f"<@{member}>" for member in members)])
        message = ping_of(lines(ping.text, mentions), members, roles, ping.button)
        return await self._channels.near(tournament, partial(self._channels.send, once=once, **message))

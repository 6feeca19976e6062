"""Keeping a match's other messages up to date: its pings, its thread's name, its line in the channel."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.common.jobs import handles
from bot.common.refusal import Refusal
from bot.common.screen import Look, Screen
from bot.common.services import Services
from bot.discord_io.channels import Channels
from bot.discord_io.failures import is_final
from bot.discord_io.live_messages import Content, LiveMessage, LiveMessages, MessageDeleted, MessageLost
from bot.table.jobs.looks import look_of
from bot.table.jobs.threads import Threads
from bot.table.screens import notices
from bot.table.screens.addons import Addon
from bot.table.service.match_jobs import NOTICES, RETIRE, UNNAME
from bot.table.service.messages import MatchMessages
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage.jobs import Job
from storage.models.match import Address, Match, Status
from storage.notices import Notice, Purpose


@dataclass
class Notices:
    _store: MatchStore
    _messages: MatchMessages
    _channels: Channels
    _live: LiveMessages
    _threads: Threads
    _services: Services

    @handles(NOTICES)
    async def update(self, job: Job) -> None:
        table = await self._store.load(job.subject)
        for notice in await self._messages.notices_about(table.match):
            try:
                await self._update(notice, table)
            except MessageDeleted:
                await self._messages.forget(notice)
            except MessageLost:
                continue
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                if error.status == 404:
                    await self._messages.forget(notice)

    @handles(RETIRE)
    async def retire(self, job: Job) -> None:
        message, match = Address(*job.details["message"]), None
        with suppress(Refusal):
            match = (await self._store.load(job.details["match"])).match
        await self.retire_table(job.guild_id, message, match)

    async def retire_table(self, guild_id: int, message: Address, match: Match | None) -> None:
        if match is None:
            look = await self._channels.server_look(guild_id, message.channel_id)
            await self._channels.edit(message, notices.retired("erased", None, look.say))
        elif match.table != message:
            look = await look_of(self._channels, match)
            # A link would show this chat where else its player plays.
            is_hidden = match.tokens_only and match.channel_id != message.channel_id
            await self._channels.edit(
                message, notices.retired("moved", None if is_hidden else match, look.say)
            )

    @handles(UNNAME)
    async def unname(self, job: Job) -> None:
        say = (await self._channels.server_look(job.guild_id, None)).say
        await self._threads.rename(job.guild_id, int(job.subject), say(f"choice-{job.details['game']}"))

    async def _update(self, notice: Notice, table: Table) -> None:
        match, look = table.match, await look_of(self._channels, table.match)
        match notice.purpose:
            case Purpose.SUMMARY:
                await self._edit(notice.address, notices.summary(match, look.say), look)
            case Purpose.THREAD if match.has_erased_member:
                await self._threads.rename(
                    match.guild_id, notice.address.message_id, notices.thread_name(match, look.say)
                )
            case Purpose.CALL | Purpose.INVITATION:
                is_answered = notice.purpose is Purpose.INVITATION and match.status is not Status.INVITED
                if match.has_erased_member or is_answered:
                    await self._channels.delete(notice.address)
                    await self._messages.forget(notice)
            case _:
                for addon in self._services.every(Addon):
                    if screen := await addon.post(notice.purpose, table.seen_in_public(), look):
                        await self._edit(notice.address, screen, look)

    async def _edit(self, address: Address, screen: Screen, look: Look) -> None:
        """Not paced, since these change only as a match begins or ends, or in the slow lane's corrections."""
        await self._live.update(LiveMessage(), address, Content(look, lambda _: screen), urgent=True)

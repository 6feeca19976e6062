"""Every command and press passes here, so each is answered, and a failure is handled in one place."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

import discord
from discord.app_commands import Choice

from bot.common.caller import Callers
from bot.common.outages import Outages
from bot.common.questions import explained
from bot.common.refusal import Refusal
from bot.common.screen import Download, Screen
from bot.common.services import Services
from bot.discord_io.answer import Answer, ReplyMode, SentReply
from bot.discord_io.appearance import Appearance
from bot.discord_io.failures import UNDELIVERED
from bot.discord_io.presses import Presses, PressListener
from bot.discord_io.rate_limit import RateLimit
from bot.discord_io.request import Reply, Request, caller_of, is_on_private, place_of
from bot.discord_io.tokens import Tokens
from bot.metrics import Metrics
from storage.db.database import CommitUnconfirmed, StorageUnavailable

SUGGEST_WITHIN_SECONDS = 2
MOST_SUGGESTIONS, LONGEST_SUGGESTION = 25, 100  # Discord's limits.
FINISH_WITHIN_SECONDS, APOLOGISE_WITHIN_SECONDS = 6, 2

log = logging.getLogger(__name__)


class Operation(NamedTuple):
    kind: str  # For the metrics.
    about: str  # For the log. Never text that a member typed.
    reply_mode: ReplyMode
    handle: Callable[[Request], Awaitable[Reply]]
    match_id: str = ""  # Of the table that was pressed.
    is_move: bool = False  # Anything else may change a setting, a block or a preference.


@dataclass
class Dispatcher:
    _outages: Outages
    _callers: Callers
    _services: Services
    _appearance: Appearance
    _metrics: Metrics
    _rate_limit: RateLimit
    _presses: Presses
    _tokens: Tokens

    def __post_init__(self) -> None:
        self._serving: set[asyncio.Task[object]] = set()
        self._is_closing = False

    async def serve(self, interaction: discord.Interaction, operation: Operation) -> None:
        arrived, task = perf_counter(), asyncio.current_task()
        assert task is not None
        self._serving.add(task)
        task.add_done_callback(self._serving.discard)
        place = place_of(interaction)
        # In a chat without the bot, only the token of a press on a table can edit that table.
        message = interaction.message if place.tokens_only and operation.match_id else None
        pressed = SentReply(interaction, message.id) if message else None
        answer = Answer(
            interaction,
            operation.reply_mode,
            lambda: self._metrics.answered(operation.kind, perf_counter() - arrived),
            keeps_pressed=pressed is not None and not is_on_private(interaction),
        )
        afterwards = AsyncExitStack()
        self._outages.heard_from(place.guild_id)
        request: Request | None = None

        async def answering() -> None:
            nonlocal request
            if self._rate_limit.is_crowded:
                answer.defer()
            async with self._rate_limit.admit(interaction.user.id, at_table=bool(operation.match_id)):
                # Move the stored deadlines first, or a match that begins now would be moved with them.
                if self._outages.clock_was_set_back:
                    await self._outages.save()
                caller = await caller_of(interaction, self._services, remembered=operation.is_move)
                request = Request(interaction, caller, operation.reply_mode, self._services)
                try:
                    reply = await operation.handle(request)
                finally:
                    if not operation.is_move:
                        self._callers.forget(caller)
            for step in reversed(request.afterwards):
                afterwards.push_async_callback(step)
            await _deliver(reply, request, answer)
            if place.tokens_only:
                self._tokens.keep(pressed, request.posted)

        try:
            # The steps that follow an answer run even if it is lost, since the change is stored.
            async with afterwards:
                with self._presses.answering(operation.match_id, place.channel_id):
                    await answering()
        except asyncio.CancelledError:
            if self._is_closing:
                await self._apologise(Refusal("cut-short"), interaction, request, answer)
            raise
        except Exception as error:
            refusal = self._report(error, f"server={interaction.guild_id} {operation.about}")
            await self._apologise(refusal, interaction, request, answer)
        if pressed and request and interaction.response.is_done():
            await self._offer_token(operation, pressed, request.posted)

    async def suggest(
        self, interaction: discord.Interaction, find: Callable[[Request], Awaitable[list[Choice[str]]]]
    ) -> list[Choice[str]]:
        """Suggestions can be neither deferred nor refused, so any trouble gives none."""
        arrived, choices = perf_counter(), []
        try:
            async with asyncio.timeout(SUGGEST_WITHIN_SECONDS), self._rate_limit.admit(interaction.user.id):
                caller = await caller_of(interaction, self._services)
                choices = await find(Request(interaction, caller, ReplyMode.PRIVATE, self._services))
        except Exception as error:
            self._report(error, f"server={interaction.guild_id} suggestions")
        self._metrics.answered("autocomplete", perf_counter() - arrived)
        return [
            Choice(name=one.name[:LONGEST_SUGGESTION], value=one.value) for one in choices[:MOST_SUGGESTIONS]
        ]

    async def close(self) -> None:
        """Refuses new requests, lets those under way finish, and apologises for any that take too long."""
        self._is_closing = True
        self._rate_limit.close()
        if self._serving:
            await asyncio.wait(self._serving, timeout=FINISH_WITHIN_SECONDS)
        if unfinished := [task for task in self._serving if task.cancel()]:
            await asyncio.wait(unfinished, timeout=APOLOGISE_WITHIN_SECONDS)

    async def _offer_token(self, operation: Operation, pressed: SentReply, posted: SentReply | None) -> None:
        """Lets waiting messages be sent with the token of this press, even if the press was refused."""
        self._tokens.keep(pressed)
        address = None if is_on_private(pressed.interaction) or posted == pressed else pressed.address
        try:
            for listener in self._services.every(PressListener):
                await listener.token_came(operation.match_id, address)
        except Exception as error:
            self._report(error, f"after {operation.about}")

    async def _apologise(
        self, refusal: Refusal, interaction: discord.Interaction, request: Request | None, answer: Answer
    ) -> None:
        text = explained(
            refusal, self._appearance.private_words(interaction, request.caller if request else None)
        )
        with suppress(*UNDELIVERED):
            if request and request.posted and request.is_provisional:
                await request.posted.edit(Screen(text))
            else:
                await answer.tell(text)

    def _report(self, error: Exception, where: str) -> Refusal:
        """Logs and counts a failure, and returns what to tell the member."""
        if isinstance(error, Refusal):
            if error.reason == "busy":
                self._metrics.failed("busy")
            return error
        if isinstance(error, StorageUnavailable):
            self._metrics.failed("storage")
            self._outages.storage_failed()
            log.error("%s: the database can't be used", where, exc_info=error)
            return Refusal("unconfirmed" if isinstance(error, CommitUnconfirmed) else "storage")
        self._metrics.failed("error")
        if isinstance(error, UNDELIVERED):
            log.warning("%s: the answer did not reach Discord: %r", where, error)
            return Refusal("undelivered")
        log.error("%s failed", where, exc_info=error)
        return Refusal("error")


async def _deliver(reply: Reply, request: Request, answer: Answer) -> None:
    if isinstance(reply, Download):
        await answer.send_file(reply)
        return
    request.posted = await answer.show(reply, request.reply_mode, request.say)
    for step in request.once_posted:
        step(request.posted)

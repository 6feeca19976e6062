"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from enum import Enum, auto
from io import BytesIO
from typing import NamedTuple, TypeVar

import discord

from bot.common.screen import Download, Screen
from bot.common.words import Words
from bot.discord_io.clock import utc_now
from bot.discord_io.failures import UNDELIVERED, or_as_text
from bot.discord_io.layout import files_of, view_of
from bot.discord_io.permissions import has_only_tokens
from storage.models.match import Address

DEFER_AFTER_SECONDS = 1.5
# An interaction's token lasts 15 minutes. This leaves a margin.
TOKEN_LIFE = timedelta(minutes=14, seconds=30)

T = TypeVar("T")


class ReplyMode(Enum):
    UPDATE = auto()  # The message whose button was pressed.
    PRIVATE = auto()
    PUBLIC = auto()


class SentReply(NamedTuple):
    """A message sent in reply to an interaction, whose token can edit it without any permission."""

    interaction: discord.Interaction
    message_id: int
    is_follow_up: bool = False

    @property
    def is_editable(self) -> bool:
        return utc_now() - self.interaction.created_at < TOKEN_LIFE

    @property
    def address(self) -> Address:
        return Address(self.interaction.channel_id or 0, self.message_id, has_only_tokens(self.interaction))

    async def delete(self) -> None:
        if self.is_follow_up:
            await self.interaction.followup.delete_message(self.message_id)
        else:
            await self.interaction.delete_original_response()

    async def edit(self, screen: Screen) -> None:
        view, files = view_of(screen), files_of(screen)
        if self.is_follow_up:
            await self.interaction.followup.edit_message(self.message_id, view=view, attachments=files)
        else:
            await self.interaction.edit_original_response(view=view, attachments=files)

    async def add_picture(self, screen: Screen) -> None:
        """For a follow-up, which is sent without its picture. If this fails, the text stands in."""
        if screen.picture:
            with suppress(*UNDELIVERED):
                await self.edit(screen)


class Answer:
    """Responds directly if the work is done in time, and otherwise defers first, in the `expected` mode.

    With `keeps_pressed`, any new message is a follow-up, so the token can still edit the pressed message.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        expected: ReplyMode,
        acknowledged: Callable[[], None],
        *,
        keeps_pressed: bool = False,
    ) -> None:
        self._interaction = interaction
        self._keeps_pressed = keeps_pressed
        self._expected = ReplyMode.UPDATE if keeps_pressed else expected
        self._acknowledged = acknowledged
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self.defer)
        self._shown = False

    def defer(self) -> None:
        self._timer.cancel()
        self._deferral = asyncio.create_task(self._defer())

    async def show(self, screen: Screen, reply_mode: ReplyMode, say: Words) -> SentReply:
        if await self._needs_first_response(reply_mode) or reply_mode is self._expected:
            posted = await or_as_text(lambda screen: self._respond(screen, reply_mode), screen, say)
        else:
            async with self._placeholder():
                posted = await follow_up(self._interaction, screen, private=reply_mode is ReplyMode.PRIVATE)
            await posted.add_picture(screen)
        self._shown = True
        return posted

    async def send_file(self, download: Download) -> None:
        """Sends a file. The expected reply mode must be private."""
        file = discord.File(BytesIO(download.data), download.filename)
        if await self._needs_first_response():
            await self._send_first_response(
                self._interaction.response.send_message(download.text, file=file, ephemeral=True)
            )
        elif self._keeps_pressed:
            await self._interaction.followup.send(download.text, file=file, ephemeral=True)
        else:
            await self._interaction.edit_original_response(content=download.text, attachments=[file])
        self._shown = True

    async def tell(self, text: str) -> None:
        """A short private message, at whatever stage the answer has reached."""
        if await self._needs_first_response():
            await self._send_first_response(self._interaction.response.send_message(text, ephemeral=True))
        elif self._expected is ReplyMode.PRIVATE and not self._shown:
            await self._interaction.edit_original_response(content=text)
        else:
            async with self._placeholder():
                await self._interaction.followup.send(text, ephemeral=True)

    async def _respond(self, screen: Screen, reply_mode: ReplyMode) -> SentReply:
        interaction, view, files = self._interaction, view_of(screen), files_of(screen)
        if interaction.response.is_done():
            return SentReply(
                interaction, (await interaction.edit_original_response(view=view, attachments=files)).id
            )
        if reply_mode is ReplyMode.UPDATE and interaction.message:
            await self._send_first_response(interaction.response.edit_message(view=view, attachments=files))
            return SentReply(interaction, interaction.message.id)
        sending = interaction.response.send_message(
            view=view, files=files, ephemeral=reply_mode is ReplyMode.PRIVATE
        )
        return SentReply(interaction, (await self._send_first_response(sending)).message_id or 0)

    async def _needs_first_response(self, reply_mode: ReplyMode = ReplyMode.PRIVATE) -> bool:
        """Stops the timer and waits for any deferral, so that the two never race with the answer."""
        self._timer.cancel()
        if self._keeps_pressed and reply_mode is not ReplyMode.UPDATE and not (self._deferral or self._shown):
            self.defer()
        if self._deferral:
            await self._deferral
        return not self._interaction.response.is_done()

    async def _send_first_response(self, response: Awaitable[T]) -> T:
        receipt = await response
        self._acknowledged()
        return receipt

    async def _defer(self) -> None:
        # If this fails, the answer itself is still tried as a first response.
        with suppress(*UNDELIVERED):
            private, thinking = self._expected is ReplyMode.PRIVATE, self._expected is not ReplyMode.UPDATE
            await self._send_first_response(
                self._interaction.response.defer(ephemeral=private, thinking=thinking)
            )

    @asynccontextmanager
    async def _placeholder(self) -> AsyncIterator[None]:
        """Fills a deferred answer for now. Otherwise a follow-up would replace it, with the same privacy."""
        unfilled = self._expected is not ReplyMode.UPDATE and not self._shown
        if unfilled:
            await self._interaction.edit_original_response(content="…")
        yield
        if unfilled:
            with suppress(*UNDELIVERED):
                await self._interaction.delete_original_response()


async def follow_up(interaction: discord.Interaction, screen: Screen, *, private: bool) -> SentReply:
    # Discord may refuse a follow-up of components that has files.
    message = await interaction.followup.send(
        view=view_of(screen.without_picture()), ephemeral=private, wait=True
    )
    return SentReply(interaction, message.id, is_follow_up=True)

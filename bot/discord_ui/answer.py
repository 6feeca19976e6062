"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from io import BytesIO
from typing import TypeVar

import aiohttp
import discord

from bot.discord_ui.layout import files_of, view_of
from bot.presentation.screen import Download, Screen
from bot.presentation.words import Words

DEFER_AFTER_SECONDS = 1.5

# What a request to Discord raises when it fails.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

T = TypeVar("T")


class Manner(Enum):
    UPDATE = auto()  # The message whose button was pressed.
    PRIVATE = auto()
    PUBLIC = auto()


class Answer:
    """One request to Discord if the work is done in time; otherwise a deferral, in the `expected` manner."""

    def __init__(
        self, interaction: discord.Interaction, expected: Manner, acknowledged: Callable[[], None]
    ) -> None:
        self._interaction = interaction
        self._expected = expected
        self._acknowledged = acknowledged
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self.defer)
        self._shown = False

    def defer(self) -> None:
        self._timer.cancel()
        self._deferral = asyncio.create_task(self._defer())

    async def show(self, screen: Screen, manner: Manner, say: Words) -> int | None:
        """Returns the message's id, where Discord tells it."""
        message_id = await or_as_text(lambda screen: self._show(screen, manner), screen, say)
        self._shown = True
        return message_id

    async def hand_over(self, download: Download) -> None:
        """Only where a private answer is expected."""
        file = discord.File(BytesIO(download.data), download.filename)
        if await self._is_first():
            await self._first(
                self._interaction.response.send_message(download.text, file=file, ephemeral=True)
            )
        else:
            await self._interaction.edit_original_response(content=download.text, attachments=[file])
        self._shown = True

    async def tell(self, text: str) -> None:
        """A short private message, at whatever stage the answer has reached."""
        if await self._is_first():
            await self._first(self._interaction.response.send_message(text, ephemeral=True))
        elif self._expected is Manner.PRIVATE and not self._shown:
            await self._interaction.edit_original_response(content=text)
        else:
            async with self._aside():
                await self._interaction.followup.send(text, ephemeral=True)

    async def _show(self, screen: Screen, manner: Manner) -> int | None:
        response = self._interaction.response
        if await self._is_first():
            view, files = view_of(screen), files_of(screen)
            if manner is Manner.UPDATE:
                await self._first(response.edit_message(view=view, attachments=files))
                return None
            sending = response.send_message(view=view, files=files, ephemeral=manner is Manner.PRIVATE)
            return (await self._first(sending)).message_id
        if manner is Manner.PRIVATE and self._expected is not Manner.PRIVATE:
            async with self._aside():
                await follow_up(self._interaction, screen, private=True)
            return None
        return (await edit(self._interaction, screen)).id

    async def _is_first(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return not self._interaction.response.is_done()

    async def _first(self, response: Awaitable[T]) -> T:
        receipt = await response
        self._acknowledged()
        return receipt

    async def _defer(self) -> None:
        # If this fails, the answer itself is still tried as a first response.
        with suppress(*UNDELIVERED):
            private, thinking = self._expected is Manner.PRIVATE, self._expected is not Manner.UPDATE
            await self._first(self._interaction.response.defer(ephemeral=private, thinking=thinking))

    @asynccontextmanager
    async def _aside(self) -> AsyncIterator[None]:
        """Around a private follow-up, which Discord would make public to fill a public deferral."""
        unfilled = self._expected is Manner.PUBLIC and not self._shown
        if unfilled:
            await self._interaction.edit_original_response(content="…")
        yield
        if unfilled:
            await self._interaction.delete_original_response()


async def edit(interaction: discord.Interaction, screen: Screen) -> discord.InteractionMessage:
    return await interaction.edit_original_response(view=view_of(screen), attachments=files_of(screen))


async def follow_up(interaction: discord.Interaction, screen: Screen, *, private: bool) -> None:
    # Discord may refuse a follow-up of components that has files.
    await interaction.followup.send(view=view_of(screen.without_picture()), ephemeral=private)


async def or_as_text(deliver: Callable[[Screen], Awaitable[T]], screen: Screen, say: Words) -> T:
    """Attach Files can be withdrawn between the look at the permissions and the request."""
    try:
        return await deliver(screen)
    except discord.Forbidden:
        if screen.picture is None:
            raise
        return await deliver(
            screen.without_picture(say("lacking", permission=say("permission-attach-files")))
        )

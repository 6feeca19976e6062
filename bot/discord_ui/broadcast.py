"""Telling a duel's other messages, and an absent player, what has happened."""

import asyncio
import logging

import discord

from bot.discord_ui.answer import UNDELIVERED
from bot.discord_ui.layout import lone_button
from bot.discord_ui.private_hands import PrivateHands
from bot.discord_ui.public_tables import PublicTables
from bot.presentation import tables
from bot.presentation.words import Words
from bot.services.suite import Services
from storage.match import Match, Mode

log = logging.getLogger(__name__)


class Broadcast:
    def __init__(self, client: discord.Client, services: Services, *, paced: bool) -> None:
        self._client = client
        self._services = services
        self.hands = PrivateHands(services.keeper)
        self.public = PublicTables(client, services, paced=paced)

    async def changed(self, match: Match) -> None:
        if match.mode is Mode.DUEL:
            await asyncio.gather(
                self.hands.update(match, 0), self.hands.update(match, 1), self.public.update(match)
            )

    async def call_to_move(self, interaction: discord.Interaction, match: Match, say: Words) -> None:
        """Ping the player whose turn has just come, if they have been away."""
        absentee = self._services.duels.absentee(match)
        if absentee is None or absentee.user_id in (None, interaction.user.id):
            return
        text, button = tables.turn_call(match, say)
        only_them = discord.AllowedMentions(
            everyone=False, roles=False, users=[discord.Object(absentee.user_id)]
        )
        # A follow-up needs no permission, but lands where the mover is.
        is_here = interaction.channel_id == match.channel_id
        channel = interaction.followup if is_here else self._client.get_partial_messageable(match.channel_id)
        try:
            await channel.send(text, view=lone_button(button), allowed_mentions=only_them)
        except UNDELIVERED as error:
            log.warning("server=%s match=%s a player was not called: %s", match.guild_id, match.id, error)

"""Whose language, theme and choice of pictures a message follows."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import discord

from bot.common.caller import Caller
from bot.common.screen import HAPPY_DAYS, Look
from bot.common.words import Words, words_for
from bot.discord_io.permissions import ATTACH_FILES, granted_for, has_only_tokens
from storage.models.match import Match
from storage.people import Preferences, Profile
from storage.servers import Server


class Destination(NamedTuple):
    """Where a public message goes."""

    server: Server
    locale: str | None  # The server's language in Discord, if it has chosen one.
    held: Mapping[str, bool]  # Whether the bot has each permission that it uses there.

    @classmethod
    def of(
        cls,
        server: Server,
        guild: discord.Guild | None,
        locale: discord.Locale | None,
        held: Mapping[str, bool],
    ) -> "Destination":
        # Only a Community server can choose. Discord reports American English for the others.
        is_community = guild is not None and "COMMUNITY" in guild.features
        is_chosen = is_community or locale is not discord.Locale.american_english
        return cls(server, locale.value if locale and is_chosen else None, held)

    @classmethod
    def of_answer(cls, interaction: discord.Interaction, server: Server) -> "Destination":
        # A job can't read a foreign server's language, and a table must not change language between edits.
        locale = None if has_only_tokens(interaction) else interaction.guild_locale
        return cls.of(server, interaction.guild, locale, granted_for(interaction))


class Appearance:
    def __init__(self, more_locales: tuple[Path, ...]) -> None:
        self.words_for = partial(words_for, more=more_locales)
        self.emoji: Mapping[str, str] = {}

    def private_words(self, interaction: discord.Interaction, caller: Caller | None) -> Words:
        if caller is None:
            return self.words_for(interaction.locale.value)
        return self.words_for(caller.preferences.language, interaction.locale.value, caller.server.language)

    def of_caller(self, interaction: discord.Interaction, caller: Caller, *, private: bool) -> Look:
        destination = Destination.of_answer(interaction, caller.server)
        look = self.of_member(destination, caller.preferences, interaction.locale.value)
        return look._replace(say=self.private_words(interaction, caller)) if private else look

    def of_member(self, destination: Destination, preferences: Preferences, locale: str | None) -> Look:
        """For one member's page or table, which others may be able to watch."""
        say = self.words_for(destination.server.language, preferences.language, destination.locale, locale)
        return within(
            self._look(say, preferences.theme or destination.server.theme, preferences.pictures),
            destination.held,
        )

    def of_match(self, destination: Destination, match: Match) -> Look:
        """For what a match's players share. A language that they all chose comes before Discord's."""
        preferred = {seat.language for seat in match.seats if seat.user_id or seat.is_free}
        agreed = preferred.pop() if len(preferred) == 1 else None
        read = (seat.language or seat.locale for seat in match.seats if not seat.is_free)
        return self.shared(
            destination._replace(locale=agreed or destination.locale), Counter(filter(None, read))
        )

    def shared(self, destination: Destination, readers: Counter[str]) -> Look:
        """For a message that belongs to no one member. `readers` counts the members of each locale."""
        say = self.words_for(destination.server.language, destination.locale, self._of_most(readers))
        return within(self._look(say, destination.server.theme), destination.held)

    def ping_words(self, destination: Destination, match: Match, profile: Profile) -> Words:
        chosen = (profile.preferences.language, destination.server.language, destination.locale)
        return self.words_for(*chosen, profile.locale, self.of_match(destination, match).say.language)

    def _of_most(self, readers: Counter[str]) -> str | None:
        """The language that more than half of them read, if there is one."""
        languages: Counter[str] = Counter()
        for locale, count in readers.items():
            languages[self.words_for(locale).language] += count
        return next((one for one, count in languages.items() if 2 * count > readers.total()), None)

    def _look(self, say: Words, theme: str | None, pictures: bool = True) -> Look:
        return Look(say, theme or HAPPY_DAYS, pictures, auto_theme=theme is None, emoji=self.emoji)


def within(look: Look, held: Mapping[str, bool]) -> Look:
    """The look that these permissions allow."""
    wants_pictures = look.pictures or ATTACH_FILES in look.lacking
    lacking = tuple(name for name in held if not held[name] and (wants_pictures or name != ATTACH_FILES))
    return look._replace(pictures=wants_pictures and ATTACH_FILES not in lacking, lacking=lacking)

"""Who is asking, where, and what they may do there."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from bot.common.calendar import Clock
from bot.common.membership import Membership
from bot.common.refusal import GameName, Refusal
from storage import people, servers
from storage.db.database import Database, StorageUnavailable
from storage.models.match import Seat, SeatState
from storage.people import Preferences, Profile
from storage.servers import DIRECT_MESSAGES, Server

# Preferences can be changed through another process, so none is remembered for long.
PROFILES_KEPT, PROFILE_SECONDS = 2000, 30


class Person(NamedTuple):
    id: int
    name: str
    locale: str | None = None  # Of their Discord app.

    def seated(self, state: SeatState) -> Seat:
        return Seat(self.id, self.name, state=state, locale=self.locale)


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # Of a thread or a forum post.
    # Set in a chat that a member's own install brought the app to: its server's id, or 0 if it has none.
    # Such a chat has no settings and no boards, so its `guild_id` is that of direct messages.
    foreign_id: int | None = None

    @property
    def tokens_only(self) -> bool:
        """Whether the bot can write here only through the tokens of interactions, and not by channel."""
        return self.foreign_id is not None


class Caller(NamedTuple):
    person: Person
    place: Place
    is_admin: bool
    blocked: bool
    server: Server
    preferences: Preferences
    manages_events: bool = False
    is_muted: bool = False  # The server denies them Use External Apps, so every answer to them is private.

    @property
    def guild_id(self) -> int:
        return self.place.guild_id

    @property
    def tokens_only(self) -> bool:
        return self.place.tokens_only

    @property
    def has_company(self) -> bool:
        """Whether anybody else would see a public answer."""
        return (self.guild_id != DIRECT_MESSAGES or self.tokens_only) and not self.is_muted

    @property
    def seat(self) -> Seat:
        return self.person.seated(SeatState.TAKEN)._replace(language=self.preferences.language)

    @property
    def in_play_channel(self) -> bool:
        return self.server.plays_in(self.place.channel_id, self.place.parent_id)

    def require_server(self) -> None:
        if self.guild_id == DIRECT_MESSAGES:
            raise Refusal("server-only")

    def require_company(self) -> None:
        if not self.has_company:
            raise Refusal("muted" if self.is_muted else "nobody-here")

    def require_admin(self) -> None:
        self.require_server()
        if not self.is_admin:
            raise Refusal("admins-only")

    def require_organiser(self) -> None:
        self.require_server()
        if not (self.is_admin or self.manages_events):
            raise Refusal("organisers-only")

    def require_unblocked(self) -> None:
        if self.blocked:
            raise Refusal("blocked")

    def require_may_play_here(self) -> None:
        self.require_unblocked()
        if not self.in_play_channel:
            raise Refusal("wrong-channel", channels=self.server.channels)

    def require_may_start(self, game: str) -> None:
        """A game under way can always be finished, whatever the settings have become."""
        self.require_may_play_here()
        if game in self.server.games_off:
            raise Refusal("game-off", game=GameName(game))


@dataclass
class Callers:
    _now: Clock
    _database: Database
    _membership: Membership

    def __post_init__(self) -> None:
        # By member, for the server of their last move.
        self._remembered: TTLCache[int, Profile] = TTLCache(
            PROFILES_KEPT, PROFILE_SECONDS, lambda: self._now().timestamp()
        )
        self._changes = 0

    async def begin(
        self,
        person: Person,
        place: Place,
        *,
        is_admin: bool = False,
        is_unlisted: bool = False,
        remembered: bool = False,
    ) -> Caller:
        """An unlisted server has the commands, but not the bot as a member.

        With `remembered`, the profile read for their last move is used again, which saves a query.
        """
        profile, changes = self._remembered.get(person.id) if remembered else None, self._changes
        if profile is None or profile.server.guild_id != place.guild_id or not _is_current(profile, person):
            profile = await self.profile(place.guild_id, person.id)
            # With a full disk, the boards can still be read under an old name.
            with suppress(StorageUnavailable):
                await self._membership.used(profile.server, is_unlisted=is_unlisted)
                if profile.name is not None and not _is_current(profile, person):
                    async with self._database.write() as connection:
                        await people.enrol(connection, place.guild_id, *person)
            if remembered and changes == self._changes:
                self._remembered[person.id] = profile
        return Caller(person, place, is_admin, profile.blocked, profile.server, profile.preferences)

    def forget(self, caller: Caller) -> None:
        """Drops the profiles that the caller may have changed: their own, or for an admin the server's."""
        self._changes += 1
        self._remembered.pop(caller.person.id, None)
        for user_id in list(self._remembered) if caller.is_admin else ():
            if (profile := self._remembered.get(user_id)) and profile.server.guild_id == caller.guild_id:
                self._remembered.pop(user_id, None)

    async def profile(self, guild_id: int, user_id: int) -> Profile:
        async with self._database.read() as connection:
            return await people.profile(connection, guild_id, user_id)

    async def server(self, guild_id: int) -> Server:
        async with self._database.read() as connection:
            return await servers.get(connection, guild_id)

    async def languages(self, guild_id: int) -> Counter[str]:
        async with self._database.read() as connection:
            return await people.languages(connection, guild_id)

    async def prefer(self, caller: Caller, chosen: Preferences) -> Caller:
        if chosen != caller.preferences:
            async with self._database.write() as connection:
                await people.save_preferences(connection, caller.person.id, chosen)
        return caller._replace(preferences=chosen)


def _is_current(profile: Profile, person: Person) -> bool:
    return profile.name == person.name and person.locale in (None, profile.locale)

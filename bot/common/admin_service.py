"""What all of the admins' use cases share: each checks the permission itself, and logs with its change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.common.calendar import Clock
from bot.common.caller import Caller
from storage import admin_log, people, servers
from storage.db.database import Connection, Database
from storage.models.match import Match
from storage.servers import Server

PAGE_SIZE = 10


class SettingsListener:
    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        """In the transaction that saves them."""


class ModerationListener:
    """Each method runs in the transaction that makes the admin's change."""

    async def match_voided(self, connection: Connection, match: Match) -> None:
        """Also called when a match is restored; `match.voided` says which."""

    async def member_blocked(self, connection: Connection, guild_id: int, user_id: int) -> None:
        """The member's row says so already."""

    async def member_unblocked(self, connection: Connection, guild_id: int, user_id: int) -> None:
        """The member's row says so already."""

    async def is_void_final(self, connection: Connection, match: Match) -> bool:
        """Whether voiding this match has it played again, so that it can't be restored."""
        return False


@dataclass
class AdminService:
    _database: Database
    _now: Clock

    @asynccontextmanager
    async def _reading(self, caller: Caller) -> AsyncIterator[Connection]:
        caller.require_admin()
        async with self._database.read() as connection:
            yield connection

    @asynccontextmanager
    async def _changing(self, caller: Caller) -> AsyncIterator[tuple[Connection, Server]]:
        """A transaction for an admin's change to anything but a match.

        It locks the server first, and a match must be locked before its server, or two could deadlock.
        """
        caller.require_admin()
        async with self._database.write() as connection:
            await servers.ensure(connection, caller.guild_id)
            server = await servers.lock(connection, caller.guild_id)
            await people.enrol(connection, caller.guild_id, *caller.person)
            yield connection, server

    async def _log(
        self,
        connection: Connection,
        caller: Caller,
        deed: str,
        detail: str = "",
        member_id: int | None = None,
    ) -> None:
        await people.enrol(connection, caller.guild_id, *caller.person)  # The log shows only stored names.
        await admin_log.add(
            connection, caller.guild_id, self._now(), caller.person.id, deed, member_id, detail
        )

"""What admins do to one match or one member."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.admin.service.log import Deed
from bot.announcements.service import REVISE
from bot.common.admin_service import PAGE_SIZE, AdminService, ModerationListener
from bot.common.caller import Caller, Person
from bot.common.jobs import Jobs, job_about, job_of_server
from bot.common.refusal import Refusal
from bot.common.services import Services
from bot.leaderboards.service.recounts import Recounts
from bot.table.service import endings
from bot.table.service.match_jobs import NOTICES, REDRAW
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from storage import admin_log, match_lists, matches, people, results, servers
from storage.db.database import Connection
from storage.models.match import UNFINISHED, Ending, Match, Status


@dataclass
class Moderation(AdminService):
    _services: Services
    _store: MatchStore
    _recounts: Recounts
    _jobs: Jobs

    async def matches(
        self, caller: Caller, statuses: Collection[Status], page: int
    ) -> tuple[list[Match], bool]:
        """The latest first, and whether there are more."""
        async with self._reading(caller) as connection:
            found = await match_lists.in_server(
                connection, caller.guild_id, statuses, PAGE_SIZE + 1, page * PAGE_SIZE
            )
        return found[:PAGE_SIZE], len(found) > PAGE_SIZE

    async def search(
        self, caller: Caller, statuses: Collection[Status], typed: str, limit: int
    ) -> list[Match]:
        async with self._reading(caller) as connection:
            return await match_lists.in_server(
                connection, caller.guild_id, statuses, limit, search=typed.strip()
            )

    async def match(self, caller: Caller, match_id: str) -> Table:
        caller.require_admin()
        return await self._store.find(caller, match_id.strip().lower())

    async def end(self, caller: Caller, match_id: str) -> Table:
        """Stop an unfinished match, with no result for anybody."""

        def ended(table: Table) -> Match:
            if table.match.status not in UNFINISHED:
                raise Refusal("already-over")
            return endings.cancelled(table.match, Ending.ENDED_BY_ADMIN, self._now())

        async def log(connection: Connection, table: Table) -> None:
            await self._log(connection, caller, Deed.END, table.match.id)

        return await self._store.change(await self.match(caller, match_id), ended, log)

    async def finished(self, caller: Caller, match_id: str) -> Match:
        """A match that can be voided. Its cards are not read, so it may be a damaged one."""
        async with self._reading(caller) as connection:
            return await _finished(connection, caller, match_id.strip().lower())

    async def is_void_final(self, match: Match) -> bool:
        async with self._database.read() as connection:
            return await self._is_void_final(connection, match)

    async def set_voided(self, caller: Caller, match_id: str, voided: bool) -> Match:
        caller.require_admin()
        async with self._database.write() as connection:
            while (match := await _finished(connection, caller, match_id)).voided != voided:
                if not voided and await self._is_void_final(connection, match):
                    raise Refusal("void-final")
                if await matches.replace(connection, match, match._replace(voided=voided)):
                    await self._correct_ledger(connection, caller, match, voided)
                    for listener in self._services.every(ModerationListener):
                        await listener.match_voided(connection, match._replace(voided=voided))
        return match

    async def set_blocked(self, caller: Caller, member: Person, blocked: bool) -> bool:
        """False if nothing had to change."""
        async with self._reading(caller) as connection:
            if (await people.profile(connection, caller.guild_id, member.id)).blocked == blocked:
                return False
        async with self._changing(caller) as (connection, server):
            profile = await people.profile(connection, server.guild_id, member.id)
            if profile.blocked == blocked:
                return False
            deed = Deed.BLOCK if blocked else Deed.UNBLOCK
            if blocked or profile.name or await admin_log.mentions(connection, server.guild_id, member.id):
                await people.set_blocked(connection, server.guild_id, member.id, blocked)
                await self._log(connection, caller, deed, member_id=member.id)
            else:
                # They have erased their data, and only the block kept their id.
                await people.remove(connection, server.guild_id, member.id)
                await self._log(connection, caller, deed)
            for listener in self._services.every(ModerationListener):
                tell = listener.member_blocked if blocked else listener.member_unblocked
                await tell(connection, server.guild_id, member.id)
            await self._jobs.add(connection, job_of_server(server.guild_id, REVISE))
        return True

    async def results_this_season(self, caller: Caller, user_id: int) -> int:
        async with self._reading(caller) as connection:
            return await results.count_in_season(connection, caller.guild_id, user_id, caller.server.season)

    async def reset(self, caller: Caller, user_id: int, season: int) -> bool:
        """False if they have no results in that season. Opponents keep theirs."""
        async with self._changing(caller) as (connection, server):
            if server.season != season:
                raise Refusal("season-closed", season=season)
            wiped = await results.wipe(connection, server.guild_id, user_id, season)
            await self._recounts.after_correction(connection, server, wiped)
            # Otherwise the log would name a stranger, or a member who has just erased their data.
            if wiped:
                await self._log(connection, caller, Deed.RESET, str(season), user_id)
        return bool(wiped)

    async def _is_void_final(self, connection: Connection, match: Match) -> bool:
        listeners = self._services.every(ModerationListener)
        return any([await listener.is_void_final(connection, match) for listener in listeners])

    async def _correct_ledger(
        self, connection: Connection, caller: Caller, match: Match, voided: bool
    ) -> None:
        server = await servers.lock(connection, caller.guild_id)
        await people.enrol(connection, caller.guild_id, *caller.person)
        changed = await results.set_voided(connection, match.id, voided)
        await self._recounts.after_correction(connection, server, changed)
        await self._jobs.add(connection, job_about(match, REDRAW), job_about(match, NOTICES))
        await self._log(connection, caller, Deed.VOID if voided else Deed.RESTORE, match.id)


async def _finished(connection: Connection, caller: Caller, match_id: str) -> Match:
    found = await matches.get(connection, match_id)
    if found is None or found[0].guild_id != caller.guild_id:
        raise Refusal("no-such-match")
    if found[0].status is not Status.FINISHED and not await results.of_match(connection, match_id):
        raise Refusal("damaged" if found[0].status is Status.DAMAGED else "void-unfinished")
    return found[0]

"""What members like to play: their last challenge, and the games that they want to be pinged for."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from bot.common.calendar import Clock
from bot.common.caller import Caller
from bot.common.jobs import Jobs, job_of_server
from bot.common.member_data import MemberData
from storage import game_pings, people, schema, servers, usual_challenges
from storage.db.database import Connection, Database
from storage.models.match import Match
from storage.usual_challenges import Usual

BETWEEN_PINGS = timedelta(hours=1)
UNMENTION = "unmention"  # The job that deletes the pings of invitations that mention an erased member.


@dataclass
class WishData(MemberData):
    tables: ClassVar = {"usual_challenges": schema.usual_challenges, "game_pings": schema.game_pings}
    _jobs: Jobs

    async def erase(self, connection: Connection, guild_id: int, user_id: int) -> None:
        await super().erase(connection, guild_id, user_id)
        await usual_challenges.remove_naming(connection, guild_id, user_id)
        await self._jobs.add(connection, job_of_server(guild_id, UNMENTION))


@dataclass
class Wishes:
    _database: Database
    _now: Clock

    async def usual(self, caller: Caller) -> Usual | None:
        async with self._database.read() as connection:
            return await usual_challenges.get(connection, caller.guild_id, caller.person.id)

    async def remember(self, caller: Caller, chosen: Usual) -> None:
        if caller.tokens_only:
            # All such chats share one row, and each has different people in it.
            chosen = chosen._replace(opponent_id=None, partner_id=None)
        async with self._database.write() as connection:
            await servers.lock(connection, caller.guild_id)
            # Erasure finds a member's servers by their stored name, so an id without one is not saved.
            for user_id in filter(None, (caller.person.id, chosen.opponent_id, chosen.partner_id)):
                if (await people.profile(connection, caller.guild_id, user_id)).name is None:
                    return
            await usual_challenges.save(connection, caller.guild_id, caller.person.id, chosen)

    async def pinged_games(self, caller: Caller) -> set[str]:
        async with self._database.read() as connection:
            return await game_pings.games_of(connection, caller.guild_id, caller.person.id)

    async def start_pings(self, caller: Caller, game: str) -> None:
        caller.require_server()
        caller.require_unblocked()
        async with self._database.write() as connection:
            await people.enrol(connection, caller.guild_id, *caller.person)
            await game_pings.add(connection, caller.guild_id, caller.person.id, game)

    async def stop_pings(self, guild_id: int, user_id: int, game: str) -> None:
        async with self._database.write() as connection:
            await game_pings.remove(connection, guild_id, user_id, game)

    async def available_for(self, invitation: Match, limit: int) -> list[int]:
        async with self._database.read() as connection:
            return await game_pings.available(connection, invitation, self._now() - BETWEEN_PINGS, limit)

    async def choose(self, invitation: Match, user_ids: Collection[int]) -> list[int]:
        """Those of them whom no other invitation has chosen meanwhile."""
        now = self._now()
        async with self._database.write() as connection:
            await servers.lock(connection, invitation.guild_id)
            return await game_pings.choose(connection, invitation, user_ids, now - BETWEEN_PINGS, now)

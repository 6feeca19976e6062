"""A member's standings and champion's roles. Their results go with their matches."""

from dataclasses import dataclass
from typing import ClassVar

from bot.common.jobs import AT_ONCE, Jobs
from bot.common.member_data import MemberData
from bot.leaderboards.service.champions import TAKE_ROLE
from storage import champions, member_rows, schema
from storage.db.database import Connection
from storage.jobs import Job


@dataclass
class StandingsData(MemberData):
    tables: ClassVar = {"standings": schema.standings, "champion_roles": schema.champions}
    other_tables = (schema.draft_standings,)
    _jobs: Jobs

    async def erase(self, connection: Connection, guild_id: int, user_id: int) -> None:
        # Once these rows are gone, only the job knows that the role is still to be taken back.
        for champion in await champions.remove_member(connection, guild_id, user_id):
            await self._jobs.add(
                connection, Job(TAKE_ROLE, f"{user_id} {champion.role_id}", guild_id, AT_ONCE)
            )
        for table in (schema.standings, schema.draft_standings):
            await member_rows.erase(connection, table, guild_id, user_id)

"""Who is to hold the champion's role: whoever tops a board of the last season that closed with a winner."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.announcements.service import CorrectionListener
from bot.common.admin_service import SettingsListener
from bot.common.games import Games
from bot.common.jobs import Jobs, job_of_server
from bot.common.periods import season_period
from bot.leaderboards.service.boards import main_ranking, medallists
from storage import champions, servers, standings
from storage.champions import Champion
from storage.db.database import Connection, Database
from storage.servers import Server

PASS_ROLE = "honours"  # The job that passes the role on.
TAKE_ROLE = "dethrone"  # The job that takes it from a member who has erased their data.
# The most members who get the role for sharing one board's first place. Each costs two requests to Discord.
MOST_WHO_TIE = 25


class Handover(NamedTuple):
    outgoing: set[Champion]
    incoming: set[Champion]


@dataclass
class Champions(SettingsListener, CorrectionListener):
    _database: Database
    _games: Games
    _jobs: Jobs

    async def handover(self, guild_id: int) -> Handover:
        async with self._database.read() as connection:
            server, deserving = await servers.get(connection, guild_id), set()
            if server.champion_role and server.champion_season:
                for form in self._games.forms:
                    ranking = main_ranking(guild_id, form, season_period(server.champion_season))
                    best = await medallists(await standings.reader_of(connection, ranking))
                    deserving |= {
                        Champion(guild_id, line.standing.user_id, server.champion_role)
                        for line in best[:MOST_WHO_TIE]
                        if line.medal == 1
                    }
            holding = await champions.of_server(connection, guild_id)
        return Handover(holding - deserving, deserving - holding)

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        if new.champion_role != old.champion_role:
            await self._jobs.add(connection, job_of_server(new.guild_id, PASS_ROLE))

    async def corrected(self, connection: Connection, server: Server) -> None:
        if server.champion_season:
            await self._jobs.add(connection, job_of_server(server.guild_id, PASS_ROLE))

    async def record(self, champion: Champion, *, holds: bool) -> None:
        """Called once Discord has given the role, or taken it back."""
        async with self._database.write() as connection:
            await (champions.add if holds else champions.remove)(connection, champion)

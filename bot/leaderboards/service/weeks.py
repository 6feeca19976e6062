"""A week's announcement: when it is scheduled, and its figures, read from the current results."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.announcements.service import Announcements
from bot.common.admin_service import SettingsListener
from bot.common.calendar import DAY, WEEK, Calendar, monday_of
from bot.common.games import Games
from bot.common.periods import week_period
from bot.leaderboards.service.boards import MEDALS, Board
from bot.leaderboards.service.podiums import Podium, podiums_of
from bot.table.service.store import MatchListener
from bot.table.service.table import Table
from engine.game import Game
from storage import highlights, servers
from storage.db.database import Connection, Database
from storage.highlights import BoardDays, Total, Upset
from storage.servers import Server

WEEK_TOPIC = "week"


class WeekRecap(NamedTuple):
    monday: date
    podiums: list[Podium]
    dailies: dict[Game, list[Total]]  # The most points over the week's deals.
    climb: Total | None
    upset: Upset | None


@dataclass
class Weeks(MatchListener, SettingsListener):
    _calendar: Calendar
    _announcements: Announcements
    _database: Database
    _games: Games

    async def recap(self, guild_id: int, monday: date) -> WeekRecap | None:
        forms = self._games.forms

        def days(*boards: str) -> BoardDays:
            return BoardDays(guild_id, boards, monday, monday + WEEK - DAY)

        async with self._database.read() as connection:
            dailies = {
                form: await highlights.most_points(connection, days(Board(form, daily=True).key), MEDALS)
                for form in (game.form() for game in self._games.values() if game.daily)
            }
            recap = WeekRecap(
                monday,
                await podiums_of(connection, guild_id, forms, week_period(monday)),
                {form: totals for form, totals in dailies.items() if totals},
                await highlights.biggest_climb(connection, days(*(form.key for form in forms))),
                await highlights.biggest_upset(
                    connection, days(*(one.key for one in forms if one.seats == 2))
                ),
            )
        return recap if recap.podiums or recap.dailies else None

    async def match_ended(self, connection: Connection, table: Table) -> None:
        if table.results:
            server = await servers.get(connection, table.match.guild_id)
            await self._ask(connection, server, table.results[0].day)

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        """Matches played earlier this week are announced too. The two zones may be in different weeks."""
        if (old.announcements, old.timezone) != (new.announcements, new.timezone):
            for server in (old, new):
                await self._ask(connection, new, self._calendar.of(server).today())

    async def _ask(self, connection: Connection, server: Server, day: date) -> None:
        monday = monday_of(day)
        ends_at = self._calendar.of(server).start_of(monday + WEEK)
        await self._announcements.ask(connection, server, WEEK_TOPIC, str(monday), ends_at)

"""Boards that an admin puts up in a channel, and that keep themselves up to date."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.announcements.service import Announcements
from bot.common.admin_service import AdminService, SettingsListener
from bot.common.calendar import WEEK, Calendar, monday_of
from bot.common.caller import Caller, Callers
from bot.common.games import Games
from bot.leaderboards.service.boards import Leaderboards, Page, Period, Sort, daily_ranking
from bot.table.service.store import MatchListener
from bot.table.service.table import Table
from storage.announcements import BOARD
from storage.db.database import Connection
from storage.servers import Server


class StandingBoard(NamedTuple):
    game: str
    seats: int
    sort: Sort
    period: Period
    channel_id: int

    @classmethod
    def of(cls, subject: str) -> "StandingBoard":
        game, seats, sort, period, channel_id = subject.split()
        return cls(game, int(seats), Sort(sort), Period(period), int(channel_id))


@dataclass
class StandingBoards(AdminService, MatchListener, SettingsListener):
    _calendar: Calendar
    _callers: Callers
    _leaderboards: Leaderboards
    _announcements: Announcements
    _games: Games

    async def put_up(self, caller: Caller, board: StandingBoard) -> None:
        prefix = _prefix(board.game, board.seats, board.sort, board.period)
        async with self._changing(caller) as (connection, _):
            await self._announcements.put_up(connection, caller.guild_id, prefix, board.channel_id)
            await self._log(connection, caller, BOARD, str(board.channel_id))

    async def match_ended(self, connection: Connection, table: Table) -> None:
        match = table.match
        if table.results:
            await self._announcements.revise(
                connection, match.guild_id, BOARD, _prefix(match.game, len(match.seats))
            )

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        await self._announcements.revise(connection, new.guild_id, BOARD)

    async def top(self, server: Server, board: StandingBoard) -> Page:
        game, boards = self._games.named(board.game), self._leaderboards
        if board.sort is Sort.DAILY:
            ranking = daily_ranking(server.guild_id, game.form(), (await boards.daily_deal(game)).day)
        else:
            ranking = boards.ranking(server, game.form(board.seats), board.sort, board.period)
        return await boards.top(ranking)

    async def period_ends_at(self, guild_id: int, board: StandingBoard) -> datetime | None:
        """When the board's day or week ends, which empties it. None if that would change nothing."""
        if board.sort is not Sort.DAILY and board.period is not Period.WEEK:
            return None
        server = await self._callers.server(guild_id)
        if not (await self.top(server, board)).lines:
            return None
        if board.sort is Sort.DAILY:
            return (await self._leaderboards.daily_deal(self._games.named(board.game))).ends_at
        calendar = self._calendar.of(server)
        return calendar.start_of(monday_of(calendar.today()) + WEEK)


def _prefix(*parts: object) -> str:
    """A board's subject lists its fields in order, so its first few pick out a set of boards."""
    return "".join(f"{part} " for part in parts)

"""What the announcements of weeks and seasons, and the standing boards, say now."""

from dataclasses import dataclass
from datetime import date, datetime

from bot.announcements.service import Writer
from bot.common.caller import Callers
from bot.common.games import Games
from bot.common.screen import Look, Screen
from bot.common.services import Services
from bot.leaderboards.screens import announcements
from bot.leaderboards.service.boards import DailyBoards
from bot.leaderboards.service.seasons import SEASON, Seasons
from bot.leaderboards.service.standing_boards import StandingBoard, StandingBoards
from bot.leaderboards.service.weeks import WEEK_TOPIC, Weeks
from storage.announcements import BOARD


@dataclass
class WeekWriter(Writer):
    topic = WEEK_TOPIC
    _games: Games
    _weeks: Weeks

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen | None:
        recap = await self._weeks.recap(guild_id, date.fromisoformat(subject))
        return recap and announcements.week(recap, self._games, look.say)


@dataclass
class SeasonWriter(Writer):
    topic = SEASON
    _seasons: Seasons

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen | None:
        season = await self._seasons.numbered(guild_id, int(subject))
        return announcements.season(season, look.say) if season.podiums else None


@dataclass
class BoardWriter(Writer):
    topic = BOARD
    _callers: Callers
    _services: Services
    _games: Games
    _boards: StandingBoards

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen:
        board, server = StandingBoard.of(subject), await self._callers.server(guild_id)
        page = await self._boards.top(server, board)
        dailies = self._services.every(DailyBoards)
        return announcements.standing_board(board, page, server, self._games, dailies, look.say)

    async def good_until(self, guild_id: int, subject: str) -> datetime | None:
        return await self._boards.period_ends_at(guild_id, StandingBoard.of(subject))

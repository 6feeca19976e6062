"""A daily deal's announcement: when it is scheduled, and its figures, read from the current results."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from bot.announcements.service import Announcements
from bot.common.admin_service import SettingsListener
from bot.common.games import Games, HostedGame
from bot.daily.service.deals import DAILY, GRACE, Daily
from bot.daily.service.streaks import Streak, Streaks
from bot.leaderboards.service.boards import daily_ranking
from bot.leaderboards.service.podiums import Podium, podium_of
from bot.table.service.modes import mode_of
from bot.table.service.store import MatchListener, MatchStore
from bot.table.service.table import Table
from engine.game import Game
from storage import highlights, match_lists, servers
from storage.db.database import Connection, Database
from storage.highlights import BoardDays
from storage.models.match import Status
from storage.servers import Server

DAILY_TOPIC = "daily"
STREAKS_NAMED = 5


class DayRecap(NamedTuple):
    day: date
    podium: Podium
    streaks: list[Streak]
    best_play: int | None


@dataclass
class DayRecaps(MatchListener, SettingsListener):
    _store: MatchStore
    _announcements: Announcements
    _database: Database
    _games: Games
    _streaks: Streaks
    _daily: Daily

    async def match_ended(self, connection: Connection, table: Table) -> None:
        """Even a game with no result counts here, since the announcement waits for the day's last game."""
        match = table.match
        if mode_of(match) is DAILY:
            server, subject = await servers.get(connection, match.guild_id), f"{match.game} {match.day}"
            await self._announcements.ask(connection, server, DAILY_TOPIC, subject, match.secret_until)

    async def settings_changed(self, connection: Connection, old: Server, new: Server) -> None:
        """Schedules today's announcement, for the games that were played before the change."""
        if (old.announcements, old.timezone) == (new.announcements, new.timezone):
            return
        for game in self._games.values():
            if game.daily:
                day, ends_at = await self._daily.current(connection, game)
                subject = f"{game.name} {day}"
                await self._announcements.ask(connection, new, DAILY_TOPIC, subject, ends_at + GRACE)

    async def recap(self, guild_id: int, game: HostedGame, day: date) -> DayRecap | None:
        """None while an outage has left a game of it open. That game's end asks for it again."""
        if await self._is_being_played(guild_id, day):
            return None
        form = game.form()
        ranking = daily_ranking(guild_id, form, day)
        days = BoardDays(guild_id, [ranking.board], day, day)
        async with self._database.read() as connection:
            if (match_id := await highlights.any_match(connection, days)) is None:
                return None
            streaks = await self._streaks.up_to(connection, days)
            recap = DayRecap(day, await podium_of(connection, form, ranking), _longest(streaks), None)
        if game.best_move is None:
            return recap
        decks = (await self._store.load(match_id)).cards.decks
        # It is as quick as a few presses. A thread would queue it behind other work, and slow the loop more.
        return recap._replace(best_play=_played_out(form, decks, game.best_move))

    async def _is_being_played(self, guild_id: int, day: date) -> bool:
        """Loading ends the games left unfinished, whose time is up at the very moment of the announcement."""
        async with self._database.read() as connection:
            unfinished = await match_lists.ids_open_on(connection, guild_id, DAILY.name, day)
        return Status.OPEN in [(await self._store.load(match_id)).match.status for match_id in unfinished]


def _longest(streaks: dict[int, Streak]) -> list[Streak]:
    longest_first = sorted(streaks, key=lambda user_id: (-streaks[user_id].days, user_id))
    return [streaks[user_id] for user_id in longest_first[:STREAKS_NAMED] if streaks[user_id].days > 1]


# Cached, because an announcement is written again whenever it may have changed.
@lru_cache(maxsize=8192)
def _played_out(form: Game, decks: str, best_move: Callable[[Any], str]) -> int:
    state = form.start([deck.split() for deck in decks.split("/")], form.standard_target)
    while not state.over:
        state = state.play(best_move(state.view(state.turn)))
    return state.scores[0]

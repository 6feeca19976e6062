"""The medallists of a board, as announcements show them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.leaderboards.service.boards import Ranked, main_ranking, medallists
from engine.game import Game
from storage import standings
from storage.db.database import Connection
from storage.standings import Ranking

# Ties can lengthen a podium. With this many lines, those of all the boards still fit in one message.
LONGEST_PODIUM = 6


class Podium(NamedTuple):
    form: Game
    players: int
    lines: list[Ranked]
    more: int = 0  # Those who tie with the last line, and have no room.

    def cut_to(self, length: int) -> "Podium":
        return self._replace(lines=self.lines[:length], more=self.more + len(self.lines[length:]))


async def podium_of(connection: Connection, form: Game, ranking: Ranking) -> Podium:
    reader = await standings.reader_of(connection, ranking)
    return Podium(form, await reader.size(), await medallists(reader)).cut_to(LONGEST_PODIUM)


async def podiums_of(
    connection: Connection, guild_id: int, forms: Sequence[Game], period: str
) -> list[Podium]:
    """One for each form of a game that anybody played in that period."""
    every = [await podium_of(connection, form, main_ranking(guild_id, form, period)) for form in forms]
    return [podium for podium in every if podium.players]

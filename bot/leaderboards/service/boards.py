"""The leaderboards and each player's figures, read from the stored standings."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from bot.common.admin_service import AdminService
from bot.common.calendar import Calendar
from bot.common.caller import Caller, Person
from bot.common.games import Games, HostedGame
from bot.common.periods import ALL_TIME, day_period, season_period, week_period
from bot.common.refusal import GameName, Refusal
from bot.common.screen import Button
from bot.common.services import Services
from bot.common.words import Words
from engine.game import Game
from storage import match_lists, people, results, standings
from storage.daily import Deal
from storage.db.database import Connection
from storage.models.match import Match
from storage.results import Rivalry
from storage.servers import Server
from storage.standings import Measure, Ranking, RankingReader, SortKey, Standing

PAGE_SIZE = 10
MEDALS = 3
INVITATIONS_LISTED = 5
EXPORT = "export"  # In the admins' log.


class Sort(StrEnum):
    RATING = "rating"
    WINS = "wins"
    POINTS = "points"
    LIVE = "live"
    BEST = "best"
    AVERAGE = "average"
    DAILY = "daily"
    CUPS = "cups"


class Period(StrEnum):
    WEEK = "week"
    SEASON = "season"
    ALL = "all"


class Ranked(NamedTuple):
    rank: int
    name: str | None
    standing: Standing
    medal: int | None = None  # Its place among those who have played enough for one.


class Page(NamedTuple):
    measure: Measure
    number: int  # From 0.
    pages: int
    players: int
    lines: list[Ranked]
    own: Ranked | None = None  # The reader's line, on whichever page it is.
    own_page: int | None = None


class LivePage(NamedTuple):
    """One page of the matches now being played."""

    number: int
    matches: list[Match]
    has_more: bool
    invitations: list[Match]  # Of every game, on the first page.


class Career(NamedTuple):
    person: Person
    season: int
    standings: dict[tuple[str, str], Standing]  # By board and period: this season, and all time.
    ranks: dict[tuple[str, str], int]
    ratings: dict[str, list[int]]
    rivalries: list[Rivalry]


class Board(NamedTuple):
    """A form of a game, or its daily deal. Each has its own standings."""

    form: Game
    daily: bool = False

    @property
    def key(self) -> str:
        return f"{self.form.key}:daily" if self.daily else self.form.key


def boards_of(games: Games) -> list[Board]:
    dailies = [Board(game.form(), daily=True) for game in games.values() if game.daily]
    return [*map(Board, games.forms), *dailies]


def own_sorts(game: HostedGame) -> tuple[Sort, ...]:
    """The sorts that need no other feature. The first is the default."""
    return (
        (Sort.BEST, Sort.AVERAGE) if game.is_solitaire else (Sort.RATING, Sort.WINS, Sort.POINTS, Sort.LIVE)
    )


class AddedSort:
    """A board that another feature brings."""

    def sort_for(self, game: HostedGame) -> Sort | None:
        raise NotImplementedError


@dataclass
class Sorts:
    _services: Services
    _games: Games

    def of(self, game: HostedGame) -> list[Sort]:
        added = (one.sort_for(game) for one in self._services.every(AddedSort))
        return [*own_sorts(game), *filter(None, added)]

    def chosen(self, name: str | None, sort: str | None) -> tuple[HostedGame, Sort]:
        """Fills in what a command left out: the first game that has this order, and its first order."""
        having = (game.name for game in self._games.values() if sort in self.of(game))
        game = self._games.named(name or next(having, None))
        return game, Sort(sort or self.of(game)[0])

    def require(self, game: HostedGame, sort: Sort, say: Words) -> None:
        if sort not in self.of(game):
            offered = ", ".join(say(f"choice-{one}") for one in self.of(game))
            raise Refusal("no-such-sort", game=GameName(game.name), sorts=offered)


def main_measure(form: Game) -> Measure:
    return Measure.RATING if form.seats > 1 else Measure.BEST


def main_ranking(guild_id: int, form: Game, period: str) -> Ranking:
    return Ranking(guild_id, form.key, period, main_measure(form))


def daily_ranking(guild_id: int, form: Game, day: date) -> Ranking:
    return Ranking(guild_id, Board(form, daily=True).key, day_period(day), Measure.BEST)


async def medallists(reader: RankingReader) -> list[Ranked]:
    """Those who hold a medal, the best first. Each line's rank is its medal."""
    if not (best := await reader.best_qualified(MEDALS)):
        return []
    return [
        Ranked(medal, *line, medal)
        for line in await reader.qualified_from(best[-1])
        if (medal := _medal(line.standing, reader.measure, best))
    ]


async def ranked_lines(connection: Connection, ranking: Ranking) -> list[Ranked]:
    """Every line of a board."""
    reader = await standings.reader_of(connection, ranking)
    return await _ranked_lines(reader, await reader.best_qualified(MEDALS), limit=None)


class DailyBoards(AddedSort):
    """For the feature that deals a game of the day, whose results have a board for each day."""

    def sort_for(self, game: HostedGame) -> Sort | None:
        return Sort.DAILY if game.daily else None

    async def deal(self, game: HostedGame) -> Deal:
        """The deal that is being played now."""
        raise NotImplementedError

    def play_button(self, game: str, say: Words) -> Button:
        raise NotImplementedError


@dataclass
class Leaderboards(AdminService):
    _services: Services
    _games: Games
    _calendar: Calendar

    async def daily_deal(self, game: HostedGame) -> Deal:
        for daily in self._services.every(DailyBoards):
            return await daily.deal(game)
        raise Refusal("unknown")

    def ranking(
        self, server: Server, form: Game, sort: Sort, period: Period, season: int | None = None
    ) -> Ranking:
        today, current = self._calendar.of(server).today(), server.season
        if season and season > current:
            raise Refusal("no-such-season", season=current)
        period = Period.SEASON if season else period
        periods = {
            Period.WEEK: week_period(today),
            Period.SEASON: season_period(season or current),
            Period.ALL: ALL_TIME,
        }
        return Ranking(server.guild_id, form.key, periods[period], Measure(sort))

    async def top(self, ranking: Ranking) -> Page:
        """The first page, with no reader's own line."""
        async with self._database.read() as connection:
            reader = await standings.reader_of(connection, ranking)
            lines = await _ranked_lines(reader, await reader.best_qualified(MEDALS), PAGE_SIZE)
            return Page(ranking.measure, 0, 1, await reader.size(), lines)

    async def page(self, caller: Caller, ranking: Ranking, number: int) -> Page:
        async with self._database.read() as connection:
            found = await standings.of_players(
                connection, ranking.guild_id, [caller.person.id], [ranking.board], [ranking.period]
            )
            score = found[0].score(ranking.measure) if found and not caller.blocked else None
            reader = await standings.reader_of(connection, ranking)
            place = None if score is None else await reader.position_of(SortKey(score, caller.person.id))
            players = place.size if place else await reader.size()
            pages = max(1, ceil(players / PAGE_SIZE))
            number = min(number, pages - 1)
            best = await reader.best_qualified(MEDALS)
            lines = await _ranked_lines(reader, best, PAGE_SIZE, number * PAGE_SIZE, players)
        if place is None:
            return Page(ranking.measure, number, pages, players, lines)
        own = Ranked(place.above + 1, caller.person.name, found[0], _medal(found[0], ranking.measure, best))
        return Page(ranking.measure, number, pages, players, lines, own, place.ahead // PAGE_SIZE)

    async def live(self, caller: Caller, form: Game, number: int) -> LivePage:
        """The first page, if the one asked for has emptied since its button was drawn."""
        caller.require_server()
        size = PAGE_SIZE * form.sides // form.seats  # Partners' names take twice the room.
        async with self._database.read() as connection:
            found = await match_lists.on_show(
                connection, caller.guild_id, form.name, form.seats, number * size, size + 1
            )
            invitations = await match_lists.inviting(
                connection, caller.guild_id, self._now(), 0 if number else INVITATIONS_LISTED
            )
        if number and not found:
            return await self.live(caller, form, 0)
        return LivePage(number, found[:size], len(found) > size, invitations)

    async def export(self, caller: Caller, rankings: list[Ranking]) -> list[Ranked]:
        async with self._reading(caller) as connection:
            lines = [line for ranking in rankings for line in await ranked_lines(connection, ranking)]
        async with self._database.write() as connection:
            await self._log(connection, caller, EXPORT, rankings[0].period)
        return lines

    async def career(self, caller: Caller, person: Person) -> Career:
        if person.id != caller.person.id:
            caller.require_server()  # Everybody's direct messages are stored as one server.
        guild_id, forms = caller.guild_id, {form.key: form for form in self._games.forms}
        boards, season = [board.key for board in boards_of(self._games)], caller.server.season
        async with self._database.read() as connection:
            rows = await standings.of_players(
                connection, guild_id, [person.id], boards, [ALL_TIME, season_period(season)]
            )
            career = Career(person, season, {(row.board, row.period): row for row in rows}, {}, {}, [])
            listed = guild_id and not (await people.profile(connection, guild_id, person.id)).blocked
            for row in rows:
                if listed and row.board in forms:
                    ranking = main_ranking(guild_id, forms[row.board], row.period)
                    career.ranks[row.board, row.period] = await _rank(connection, ranking, row)
                if row.rating is not None and row.period == ALL_TIME:
                    career.ratings[row.board] = await results.lifetime_ratings(
                        connection, guild_id, person.id, row.board
                    )
            return career._replace(rivalries=await results.rivalries(connection, guild_id, person.id))


async def _rank(connection: Connection, ranking: Ranking, standing: Standing) -> int:
    score = standing.score(ranking.measure) or 0
    return 1 + (await (await standings.reader_of(connection, ranking)).count_above([score]))[score]


async def _ranked_lines(
    reader: RankingReader, best: list[float], limit: int | None, offset: int = 0, size: int = 0
) -> list[Ranked]:
    """Equal scores share a rank."""
    first, rank = None, 1
    if offset:
        if (first := await reader.key_at(offset, size)) is None:
            return []
        # A match that ends between two of these queries can leave a count one out.
        rank = max(1, offset + 1 - await reader.tied_ahead(first))
    ranked: list[Ranked] = []
    for place, line in enumerate(await reader.lines(first, limit), offset + 1):
        if ranked and ranked[-1].standing.score(reader.measure) != line.standing.score(reader.measure):
            rank = place
        ranked.append(Ranked(rank, *line, _medal(line.standing, reader.measure, best)))
    return ranked


def _medal(standing: Standing, measure: Measure, best: list[float]) -> int | None:
    """`best` are the greatest scores of those who have played enough. Equal scores share a medal."""
    score = standing.score(measure)
    return best.index(score) + 1 if score in best and not standing.missing else None

"""Pages and ranks, against sorting every standing."""

import pytest

from benchmarks.boards import read_page
from benchmarks.population import FIRST_PLAYER, GUILD_ID, fill
from bot.app import GAMES
from bot.common.calendar import Calendar
from bot.leaderboards.service.boards import (
    PAGE_SIZE,
    Leaderboards,
    Period,
    Sort,
    daily_ranking,
    own_sorts,
    ranked_lines,
)
from bot.leaderboards.service.tally import GAMES_FOR_AN_AVERAGE
from engine.game import Level
from tests.support.league import League, open_league

BOARDS = [
    (game, sort)
    for game in ("mariaccia", "solo21")
    for sort in (*own_sorts(GAMES[game]), *[Sort.DAILY] * GAMES[game].daily)
    if sort is not Sort.LIVE
]


@pytest.fixture
async def league(database_url):
    async with open_league(database_url, GUILD_ID) as league:
        yield league


async def test_every_page_of_every_board_agrees_with_a_plain_sort_through_ties_and_blocks(league):
    await fill(league.database, players=64, matches=570)
    blocked = range(FIRST_PLAYER, FIRST_PLAYER + 64, 7)
    for player in blocked:
        await league.block(player)
    rows = [row for row in (await league.standings()).values() if row.user_id not in blocked]

    for game, sort in BOARDS:
        form, caller = GAMES[game].form(), await league.caller(1)
        if sort is Sort.DAILY:
            ranking = daily_ranking(GUILD_ID, form, league[Calendar].today())
        else:
            ranking = league[Leaderboards].ranking(caller.server, form, sort, Period.SEASON, None)
        here = [row for row in rows if (row.board, row.period) == (ranking.board, ranking.period)]
        scores = {row.user_id: score for row in here if (score := row.score(ranking.measure)) is not None}
        order = sorted(scores, key=lambda player: (scores[player], player), reverse=True)
        expected = [(1 + sum(other > scores[one] for other in scores.values()), one) for one in order]
        assert len(order) > 4 * PAGE_SIZE

        listed = []
        for number, place in enumerate(range(len(order) - 1, -1, -9)):
            page = await league[Leaderboards].page(await league.caller(order[place]), ranking, number)
            assert (page.own.rank, page.own_page) == (expected[place][0], place // PAGE_SIZE)
            assert page.players == len(order)
            if page.number == number:
                listed += [(line.rank, line.standing.user_id) for line in page.lines]
        assert listed == expected, sort
        async with league.database.read() as connection:
            everybody = await ranked_lines(connection, ranking)
        assert [(line.rank, line.standing.user_id) for line in everybody] == expected

    assert (await league.page(blocked[0])).own is None


async def test_the_benchmark_of_boards_can_draw_a_page(league):
    await league.beat(1, 2)
    assert (await read_page(league, 1, "mariaccia", Sort.RATING, 0)).players == 2


async def test_a_page_past_the_end_is_the_last_and_another_server_sees_none_of_it(league):
    await league.beat(1, 2)
    page = await league.page(3, number=50)
    assert (page.number, page.pages, len(page.lines), page.own) == (0, 1, 2, None)

    elsewhere = await League(league.database, guild_id=2).page(1)
    assert (elsewhere.players, elsewhere.lines, elsewhere.own) == (0, [], None)


async def test_an_average_is_listed_only_after_enough_games(league):
    scores = range(20, 20 + GAMES_FOR_AN_AVERAGE)
    for points in scores:
        assert (await league.page(1, "solo21", Sort.AVERAGE)).own is None
        await league.solitaire(1, points)

    [line] = (await league.page(1, "solo21", Sort.AVERAGE)).lines
    assert (line.standing.average, line.standing.best) == (sum(scores) / len(scores), max(scores))


async def test_a_career_holds_what_counts_and_nothing_void(league):
    await league.beat(1, 2)
    await league.void(await league.beat(1, 2))
    await league.beat(2, 1)
    await league.face_computer(1, Level.HARD, won=True)
    await league.solitaire(1, 30)
    await league.solitaire(2, 31)

    caller = await league.caller(1)
    career = await league[Leaderboards].career(caller, caller.person)
    assert career.rivalries == [
        ("mariaccia", 2, "Player 2", None, 1, 0, 1),
        ("mariaccia", None, None, Level.HARD, 1, 0, 0),
    ]
    assert career.ranks == {
        (board, period): rank
        for board, rank in [("mariaccia", 1), ("solo21", 2)]
        for period in ("all", "season:1")
    }
    first, second, third = career.ratings["mariaccia"]
    assert second < first < third == career.standings["mariaccia", "all"].rating

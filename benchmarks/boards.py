"""A leaderboard page, and the end of a match, in one huge server: `python -m benchmarks.boards --help`.

A page is timed from the visit's first query to the finished text. Discord's part is left out.
"""

import argparse
import asyncio
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmarks.population import FIRST_PLAYER, GUILD_ID, MATCHES_A_RESULT, NOW, fill
from bot.presentation import boards, stats
from bot.presentation.actions import BoardPage
from bot.presentation.screen import Look
from bot.presentation.words import words_for
from bot.services.boards import Period, Sort, sorts_for
from bot.services.suite import Services
from bot.services.visits import Person, Place
from bot.settings import async_database_url, url_of_file
from engine.games import GAMES
from storage import people, servers
from storage.database import Database
from storage.migrate import migrate

RESULTS_EACH = 10
BLOCKED = 20
REPEATS = 7
SAY = words_for("en")


async def timed(work):
    """Milliseconds on the wall and of this process's CPU, which leaves out a PostgreSQL server's."""
    wall, cpu = perf_counter(), process_time()
    await work
    return 1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)


def medians(timings):
    return tuple(map(median, zip(*timings, strict=True)))


def show(what, timing):
    print(f"{what:<58}{timing[0]:8.1f} ms wall{timing[1]:8.1f} ms CPU")


async def visit_of(services, user_id):
    return await services.visits.begin(
        Person(user_id, f"Player {user_id - FIRST_PLAYER}"), Place(GUILD_ID, 1)
    )


async def read_page(services, reader, game, sort, number):
    visit = await visit_of(services, reader)
    ladder = services.boards.ladder(visit, game, sort, Period.SEASON, None)
    page = await services.boards.page(visit, ladder, number)
    asked = BoardPage(game=game, sort=sort, period=Period.SEASON, season=0, page=number)
    boards.board(asked, ladder.measure, page, visit.server.season, SAY)
    return page


async def read_stats(services, reader):
    visit = await visit_of(services, reader)
    stats.stats(await services.boards.career(visit, visit.person), reader, Look(SAY, pictures=False))


async def ends_of(services, game, sort):
    """The players at the top and at the bottom, and the number of the last page."""
    first = await read_page(services, FIRST_PLAYER, game, sort, 0)
    last = await read_page(services, FIRST_PLAYER, game, sort, first.pages - 1)
    return first.lines[0].standing.user_id, last.lines[-1].standing.user_id, last.number


async def time_pages(services, game, sort):
    top, bottom, last = await ends_of(services, game, sort)
    cases = {}
    for where, number in {"first": 0, "middle": last // 2, "last": last}.items():
        for who, reader in {"top": top, "bottom": bottom}.items():
            runs = [await timed(read_page(services, reader, game, sort, number)) for _ in range(REPEATS)]
            cases[f"{where} page, reader at the {who}"] = medians(runs)
    show(f"{sort}: median of the six cases", medians(cases.values()))
    slowest = max(cases, key=cases.get)
    show(f"{sort}: slowest, {slowest}", cases[slowest])


async def finish_duel(services, winner, loser):
    """Times only the resignation, which commits the results, the standings and both new ranks."""
    one, other = await visit_of(services, winner), await visit_of(services, loser)
    match = (await services.duels.invite(one, GAMES["mariaccia"], other.person, None)).match
    await services.duels.accept(other, match.id, None)
    return await timed(services.matches.resign(other, match.id))


async def time_endings(services):
    for where, number in {"top": 0, "bottom": 1_000_000}.items():
        page = await read_page(services, FIRST_PLAYER, "mariaccia", Sort.RATING, number)
        players = [line.standing.user_id for line in page.lines]
        runs = [await finish_duel(services, *pair) for pair in pairwise(players)]
        show(f"finishing a match at the {where}", medians(runs))
        runs = [await timed(read_stats(services, player)) for player in players]
        show(f"/stats at the {where}, without its chart", medians(runs))


async def run(url, players):
    database = Database(url)
    await migrate(database)
    async with database.read() as connection:
        is_filled = (await servers.get(connection, GUILD_ID)).sequence
    if not is_filled:
        await fill(database, players, round(players * RESULTS_EACH * MATCHES_A_RESULT))
    async with database.write() as connection:
        for number in range(1, BLOCKED + 1):
            await people.set_blocked(connection, GUILD_ID, FIRST_PLAYER + number, True)
    services = Services(database, lambda: NOW, Random())
    listed = (await read_page(services, FIRST_PLAYER, "mariaccia", Sort.RATING, 0)).players
    print(f"{database.url.get_backend_name()}: {listed:,} players listed, {BLOCKED} blocked")
    for game in GAMES:
        for sort in sorts_for(game):
            if sort is not Sort.LIVE:
                await time_pages(services, game, sort)
    await time_endings(services)
    await services.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help=f"each has {RESULTS_EACH} results")
    parser.add_argument("--database", help="URL of a scratch database, filled on first use and then kept")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        url = async_database_url(options.database or url_of_file(Path(folder, "boards.db")))
        asyncio.run(run(url, options.players))


if __name__ == "__main__":
    main()

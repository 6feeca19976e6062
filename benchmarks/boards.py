"""A leaderboard page, and the end of a match, in one huge server: `python -m benchmarks.boards --help`.

A page is timed from the caller's first query to the finished text. Discord's part is left out.
"""

import argparse
import asyncio
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from sqlalchemy import func, select

from benchmarks.population import FIRST_PLAYER, GUILD_ID, MATCHES_A_RESULT, NOW, fill
from bot.app import FEATURES, GAMES
from bot.challenges.service import Invitations
from bot.common.caller import Callers, Person, Place
from bot.common.screen import Look
from bot.common.words import words_for
from bot.daily.service.deals import Daily
from bot.discord_io.feature import services_of
from bot.leaderboards.actions import BoardPage
from bot.leaderboards.screens import boards, stats
from bot.leaderboards.service.boards import Leaderboards, Period, Sort, Sorts, daily_ranking
from bot.settings import async_database_url, url_of_file
from bot.table.service.dealer import Terms
from bot.table.service.matches import Matches
from storage import people, servers
from storage.db.database import Database
from storage.ops.migrate import migrate

RESULTS_EACH = 10
BLOCKED = 20
REPEATS = 7
SAY = words_for("en")
SERVER_CLOCKS = []


async def timed(work):
    """Milliseconds on the wall, and of CPU here and in a PostgreSQL server on this machine."""
    wall, cpu = perf_counter(), cpu_seconds()
    await work
    return 1000 * (perf_counter() - wall), 1000 * (cpu_seconds() - cpu)


def cpu_seconds():
    return process_time() + sum(int(path.read_text().split()[0]) for path in SERVER_CLOCKS) / 1e9


def watch_server(process_id):
    process = Path("/proc", str(process_id))
    if process.exists() and (process / "comm").read_text().strip() == "postgres":
        SERVER_CLOCKS.append(process / "schedstat")
    else:
        print("The CPU times leave out the database server's.")


def medians(timings):
    return tuple(map(median, zip(*timings, strict=True)))


def show(what, timing):
    print(f"{what:<58}{timing[0]:8.1f} ms wall{timing[1]:8.1f} ms CPU")


async def caller_of(services, user_id):
    return await services[Callers].begin(
        Person(user_id, f"Player {user_id - FIRST_PLAYER}"), Place(GUILD_ID, 1)
    )


async def read_page(services, reader, game, sort, number):
    caller = await caller_of(services, reader)
    form, today = GAMES[game].form(), None
    if sort is Sort.DAILY:
        today = (await services[Daily].deal(GAMES[game])).day
        ranking = daily_ranking(GUILD_ID, form, today)
    else:
        ranking = services[Leaderboards].ranking(caller.server, form, sort, Period.SEASON, None)
    page = await services[Leaderboards].page(caller, ranking, number)
    asked = BoardPage(game=game, sort=sort, period=Period.SEASON, season=0, page=number)
    boards.board(asked, page, caller, today, GAMES, services[Sorts], SAY)
    return page


async def read_stats(services, reader):
    caller = await caller_of(services, reader)
    stats.stats(
        await services[Leaderboards].career(caller, caller.person),
        [],
        None,
        {},
        reader,
        GAMES,
        Look(SAY, pictures=False),
    )


async def time_pages(services, game, sort):
    last = (await read_page(services, FIRST_PLAYER, game, sort, 0)).pages - 1
    pages = {"first": 0, "middle": last // 2, "last": last}
    readers = {}
    for who, number, line in (("top", 0, 0), ("middle", last // 2, 0), ("bottom", last, -1)):
        readers[who] = (
            (await read_page(services, FIRST_PLAYER, game, sort, number)).lines[line].standing.user_id
        )
    cases = {}
    for (where, number), (who, reader) in product(pages.items(), readers.items()):
        runs = [await timed(read_page(services, reader, game, sort, number)) for _ in range(REPEATS)]
        cases[f"{where} page, reader at the {who}"] = medians(runs)
    show(f"{sort}: median of nine cases", medians(cases.values()))
    costliest = max(cases, key=lambda case: cases[case][1])
    show(f"{sort}: costliest, {costliest}", cases[costliest])


async def finish_duel(services, winner, loser):
    """Times only the resignation, which commits the results, the standings and both new ranks."""
    one, other = await caller_of(services, winner), await caller_of(services, loser)
    match = (
        await services[Invitations].invite(one, Terms(GAMES["mariaccia"]), {1: other.person})
    ).table.match
    await services[Invitations].join(other, match.id)
    return await timed(services[Matches].resign(other, match.id))


async def time_endings(services):
    for where, number in {"top": 0, "bottom": 1_000_000}.items():
        page = await read_page(services, FIRST_PLAYER, "mariaccia", Sort.RATING, number)
        players = [line.standing.user_id for line in page.lines]
        runs = [await finish_duel(services, *pair) for pair in pairwise(players)]
        show(f"finishing a match at the {where}", medians(runs))
        runs = [await timed(read_stats(services, player)) for player in players]
        show(f"/stats at the {where}, without its chart", medians(runs))


async def fill_once(database, guild_id, players, result_count):
    async with database.read() as connection:
        is_filled = (await servers.get(connection, guild_id)).sequence
    if not is_filled:
        await fill(database, players, round(result_count * MATCHES_A_RESULT), guild_id)


async def run(url, players):
    database = Database(url)
    await migrate(database)
    await fill_once(database, GUILD_ID, players, players * RESULTS_EACH)
    if not database.path:
        # One query runs at a time, so one connection and one server process do all the work.
        async with database.read() as connection:
            # As autovacuum does within a minute. Until then a count visits the table too.
            await (await connection.get_raw_connection()).driver_connection.execute("VACUUM standings")
            watch_server(await connection.scalar(select(func.pg_backend_pid())))
    async with database.write() as connection:
        for number in range(1, BLOCKED + 1):
            await people.set_blocked(connection, GUILD_ID, FIRST_PLAYER + number, True)
    services = services_of(FEATURES, database, lambda: NOW, Random())
    listed = (await read_page(services, FIRST_PLAYER, "mariaccia", Sort.RATING, 0)).players
    print(f"{database.url.get_backend_name()}: {listed:,} players listed, {BLOCKED} blocked")
    for game in ("mariaccia", "solo21"):  # Those that the population plays.
        for sort in services[Sorts].of(GAMES[game]):
            if sort not in (Sort.LIVE, Sort.CUPS):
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

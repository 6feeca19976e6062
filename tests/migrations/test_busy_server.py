"""A server with every kind of game, as release 1.0.0 left it, goes on as if nothing had happened."""

import asyncio
import csv
import re
import sys
from collections import Counter

import pytest

from bot.app import GAMES
from bot.common.actions import parse
from bot.leaderboards.service.checkup import standings_match_results
from bot.table.service.checkup import set_aside_damaged_games
from storage.db.database import Database
from storage.models.match import Ending
from storage.ops.migrate import migrate, stored_revision
from storage.ops.revisions import latest_revision
from tests.fixtures.busy_server import KNOWN, every_row, install, upgraded
from tests.support.admin import confirm
from tests.support.shown import Shown

NAMES = "Anna|Bruno|Carla|Dario|Elena|Fabio"
GUESTS = {"named": "Dario", "open": "Anna"}

# A small cache makes SQLite write to the disk before the commit, as it does for a large database.
MIGRATE_AND_DIE = """
import asyncio, os, signal, sys
from sqlalchemy import Engine, event
from storage.db.database import Database
from storage.ops.migrate import migrate

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement == "BEGIN IMMEDIATE":
        cursor.execute("PRAGMA cache_size = 1")
    if statement.strip().startswith(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(migrate(Database(sys.argv[1])))
"""


def figures(text):
    """The members' names and the numbers, in order, without the wording around them."""
    return re.findall(rf"{NAMES}|\d+(?:\.\d+)?", text.replace("Solo21", ""))


def holds_in_order(text, earlier_text):
    """A later release may show more."""
    found = iter(figures(text))
    return all(figure in found for figure in figures(earlier_text))


def without_ratings(stats):
    return re.sub(r"rating \d+|rank #\d+|from \d+ to \d+, lowest \d+, highest \d+", "", stats)


def totals(export, is_closed):
    """Ratings were worked out anew, but for those of the closed season."""
    rows = list(csv.DictReader(export.splitlines()))
    anew = () if is_closed else ("rank", "rating")
    return sorted([value for key, value in row.items() if key not in (*anew, "draws")] for row in rows)


async def assert_the_same_boards(club):
    for options, earlier in KNOWN["boards"]:
        text = (await club.say(club.admin, "leaderboard", **options)).text
        if options["sort"] == "rating" and "season" not in options:
            assert sorted(re.findall(NAMES, text)) == sorted(re.findall(NAMES, earlier)), options
        else:
            assert re.findall(NAMES, text) == re.findall(NAMES, earlier), options
            assert holds_in_order(text, earlier.rpartition("\n\n")[0]), (options, text, earlier)
    for options, earlier in KNOWN["exports"]:
        export = (await club.say(club.admin, "admin export", **options)).file.decode("utf-8-sig")
        assert totals(export, "season" in options) == totals(earlier, "season" in options), options


def still_posted(club, message):
    return (
        None
        if message["private"]
        else Shown(club.env, club.env.backend.get_message(club.channel.id, message["id"]))
    )


async def press_as_posted(club, member, posted, button_id):
    # A private message is not in this simulated Discord, so a new one carries the press.
    return await club.press_id(member, posted or await club.say(member, "history"), button_id)


def first_move(message):
    return next((one for one in message["buttons"].values() if one.startswith("1|play|")), None)


async def play_out(club, match_id, *hands):
    await club.skip_ahead(match_id)
    while any(hand.moves for _, hand in hands):
        for member, hand in hands:
            await club.play(member, hand)
    assert (await club.stored(match_id)).match.ending is Ending.PLAYED_OUT


async def assert_it_all_adds_up(club):
    assert not await set_aside_damaged_games(club.services.database, GAMES)
    assert await standings_match_results(club.services.database)


async def test_its_boards_stats_and_histories_are_the_same_also_after_a_recount(
    database_url, errors, monkeypatch
):
    monkeypatch.setattr("bot.leaderboards.screens.stats.RIVALS_SHOWN", 8)  # As that release did.
    async with upgraded(database_url) as (club, members):
        await assert_the_same_boards(club)
        for name, member in members.items():
            stats = await club.say(member, "stats")
            assert not Counter(figures(without_ratings(KNOWN["stats"][name]))) - Counter(figures(stats.said))
            history, earlier = await club.say(member, "history"), KNOWN["history"][name]
            # That release also offered today's daily deal, only to refuse it.
            offered = [one["value"] for one in earlier["options"] if "2026-01-09" not in one["label"]]
            assert [parse(one["value"]) for one in history.options] == [*map(parse, offered)]
            assert all(map(parse, offered))
            assert holds_in_order(history.text, earlier["text"]), (history.text, earlier["text"])
        await assert_it_all_adds_up(club)

        for _ in ("put back", "void again"):
            await confirm(club, "admin void", match=KNOWN["void"])
            await club.env.advance_time(1)
        await assert_the_same_boards(club)
        assert not (await club.say(members["Fabio"], "solo21 play")).moves, "he was blocked"
        assert not (await club.say(members["Elena"], "history")).options, "she was erased"
        assert not (await club.say(members["Anna"], "solo21 daily")).moves, "she has had today's try"


async def test_its_open_games_and_invitations_go_on_from_the_buttons_already_posted(database_url, errors):
    async with upgraded(database_url) as (club, members):
        games = dict(KNOWN["open"])
        public, *old_hands = games.pop("duel")
        invitations = {guest: games.pop(f"{kind} invitation")[0] for kind, guest in GUESTS.items()}
        table = still_posted(club, public)
        match_id = public["buttons"]["My hand"].split("|")[2]
        hands = []
        for hand in old_hands:
            member, button = members[hand["member"]], first_move(hand) or hand["buttons"]["Refresh"]
            hands.append((member, await press_as_posted(club, member, None, button)))
        await club.env.advance_time(5)
        assert (await club.stored(match_id)).match.move_count == 8
        assert "Bruno" in table.text, "the public table follows the match"
        hands[0] = (
            members["Anna"],
            await club.press_id(members["Anna"], table, public["buttons"]["My hand"]),
        )
        await play_out(club, match_id, *hands)

        for guest, invitation in invitations.items():
            posted, accept = still_posted(club, invitation), invitation["buttons"]["Accept"]
            await club.press_id(members[guest], posted, accept)
            pair = (members[invitation["member"]], members[guest])
            dealt = [await club.press(member, posted, "My hand") for member in pair]
            assert sorted(bool(hand.moves) for hand in dealt) == [False, True]

        for kind, [message] in games.items():
            member, button = members[message["member"]], first_move(message)
            _, _, match_id, moves_made, _ = button.split("|")
            answer = await press_as_posted(club, member, still_posted(club, message), button)
            assert (await club.stored(match_id)).match.move_count > int(moves_made), kind
            if kind == "ranked mariaccia":  # To 301, which is long.
                await club.resign(member, answer)
            else:
                await play_out(club, match_id, (member, answer))
        assert "Bruno" in (await club.say(club.admin, "leaderboard", game="solo21", sort="daily")).text
        await assert_it_all_adds_up(club)


async def test_its_open_games_still_hold_their_players_places_and_its_invitations_lapse(sqlite_url, errors):
    async with upgraded(sqlite_url) as (club, members):
        [solo21], [named] = KNOWN["open"]["solo21"], KNOWN["open"]["named invitation"]
        assert (await club.say(members["Carla"], "solo21 play")).match_id == first_move(solo21).split("|")[2]
        posted, accept = still_posted(club, named), named["buttons"]["Accept"]
        assert (await club.press_id(members["Anna"], posted, accept)).ephemeral, "it is for Dario"

        await club.env.advance_time(3600)
        assert (await club.stored(accept.split("|")[2])).match.ending is Ending.LAPSED
        assert "Carla" in posted.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
@pytest.mark.parametrize(
    "after", ["UPDATE matches", "UPDATE alembic_version"], ids=["half-way", "at the end"]
)
async def test_a_kill_during_the_migration_loses_nothing(database_url, after):
    async def rows():
        async with database.read() as connection:
            return await connection.run_sync(every_row)

    await install(database_url, servers=3)
    database = Database(database_url)
    before = await rows()
    await database.close()
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", MIGRATE_AND_DIE, database_url, after)
    assert await process.wait() == -9

    assert await stored_revision(database) == "0001"
    assert await rows() == before
    await database.close()
    await migrate(database)
    assert await stored_revision(database) == latest_revision()
    assert len((await rows())["results"]) == len(before["results"])
    assert await standings_match_results(database)
    await database.close()

"""`/admin season`: closing one, and resetting one member."""

import asyncio

import pytest

from bot.app import GAMES
from bot.settings import url_of_file
from bot.table.service.checkup import set_aside_damaged_games
from storage.ops.backup import back_up
from tests.support.admin import board, confirm, log_lines
from tests.support.announcements import (
    announce_in_news,
    be_down_until,
    configure,
    erase,
    texts_in,
    wait_until,
)
from tests.support.club import open_club
from tests.support.league import open_league
from tests.support.places import deny_the_bot
from tests.support.stored import all_rows

pytestmark = pytest.mark.usefixtures("quick_medals")


async def test_closing_a_season_announces_its_podium_and_keeps_its_board(club):
    await club.add_win(club.anna, club.bruno)
    await club.finish(club.carla, await club.say(club.carla, "solo21 play"))
    final, all_time = await board(club), await board(club, period="all")
    question = await club.say(club.admin, "admin season")
    assert question.ephemeral and "🥇 **Anna**" in question.text

    await club.press(club.admin, question, "Yes,")
    announcement = club.public_messages()[-1].text
    assert "Season 1 is over" in announcement
    assert all(place in announcement for place in ("🥇 **Anna**", "🥈 **Bruno**", "🥇 **Carla**"))
    assert "Nobody is on this board" in await board(club)
    assert await board(club, period="all") == all_time
    await club.add_win(club.bruno, club.anna)
    assert await board(club, season=1) == final
    assert "🥇 **Bruno**" in await board(club)
    assert await log_lines(club) == ["Admin closed season 1"]


async def test_everybody_who_shares_a_medal_is_on_the_podium(club):
    await club.add_win(club.anna, club.bruno)
    await club.add_win(club.carla, club.member("Dario"))
    await confirm(club, "admin season")

    announcement = club.public_messages()[-1].text
    assert (announcement.count("🥇"), announcement.count("🥉")) == (2, 2)
    assert "Solo21" not in announcement


async def test_a_second_press_closes_nothing(club):
    await club.add_win(club.anna, club.bruno)
    question, stale = [await club.say(club.admin, "admin season") for _ in range(2)]
    press = (club.admin, question, question.button("Yes,").id)
    await club.together(press, press)

    assert "already closed" in (await club.press(club.admin, stale, "Yes,")).text
    assert sum("is over" in post.text for post in club.public_messages()) == 1
    assert "Season 2" in await board(club)


async def test_a_reset_says_what_will_go_and_leaves_the_opponents_and_the_season(club):
    for loser in (club.bruno, club.carla):
        await club.add_win(club.anna, loser)
    question = await club.say(club.admin, "admin season", reset_member=club.anna)
    assert "Anna's standing in season 1?** Their 2 results leave" in question.text
    await club.press(club.admin, question, "Yes,")

    shown = await board(club)
    assert "Season 1" in shown and "Anna" not in shown and shown.count("0 won, 1 lost") == 2
    await club.add_win(club.anna, club.bruno)
    assert "1 won, 0 lost" in await board(club)
    assert await log_lines(club) == ["Admin reset Anna's standing in season 1"]


async def test_a_reset_that_was_asked_about_a_season_since_closed_changes_nothing(club):
    await club.add_win(club.anna, club.bruno)
    question = await club.say(club.admin, "admin season", reset_member=club.anna)
    await confirm(club, "admin season")

    assert "already closed" in (await club.press(club.admin, question, "Yes,")).text
    assert "**Anna**" in await board(club, season=1)


async def test_fifty_people_move_during_a_reset_and_a_backup(club, tmp_path):
    await club.add_win(club.anna, club.bruno)
    await deny_the_bot(club, "attach_files")  # Pictures would only slow the test.
    presses = []
    for number in range(50):
        member = club.member(f"Player {number}")
        table = await club.say(member, "solo21 play")
        presses.append((member, table, table.button("Reveal").id))
    question = await club.say(club.admin, "admin season", reset_member=club.anna)
    presses.insert(25, (club.admin, question, question.button("Yes,").id))
    database, crowd = club.services.database, asyncio.create_task(club.together(*presses))
    while not crowd.done() and not await moves_in(database):  # noqa: ASYNC110 (nothing announces a move)
        await asyncio.sleep(0)
    # Holding the event loop leaves the other moves, and their transactions, under way.
    back_up(database.path, tmp_path / "copy.db")
    await crowd

    assert "is reset" in question.text and "Anna" not in await board(club)
    assert await moves_in(database) == 50
    async with open_league(url_of_file(tmp_path / "copy.db")) as copy:
        assert 0 < await moves_in(copy.database) < 50
        assert not await set_aside_damaged_games(copy.database, GAMES)
        assert await copy.adds_up()


async def moves_in(database):
    return sum(match.move_count for match in (await all_rows(database))["matches"])


async def test_closing_an_empty_season_says_so_and_announces_nothing(club):
    question = await club.say(club.admin, "admin season")
    assert "no podium to announce" in question.text
    await club.press(club.admin, question, "Yes,")
    assert "nothing was announced" in question.text
    assert not club.public_messages()


async def test_a_reset_of_a_member_with_no_results_asks_nothing(club):
    answer = await club.say(club.admin, "admin season", reset_member=club.anna)
    assert (answer.text, answer.buttons) == (
        "Anna has no results in season 1, so there is nothing to reset.",
        [],
    )


async def test_the_podium_goes_to_the_announcements_channel_unless_that_is_lost(club):
    news = await announce_in_news(club)
    await club.add_win(club.anna, club.bruno)
    question = await club.say(club.admin, "admin season")
    assert news.mention in question.text
    await club.press(club.admin, question, "Yes,")
    assert ["Season 1 is over" in text for text in texts_in(club, news)] == [True]
    assert not any("is over" in text for text in texts_in(club, club.channel))

    club.env.backend.delete_channel(news.id)
    await club.add_win(club.anna, club.bruno)
    await confirm(club, "admin season")
    podium = club.public_messages()[-1]
    assert "Season 2 is over" in podium.text
    await erase(club, club.anna)
    assert "Bruno" in podium.text and "Anna" not in podium.text


async def test_a_monthly_season_closes_at_the_servers_midnight_and_an_empty_one_runs_on(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        await be_down_until(club, 3, 28)
        news = await announce_in_news(club, season_length="monthly", timezone="Europe/Rome")
        await club.add_win(club.anna, club.bruno)
        await wait_until(club, 3, 31, 21, 59)
        assert "Season 1" in await board(club)

        await wait_until(club, 3, 31, 22, 1)  # Summer time has begun meanwhile.
        assert "Season 2" in await board(club)
        assert "Season 1 is over\n**Mariaccia** · 2 players\n🥇 **Anna**" in texts_in(club, news)[-1]
        assert (await log_lines(club))[0] == "Season 1 closed on schedule"
        await be_down_until(club, 5, 2)
        assert "Season 2 ends: <t:1780264800:f>" in (await configure(club)).text  # 1 June, in Rome.


async def test_an_outage_of_months_closes_one_season(club):
    await configure(club, season_length="quarterly")
    await club.add_win(club.anna, club.bruno)
    await be_down_until(club, 3, 31, 23)
    assert "Season 1" in await board(club)
    await be_down_until(club, 11, 5)
    assert "Season 2" in await board(club)


async def test_a_change_of_zone_neither_skips_nor_repeats_the_end_of_a_season(club):
    await configure(club, season_length="monthly")
    await club.add_win(club.anna, club.bruno)
    await be_down_until(club, 1, 31, 20)
    await configure(club, timezone="Pacific/Auckland")
    assert "Season 2" in await board(club)

    await club.add_win(club.anna, club.bruno)
    await configure(club, timezone="auto")
    await wait_until(club, 2, 1, 12)
    assert "Season 2" in await board(club)


async def test_a_season_that_is_manual_again_stays_open(club):
    await configure(club, season_length="monthly")
    await club.add_win(club.anna, club.bruno)
    await configure(club, season_length="manual")
    await be_down_until(club, 2, 2)
    assert "Season 1" in await board(club)

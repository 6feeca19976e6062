"""`/admin board`: a leaderboard that keeps itself up to date."""

from unittest.mock import patch

import pytest

from bot.announcements.service import REVISE
from bot.announcements.store import AnnouncementStore
from bot.common.jobs import Jobs, job_of_server
from bot.discord_io.channels import Channels
from storage.jobs import Lane
from tests.support.admin import confirm, log_lines
from tests.support.announcements import configure, erase, play_daily, texts_in, wait_until
from tests.support.club import open_club
from tests.support.jobs import waiting
from tests.support.places import deny_the_bot, thread_in
from tests.support.stored import all_rows

pytestmark = pytest.mark.usefixtures("quick_medals")


async def put_up(club, **options):
    hall = club.guild.create_text_channel("hall")
    assert (await club.say(club.admin, "admin board", hall, **options)).ephemeral
    [board] = club.public_messages(hall)
    return hall, board


async def test_a_board_follows_the_results_at_most_once_a_minute_and_across_a_restart(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        hall, board = await put_up(club)
        assert "Nobody is on this board yet" in board.text
        await club.env.advance_time(61)
        await club.add_win(club.anna, club.bruno)
        assert "🥇 **Anna**" in board.text

        await club.add_win(club.carla, club.anna)
        await club.restart()
        await club.env.advance_time(45)
        assert "Carla" not in board.text
        await club.env.advance_time(16)
        assert "🥇 **Carla**" in board.text
        assert await log_lines(club) == [f"Admin put up a board in {hall.mention}"]


async def test_its_edit_does_not_queue_behind_corrections_to_old_messages(club):
    await put_up(club)
    await club.bot.scheduler.stop()
    await club.services[AnnouncementStore].revise_all(job_of_server(club.guild.id, REVISE))
    assert [job.lane for job in await waiting(club.services[Jobs]) if job.kind == "announce"] == [Lane.NEWS]


async def test_a_result_that_changes_nothing_on_it_brings_no_edit(club):
    hall, _ = await put_up(club, sort="daily")
    await club.env.advance_time(61)
    with patch.object(Channels, "edit", autospec=True, side_effect=Channels.edit) as edits:
        await club.resign(club.anna, await club.say(club.anna, "solo21 play"))
    assert not [call for call in edits.call_args_list if getattr(call.args[1], "channel_id", None) == hall.id]


async def test_its_buttons_start_a_game_or_show_the_pressers_place_and_leave_it_alone(club):
    await club.add_win(club.anna, club.bruno)
    _, board = await put_up(club)
    before = board.text

    assert (await club.press(club.carla, board, "Play")).moves
    for member in (club.bruno, club.admin):
        assert (await club.press(member, board, "My place")).ephemeral
    assert board.text == before


async def test_it_offers_no_game_that_would_be_refused(club):
    _, board = await put_up(club, game="solo21")
    assert board.labels == ["Play", "Play today's deal", "My place"]
    await configure(club, allow_channel=club.channel)
    await club.env.advance_time(61)
    assert board.labels == ["My place"] and club.channel.mention in board.text


async def test_it_turns_with_the_day_the_week_and_the_season(club):
    await configure(club, timezone="America/New_York")
    await club.add_win(club.anna, club.bruno)
    await play_daily(club, club.anna)
    day, week, season = [
        (await put_up(club, **one))[1] for one in ({"sort": "daily"}, {"period": "week"}, {})
    ]
    assert all("Anna" in board.text for board in (day, week, season))

    await wait_until(club, 1, 2, 0, 1)
    assert "Anna" not in day.text
    await wait_until(club, 1, 5, 4, 59)
    assert "Anna" in week.text
    await wait_until(club, 1, 5, 5, 1)
    assert "Anna" not in week.text
    await confirm(club, "admin season")
    assert "Season 2" in season.text and "Anna" not in season.text


async def test_an_erased_members_name_leaves_it(club):
    await club.add_win(club.anna, club.bruno)
    _, board = await put_up(club)
    await erase(club, club.anna)
    await club.env.advance_time(61)
    assert "Bruno" in board.text and "Anna" not in board.text


async def test_a_new_copy_replaces_the_old_and_deleting_one_stops_it(club):
    first, _ = await put_up(club)
    second, board = await put_up(club)
    assert not texts_in(club, first)

    club.env.backend.delete_message(second.id, board.id)
    await club.add_win(club.anna, club.bruno)
    await club.env.advance_time(61)
    assert not texts_in(club, second)
    assert not (await all_rows(club.services.database))["announcements"]


async def test_a_board_that_could_not_be_kept_is_refused_with_the_reason(club):
    assert "archived" in (await club.say(club.admin, "admin board", thread_in(club, club.channel))).text
    assert (
        "The boards of Solo21" in (await club.say(club.admin, "admin board", game="solo21", sort="wins")).text
    )
    await deny_the_bot(club, "send_messages")
    assert "**Send Messages**" in (await club.say(club.admin, "admin board")).text
    assert not await log_lines(club)


async def test_a_board_that_the_bot_can_no_longer_reach_shows_in_the_check(club):
    await club.say(club.admin, "admin board")
    await deny_the_bot(club, "view_channel")
    check = await club.say(club.admin, "admin check", club.guild.create_text_channel("admins"))
    assert f"**Standing boards** in {club.channel.mention}" in check.text

"""What the bot posts unprompted."""

import asyncio
from unittest.mock import patch

import pytest

from bot.announcements.store import AnnouncementStore
from bot.common.jobs import Jobs
from bot.table.service.computer import Computer
from engine.solo21.odds import best_move, expected_points
from engine.solo21.state import SOLO21
from storage.db.database import StorageUnavailable
from storage.shards import Shards
from tests.support.admin import confirm
from tests.support.announcements import (
    announce_in_news,
    be_down_until,
    configure,
    erase,
    play_daily,
    texts_in,
    wait_until,
)
from tests.support.club import open_club
from tests.support.decks import solo21_deck
from tests.support.jobs import waiting
from tests.support.league import League
from tests.support.places import deny_the_bot

TWENTY_ONE = solo21_deck("10C 2D 5H 3S 6S 2C")


@pytest.fixture
async def club_on_each(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        yield club


def headings(club, channel):
    return [text.splitlines()[0].removeprefix("### ") for text in texts_in(club, channel)]


def best_play(deck):
    state = SOLO21.start([deck], None)
    while not state.over:
        state = state.play(best_move(expected_points(state.view(0))))
    return state.scores[0]


async def test_an_announcement_does_not_wait_behind_reviews(club, monkeypatch):
    monkeypatch.setattr(Computer, "run_review", lambda *_: asyncio.sleep(3600))
    news = await announce_in_news(club)
    await play_daily(club, club.anna)
    await wait_until(club, 1, 2, 0, 15)
    assert len(texts_in(club, news)) == 1


async def test_a_daily_deal_is_announced_once_it_has_closed(club_on_each):
    club = club_on_each
    news = await announce_in_news(club)
    for day in (2, 3):
        club.chance.stack(TWENTY_ONE)
        await play_daily(club, club.anna)
        await wait_until(club, 1, day, 0, 1)
    await wait_until(club, 1, 3, 0, 14)
    assert len(texts_in(club, news)) == 1

    await wait_until(club, 1, 3, 0, 16)
    _, post = club.public_messages(news)
    assert post.text.splitlines() == [
        "### Solo21 · Daily deal · 2 January 2026",
        "🥇 **Anna** · 6 points",
        "",
        f"Best play, by the odds and without seeing ahead, would have scored **{best_play(TWENTY_ONE)}**.",
        "🔥 Days in a row here: **Anna** 2",
        "-# 1 player",
    ]
    assert (await club.press(club.bruno, post, "Play")).moves
    board = await club.press(club.bruno, post, "Board")
    assert board.ephemeral and "2 January 2026" in board.text and "**Anna**" in board.text


async def test_a_game_left_unfinished_is_in_the_announcement(club):
    news = await announce_in_news(club)
    club.chance.stack(TWENTY_ONE)
    await play_daily(club, club.bruno, presses=0)
    await club.play(club.anna, await club.say(club.anna, "solo21 daily"), presses=2)
    await wait_until(club, 1, 2, 0, 16)

    [post] = texts_in(club, news)
    assert "🥇 **Anna**" in post and "2 players" in post
    assert "Bruno" not in post  # A score of 0.


async def test_the_play_button_works_where_games_are_not_played_and_is_on_a_shared_result(club):
    news = await announce_in_news(club, allow_channel=club.channel)
    shared = await club.press(club.anna, await play_daily(club, club.anna), "Share")
    assert (await club.press(club.bruno, shared, "Play")).moves
    await wait_until(club, 1, 2, 1)

    table = await club.press(club.anna, club.public_messages(news)[0], "Play")
    assert table.moves and table.ephemeral


async def test_a_week_is_announced_at_the_servers_midnight_with_its_leaders_climb_and_upset(club_on_each):
    club = club_on_each
    news = await announce_in_news(club, timezone="Europe/Rome")
    for loser in (club.bruno, club.carla, club.bruno):
        await club.add_win(club.anna, loser)
    upset = await club.stored(await club.add_win(club.carla, club.anna))
    ratings = {result.user_id: result for result in upset.results}
    anna, carla = ratings[club.anna.id], ratings[club.carla.id]
    await wait_until(club, 1, 4, 22, 59)
    assert not texts_in(club, news)

    await wait_until(club, 1, 4, 23, 1)
    [post] = texts_in(club, news)
    assert post.startswith("### The week of 29 December 2025\n**Mariaccia** · 3 players\n🥇 ")
    best = max(ratings.values(), key=lambda result: result.rating_after)
    assert f"+{best.rating_after - 1000} in Mariaccia" in post
    assert f"**Carla** ({carla.rating_before}) beat **Anna** ({anna.rating_before})" in post


async def test_a_week_of_nothing_but_daily_deals_has_its_leaders_too(club):
    news = await announce_in_news(club, language="it")
    for day in (2, 3):
        club.chance.stack(TWENTY_ONE)
        await play_daily(club, club.anna)
        await wait_until(club, 1, day, 1)
    await wait_until(club, 1, 5, 1)

    assert headings(club, news) == [
        "Solo21 · Sfida del giorno · 1 gennaio 2026",
        "Solo21 · Sfida del giorno · 2 gennaio 2026",
        "La settimana da lunedì 29 dicembre 2025",
    ]
    assert "🥇 **Anna** · 12 punti" in texts_in(club, news)[-1]


async def test_announcements_are_off_until_turned_on_and_again_once_turned_off(club):
    await play_daily(club, club.anna)
    await wait_until(club, 1, 2, 1)
    await play_daily(club, club.anna)
    news = await announce_in_news(club)
    await wait_until(club, 1, 3, 1)
    assert headings(club, news) == ["Solo21 · Daily deal · 2 January 2026"]

    await play_daily(club, club.anna)
    assert "Announcements: **off**" in (await configure(club, turn_off="announcements")).text
    await wait_until(club, 1, 6)
    assert len(texts_in(club, news)) == 1
    assert not club.public_messages()


async def test_a_result_is_enough_to_have_a_later_week_announced(club):
    news = await announce_in_news(club)
    await wait_until(club, 1, 6)
    await club.add_win(club.anna, club.bruno)
    await wait_until(club, 1, 12, 1)
    assert headings(club, news) == ["The week of 5 January 2026"]


async def test_a_quiet_server_gets_nothing_and_adds_few_jobs_to_a_month(club):
    news = await announce_in_news(club, season_length="monthly")
    await club.say(club.admin, "admin board", sort="daily")
    with patch.object(AnnouncementStore, "load", autospec=True, side_effect=AnnouncementStore.load) as looks:
        await wait_until(club, 2, 2)

    assert not texts_in(club, news)
    assert looks.call_count == 2  # For the day and the week in which they were turned on.


async def test_after_a_long_outage_only_the_latest_of_each_kind_is_posted(club_on_each):
    club = club_on_each
    news = await announce_in_news(club)
    await play_daily(club, club.anna)
    await club.add_win(club.anna, club.bruno)
    await wait_until(club, 1, 2, 0, 5)
    await play_daily(club, club.anna)
    await be_down_until(club, 1, 20)
    await club.restart()

    assert sorted(headings(club, news)) == [
        "Solo21 · Daily deal · 2 January 2026",
        "The week of 29 December 2025",
    ]


async def test_a_late_announcement_does_not_give_way_to_a_newer_one_that_has_nothing_to_say(club):
    await announce_in_news(club)
    await play_daily(club, club.anna)
    await wait_until(club, 1, 2, 0, 5)
    elsewhere = await announce_in_news(club)  # A new channel asks for today's announcement.
    await be_down_until(club, 1, 3, 6)
    assert headings(club, elsewhere) == ["Solo21 · Daily deal · 1 January 2026"]


async def test_a_post_that_arrived_just_before_a_kill_is_not_made_again(club):
    news = await announce_in_news(club)
    await play_daily(club, club.anna)
    with patch.object(AnnouncementStore, "shown", side_effect=StorageUnavailable):
        await wait_until(club, 1, 2, 0, 16)
        assert len(texts_in(club, news)) == 1
        await club.bot.scheduler.stop()
    await be_down_until(club, 1, 2, 6)
    assert len(texts_in(club, news)) == 1

    await erase(club, club.anna)
    assert not texts_in(club, news)


@pytest.mark.parametrize(("history", "chatter"), [(False, 0), (True, 120)])
async def test_nor_is_it_where_the_bot_cannot_read_back_or_much_was_said_before(club, history, chatter):
    news = await announce_in_news(club)
    if not history:
        await deny_the_bot(club, "read_message_history", channel=news)
    await play_daily(club, club.anna)
    await be_down_until(club, 1, 2, 0, 10)
    await club.bot.scheduler.stop()
    await wait_until(club, 1, 2, 1)
    for _ in range(chatter):
        club.env.backend.create_message(news.id, club.bruno.id, "ciao")
    await wait_until(club, 1, 2, 2)
    with patch.object(AnnouncementStore, "shown", side_effect=StorageUnavailable):
        await club.restart()
        await club.bot.scheduler.stop()
    await be_down_until(club, 1, 2, 6)
    assert len(texts_in(club, news)) == chatter + 1


@pytest.mark.parametrize(("minutes", "chatter"), [(1, 1), (30, 0)])
async def test_a_post_that_surely_did_not_arrive_is_made_even_without_history(club, minutes, chatter):
    news = await announce_in_news(club)
    await deny_the_bot(club, "read_message_history", channel=news)
    await play_daily(club, club.anna)
    club.env.inject_error("POST", f"/channels/{news.id}/messages", status=503, times=None)
    await wait_until(club, 1, 2, 0, 15)
    for _ in range(chatter):
        await club.bruno.send(news, "ciao")
    await wait_until(club, 1, 2, 0, 15 + minutes)
    club.env.backend.faults.clear()
    await wait_until(club, 1, 2, 3)
    assert len(texts_in(club, news)) == chatter + 1


async def test_a_post_that_discord_failed_to_take_is_tried_again(club):
    news = await announce_in_news(club)
    await play_daily(club, club.anna)
    club.env.inject_error("POST", f"/channels/{news.id}/messages", status=503)
    await wait_until(club, 1, 2, 0, 20)
    assert len(texts_in(club, news)) == 1


async def test_only_the_process_with_the_servers_shard_is_given_its_posts(club):
    await announce_in_news(club)
    owners = []
    for shard in (0, 1):
        process = League(club.services.database)
        process[Jobs].shards = Shards(2, (shard,))
        owners += {shard for job in await waiting(process[Jobs]) if job.kind == "announce"}
    assert owners == [(club.guild.id >> 22) % 2]


async def test_a_void_a_block_and_an_erasure_reach_what_is_posted(quick_medals, club_on_each):
    club = club_on_each
    news = await announce_in_news(club)
    dario = club.member("Dario")
    voided = await club.beat(club.anna, club.bruno)
    await club.add_win(club.carla, dario)
    await wait_until(club, 1, 5, 1)
    [post] = club.public_messages(news)

    await confirm(club, "admin void", match=voided.match_id)
    assert "Anna" not in post.text and "Carla" in post.text
    await club.say(club.admin, "admin block", member=dario)
    assert "Dario" not in post.text
    await club.say(club.admin, "admin unblock", member=dario)
    await erase(club, club.carla)
    assert "Dario" in post.text and "Carla" not in post.text
    assert len(texts_in(club, news)) == 1


async def test_a_post_names_members_as_text_and_pings_nobody(club):
    news = await announce_in_news(club)
    await club.beat(club.member("@everyone"), club.member(f"<@{club.anna.id}>"))
    await wait_until(club, 1, 5, 1)

    [post] = club.env.backend.messages[news.id].values()
    assert not (post.mention_everyone or post.mention_user_ids)
    assert "@everyone" not in texts_in(club, news)[0]


async def test_a_post_that_somebody_deleted_stays_deleted(club):
    news = await announce_in_news(club)
    await club.add_win(club.anna, club.bruno)
    await wait_until(club, 1, 5, 1)
    club.env.backend.delete_message(news.id, club.public_messages(news)[0].id)

    for verb in ("block", "unblock"):
        await club.say(club.admin, f"admin {verb}", member=club.anna)
    assert not texts_in(club, news)


async def test_a_lost_permission_or_channel_shows_in_the_check(club):
    await configure(club, announcements=club.channel)
    await play_daily(club, club.anna)
    await deny_the_bot(club, "send_messages")
    await wait_until(club, 1, 2, 1)
    elsewhere = club.guild.create_text_channel("admins")
    check = (await club.say(club.admin, "admin check", elsewhere)).text
    assert f"can't be posted in {club.channel.mention}. The bot lacks: **Send Messages**" in check
    assert "Nothing is missing" not in check and not club.public_messages()

    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert "their channel is gone" in (await club.say(club.admin, "admin check", elsewhere)).text

"""Each match has its clock, which runs only while a move is possible."""

import re
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.common.outages import Outages
from storage.db.database import StorageUnavailable
from tests.support.announcements import announce_in_news, play_daily, texts_in, wait_until
from tests.support.pings import pinged
from tests.support.places import find_the_server_again, invite_the_bot_back, lose_the_server, remove_the_bot

MINUTE, HOUR, DAY = 60, 3600, 86400


def deadline_shown(club, message):
    """In seconds from now."""
    [moment] = re.findall(r"<t:(\d+):R>", message.text)
    return int(moment) - int(club.env.now().timestamp())


async def claim(club, public):
    """Whether Bruno gets the win."""
    await club.press_id(club.bruno, public, f"1|claim|{public.match_id}")
    return (await club.stored(public.match_id)).match.ending == "claimed"


async def with_four_minutes_left(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.env.advance_time(MINUTE)
    return public, annas


async def assert_the_four_minutes_are_kept(club, public):
    assert not await claim(club, public)
    assert 4 * MINUTE <= deadline_shown(club, public) <= 5 * MINUTE
    await club.env.advance_time(4 * MINUTE - 1)
    assert not await claim(club, public)
    await club.env.advance_time(MINUTE + 1)
    assert await claim(club, public)


@pytest.mark.parametrize(
    ("clock", "waits", "turn"),
    [("live", 10 * MINUTE, 5 * MINUTE), ("day", DAY, DAY), ("three-days", 3 * DAY, 3 * DAY)],
)
async def test_the_invitation_and_the_table_show_the_clocks_deadline(club, clock, waits, turn):
    public = await club.say(club.anna, "mariaccia challenge", clock=clock)
    assert deadline_shown(club, public) == waits
    await club.env.advance_time(waits - MINUTE)
    await club.press(club.bruno, public, "Accept")
    assert deadline_shown(club, public) == turn

    await club.env.advance_time(turn - 1)
    assert not await claim(club, public)
    await club.env.advance_time(1)
    assert await claim(club, public)


async def test_a_match_keeps_the_limit_that_its_invitation_showed(club):
    public = await club.say(club.anna, "mariaccia challenge")
    assert "5 minutes for each move" in public.text
    await club.say(club.admin, "admin settings", turn_limit=2)
    await club.press(club.bruno, public, "Accept")
    await club.press(club.anna, await club.press(club.anna, public, "My hand"), "A")
    assert deadline_shown(club, public) == 5 * MINUTE


@pytest.mark.parametrize("killed", [True, False])
async def test_time_is_given_back_for_which_the_bot_was_down(club, killed):
    public, _ = await with_four_minutes_left(club)
    await club.restart(down_for=6 * MINUTE, killed=killed)
    assert killed or deadline_shown(club, public) == 4 * MINUTE
    await assert_the_four_minutes_are_kept(club, public)


async def test_no_game_expires_in_a_long_outage(club):
    table = await club.say(club.anna, "mariaccia play")
    invitation = await club.say(club.bruno, "mariaccia challenge")
    await club.restart(down_for=8 * DAY)

    assert deadline_shown(club, invitation) == 10 * MINUTE
    await club.press(club.anna, table, "A")
    assert (await club.stored(table.match_id)).match.status == "open"


async def test_time_is_given_back_for_which_the_database_refused_moves(club, errors, monkeypatch):
    @asynccontextmanager
    async def full():
        raise StorageUnavailable("database or disk is full")
        yield

    public, annas = await with_four_minutes_left(club)
    with monkeypatch.context() as outage:
        outage.setattr(club.services.database, "write", full)
        for _ in range(3):
            assert "can't save" in (await club.press(club.anna, annas, "A")).text
            await club.env.advance_time(2 * MINUTE)
    assert "disk is full" in errors()
    await assert_the_four_minutes_are_kept(club, public)


async def test_time_is_given_back_for_which_the_bot_was_out_of_the_server(club):
    public, _ = await with_four_minutes_left(club)
    alone = await club.say(club.carla, "mariaccia play")
    await remove_the_bot(club)
    await club.env.advance_time(8 * DAY)
    await invite_the_bot_back(club)

    await assert_the_four_minutes_are_kept(club, public)
    assert (await club.stored(alone.match_id)).match.status == "open"
    await club.env.advance_time(7 * DAY)
    assert "Rematch" in alone.labels


async def test_time_is_given_back_for_which_the_gateway_was_lost(club):
    public, _ = await with_four_minutes_left(club)
    await club.dispatch("disconnect")
    await club.env.advance_time(6 * MINUTE)
    await club.dispatch("resumed")
    await assert_the_four_minutes_are_kept(club, public)


async def test_time_is_given_back_for_which_discord_had_lost_the_server(club):
    public, _ = await with_four_minutes_left(club)
    await lose_the_server(club)
    await club.env.advance_time(6 * MINUTE)
    await find_the_server_again(club)
    await assert_the_four_minutes_are_kept(club, public)


async def test_time_is_given_back_for_which_the_process_was_frozen(club):
    public, _ = await with_four_minutes_left(club)
    club.env.backend.advance_clock(6 * MINUTE)
    await assert_the_four_minutes_are_kept(club, public)


async def test_a_jump_of_the_machines_clock_takes_no_time_even_if_no_alarm_is_passed(club, monkeypatch):
    public, _, _ = await club.duel(club.anna, club.bruno, clock="day")
    await club.env.advance_time(HOUR)
    ticks = club.services[Outages]._last_check[1]
    club.env.backend.advance_clock(2 * HOUR)
    with monkeypatch.context() as steady:
        steady.setattr(club.services[Outages], "steady_seconds", lambda: ticks)
        assert not await claim(club, public)
    assert deadline_shown(club, public) >= 23 * HOUR


async def test_a_match_past_its_deadline_takes_no_move_even_if_the_scheduler_is_late(club):
    table = await club.say(club.anna, "mariaccia play")
    card = table.cards[0].id
    club.services[Outages].expected_by = None
    club.bot.scheduler._loop.cancel()
    await club.env.advance_time(7 * DAY)
    await club.together((club.anna, table, card), (club.anna, table, card))

    match = (await club.stored(card.split("|")[2])).match
    assert (match.ending, match.move_count) == ("expired", 0)


async def test_a_daily_deal_begun_before_midnight_has_fifteen_minutes_grace_and_says_so(club):
    await club.env.advance_time(DAY - MINUTE)
    finishing, stopping = [await club.say(member, "solo21 daily") for member in (club.anna, club.bruno)]
    assert "15 minutes' grace" in finishing.said and deadline_shown(club, finishing) == 16 * MINUTE

    await club.env.advance_time(15 * MINUTE)
    await club.play(club.anna, finishing)
    finished = (await club.stored(finishing.match_id)).match
    assert (finished.ending, finished.day) == ("played-out", club.env.now().date() - timedelta(days=1))
    assert "stays secret" in (await club.press_id(club.anna, finishing, f"1|record|{finished.id}")).text
    await club.env.advance_time(MINUTE)
    assert (await club.stored(stopping.match_id)).match.ending == "expired"


async def test_resume_lists_first_the_matches_that_wait_for_you(club):
    waiting, _, _ = await club.duel(club.anna, club.bruno, clock="day")
    await club.env.advance_time(MINUTE)
    await club.duel(club.carla, club.anna, clock="day")
    await club.say(club.anna, "solo21 play")
    waiting_id = waiting.match_id

    result = await club.anna.slash(club.channel, "resume")
    first, rest = (club.shown(message) for message in (result.response, *result.followups))
    assert first.match_id == waiting_id
    assert [label.split(" · ")[0] for label in rest.labels] == ["Solo21", "Mariaccia"]


async def test_a_server_that_has_the_commands_without_the_bot_is_present_while_it_is_used(club):
    await remove_the_bot(club)
    public = await club.say(club.anna, "mariaccia challenge", clock="three-days")
    await club.press(club.bruno, public, "Accept")
    await club.env.advance_time(3 * DAY)
    assert await claim(club, public)

    await club.env.advance_time(45 * DAY)
    assert "Bruno" in (await club.say(club.carla, "leaderboard")).text
    await club.env.advance_time(62 * DAY)
    assert "Bruno" not in (await club.say(club.carla, "leaderboard")).text


async def test_a_crash_gives_back_little_more_than_it_took(club):
    public, _, _ = await club.duel(club.anna, club.bruno, clock="day")
    await club.env.advance_time(23 * HOUR)
    await club.restart(down_for=MINUTE)
    assert HOUR <= deadline_shown(club, public) <= 2 * HOUR


async def test_four_outages_of_a_second_give_back_four_seconds(club):
    public, _, _ = await club.duel(club.anna, club.bruno, clock="day")
    before = (await club.stored(public.match_id)).match.claimable_at
    for _ in range(4):
        await club.env.advance_time(5 * HOUR)
        await lose_the_server(club)
        await club.env.advance_time(1)
        await find_the_server_again(club)
    assert (await club.stored(public.match_id)).match.claimable_at == before + timedelta(seconds=4)


async def test_a_claim_that_discord_replays_before_it_says_resumed_wins_nothing(club):
    public, _ = await with_four_minutes_left(club)
    await club.env.advance_time(MINUTE)
    await club.dispatch("disconnect")
    await club.env.advance_time(6 * MINUTE)
    assert not await claim(club, public)


async def test_no_clock_runs_in_a_server_that_is_unavailable_from_the_start(club):
    public, _ = await with_four_minutes_left(club)
    club.bot.get_guild(club.guild.id).unavailable = True
    await club.dispatch("ready")
    await club.env.advance_time(8 * DAY)
    await find_the_server_again(club)
    await assert_the_four_minutes_are_kept(club, public)


async def test_an_announcement_waits_for_a_server_that_is_unavailable_at_its_time(club):
    news = await announce_in_news(club)
    await play_daily(club, club.anna)
    await wait_until(club, 1, 2, 0, 14)
    await lose_the_server(club)
    await club.env.advance_time(2 * MINUTE)
    assert not texts_in(club, news)
    await find_the_server_again(club)
    [recap] = texts_in(club, news)
    assert "Anna" in recap


async def test_the_partner_of_an_absent_mover_is_reminded_before_the_match_expires(club):
    public = await club.say(club.anna, "mariaccia challenge", seats=4)
    await club.press(club.carla, public, "Join Anna")
    await club.press(club.anna, public, "Start")
    match = (await club.stored(public.match_id)).match
    [partner] = match.partners(match.turn)
    await club.env.advance_time(6 * DAY + MINUTE)
    assert pinged(club, "or you replace them") == [match.seats[partner].user_id]


async def test_after_a_long_outage_a_mover_is_pinged_again_before_they_can_lose(club):
    await club.duel(club.anna, club.bruno, clock="day")
    told = len(pinged(club, "your turn"))
    await club.restart(down_for=HOUR)
    await club.env.advance_time(18 * HOUR - 1)
    assert pinged(club, "your turn")[told:] == []
    await club.env.advance_time(1)
    assert pinged(club, "your turn")[told:] == [club.anna.id]

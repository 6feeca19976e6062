"""After an outage, only what would show something else is redrawn, and waiting in line costs nobody."""

import re

import pytest

from bot.common.jobs import Jobs
from bot.discord_io import scheduler
from bot.table.service.match_jobs import CLOCK
from storage.jobs import Lane
from storage.models.match import Status
from storage.ops import backup
from tests.support.cups import Cup
from tests.support.jobs import waiting
from tests.support.pings import pinged

MINUTE, HOUR, DAY = 60, 3600, 86400


async def edited_by_a_restart(club, down_for):
    before = len(club.env.http_requests)
    await club.restart(down_for, killed=False)
    edits = (one.path.rpartition("/")[2] for one in club.env.http_requests[before:] if one.method == "PATCH")
    return sorted(set(map(int, edits)))


async def lanes_of_clocks(club):
    return [job.lane for job in await waiting(club.services[Jobs]) if job.kind == CLOCK]


def without_times(text):
    return re.sub(r"<t:\d+", "", text)


async def shows_its_deadline(club, table):
    return f"<t:{int((await club.stored(table.match_id)).match.claimable_at.timestamp())}:R>" in table.text


@pytest.mark.parametrize(("down_for", "are_all"), [(MINUTE, False), (HOUR, True)])
async def test_a_short_outage_redraws_only_the_tables_that_count_minutes(club, down_for, are_all):
    slow, *_ = await club.duel(club.anna, club.bruno, clock="day")
    run_out, *_ = await club.duel(club.anna, club.carla)
    await club.env.advance_time(10 * MINUTE)
    live, *_ = await club.duel(club.bruno, club.carla)

    redrawn = [slow, run_out, live] if are_all else [live]
    assert await edited_by_a_restart(club, down_for) == [table.id for table in redrawn]
    assert await shows_its_deadline(club, live)


async def test_a_table_that_was_left_alone_shows_its_new_deadline_by_the_old_one(club):
    slow, *_ = await club.duel(club.anna, club.bruno, clock="day")
    await club.restart(5 * MINUTE, killed=False)
    await club.env.advance_time(DAY - 5 * MINUTE)
    assert await shows_its_deadline(club, slow) and "Claim win" not in slow.labels
    await club.env.advance_time(5 * MINUTE)
    assert "Claim win" in slow.labels


async def test_a_deadline_that_an_outage_moves_past_the_hour_is_shown_anew(club):
    slow, *_ = await club.duel(club.anna, club.bruno, clock="day")
    await club.env.advance_time(DAY - HOUR - 3 * MINUTE)
    await club.restart(5 * MINUTE, killed=False)
    assert await shows_its_deadline(club, slow)


@pytest.mark.parametrize("was_cut_off", [False, True])
async def test_after_a_young_backup_is_restored_the_table_goes_back_and_the_mover_is_pinged(
    club, tmp_path, was_cut_off
):
    slow, annas_hand, _ = await club.duel(club.anna, club.bruno, clock="day")
    file, as_backed_up = club.services.database.path, slow.text
    await club.dispatch("disconnect" if was_cut_off else "resumed")
    backup.back_up(file, tmp_path / "backup.db")
    await club.dispatch("resumed")
    await club.play(club.anna, annas_hand, presses=1)
    await club.env.advance_time(MINUTE)
    assert without_times(slow.text) != without_times(as_backed_up)

    await club.bot.scheduler.stop()
    await club.services.database.close()
    backup.restore(tmp_path / "backup.db", file, club.env.now())
    await club.restart()

    assert without_times(slow.text) == without_times(as_backed_up)
    told = pinged(club, "your turn").count(club.anna.id)
    await club.env.advance_time(DAY - HOUR)
    assert pinged(club, "your turn").count(club.anna.id) == told + 1


async def test_nobody_forfeits_while_their_ping_waits_in_line(club, monkeypatch):
    cup = await Cup.begun(club, 4)
    await club.env.advance_time(4 * MINUTE)
    told = len(pinged(club, "your turn"))
    with monkeypatch.context() as full:
        full.setitem(scheduler.LIMITS, Lane.NEWS, scheduler.Limits(0, 1, 0))
        await club.restart(MINUTE, killed=False)
        await club.env.advance_time(5 * MINUTE)
        assert len(pinged(club, "your turn")) == told
        tables = [await club.stored(match.id) for match in await cup.tables()]
    await club.restart(killed=False)
    await club.env.advance_time(MINUTE - 1)

    assert len(pinged(club, "your turn")) == told + 2
    matches = [table.match for table in tables] + await cup.tables()
    assert {(match.status, match.turn) for match in matches} == {(Status.OPEN, 0)}


async def test_daily_games_that_are_given_time_back_still_end_out_of_the_way_of_live_tables(club):
    table = await club.say(club.anna, "solo21 daily")
    ends_at = (await club.stored(table.match_id)).match.deadline
    await club.restart(MINUTE, killed=False)
    await club.env.advance_time((ends_at - club.env.now()).total_seconds() + 1)
    assert await lanes_of_clocks(club) == [Lane.NEWS]


async def test_once_the_second_ping_is_sent_a_duels_clock_is_live_again(club):
    await club.duel(club.anna, club.bruno)
    await club.restart(HOUR, killed=False)
    assert len(pinged(club, "your turn")) == 1
    assert await lanes_of_clocks(club) == [Lane.LIVE]

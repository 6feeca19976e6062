"""Tournaments that repeat."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tournaments.service import series
from bot.tournaments.service.store import TournamentStore
from storage.models.tournament import Format, Repeat, TournamentStage
from tests.support.club import open_club
from tests.support.cups import Cup
from tests.support.paper_cups import begun
from tests.support.pings import pinged
from tests.support.places import deny_the_bot

HOUR, DAY = 3600, 86400
ROME = ZoneInfo("Europe/Rome")


async def editions(club):
    found = await club.services[TournamentStore].listed(club.guild.id, list(TournamentStage), 100)
    return sorted(found, key=lambda one: one.starts_at)


@pytest.mark.parametrize(
    ("repeat", "first", "following"),
    [
        (Repeat.MONTHLY, (2026, 1, 31, 21), ["02-28 21:00", "03-31 21:00", "04-30 21:00"]),
        (Repeat.DAILY, (2026, 3, 28, 2, 30), ["03-29 03:30", "03-30 02:30"]),
        (Repeat.DAILY, (2026, 10, 24, 2, 30), ["10-25 02:30", "10-26 02:30"]),
    ],
)
def test_neither_a_short_month_nor_a_clock_change_shifts_later_editions(repeat, first, following):
    start = datetime(*first, tzinfo=ROME).astimezone(UTC)
    cup = begun(Format.SWISS, 3)._replace(repeat=repeat, repeats_from=start, starts_at=start)
    for expected in following:
        cup = series.next_edition(cup, "next", cup.starts_at, ROME)
        assert f"{cup.starts_at.astimezone(ROME):%m-%d %H:%M}" == expected


async def test_eight_weeks_of_a_weekly_cup_with_a_clock_change_and_an_outage(sqlite_url, errors):
    async with open_club(sqlite_url, timezone="Europe/Rome", settle_timeout=60) as club:
        await deny_the_bot(club, "attach_files", "create_public_threads")
        await club.restart(down_for=60 * DAY)
        cup = await Cup.opened(club, 0, game="briscola", starts="Friday 21:00", repeat="weekly")
        cup.players = [club.member(f"P{number}") for number in (1, 2, 3)]
        for week in range(8):
            await cup.enter_everybody()
            if week == 2:
                await cup.wait_until(-60)
                await club.restart(down_for=9 * HOUR)
                assert club.admin.id in pinged(club, "next usual time")
                await club.say(club.admin, "tournament edit", starts="Sunday 18:00")
            await cup.wait_until(-5)
            await cup.check_in()
            await cup.wait_until(1)
            await cup.finish()
            cup = await cup.next_edition()

        held = await editions(club)
        assert [f"{one.starts_at.astimezone(ROME):%d %b %H:%M}" for one in held] == [
            *("06 Mar 21:00", "13 Mar 21:00", "22 Mar 18:00", "27 Mar 21:00"),
            *("03 Apr 21:00", "10 Apr 21:00", "17 Apr 21:00", "24 Apr 21:00", "01 May 21:00"),
        ]
        assert len(pinged(club, "Check in to play")) == 8 * 3
        board = await club.say(club.anna, "leaderboard", game="briscola", sort="cups", period="all")
        assert "`#1` **P1** · 🏆 8" in board.text


async def test_it_stops_after_three_editions_in_a_row_have_lapsed(club):
    await Cup.opened(club, 0, starts="21:00", repeat="daily")
    await club.env.advance_time(6 * DAY)
    assert [one.stage for one in await editions(club)] == [TournamentStage.LAPSED] * 3
    assert sum("repeats no more" in one.text for one in club.public_messages()) == 1


async def test_an_organiser_cancels_one_edition_or_the_series(club):
    first = await Cup.opened(club, 0, "swiss", starts="21:00", repeat="weekly", rounds=5, target=151)
    await club.press(club.admin, await club.say(club.admin, "tournament cancel"), "Yes,")
    second = await first.next_edition()
    old, new = await editions(club)
    assert ((new.starts_at - old.starts_at).days, new.rounds, new.length) == (7, 5, 151)

    await club.press(club.admin, await club.say(club.admin, "tournament cancel"), "End the series too")
    assert await second.next_edition() is None


async def test_a_new_start_moves_the_series_and_repeat_can_be_taken_off(club):
    cup = await Cup.opened(club, 0, starts="21:00", repeat="daily")
    answer = await club.say(club.admin, "tournament edit", starts="20:00")
    assert f"after it: <t:{int((await cup.stored()).starts_at.timestamp()) + DAY}:f>" in answer.text
    await club.say(club.admin, "tournament edit", repeat="never")
    await club.env.advance_time(2 * DAY)
    assert len(await editions(club)) == 1


async def test_correcting_the_time_that_makes_up_for_a_missed_start_leaves_the_series_alone(club):
    cup = await Cup.opened(club, 0, starts="in 1 hour", repeat="weekly")
    usual = (await cup.stored()).starts_at.timestamp() + 7 * DAY
    await club.restart(down_for=9 * HOUR)
    for starts in ("in 2 hours", "in 3 hours"):
        answer = await club.say(club.admin, "tournament edit", starts=starts)
        assert f"after it: <t:{int(usual)}:f>" in answer.text

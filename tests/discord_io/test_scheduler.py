"""Stored jobs: done once their time has come, tried again only while that can help, each on its own."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import timedelta
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.common.jobs import JobRule, Jobs
from bot.discord_io import scheduler
from storage.jobs import Holds, Job, Lane
from tests.support.pings import standing

MINUTE, HOUR = 60, 3600


@pytest.fixture(autouse=True)
def stuck_jobs_are_not_waited_for_at_the_end(monkeypatch):
    monkeypatch.setattr(scheduler, "STOP_SECONDS", 0.05)


@pytest.fixture
def ran(club):
    """Jobs of the kind `test` note their subject here, and then do as their details say."""
    subjects = []

    async def handle(job):
        subjects.append(job.subject)
        await asyncio.sleep(job.details.get("takes", 0))
        if job.details.get("raises"):
            raise ValueError("a bug")

    club.bot.scheduler._handlers["test"] = handle
    return subjects


async def add(club, subject, seconds=0, **details):
    due_at = club.env.now() + timedelta(seconds=seconds)
    await club.services[Jobs].add_alone(Job("test", subject, club.guild.id, due_at, details))
    await club.env.settle()


def edits_of(club, message):
    return sum(
        one.method == "PATCH" and one.path.endswith(f"/{message.id}") for one in club.env.http_requests
    )


async def test_a_job_runs_once_at_its_time_and_adding_it_again_moves_it(club, ran):
    await add(club, "moved", 10)
    await add(club, "moved", HOUR)
    await add(club, "soon", MINUTE)
    await club.env.advance_time(MINUTE - 1)
    assert ran == []
    await club.env.advance_time(1)
    assert ran == ["soon"]
    await club.env.advance_time(2 * HOUR)
    assert ran == ["soon", "moved"]


async def test_a_job_whose_cause_is_rolled_back_never_runs(club, ran):
    with pytest.raises(ZeroDivisionError):
        async with club.services.database.write() as connection:
            await club.services[Jobs].add(connection, Job("test", "lost", club.guild.id, club.env.now()))
            raise ZeroDivisionError
    await add(club, "kept")
    assert ran == ["kept"]


async def test_a_job_added_again_while_it_runs_runs_again_but_not_beside_itself(club, ran):
    await add(club, "busy", takes=100)
    await add(club, "busy")
    assert ran == ["busy"]
    await club.env.advance_time(101)
    assert ran == ["busy", "busy"]


async def add_many(club, lane, servers, each, name="", **details):
    now = club.env.now()
    keys = ((f"{name}{server} {number}", server) for server in servers for number in range(each))
    await club.services[Jobs].add_alone(*(Job("test", *key, now, details, lane=lane) for key in keys))
    await club.env.settle()


@pytest.fixture
def narrow(monkeypatch):
    for lane in Lane:
        monkeypatch.setitem(scheduler.LIMITS, lane, scheduler.Limits(working=2, of_a_server=3, in_all=5))


async def test_only_so_many_jobs_run_at_once_and_the_rest_follow(club, ran, narrow):
    await add_many(club, Lane.LIVE, range(1, 13), 1, takes=HOUR)
    assert len(ran) == 2
    await club.env.advance_time(10)
    assert len(ran) == 5
    await club.env.advance_time(3 * HOUR)
    assert len(ran) == len(set(ran)) == 12


async def test_one_servers_stuck_jobs_leave_room_for_the_others(club, ran, narrow):
    await add_many(club, Lane.LIVE, [1], 20, takes=HOUR)
    await club.env.advance_time(0.5)
    await add(club, "quick")
    await club.env.advance_time(0.5)
    assert "quick" in ran and len(ran) == 4


@pytest.mark.parametrize("full", Lane)
async def test_a_lane_that_is_full_delays_no_other(club, ran, narrow, full):
    await add_many(club, full, range(1, 9), 1, takes=HOUR)
    await club.env.advance_time(10)
    for lane in set(Lane) - {full}:
        await add_many(club, lane, [1], 4, name=lane)
    assert len(ran) == 5 + 2 * 4


async def test_a_catch_up_holds_back_only_the_clocks_that_were_overdue(club, ran):
    rules, now = club.bot.scheduler._rules, club.env.now()
    rules |= {"first": JobRule(goes_first=True), "deadline": JobRule(is_deadline=True)}
    handlers = club.bot.scheduler._handlers
    handlers |= dict.fromkeys(("first", "deadline"), handlers["test"])
    club.bot.scheduler._holds = Holds(until_caught_up=("deadline",))
    await club.services[Jobs].add_alone(
        Job("first", "catch-up", 1, now - timedelta(seconds=60), {"takes": HOUR}),
        Job("deadline", "overdue", 1, now - timedelta(seconds=30)),
        Job("test", "redraw", 1, now - timedelta(seconds=20)),
        Job("deadline", "fresh", 1, now + timedelta(seconds=5)),
    )
    await club.env.advance_time(10)
    assert ran == ["catch-up", "redraw", "fresh"]
    await club.env.advance_time(HOUR)
    assert ran[3:] == ["overdue"]


async def test_a_job_that_keeps_failing_backs_off_and_is_given_up(club, ran, errors, monkeypatch):
    monkeypatch.setattr(scheduler, "MOST_FAILURES", 5)
    await add(club, "broken", raises=True)
    await club.env.advance_time(2 + 4 + 8)
    assert len(ran) == 4
    await club.env.advance_time(HOUR)
    assert len(ran) == 5 and "a bug" in errors()


@pytest.mark.parametrize(
    ("status", "code", "tries"), [(403, 50001, 1), (404, 10008, 1), (503, 0, 4), (429, 0, 4), (400, 30046, 4)]
)
async def test_an_edit_is_tried_again_only_while_its_failure_may_pass(club, status, code, tries):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.env.advance_time(20 * MINUTE)
    club.env.inject_error("PATCH", f"/channels/*/messages/{public.id}", status=status, code=code, times=3)
    await club.press(club.anna, annas, "A")
    await club.env.advance_time(4 * MINUTE)  # Before the clock runs out, which is another edit.
    assert edits_of(club, public) == tries


async def test_one_channels_long_wait_holds_up_neither_another_channel_nor_its_own_hands(club, monkeypatch):
    lounge = club.guild.create_text_channel("lounge")
    _, annas, brunos = await club.duel(club.anna, club.bruno)
    elsewhere, carlas, _ = await club.duel(club.carla, club.admin, lounge)
    await club.restart()
    await club.press(club.bruno, brunos, "Refresh")
    edit, before = discord.PartialMessage.edit, elsewhere.said

    async def rate_limited(message, **fields):
        await asyncio.sleep(100 if message.channel.id == club.channel.id else 0)
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", rate_limited)
    await club.press(club.anna, annas, "A")
    await club.press(club.carla, carlas, "A")
    assert elsewhere.said != before
    await club.resign(club.anna, annas)
    assert "Rematch" in brunos.labels


async def test_a_matchs_clock_is_never_given_up(club, monkeypatch):
    monkeypatch.setattr(scheduler, "MOST_FAILURES", 2)
    _, annas, _ = await club.duel(club.anna, club.bruno)
    await club.press(club.anna, annas, "A")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=4)
    await club.env.advance_time(5 * MINUTE)
    assert standing(club, "your turn")


async def test_a_job_that_meets_a_long_global_rate_limit_leaves_later_requests_free(club):
    answers = [(429, {"global": True, "retry_after": 10 * MINUTE}), (200, {}), (200, {})]

    @asynccontextmanager
    async def request(*_, **__):
        status, body = answers.pop(0)
        headers = {"Via": "1.1 google", "content-type": "application/json"}
        yield Mock(status=status, headers=headers, text=AsyncMock(return_value=json.dumps(body)))

    # simcord stands in for the bot's own HTTP client, so this is another, with the real rate limiting.
    http = discord.http.HTTPClient(asyncio.get_running_loop())
    http._HTTPClient__session, http._global_over = Mock(request=request), asyncio.Event()
    http._global_over.set()

    async def ask(job):
        await http.get_channel(job.subject)

    club.bot.scheduler._handlers["test"] = ask
    for subject in "12":
        await add(club, subject)
        await club.env.advance_time(11 * MINUTE)
    assert answers == []

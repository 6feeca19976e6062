"""`mariaccia run`, as a real process where it gets as far as Discord."""

import asyncio
import logging
import re
import signal
import socket
import sqlite3
import sys
import threading
from contextlib import closing
from importlib.metadata import version

import aiohttp
import discord
import pytest

from bot.cli.process import DiscreetFormatter, run_to_the_end, until_stopped
from bot.discord_io.permissions import PERMISSIONS
from bot.settings import url_of_file
from storage.ops.sqlite_file import claimed
from tests.support.loopback_discord import TOKEN, loopback_discord, until
from tests.support.proxy import proxy_to

pytestmark = pytest.mark.usefixtures("empty_surroundings")


@pytest.fixture
def token_but_no_discord(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("PGAPPNAME", "tests")  # Or `run` would set it for every later test.
    monkeypatch.setattr(discord.Client, "login", lambda *_: pytest.fail("it went on to log in"))
    monkeypatch.setattr("bot.cli.serve.start_logging", lambda *_: None)


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def page(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return await response.text()


def test_the_version_is_the_installed_one(mariaccia):
    assert mariaccia("--version").output == f"mariaccia {version('mariaccia')}\n"


def test_a_missing_token_is_named(refusal):
    assert "DISCORD_TOKEN is not set" in refusal("run", status=78)


def test_a_bad_setting_is_named(refusal, token_but_no_discord, monkeypatch):
    monkeypatch.setenv("SHARD_COUNT", "many")
    assert "SHARD_COUNT" in refusal("run", status=78)


def test_a_url_parameter_that_libpq_does_not_know_is_named(refusal, postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"{postgres_url}?sslmoed=s3cret")
    line = refusal("doctor", status=78)
    assert "sslmoed" in line and "s3cret" not in line


def test_a_newer_database_is_refused_untouched(refusal, token_but_no_discord, filled_file, sql):
    sql(filled_file, "UPDATE alembic_version SET version_num = '9999'")
    before = filled_file.read_bytes()
    assert "newer release" in refusal("run", status=78)
    assert filled_file.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(refusal, token_but_no_discord, filled_file):
    filled_file.write_text("Dear diary" * 100)
    assert "not a database" in refusal("run")
    assert filled_file.read_text() == "Dear diary" * 100


@pytest.mark.parametrize("command", ["run", "doctor", "playground"])
def test_too_old_a_sqlite_is_named(refusal, token_but_no_discord, monkeypatch, command):
    monkeypatch.setattr("bot.cli.playground.start_logging", lambda *_: None)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35 or newer" in refusal(command, status=78)


def test_a_second_bot_on_one_file_is_refused(refusal, token_but_no_discord, file):
    with claimed(file):
        assert "in use by a running bot" in refusal("run")


def test_a_monitoring_port_that_is_taken_is_named(refusal, token_but_no_discord, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("MONITORING_PORT", str(taken.getsockname()[1]))
        assert "MONITORING_PORT" in refusal("run")


def test_secrets_are_blanked_out_of_tracebacks():
    try:
        raise ValueError(f"Bot {TOKEN} at postgresql://me:hunter2@host/db")
    except ValueError:
        record = logging.makeLogRecord({"exc_info": sys.exc_info()})
    assert "Bot *** at postgresql://me:***@host/db" in DiscreetFormatter(TOKEN).format(record)


def test_ctrl_c_that_reaches_another_thread_as_on_windows_wakes_an_idle_loop(monkeypatch):
    monkeypatch.setattr("bot.cli.process._leave_at_once", lambda _: None)
    heard = []

    async def idle():
        loop = asyncio.get_running_loop()
        loop.call_later(5, heard.append, "the next heartbeat")
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        try:
            await asyncio.Event().wait()
        finally:
            heard.append("Ctrl+C")

    run_to_the_end(until_stopped(idle()))
    assert heard == ["Ctrl+C"]


async def test_a_rejected_token_gives_one_line_that_does_not_hold_it(migrated_url):
    async with (
        loopback_discord() as fake,
        fake.bot(DATABASE_URL=migrated_url, DISCORD_TOKEN="wr.o.ng") as bot,
    ):
        assert await bot.exit_status() == 78
    [line] = bot.log.splitlines()
    assert "Discord rejected DISCORD_TOKEN" in line
    assert "wr.o.ng" not in line


@pytest.mark.parametrize("shards", [{}, {"SHARD_COUNT": "2", "SHARD_IDS": "0"}], ids=["whole", "sharded"])
async def test_a_first_connection_that_fails_gives_one_line(migrated_url, shards):
    async with loopback_discord() as fake:
        fake.gateway_is_down = True
        async with fake.bot(DATABASE_URL=migrated_url, LOG_LEVEL="WARNING", **shards) as bot:
            assert await bot.exit_status() == 1
    [line] = bot.log.splitlines()
    assert "Discord can't be reached: 502" in line


async def test_sigterm_ends_a_bot_whose_database_has_fallen_silent(postgres_url):
    hurry = "import bot.cli.process; bot.cli.process.STOP_WITHIN_SECONDS = 0.5"
    async with proxy_to(postgres_url) as proxy, loopback_discord() as fake:
        guild = fake.env.create_guild()
        channel, anna = guild.create_text_channel("cards"), guild.add_member(fake.env.create_user("Anna"))
        async with fake.bot(hurry, DATABASE_URL=proxy.url) as bot:
            await until(lambda: fake.shards)
            proxy.fall_silent()
            held_up = await anna.slash(channel, "solo21 play")
            await until(lambda: held_up.acknowledged)
            bot.process.terminate()
            assert await bot.exit_status() == 0
    assert "with work still under way" in bot.log


async def test_shards_that_the_gateway_refuses_stop_the_bot_for_good(migrated_url):
    async with loopback_discord() as fake:
        fake.close_code = 4010
        async with fake.bot(DATABASE_URL=migrated_url, SHARD_COUNT="4", SHARD_IDS="2") as bot:
            assert await bot.exit_status() == 78
    assert "check SHARD_COUNT and SHARD_IDS" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_the_bot_plays_reports_and_at_sigterm_finishes_the_move_under_way(file, port, refusal, sql):
    settings = {"DATABASE_URL": url_of_file(file), "MONITORING_PORT": str(port), "LOG_LEVEL": "DEBUG"}
    async with loopback_discord() as fake:
        guild = fake.env.create_guild()
        channel, anna = guild.create_text_channel("cards"), guild.add_member(fake.env.create_user("Anna"))
        async with fake.bot(**settings) as bot:
            await until(lambda: fake.shards)
            table = await fake.answer_to(anna.slash(channel, "solo21 play"))
            await fake.answer_to(anna.click(table, label="Skip"))

            figures = await page(port, "/metrics")
            assert 'mariaccia_interactions_total{kind="command"} 1.0' in figures
            assert "mariaccia_live_games 1.0" in figures
            assert '"database": true' in await page(port, "/health")
            await until(lambda: "Backed up to" in bot.log)
            [backup] = file.with_name("games-backups").iterdir()
            assert "in use by a running bot" in refusal("restore", backup)

            before = table.said
            with closing(sqlite3.connect(file)) as obstacle:
                obstacle.execute("BEGIN IMMEDIATE")
                held_up = await anna.click(table, label="Skip")
                await until(lambda: held_up.acknowledged)
                bot.process.terminate()
                await until(lambda: "Finishing the moves under way" in bot.log)
                assert "restarting" in (await fake.answer_to(anna.slash(channel, "solo21 play"))).text
                assert table.said == before
            assert await bot.exit_status() == 0

    assert table.said != before
    assert sql(file, "SELECT move_count FROM matches") == [(2,)]
    assert f"server={guild.id} match={table.match_id} move=2" in bot.log
    assert TOKEN not in bot.log
    assert not re.search("ERROR|Traceback", bot.log)
    invite = re.search(r"oauth2/authorize\?client_id=(\d+)&scope=bot\S+&permissions=(\d+)", bot.log)
    assert int(invite[1]) == fake.env.backend.application_id
    asked = discord.Permissions(int(invite[2]))
    assert asked == PERMISSIONS and asked.attach_files and not asked.administrator

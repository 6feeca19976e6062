"""The fixtures that any test may ask for, and those that every test gets."""

import asyncio
import logging
import os
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import create_async_engine

from bot.discord_io import rate_limit
from bot.settings import async_database_url, url_of_file
from engine.coach import comparison, review
from engine.coach.scopa import reasons as scopa_reasons
from engine.coach.tricks import reasons
from storage.db import sqlite_pools
from tests.support import internals, quick_sqlite, shortcuts
from tests.support.club import open_club
from tests.support.league import open_league
from tests.support.schema import copy_the_schema


@pytest.fixture(autouse=True, scope="session")
def quick_and_steady():
    with pytest.MonkeyPatch.context() as patch:
        quick_sqlite.share_compiled_statements(patch)
        shortcuts.translate_commands_once(patch)
        shortcuts.build_commands_once(patch)
        shortcuts.inspect_classes_once(patch)
        shortcuts.inspect_the_empty_file_once(patch)
        shortcuts.read_emoji_once(patch)
        shortcuts.find_few_puzzles(patch)
        internals.copy_payloads_quickly(patch)
        internals.look_when_idle(patch)
        internals.forget_callbacks_once_run(patch)
        internals.ignore_a_slow_machine(patch)
        yield


@pytest.fixture(autouse=True)
def unthreaded(monkeypatch):
    """A trip to SQLite's thread costs more than the statement, and leaves the order of tasks to chance."""
    quick_sqlite.run_in_place(monkeypatch)


@pytest.fixture(autouse=True)
def unflushed(monkeypatch):
    """Waiting for the disk matters only to a power cut, which no test makes."""
    others = [pragma for pragma in sqlite_pools.WRITER_PRAGMAS if not pragma.startswith("synchronous")]
    monkeypatch.setattr(sqlite_pools, "WRITER_PRAGMAS", ("synchronous=OFF", *others))


@pytest.fixture(autouse=True)
def migrated_once(monkeypatch):
    """Tests of the migrations override this."""
    shortcuts.migrate_from_nothing_once(monkeypatch)


@pytest.fixture(autouse=True)
def unlimited(monkeypatch):
    """A test presses faster than any member. Whether it was slowed down would depend on the machine."""
    monkeypatch.setattr(rate_limit, "BURST", 10**6)


@pytest.fixture
def sqlite_url(tmp_path):
    return url_of_file(tmp_path / "games.db")


@pytest.fixture
def migrated_url(sqlite_url):
    """For a test whose other processes would each have to migrate it."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, copy_the_schema(sqlite_url)).result()
    return sqlite_url


@pytest.fixture
def postgres_url():
    """An empty database on the server that TEST_POSTGRES_URL names."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip("TEST_POSTGRES_URL is not set")
    server = async_database_url(os.environ["TEST_POSTGRES_URL"])
    name = f"test_{uuid.uuid4().hex}"

    async def administer(statement):
        engine = create_async_engine(server, isolation_level="AUTOCOMMIT")
        async with engine.connect() as connection:
            await connection.exec_driver_sql(statement)
        await engine.dispose()

    # In a thread, because an asynchronous fixture may ask for this one from inside its event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, administer(f"CREATE DATABASE {name}")).result()
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        thread.submit(asyncio.run, administer(f"DROP DATABASE {name} WITH (FORCE)")).result()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test once on each database."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def drawn_once(monkeypatch):
    """For tests that drive the bot. Those of the pictures themselves always draw."""
    shortcuts.draw_each_table_once(monkeypatch)


@pytest.fixture
def errors(caplog, drawn_once):
    """Fails a test that logs an error. One that expects errors calls this, to take their text."""
    taken = []

    def untaken():
        logged = caplog.get_records("setup") + caplog.get_records("call")
        return [record for record in logged if record.levelno >= logging.ERROR and record not in taken]

    def take():
        records = untaken()
        taken.extend(records)
        return "\n".join(map(logging.Formatter().format, records))

    yield take
    assert not take()


@pytest.fixture
async def club(sqlite_url, errors):
    async with open_club(sqlite_url, syncs=False, settle_timeout=60) as club:
        yield club


@pytest.fixture
async def syncing_club(sqlite_url, errors):
    """Its bot registers its commands as it does on Discord."""
    async with open_club(sqlite_url, settle_timeout=60) as club:
        yield club


@pytest.fixture
def few_worlds(monkeypatch):
    """A quicker and rougher coach."""
    monkeypatch.setattr(comparison, "WORLDS_AT_FIRST", 8)
    monkeypatch.setattr(comparison, "FURTHER_PLAYOUTS", (24,))
    monkeypatch.setattr(comparison, "WORLDS_TO_QUOTE", 16)
    monkeypatch.setattr(reasons, "WORLDS_TO_EXPLAIN", 16)
    monkeypatch.setattr(scopa_reasons, "WORLDS_TO_EXPLAIN", 16)
    monkeypatch.setattr(review, "WORLDS_AT_A_GLANCE", 8)
    monkeypatch.setattr(review, "WORLDS_FOR_A_SUSPECT", (192,))


@pytest.fixture
def quick_medals(monkeypatch):
    """One match is enough for a medal."""
    monkeypatch.setattr("bot.leaderboards.service.tally.matches_for_a_medal", lambda period: 1)


@pytest.fixture
async def league(database_url):
    async with open_league(database_url) as league:
        yield league

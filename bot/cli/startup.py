"""What the operator's commands share: settings, the database, and one clear line for a foreseen failure."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ProgrammingError

from bot.cli.failure import MISCONFIGURED, fail
from bot.cli.process import run_to_the_end
from bot.env_file import BadSetting
from bot.settings import Settings, load_settings
from storage.db.database import Database, OldSqlite, StorageUnavailable, file_of
from storage.ops.backup import BackupRefused
from storage.ops.copy import CopyRefused
from storage.ops.owner import OtherApplication
from storage.ops.revisions import NewerDatabase
from storage.ops.sqlite_file import InUse

T = TypeVar("T")


def settings_or_exit() -> Settings:
    try:
        return load_settings()
    except BadSetting as bad:
        fail(bad, MISCONFIGURED)


def describe(url: str | URL) -> str:
    """A database's file, or its address without the password."""
    if file := file_of(url):
        return str(file)
    parsed = make_url(url)
    hosts = {name: parsed.query[name] for name in ("host", "port") if name in parsed.query}
    return parsed.set(drivername="postgresql", query=hosts).render_as_string().replace("%2C", ",")


def with_database(url: str, work: Callable[[Database], Awaitable[T]]) -> T:
    """Open the database, do the work on it and close it. A foreseen failure ends the command."""

    async def run() -> T:
        database = Database(url)
        try:
            return await work(database)
        finally:
            await database.close()

    with failing_plainly():
        return run_to_the_end(run())


@contextmanager
def failing_plainly() -> Iterator[None]:
    """Turn each foreseen failure into one line and an exit status, in place of a traceback."""
    try:
        yield
    except (NewerDatabase, OldSqlite, OtherApplication) as mismatch:
        fail(mismatch, MISCONFIGURED)
    except (BackupRefused, CopyRefused, InUse) as refused:
        fail(refused)
    except StorageUnavailable as unavailable:
        fail(f"the database can't be used: {str(unavailable) or 'it did not answer'}")
    except ProgrammingError as error:
        if "invalid connection option" in str(error.orig):
            fail(f"DATABASE_URL: {error.orig}", MISCONFIGURED)
        # A missing privilege, for one.
        fail(f"the database can't be used: {error.orig}")
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
    except ImportError as missing:
        if "libpq" in str(missing):
            fail(
                "PostgreSQL's library libpq was not found; install its client and put it on PATH",
                MISCONFIGURED,
            )
        if missing.name != "psycopg":
            raise
        fail('PostgreSQL is an extra; in the checkout, run: pip install ".[postgres]"', MISCONFIGURED)

"""Connections and transactions, on SQLite or PostgreSQL. No wait for either lasts 8 seconds."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import URL, Dialect, Table, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.postgres_pools import LostInCommit, PostgresPools
from storage.db.sqlite_pools import SqlitePools

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

Connection = AsyncConnection
T = TypeVar("T")

OLDEST_SQLITE = (3, 35)  # For RETURNING.
_AFTER_COMMIT = "after commit"


class StorageUnavailable(Exception):
    """The database is full, read-only, locked or out of reach."""


class CommitUnconfirmed(StorageUnavailable):
    """A PostgreSQL server was lost during the commit itself, so the change may have been kept."""


class OldSqlite(Exception):
    def __init__(self) -> None:
        super().__init__(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer; use a newer Python or system, or PostgreSQL"
        )


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = make_url(url)
        self.path = file_of(self.url)
        if self.path and sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise OldSqlite
        self._pools = SqlitePools(self.path) if self.path else PostgresPools(self.url)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        """Statements that each stand alone. They never queue behind writers."""
        with _reporting_outages():
            async with self._pools.read() as connection:
                yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction, committed when the block ends, and rolled back if it raises."""
        with _reporting_outages():
            async with self._pools.write() as connection:
                connection.info[_AFTER_COMMIT] = callbacks = list[Callable[[], None]]()
                yield connection
        for callback in callbacks:
            callback()

    async def write_one(self, statement: Callable[[Connection], Awaitable[T]]) -> T:
        """For a change of a single statement, which on SQLite needs no transaction around it."""
        with _reporting_outages():
            return await self._pools.write_one(statement)

    async def close(self) -> None:
        await self._pools.close()


def file_of(url: str | URL) -> Path | None:
    """A SQLite database's file. None for PostgreSQL."""
    parsed = make_url(url)
    return Path(parsed.database or "") if parsed.get_backend_name() == "sqlite" else None


def after_commit(connection: Connection, callback: Callable[[], None]) -> None:
    """Called once this transaction is committed, and never if it is rolled back."""
    connection.info[_AFTER_COMMIT].append(callback)


def upsert(dialect: Dialect, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that accepts ON CONFLICT clauses."""
    if dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # Not at start-up: it holds 2 MB.

    return postgresql.insert(table)


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, ProgrammingError):
        raise
    except LostInCommit as error:
        raise CommitUnconfirmed("it did not confirm a commit") from error
    except DBAPIError as error:
        raise StorageUnavailable(str(error.orig)) from error
    except (TimeoutError, PoolTimeout) as error:
        raise StorageUnavailable("it did not answer in time") from error
    except (OSError, sqlite3.Error) as error:
        raise StorageUnavailable(str(error)) from error

"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Dialect, Table, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage import sqlite_driver

Connection = AsyncConnection


class StorageUnavailable(Exception):
    """The database is full, read-only, locked or out of reach. The transaction was rolled back."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.path = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self._turn_to_write: AbstractAsyncContextManager[None]
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._readers = _sqlite_engine(self.path, connections=4, writes=False)
            self._writer = _sqlite_engine(self.path, connections=1, writes=True)
            self._turn_to_write = asyncio.Lock()
        else:
            self._writer = create_async_engine(self.url, pool_size=10, max_overflow=0, hide_parameters=True)
            self._readers = self._writer.execution_options(isolation_level="AUTOCOMMIT")
            self._turn_to_write = nullcontext()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        with _reporting_outages():
            async with _lent(self._readers) as connection:
                yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction, committed when the block ends."""
        with _reporting_outages():
            async with self._turn_to_write, _lent(self._writer) as connection:
                yield connection
                await connection.commit()

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()


@asynccontextmanager
async def _lent(engine: AsyncEngine) -> AsyncIterator[Connection]:
    """Closing rolls back what is not committed. SQLAlchemy's own `async with` starts a task to do it."""
    connection = await engine.connect()
    try:
        yield connection
    finally:
        await connection.close()


def _sqlite_engine(path: Path, connections: int, *, writes: bool) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    connect = partial(sqlite_driver.Connection, path, writes=writes)
    return create_async_engine(
        url, async_creator=connect, pool_size=connections, max_overflow=0, hide_parameters=True
    )


def upsert(dialect: Dialect, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that accepts ON CONFLICT clauses."""
    return sqlite.insert(table) if dialect.name == "sqlite" else postgresql.insert(table)


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, ProgrammingError):
        raise
    except DBAPIError as error:
        raise StorageUnavailable(str(error.orig)) from error
    except (OSError, PoolTimeout) as error:
        raise StorageUnavailable(str(error)) from error

"""SQLite's connections: a few that read, and one at which writers take turns."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

import aiosqlite
from sqlalchemy import URL, AdaptedConnection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.sqlite_trips import spare_trips

T = TypeVar("T")

WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")

QUEUE_SECONDS = 7.5
# Another program's lock is waited out for this long, counted once for all who wait behind it.
LOCK_SECONDS = 5.0
ATTEMPT_SECONDS = 0.05
# A lock that nobody has met for this long is taken for a new one.
FORGET_SECONDS = 1.0
READ_QUEUE_SECONDS, READ_LOCK_SECONDS = 5.0, 2.5


class SqlitePools:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.readers = _engine(path, READ_LOCK_SECONDS, pool_size=4, skip_autocommit_rollback=True)
        self.writers = _engine(path, ATTEMPT_SECONDS, pool_size=1)
        event.listen(self.writers.sync_engine, "connect", _prepare_writer)
        self._turn = asyncio.Lock()
        self._lock_first_met = self._lock_last_met = float("-inf")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        # SQLAlchemy's own `async with` starts a task to close a connection.
        async with aclosing(await self.readers.connect()) as connection:
            yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        deadline = await self._take_turn()
        try:
            async with aclosing(await self._once_free(self._begin, deadline)) as connection:
                yield connection
                await _commit(connection)
        finally:
            self._turn.release()

    async def write_one(self, statement: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        async def alone() -> T:
            async with aclosing(await self.writers.connect()) as connection:
                outcome = await statement(connection)
                await _commit(connection)
            return outcome

        deadline = await self._take_turn()
        try:
            return await self._once_free(alone, deadline)
        finally:
            self._turn.release()

    async def _take_turn(self) -> float:
        """Returns when to give up waiting for another program."""
        deadline = perf_counter() + QUEUE_SECONDS
        async with asyncio.timeout(QUEUE_SECONDS if self._turn.locked() else None):
            await self._turn.acquire()
        return deadline

    async def _once_free(self, attempt: Callable[[], Awaitable[T]], deadline: float) -> T:
        while True:
            began = perf_counter()
            try:
                outcome = await attempt()
            except (sqlite3.OperationalError, DBAPIError) as error:
                if "database is locked" not in str(error):
                    raise
                if began - self._lock_last_met > FORGET_SECONDS:
                    self._lock_first_met = began
                self._lock_last_met = perf_counter()
                if self._lock_last_met > min(deadline, self._lock_first_met + LOCK_SECONDS):
                    raise
            else:
                self._lock_last_met = float("-inf")
                return outcome

    async def _begin(self) -> AsyncConnection:
        connection = await self.writers.connect()
        try:
            await connection.begin()
            # After a plain BEGIN, a write fails at once if another process wrote since the first read.
            # Through SQLAlchemy this would take three trips to the connection's thread.
            await (await _driver(connection)).execute_fetchall("BEGIN IMMEDIATE")
        except BaseException:
            await connection.close()
            raise
        return connection


async def _commit(connection: AsyncConnection) -> None:
    try:
        await connection.commit()
    except DBAPIError:
        # SQLite may leave the transaction open, with the lock, where SQLAlchemy holds it ended.
        await connection.invalidate()
        raise


async def _driver(connection: AsyncConnection) -> aiosqlite.Connection:
    driver = (await connection.get_raw_connection()).driver_connection
    assert isinstance(driver, aiosqlite.Connection)
    return driver


def _engine(path: Path, busy_seconds: float, **options: Any) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": busy_seconds},
        # The driver's own transactions begin too late to protect a read.
        isolation_level="AUTOCOMMIT",
        # Closing rolls back what is not committed; the pool's second rollback would cost a trip.
        pool_reset_on_return=None,
        pool_timeout=READ_QUEUE_SECONDS,
        max_overflow=0,
        hide_parameters=True,
        **options,
    )
    event.listen(engine.sync_engine, "connect", spare_trips)
    return engine


def _prepare_writer(connection: AdaptedConnection, _record: object) -> None:
    pragmas = "".join(f"PRAGMA {pragma};" for pragma in WRITER_PRAGMAS)
    connection.run_async(lambda driver: driver.executescript(pragmas))

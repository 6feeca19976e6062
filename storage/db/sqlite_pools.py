"""SQLite's connections: a few that read, and one at which writers take turns."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

from sqlalchemy import URL, AdaptedConnection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.db.private_files import make_folder
from storage.db.sqlite_cursors import DriverConnection, use_one_trip

T = TypeVar("T")

WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")

QUEUE_SECONDS = 7.5
# Another program's lock is waited out for this long, counted once for all who wait behind it.
LOCK_SECONDS = 5.0
ATTEMPT_SECONDS = 0.05
# If no write has run into the lock for this long, the next one starts the wait afresh.
FORGET_SECONDS = 1.0
READ_QUEUE_SECONDS, READ_LOCK_SECONDS = 5.0, 2.5


class SqlitePools:
    def __init__(self, path: Path) -> None:
        make_folder(path.parent)
        # The reader that was last used has its statements prepared already.
        self._readers = _engine(
            path, READ_LOCK_SECONDS, pool_size=4, pool_use_lifo=True, skip_autocommit_rollback=True
        )
        self._writers = _engine(path, ATTEMPT_SECONDS, pool_size=1)
        event.listen(self._writers.sync_engine, "connect", _prepare_writer)
        self._turn = asyncio.Lock()
        # Kept from one write to the next: going through the pool costs a third as much as a move's write.
        self._writer: AsyncConnection | None = None
        self._lock_first_met = self._lock_last_met = float("-inf")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        # SQLAlchemy's own `async with` starts a task to close a connection.
        async with aclosing(await self._readers.connect()) as connection:
            yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn_to_write() as deadline:
            connection = await self._retry_while_locked(self._begin, deadline)
            yield connection
            await _commit(connection)

    async def write_one(self, statement: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        async def alone() -> T:
            # Outside a transaction, SQLite commits a statement as it ends.
            return await statement(await self._connected_writer())

        async with self._turn_to_write() as deadline:
            return await self._retry_while_locked(alone, deadline)

    async def close(self) -> None:
        if not self._turn.locked():
            await self._close_writer()
        await self._readers.dispose()
        await self._writers.dispose()

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[float]:
        """Yields when to give up waiting for another program."""
        deadline = perf_counter() + QUEUE_SECONDS
        async with asyncio.timeout(QUEUE_SECONDS if self._turn.locked() else None):
            await self._turn.acquire()
        try:
            yield deadline
        except BaseException:
            await self._close_writer()
            raise
        finally:
            self._turn.release()

    async def _connected_writer(self) -> AsyncConnection:
        self._writer = self._writer or await self._writers.connect()
        return self._writer

    async def _close_writer(self) -> None:
        """Whatever it has not committed is rolled back."""
        writer, self._writer = self._writer, None
        if writer:
            await writer.close()

    async def _retry_while_locked(self, attempt: Callable[[], Awaitable[T]], deadline: float) -> T:
        while True:
            began = perf_counter()
            try:
                outcome = await attempt()
            except DBAPIError as error:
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
        connection = await self._connected_writer()
        # After a plain BEGIN, a write fails at once if another process wrote since the first read.
        await connection.exec_driver_sql("BEGIN IMMEDIATE")
        return connection


async def _commit(connection: AsyncConnection) -> None:
    try:
        await connection.commit()
    except DBAPIError:
        # SQLAlchemy now takes the transaction for ended, but SQLite may still hold it, and the lock.
        await connection.invalidate()
        raise


def _engine(path: Path, busy_seconds: float, **options: Any) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": busy_seconds, "factory": DriverConnection},
        # The driver's own transactions begin too late to protect a read.
        isolation_level="AUTOCOMMIT",
        # Closing already rolls back what is not committed, so the pool need not do it again.
        pool_reset_on_return=None,
        pool_timeout=READ_QUEUE_SECONDS,
        max_overflow=0,
        hide_parameters=True,
        **options,
    )
    event.listen(engine.sync_engine, "connect", use_one_trip, insert=True)
    return engine


def _prepare_writer(connection: AdaptedConnection, _record: object) -> None:
    pragmas = "".join(f"PRAGMA {pragma};" for pragma in WRITER_PRAGMAS)
    connection.run_async(lambda driver: driver.executescript(pragmas))

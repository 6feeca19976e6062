"""aiosqlite, with one trip to its thread for each statement, not four. Trips cost more than the SQL."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

LOCK_WAIT_SECONDS = 30


class Connection(aiosqlite.Connection):
    def __init__(self, path: Path) -> None:
        # The driver's own transactions begin too late to protect a read, so they are turned off.
        options: dict[str, Any] = {"isolation_level": None, "check_same_thread": False}
        super().__init__(
            partial(sqlite3.connect, path, timeout=LOCK_WAIT_SECONDS, **options), iter_chunk_size=64
        )
        self._thread.daemon = True

    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self)

    async def rollback(self) -> None:
        # The pool asks for one whenever a connection comes back.
        if self.in_transaction:
            await super().rollback()

    async def in_its_thread(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]


class _Cursor:
    """What SQLAlchemy uses of a cursor. It is opened, run, read and closed in one go, so it can't stream."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Any = ()) -> None:
        await self._connection.in_its_thread(
            lambda sqlite: self._drain(sqlite.execute(statement, parameters))
        )

    async def executemany(self, statement: str, rows: Any) -> None:
        await self._connection.in_its_thread(lambda sqlite: self._drain(sqlite.executemany(statement, rows)))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _drain(self, cursor: sqlite3.Cursor) -> None:
        self._rows = cursor.fetchall()
        self.description, self.rowcount, self.lastrowid = (
            cursor.description,
            cursor.rowcount,
            cursor.lastrowid,
        )
        cursor.close()

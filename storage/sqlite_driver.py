"""aiosqlite, with one trip to its thread for each statement, not four. Trips cost more than the SQL."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

LOCK_WAIT_SECONDS = 30
WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")

Statement = Callable[[sqlite3.Connection], sqlite3.Cursor]


class Connection(aiosqlite.Connection):
    """A writer's first statement begins a transaction. A reader's statements each stand alone."""

    def __init__(self, path: Path, *, writes: bool) -> None:
        super().__init__(partial(_connect, path, WRITER_PRAGMAS if writes else ()), iter_chunk_size=64)
        self._writes = writes
        self._thread.daemon = True

    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self)

    async def rollback(self) -> None:
        # The pool asks for one whenever a connection comes back.
        if self.in_transaction:
            await super().rollback()

    async def run(self, statement: Statement) -> tuple[Any, ...]:
        def in_its_thread() -> tuple[Any, ...]:
            if self._writes and not self.in_transaction:
                # A plain BEGIN fails at once with "database is locked" if another process writes first.
                self._conn.execute("BEGIN IMMEDIATE")
            with closing(statement(self._conn)) as cursor:
                return cursor.fetchall(), cursor.description, cursor.rowcount, cursor.lastrowid

        return await self._execute(in_its_thread)  # type: ignore[no-untyped-call, no-any-return]


class _Cursor:
    """What SQLAlchemy uses of a cursor. All rows are read at once, so it can't stream."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Any = ()) -> None:
        await self._run(lambda sqlite: sqlite.execute(statement, parameters))

    async def executemany(self, statement: str, rows: Any) -> None:
        await self._run(lambda sqlite: sqlite.executemany(statement, rows))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    async def _run(self, statement: Statement) -> None:
        self._rows, self.description, self.rowcount, self.lastrowid = await self._connection.run(statement)


def _connect(path: Path, pragmas: tuple[str, ...]) -> sqlite3.Connection:
    # The driver's own transactions begin too late to protect a read, so they are turned off.
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
    return connection

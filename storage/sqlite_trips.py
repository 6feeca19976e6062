"""Has aiosqlite go to a connection's thread only when there is work. A trip costs more than the SQL."""

from typing import Any, Self

import aiosqlite
from sqlalchemy import AdaptedConnection


def spare_trips(connection: AdaptedConnection, _record: object) -> None:
    driver = connection.driver_connection
    commit = driver.commit

    async def commit_if_begun() -> None:
        if driver.in_transaction:
            await commit()

    driver.cursor, driver.commit = lambda: _Cursor(driver), commit_if_begun


class _Cursor:
    """What SQLAlchemy uses of aiosqlite's own, which also takes one trip to open and one to close."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._unfinished: aiosqlite.Cursor | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Any = ()) -> None:
        self._note(await self._connection.execute(statement, parameters))
        if self.description is None:
            self._unfinished = None

    async def executemany(self, statement: str, rows: Any) -> None:
        self._note(await self._connection.executemany(statement, rows))

    async def fetchall(self) -> Any:
        assert self._unfinished is not None
        rows = await self._unfinished.fetchall()
        # With RETURNING, the count is whole only now.
        self.rowcount, self._unfinished = self._unfinished.rowcount, None
        return rows

    async def close(self) -> None:
        if self._unfinished:
            await self._unfinished.close()

    def _note(self, cursor: aiosqlite.Cursor) -> None:
        self._unfinished = cursor
        self.description, self.rowcount, self.lastrowid = (
            cursor.description,
            cursor.rowcount,
            cursor.lastrowid,
        )

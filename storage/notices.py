"""The public messages, besides its table, that say something about a match."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from storage.db import sql
from storage.db.database import Connection
from storage.models.match import Address
from storage.schema import notices


class Purpose(StrEnum):
    CALL = "call"  # Told a member that a match had begun, or was about to expire.
    INVITATION = "invitation"  # A ping about a challenge, deleted once that is answered or lapses.
    SHARE = "share"  # A daily result.
    SUMMARY = "summary"  # The line in a channel for a match that is played in a thread.
    THREAD = "thread"  # That thread, which is named for the players.


class Notice(NamedTuple):
    match_id: str
    purpose: Purpose
    address: Address


_OF_MATCHES = select(notices).where(notices.c.match_id.in_(bindparam("ids", expanding=True)))


async def add(connection: Connection, notice: Notice) -> None:
    row = {"match_id": notice.match_id, "purpose": notice.purpose, **notice.address._asdict()}
    await sql.add_if_new(connection, notices, row)


async def of_matches(connection: Connection, match_ids: Collection[str]) -> dict[str, list[Notice]]:
    found: dict[str, list[Notice]] = {}
    for row in await connection.execute(_OF_MATCHES, {"ids": list(match_ids)}):
        address = Address(row.channel_id, row.message_id, row.tokens_only)
        found.setdefault(row.match_id, []).append(Notice(row.match_id, Purpose(row.purpose), address))
    return found


async def remove(connection: Connection, notice: Notice) -> None:
    own = (notices.c.match_id == notice.match_id, notices.c.purpose == notice.purpose)
    await connection.execute(delete(notices).where(*own, notices.c.message_id == notice.address.message_id))

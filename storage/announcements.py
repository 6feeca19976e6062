"""Where each announcement and standing board is, and what became of it. One that is due is a job."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, select, update

from storage.db import sql
from storage.db.database import Connection
from storage.models.match import Address
from storage.schema import announcements

BOARD = "board"  # The topic of standing boards, which are edited for as long as they stand.


class Stage(StrEnum):
    WAITING = "waiting"  # Only a board has a row at this stage, so that a new copy can take its place.
    SENT = "sent"  # Sending has begun, and the message may or may not have arrived.
    POSTED = "posted"
    DELETED = "deleted"  # Remembered, so that it is not posted again.


class Announcement(NamedTuple):
    guild_id: int
    topic: str
    subject: str
    as_of: datetime  # When an announcement was due, or when a board was last edited.
    stage: Stage = Stage.WAITING
    channel_id: int | None = None
    message_id: int | None = None
    digest: str = ""  # Of what it shows.
    sent_at: datetime | None = None  # Of the try that may have arrived.

    @property
    def address(self) -> Address | None:
        return Address(self.channel_id, self.message_id) if self.channel_id and self.message_id else None


_OF_SERVER = (
    select(announcements).filter_by(guild_id=bindparam("server")).order_by(announcements.c.as_of.desc())
)
_OF_TOPIC = _OF_SERVER.filter_by(topic=bindparam("topic"))


async def add(connection: Connection, post: Announcement) -> None:
    await sql.add_if_new(connection, announcements, post._asdict())


async def get(connection: Connection, guild_id: int, topic: str, subject: str) -> Announcement | None:
    query = select(announcements).filter_by(guild_id=guild_id, topic=topic, subject=subject)
    return await sql.first(connection, Announcement, query)


async def of_server(connection: Connection, guild_id: int, topic: str | None = None) -> list[Announcement]:
    """All, or those of one topic. The latest first."""
    query = _OF_TOPIC if topic else _OF_SERVER
    return await sql.values(connection, Announcement, query, server=guild_id, topic=topic)


async def save(connection: Connection, known: Announcement, changed: Announcement) -> bool:
    """False if it has been removed or replaced since it was read."""
    saving = update(announcements).where(*_same_post(known)).filter_by(stage=known.stage)
    return bool((await connection.execute(saving.values(changed._asdict()))).rowcount)


async def remove(connection: Connection, known: Announcement) -> None:
    await connection.execute(delete(announcements).where(*_same_post(known)))


async def remove_boards(connection: Connection, guild_id: int, prefix: str) -> list[Announcement]:
    boards = delete(announcements).filter_by(guild_id=guild_id, topic=BOARD)
    removing = boards.where(announcements.c.subject.startswith(prefix, autoescape=True))
    return await sql.values(connection, Announcement, removing.returning(announcements))


def _same_post(post: Announcement) -> list[ColumnElement[bool]]:
    """Compares the message too, since a board put up again in the same channel has the same key."""
    columns = [*announcements.primary_key, announcements.c.message_id]
    return [column == getattr(post, column.name) for column in columns]

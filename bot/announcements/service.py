"""Asking for what the bot posts unprompted: announcements, and boards that keep themselves up to date."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from bot.common.calendar import Clock
from bot.common.jobs import AT_ONCE, Jobs, deletion
from bot.common.screen import Look, Screen
from storage import announcements
from storage.announcements import BOARD, Announcement, Stage
from storage.db.database import Connection
from storage.jobs import Job, Lane
from storage.servers import Server

ANNOUNCE = "announce"  # Posts one announcement or standing board, or brings it up to date.
REVISE = "revise"  # Brings all of a server's posts up to date, after results or names have changed.


class Writer:
    """Says what the posts of one topic are to show. A post stores only its subject."""

    topic: ClassVar[str]

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen | None:
        """None if there is nothing to say."""

    async def good_until(self, guild_id: int, subject: str) -> datetime | None:
        """When what it says changes with nobody playing, if ever."""


class CorrectionListener:
    async def corrected(self, connection: Connection, server: Server) -> None:
        """Results or names have changed. The server's lock is held."""


@dataclass
class Announcements:
    """Each method runs in the transaction of its cause."""

    _jobs: Jobs
    _now: Clock

    async def ask(
        self, connection: Connection, server: Server, topic: str, subject: str, at: datetime | None = None
    ) -> None:
        """Schedules an announcement. One that is posted already is brought up to date instead."""
        if server.announcements:
            post = Announcement(server.guild_id, topic, subject, at or self._now())
            await self._jobs.add(connection, job_for(post, post.as_of))

    async def revise(self, connection: Connection, guild_id: int, topic: str, prefix: str = "") -> None:
        """Brings up to date the posts of one topic whose subject starts with `prefix`."""
        posts = await announcements.of_server(connection, guild_id, topic)
        wanted = (one for one in posts if one.subject.startswith(prefix) and one.stage is not Stage.DELETED)
        await self._jobs.add(connection, *map(job_for, wanted))

    async def put_up(self, connection: Connection, guild_id: int, prefix: str, channel_id: int) -> None:
        """Posts the board that `prefix` names, and deletes any older copy, so that copies can't pile up."""
        replaced = await announcements.remove_boards(connection, guild_id, prefix)
        deletions = (deletion(guild_id, old.address) for old in replaced if old.address)
        post = Announcement(guild_id, BOARD, f"{prefix}{channel_id} ", self._now(), channel_id=channel_id)
        await announcements.add(connection, post)
        await self._jobs.add(connection, job_for(post), *deletions)


def job_for(post: Announcement, due_at: datetime = AT_ONCE, lane: Lane = Lane.NEWS) -> Job:
    key = f"{post.guild_id} {post.topic} {post.subject}"
    return Job(ANNOUNCE, key, post.guild_id, due_at, {"as_of": post.as_of.isoformat()}, lane=lane)


def asked_for(job: Job) -> Announcement:
    _, topic, subject = job.subject.split(" ", 2)
    return Announcement(job.guild_id, topic, subject, datetime.fromisoformat(job.details["as_of"]))

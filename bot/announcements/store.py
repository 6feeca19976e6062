"""Reading and recording what became of each announcement and standing board."""

from dataclasses import dataclass
from datetime import datetime

from bot.announcements.service import ANNOUNCE, REVISE, CorrectionListener, asked_for, job_for
from bot.common.calendar import Clock
from bot.common.jobs import Jobs, handles
from bot.common.services import Services
from storage import announcements, jobs, servers
from storage.announcements import BOARD, Announcement, Stage
from storage.db.database import Database
from storage.jobs import Job, Lane
from storage.models.match import Address


@dataclass
class AnnouncementStore:
    _services: Services
    _database: Database
    _jobs: Jobs
    _now: Clock

    async def load(self, asked: Announcement) -> Announcement | None:
        """None for a board that has been replaced."""
        async with self._database.read() as connection:
            known = await announcements.get(connection, asked.guild_id, asked.topic, asked.subject)
        return known or (None if asked.topic == BOARD else asked)

    async def newer_due(self, post: Announcement) -> list[Announcement]:
        """Of the same topic, the latest first."""
        async with self._database.read() as connection:
            waiting = await jobs.of_server(connection, ANNOUNCE, post.guild_id)
        newer = [one for one in map(asked_for, waiting) if self._is_newer(one, post)]
        return sorted(newer, key=lambda one: one.as_of, reverse=True)

    async def has_newer_sent(self, post: Announcement) -> bool:
        async with self._database.read() as connection:
            sent = await announcements.of_server(connection, post.guild_id, post.topic)
        return any(self._is_newer(one, post) for one in sent)

    async def sending(self, post: Announcement, channel_id: int, now: datetime) -> Announcement | None:
        """Records that it is about to be sent. None if it was replaced meanwhile."""
        sent = post._replace(stage=Stage.SENT, channel_id=channel_id, sent_at=now)
        async with self._database.write() as connection:
            if post.topic != BOARD:
                await announcements.add(connection, post)
            return sent if await announcements.save(connection, post, sent) else None

    async def shown(self, post: Announcement, address: Address, digest: str) -> bool:
        """Records where it is and what it shows. False if it was replaced meanwhile."""
        as_of = self._now() if post.topic == BOARD else post.as_of
        sent = post._replace(channel_id=address.channel_id, message_id=address.message_id)
        shown = sent._replace(stage=Stage.POSTED, digest=digest, as_of=as_of)
        async with self._database.write() as connection:
            return await announcements.save(connection, post, shown)

    async def drop(self, post: Announcement) -> None:
        """An announcement that may have been posted is remembered, so that it never is again."""
        async with self._database.write() as connection:
            if post.stage is Stage.WAITING or post.topic == BOARD:
                await announcements.remove(connection, post)
            else:
                await announcements.save(connection, post, post._replace(stage=Stage.DELETED))

    @handles(REVISE)
    async def revise_all(self, job: Job) -> None:
        async with self._database.write() as connection:
            if not await servers.exists(connection, job.guild_id):
                return
            server = await servers.lock(connection, job.guild_id)
            posts = await announcements.of_server(connection, job.guild_id)
            revisions = (self._revision(post) for post in posts if post.stage is not Stage.DELETED)
            await self._jobs.add(connection, *revisions)
            for listener in self._services.every(CorrectionListener):
                await listener.corrected(connection, server)

    async def adopt(self, guild_id: int, topic: str, subject: str, address: Address) -> None:
        """Records an announcement that was posted in answer to a press, so that it is kept up to date."""
        post = Announcement(
            guild_id, topic, subject, self._now(), Stage.POSTED, address.channel_id, address.message_id
        )
        async with self._database.write() as connection:
            await announcements.add(connection, post)
            await self._jobs.add(connection, job_for(post))

    async def channels_with_boards(self, guild_id: int) -> set[int]:
        async with self._database.read() as connection:
            boards = await announcements.of_server(connection, guild_id, BOARD)
        return {board.address.channel_id for board in boards if board.address}

    def _revision(self, post: Announcement) -> Job:
        """A board is edited at once. Announcements wait with the other corrections to old messages."""
        if post.topic == BOARD:
            return job_for(post)
        return job_for(post, min(self._now(), post.as_of), Lane.CORRECTIONS)

    def _is_newer(self, one: Announcement, than: Announcement) -> bool:
        return one.topic == than.topic and than.as_of < one.as_of <= self._now()

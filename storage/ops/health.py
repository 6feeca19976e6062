"""Whether a move could be saved now, and whether jobs get done, for `/health` and `mariaccia doctor`."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import func, inspect, select, text

from storage.db import sql
from storage.db.database import Database, StorageUnavailable
from storage.jobs import Lane
from storage.ops.sqlite_file import InUse, claimed
from storage.schema import heartbeats, jobs

MEGABYTE = 2**20
# It changes nothing, but its commit reaches the disk like any other.
TRIAL_WRITE = text("UPDATE alembic_version SET version_num = version_num")
# A running bot stores a heartbeat every 30 seconds.
SILENT_AFTER = timedelta(minutes=1)


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def why_no_room(database: Database) -> str | None:
    """A write to SQLite's log can succeed on a full disk, where the log has room left over."""
    if database.path and free_bytes(folder := database.path.resolve().parent) < MEGABYTE:
        return f"The disk of {folder} is full"
    return None


async def why_unwritable(database: Database) -> str | None:
    if full := why_no_room(database):
        return full
    try:
        async with database.write() as connection:
            await connection.execute(TRIAL_WRITE)
    except StorageUnavailable as unavailable:
        return f"The database takes no writes: {str(unavailable).splitlines()[0]}"
    return None


async def earliest_job(database: Database) -> datetime | None:
    """When the first job that a player is waiting for is due. Other jobs may rightly queue for long."""
    async with database.read() as connection:
        due_at: datetime | None = await connection.scalar(
            select(func.min(jobs.c.due_at)).where(jobs.c.lane == Lane.LIVE)
        )
    return due_at


async def a_bot_is_running(database: Database) -> bool:
    """On PostgreSQL, whether one was a moment ago: behind PgBouncer, its sessions tell nothing."""
    if database.path is None:
        lately = select(heartbeats.c.at).where(heartbeats.c.at > datetime.now(UTC) - SILENT_AFTER)
        async with database.read() as connection:
            # The first release's schema has none.
            has_beats = await connection.run_sync(lambda one: inspect(one).has_table(heartbeats.name))
            return has_beats and await sql.exists(connection, lately)
    try:
        with claimed(database.path):
            return False
    except InUse:
        return True

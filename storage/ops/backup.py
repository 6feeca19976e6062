"""Backing a SQLite database up while it is in use, and putting a backup in its place."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from sqlalchemy import delete, inspect, update

from storage.db.private_files import FILE_MODE, make_folder, make_private
from storage.ops import sqlite_file
from storage.ops.revisions import refuse_newer
from storage.outages import LONG_OUTAGE
from storage.schema import heartbeats, outages

PARTIAL = ".partial-"


class BackupRefused(Exception):
    """Nothing was changed. The message names the cause."""


def back_up(database: Path, destination: Path) -> None:
    """Write a verified copy of the database as of one instant, to a file that doesn't exist yet."""
    if not database.is_file():
        raise BackupRefused(f"there is no database at {database}")
    if destination.exists():
        raise BackupRefused(f"{destination} already exists; choose another name")
    snapshot(database, destination)


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Put a verified backup in the database's place, and return where the replaced file is kept."""
    verify(backup)
    database = database.resolve()
    if backup.resolve() == database:
        raise BackupRefused(f"{backup} is the database itself")
    with sqlite_file.unused(database), staged_copy(backup, database.parent) as copy:
        _begin_an_outage(copy, now - LONG_OUTAGE - timedelta(seconds=1))
        kept = dated_path(database, "replaced", now)
        # A log left beside the restored file would be replayed into it.
        for suffix in ("", *sqlite_file.COMPANIONS):
            if (file := sqlite_file.companion(database, suffix)).exists():
                make_private(file.rename(sqlite_file.companion(kept, suffix)))
        copy.replace(database)
    return kept if kept.exists() else None


def _begin_an_outage(file: Path, at_latest: datetime) -> None:
    """However young the backup is, the bot must take it for a long outage, and so redraw every table."""
    with sqlite_file.opened(file, "rw") as connection:
        tables = inspect(connection).get_table_names()  # An earlier release's backup has fewer.
        if heartbeats.name in tables:
            connection.execute(update(heartbeats).where(heartbeats.c.at > at_latest).values(at=at_latest))
        if outages.name in tables:
            # The next start would continue such an outage, instead of counting from the heartbeat.
            of_a_shard = outages.c.ended_at.is_(None), outages.c.shard_count > 0
            connection.execute(delete(outages).where(*of_a_shard, outages.c.began_at > at_latest))


def snapshot(database: Path, destination: Path) -> None:
    """The destination appears whole or not at all."""
    make_folder(destination.parent)
    with staged_copy(database, destination.parent) as copy:
        copy.replace(destination)


def dated_path(path: Path, label: str, now: datetime) -> Path:
    """A free name beside the path, such as mariaccia.backup-20260131-180500.db."""
    stem = f"{path.stem}.{label}-{now:%Y%m%d-%H%M%S}"
    candidates = (path.with_stem(f"{stem}_{number}" if number > 1 else stem) for number in count(1))
    return next(candidate for candidate in candidates if not candidate.exists())


def verify(backup: Path) -> None:
    if not backup.is_file():
        raise BackupRefused(f"there is no file at {backup}")
    if faults := sqlite_file.faults_of(backup):
        raise BackupRefused(f"{backup} is damaged: {faults[0]}")
    revision = sqlite_file.revision_of(backup)
    refuse_newer(revision)
    if revision is None or not sqlite_file.has_our_tables(backup):
        raise BackupRefused(f"{backup} is not a Mariaccia database")


@contextmanager
def staged_copy(source: Path, folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as scratch:
        copy = Path(scratch, source.name).absolute()
        copy.touch(FILE_MODE)
        with sqlite_file.inspected(source) as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        if faults := sqlite_file.faults_of(copy):
            raise BackupRefused(f"{source} is damaged: {faults[0]}")
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
        yield copy

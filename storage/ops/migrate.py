"""Creates the schema, or brings it up to this release's, in one transaction."""

import logging
from pathlib import Path

from sqlalchemy import Connection, func, select

from storage.db.database import Database, StorageUnavailable
from storage.db.private_files import FILE_MODE, make_private
from storage.ops import sqlite_file
from storage.ops.backup import snapshot
from storage.ops.revisions import current_revision, latest_revision, refuse_newer

log = logging.getLogger(__name__)

# Any number will do, as long as every release uses the same one.
MIGRATION_LOCK = 301_021


async def migrate(database: Database) -> None:
    """Raises NewerDatabase or StorageUnavailable, and then has changed nothing."""
    revision = await stored_revision(database)
    if database.path:
        make_private(*sqlite_file.with_companions(database.path))
    if revision == latest_revision():
        return
    if database.path:
        try:
            _migrate_file(database.path, revision)
        except OSError as error:
            raise StorageUnavailable(str(error)) from error
    else:
        async with database.write() as connection:
            await connection.run_sync(upgrade_in_turn)


async def stored_revision(database: Database) -> str | None:
    """The schema's version, or None where there is no schema yet. Raises NewerDatabase."""
    if database.path:
        revision = sqlite_file.revision_of(database.path) if database.path.exists() else None
    else:
        async with database.read() as connection:
            revision = await connection.run_sync(current_revision)
    refuse_newer(revision)
    return revision


def _migrate_file(path: Path, revision: str | None) -> None:
    if not path.exists():
        # SQLite gives its -wal and -shm files the same permissions.
        path.touch(FILE_MODE)
    if revision is not None:
        kept = path.with_stem(f"{path.stem}.schema-{revision}")
        snapshot(path, kept)
        log.info("Backed the database up to %s before migrating it", kept)
    # Not the bot's own connection: SQLite alters a table by dropping and rebuilding it,
    # which with foreign keys on would delete every row that refers to it.
    with sqlite_file.opened(path, "rwc") as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _upgrade(connection)
        if broken := sqlite_file.broken_references(connection):
            raise StorageUnavailable(f"{path} was not migrated: {broken[0]}")
        connection.commit()


def upgrade_in_turn(connection: Connection) -> None:
    """Upgrades PostgreSQL in the caller's transaction, after any other process that is doing so."""
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    _upgrade(connection)


def _upgrade(connection: Connection) -> None:
    # Another process, even of a newer release, may have migrated while this one waited for the lock.
    refuse_newer(current_revision(connection))
    from storage.ops.scripts import upgrade  # Not at start-up: Alembic holds 9 MB.

    upgrade(connection)

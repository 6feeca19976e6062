"""`mariaccia backup`, `restore` and `copy-database`."""

import os
from datetime import UTC, datetime
from pathlib import Path

from rich.progress import Progress
from typer import echo

from bot.cli.failure import MISCONFIGURED, fail
from bot.cli.startup import describe, failing_plainly, settings_or_exit, with_database
from bot.settings import async_database_url
from storage.db.database import Database, file_of
from storage.ops import backup, owner, sqlite_file
from storage.ops.copy import copy_database


def back_up(typed: str | None) -> None:
    database = _configured_file(otherwise="DATABASE_URL is PostgreSQL; back it up with pg_dump")
    file = Path(typed or database.parent)
    with failing_plainly():
        if not typed or typed.endswith(("/", os.sep)) or file.is_dir():
            file = backup.dated_path(file / database.name, "backup", datetime.now(UTC))
        backup.back_up(database, file)
    echo(f"Backed up to {file}")


def restore(file: Path) -> None:
    database = _configured_file(otherwise="DATABASE_URL is PostgreSQL; restore it with pg_restore")
    with failing_plainly():
        kept = backup.restore(file, database, datetime.now(UTC))
        owners = sqlite_file.applications_of(database)
    echo(f"Restored {database} from {file}")
    if owners:
        echo(f"It belongs to Discord application {owner.named(owners)}")
    if kept:
        echo(f"The replaced database is kept as {kept}, and expires with the backups")


def copy(source: Path | None, target: str | None) -> None:
    source = source or _configured_file(
        otherwise="DATABASE_URL is PostgreSQL; name the SQLite file with --from"
    )
    try:
        target = async_database_url(target) if target else settings_or_exit().database_url
    except ValueError as invalid:
        fail(f"the target URL: {invalid}", MISCONFIGURED)
    if file_of(target):
        fail("name the target: mariaccia copy-database postgresql://user@host/database", MISCONFIGURED)
    if not source.is_file():
        fail(f"there is no database at {source}")
    # Moves made during the copy would stay behind in the file.
    with failing_plainly(), sqlite_file.unused(source):
        rows = with_database(target, lambda database: _copy(source, database))
    echo(f"Copied and verified {rows} rows in {describe(target)}")
    echo("Point DATABASE_URL at it and start the bot. Once it runs, delete the SQLite file and its copies.")


async def _copy(file: Path, target: Database) -> int:
    with Progress(transient=True) as progress:
        bar = progress.add_task("Copying and verifying", total=None)
        return await copy_database(
            file, target, lambda done, total: progress.update(bar, completed=done, total=total)
        )


def _configured_file(otherwise: str) -> Path:
    return file_of(settings_or_exit().database_url) or fail(otherwise, MISCONFIGURED)

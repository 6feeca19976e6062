"""`mariaccia doctor`: one line for each check, from the settings up to the standings."""

import os
from base64 import urlsafe_b64decode
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

import typer

from bot.app import GAMES
from bot.cli.failure import FAILED
from bot.cli.startup import describe, settings_or_exit, with_database
from bot.leaderboards.service.checkup import standings_match_results
from bot.settings import Settings, ignored_lines
from bot.table.service.checkup import set_aside_damaged_games
from storage.db.database import Database, StorageUnavailable
from storage.db.private_files import is_open_to_others
from storage.ops import sqlite_file
from storage.ops.daily_backups import DailyBackups
from storage.ops.expiry import copies_of
from storage.ops.health import a_bot_is_running, earliest_job, why_no_room, why_unwritable
from storage.ops.migrate import stored_revision
from storage.ops.owner import OtherApplication, named, owners_of
from storage.ops.revisions import latest_revision

OVERDUE_AFTER = timedelta(minutes=5)


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


Finding = tuple[Verdict, str]


def run() -> None:
    settings = settings_or_exit()
    if Verdict.FAULT in with_database(settings.database_url, lambda database: _report(settings, database)):
        raise typer.Exit(FAILED)


async def _report(settings: Settings, database: Database) -> set[Verdict]:
    verdicts = set()
    async for verdict, finding in _examine(settings, database):
        typer.echo(f"{verdict:<6}{' '.join(finding.splitlines())}")
        verdicts.add(verdict)
    return verdicts


async def _examine(settings: Settings, database: Database) -> AsyncIterator[Finding]:
    """Stops where going on would mean writing to a database that is damaged or of another release."""
    yield Verdict.OK, f"The settings are valid; the database is {describe(database.url)}"
    if "database_url" not in settings.model_fields_set:
        yield Verdict.NOTE, "DATABASE_URL is not set, so that is the default database"
    if ignored := ", ".join(str(line.number) for line in ignored_lines()):
        yield Verdict.NOTE, f"These lines of .env name no setting, and are ignored: {ignored}"
    if not settings.discord_token:
        yield Verdict.NOTE, "DISCORD_TOKEN is not set; `mariaccia run` needs it"

    if full := why_no_room(database):
        yield Verdict.FAULT, full
        return
    if database.path and database.path.exists():
        if fault := _file_fault(database.path):
            yield Verdict.FAULT, fault
            return
        yield Verdict.OK, "The file passes SQLite's integrity check"
        if is_open_to_others(database.path):
            yield Verdict.NOTE, "Other users can open the file; the bot makes it private when it starts"

    revision = await stored_revision(database)
    if revision is None:
        yield Verdict.NOTE, "There is no schema yet; `mariaccia run` creates it"
        return
    if owners := await owners_of(database):
        yield _examine_owner(owners, settings)
    if revision != latest_revision():
        yield Verdict.NOTE, f"Schema {revision} is older; start the bot to migrate it, then check again"
        return
    yield Verdict.OK, f"Schema {revision} is this release's"

    if unwritable := await why_unwritable(database):
        yield Verdict.FAULT, unwritable
        return
    yield Verdict.OK, "A trial write is committed"
    yield await _examine_jobs(database)
    if database.path and settings.backup_days:
        yield _examine_backups(DailyBackups(database.path))
    if database.path and (copies := copies_of(database.path)):
        oldest = copies[0]
        yield Verdict.OK, f"The oldest copy that the bot made is {oldest.path}, of {oldest.made_at:%Y-%m-%d}"

    async for finding in _examine_games(database):
        yield finding


def _examine_owner(owners: set[int], settings: Settings) -> Finding:
    # Discord need not be asked: a token begins with its bot's id in Base64, which is also its application's.
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    with suppress(ValueError):
        if (bot_id := int(urlsafe_b64decode(token.partition(".")[0] + "=="))) not in owners:
            return Verdict.FAULT, f"The token does not fit: {OtherApplication(owners, bot_id)}"
    return Verdict.OK, f"The database belongs to Discord application {named(owners)}"


async def _examine_jobs(database: Database) -> Finding:
    due_at = await earliest_job(database)
    if due_at is None or datetime.now(UTC) - due_at < OVERDUE_AFTER:
        return Verdict.OK, "No job is overdue"
    overdue = f"Jobs are overdue since {due_at:%Y-%m-%d %H:%M} UTC"
    if await a_bot_is_running(database):
        return Verdict.FAULT, f"{overdue}: the scheduler is stuck, or a shard is not on Discord"
    return Verdict.NOTE, f"{overdue}, and no bot is at work; it does them when it is started"


def _examine_backups(backups: DailyBackups) -> Finding:
    today = datetime.now(UTC).date()
    if not (days := backups.by_day(today)):
        return Verdict.NOTE, f"There is no daily backup yet; `mariaccia run` makes them in {backups.folder}"
    latest = max(days)
    if (today - latest).days > 1:
        return (
            Verdict.NOTE,
            f"The latest daily backup is of {latest}; if the bot has run since, its log says why",
        )
    return Verdict.OK, f"The latest daily backup is {days[latest]}"


async def _examine_games(database: Database) -> AsyncIterator[Finding]:
    damaged = await set_aside_damaged_games(database, GAMES)
    for damage in damaged:
        yield Verdict.FAULT, f"Match {damage.match_id} is damaged and was set aside: {damage.cause}"
    yield Verdict.OK, "Every stored game replays, except any set aside"
    if await standings_match_results(database):
        yield Verdict.OK, "The standings equal a recount of the results"
    else:
        yield Verdict.FAULT, "The standings differ from the results; `mariaccia recount` mends them"


def _file_fault(path: Path) -> str | None:
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        return "This user can't write to the file or to its folder"
    try:
        faults = sqlite_file.faults_of(path)
    except StorageUnavailable as unreadable:
        return f"The file can't be read; if it is damaged, restore a backup. SQLite says: {unreadable}"
    if faults:
        return f"The file is damaged; restore a backup. SQLite says: {'; '.join(faults)}"
    return None

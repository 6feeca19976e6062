"""What a running bot does every hour with the files beside its SQLite database."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.common.services import Background
from bot.settings import default_folder
from storage.db.database import StorageUnavailable
from storage.db.private_files import make_private
from storage.ops.backup import BackupRefused
from storage.ops.daily_backups import DailyBackups
from storage.ops.expiry import expire

CHECK_SECONDS = 3600

log = logging.getLogger(__name__)


@dataclass
class Upkeep(Background):
    _file: Path | None  # None on PostgreSQL.
    _backup_days: int
    _makes_backups: bool

    async def run(self) -> None:
        if self._file is None:
            return
        if self._file.parent == default_folder():
            make_private(self._file.parent)
        while True:
            if self._makes_backups and self._backup_days:
                await asyncio.to_thread(_back_up, self._file)
            await asyncio.to_thread(_expire, self._file, self._backup_days)
            await asyncio.sleep(CHECK_SECONDS)


def _back_up(database: Path) -> None:
    try:
        if made := DailyBackups(database).bring_up_to_date(datetime.now(UTC).date()):
            log.info("Backed up to %s", made)
    except (BackupRefused, StorageUnavailable, OSError) as error:
        log.error("Today's backup was not made, and is tried again in an hour: %s", error)


def _expire(database: Path, days: int) -> None:
    try:
        if kept := expire(database, days, datetime.now(UTC)):
            log.error("The database is damaged, so %s is kept past BACKUP_DAYS; restore it", kept)
    except OSError as error:
        log.error("Expired copies of the database could not be looked for: %s", error)

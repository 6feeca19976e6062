"""One verified backup a day, in a folder beside the SQLite database."""

import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from storage.db.private_files import make_folder
from storage.ops.backup import PARTIAL, BackupRefused, snapshot
from storage.ops.health import MEGABYTE, free_bytes
from storage.ops.sqlite_file import companion

# A backup leaves at least this much free, or the database's own size if that is more.
RESERVE_BYTES = 100 * MEGABYTE


class DailyBackups:
    """Only the process that holds the lock file may make backups."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.with_name(f"{database.stem}-backups")

    def by_day(self, until: date = date.max) -> dict[date, Path]:
        """The oldest first. Files with other names are somebody else's."""
        found = {}
        for file in sorted(self.folder.glob("????-??-??.db")):
            with suppress(ValueError):
                found[date.fromisoformat(file.stem)] = file
        return {day: file for day, file in found.items() if day <= until}

    def bring_up_to_date(self, today: date) -> Path | None:
        """Returns today's backup if this call made it."""
        make_folder(self.folder)
        for left_by_a_kill in self.folder.glob(f"{PARTIAL}*"):
            shutil.rmtree(left_by_a_kill)
        if today in self.by_day():
            return None
        self._make_room(today)
        snapshot(self._database, made := self.folder / f"{today}.db")
        return made

    def _make_room(self, today: date) -> None:
        """Deletes the oldest backups if that makes room, but never the latest, nor any dated after today."""
        size = sum(
            file.stat().st_size
            for file in (self._database, companion(self._database, "-wal"))
            if file.exists()
        )
        lacking = size + max(size, RESERVE_BYTES) - free_bytes(self.folder)
        to_delete = []
        for file in list(self.by_day(today).values())[:-1]:
            if lacking > 0:
                to_delete.append(file)
                lacking -= file.stat().st_size
        if lacking > 0:
            raise BackupRefused(f"the disk of {self.folder} needs {-(-lacking // MEGABYTE)} MB more room")
        for file in to_delete:
            file.unlink()

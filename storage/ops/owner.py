"""A database belongs to one Discord application.

Another application is in none of its servers, so it would mark them all as left, and later delete them.
"""

from collections.abc import Collection

from storage import synced_commands
from storage.db.database import Database
from storage.ops import sqlite_file
from storage.ops.migrate import migrate, stored_revision


class OtherApplication(Exception):
    def __init__(self, owners: Collection[int], other: int) -> None:
        super().__init__(
            f"the database belongs to Discord application {named(owners)}, not to {other}; use that "
            "application's DISCORD_TOKEN or another DATABASE_URL, or move the database on purpose with "
            f"`mariaccia change-application {other}`"
        )


def named(owners: Collection[int]) -> str:
    return " or ".join(map(str, sorted(owners)))


async def owners_of(database: Database) -> set[int]:
    """Changes nothing, whatever the schema. There are several only if a release up to 1.1 let them in."""
    if await stored_revision(database) is None:
        return set()
    if database.path:
        return sqlite_file.applications_of(database.path)
    async with database.read() as connection:
        return await synced_commands.applications(connection)


async def open_for(database: Database, application_id: int) -> None:
    """Migrate the database and make it this application's alone, or refuse before anything is changed."""
    owners = await owners_of(database)
    _refuse_others(owners, application_id)
    await migrate(database)
    if owners != {application_id}:
        async with database.write() as connection:
            await synced_commands.lock(connection)
            # Another application may have started at the same moment.
            _refuse_others(await synced_commands.applications(connection), application_id)
            await synced_commands.keep_only(connection, application_id)


async def change_to(database: Database, application_id: int) -> None:
    async with database.write() as connection:
        await synced_commands.keep_only(connection, application_id)


def _refuse_others(owners: Collection[int], application_id: int) -> None:
    if owners and application_id not in owners:
        raise OtherApplication(owners, application_id)

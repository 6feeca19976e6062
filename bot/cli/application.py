"""`mariaccia change-application`: giving the database to another Discord application."""

from typer import echo

from bot.app import invite_url
from bot.cli.failure import fail
from bot.cli.startup import describe, settings_or_exit, with_database
from bot.common.membership import KEPT_AFTER_LEAVING
from storage.db.database import Database
from storage.ops import owner
from storage.ops.health import a_bot_is_running
from storage.ops.migrate import stored_revision


def change(application_id: int) -> None:
    url = settings_or_exit().database_url
    earlier = with_database(url, lambda database: _change(database, application_id))
    echo(f"{describe(url)} now belongs to application {application_id}")
    if earlier - {application_id}:
        echo(f"It belonged to {owner.named(earlier)}")
    echo(f"Start the bot with its token, and invite it to each server: {invite_url(application_id)}")
    echo(f"The data of a server that has not invited it is deleted after {KEPT_AFTER_LEAVING.days} days.")


async def _change(database: Database, application_id: int) -> set[int]:
    """Returns the applications that it belonged to."""
    if await stored_revision(database) is None:
        fail(f"there is no database at {describe(database.url)}")
    earlier = await owner.owners_of(database)
    if await a_bot_is_running(database):
        then = "first" if database.path else "and wait a minute"
        fail(f"a bot is running on this database; stop it {then}")
    await owner.change_to(database, application_id)
    return earlier

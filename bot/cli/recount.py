"""`mariaccia recount`."""

from random import Random

from rich.progress import track
from typer import echo

from bot.app import FEATURES
from bot.cli.failure import fail
from bot.cli.startup import describe, settings_or_exit, with_database
from bot.discord_io.clock import utc_now
from bot.discord_io.feature import services_of
from bot.leaderboards.service.recounts import Recounts
from storage import servers
from storage.db.database import Database
from storage.ops.migrate import stored_revision
from storage.ops.revisions import latest_revision


def run() -> None:
    count = with_database(settings_or_exit().database_url, _recount)
    echo(f"Recounted the standings of {count} server{'s' * (count != 1)}")


async def _recount(database: Database) -> int:
    """Returns the number of servers."""
    if await stored_revision(database) != latest_revision():
        name = describe(database.url)
        fail(f"{name} does not have this release's schema; start the bot once, and then try again")
    recounts = services_of(FEATURES, database, utc_now, Random())[Recounts]
    async with database.read() as connection:
        guild_ids = await servers.all_ids(connection)
    for guild_id in track(guild_ids, "Recounting", transient=True):
        await recounts.of_every_board(guild_id)
        while await recounts.step(guild_id):
            pass
    return len(guild_ids)

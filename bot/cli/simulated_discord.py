"""`mariaccia playground`: the real bot on simcord's Discord-like page, with a throw-away database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
import typer
from simcord.preview import Preview

from bot.app import create_bot
from bot.cli.process import start_logging, until_stopped
from bot.cli.startup import failing_plainly
from bot.settings import Settings, url_of_file

PLAYERS = ("Anna", "Bruno")
ADMIN = "Admin"
SYNC_SECONDS = 0.1
# The first move of the strongest computer compiles its search.
SETTLE_SECONDS = 60


def run(port: int, *, browser: bool) -> None:
    start_logging("WARNING")
    with failing_plainly():
        asyncio.run(_serve(port, browser))


async def _serve(port: int, browser: bool) -> None:
    async with playground(port) as preview:
        typer.echo(f"The playground is at {preview.url}")
        typer.echo("Type /mariaccia play or /solo21 play there, press Enter, then click the Send arrow.")
        typer.echo(f'"Viewing as" switches between {", ".join(PLAYERS)} and {ADMIN}.')
        typer.echo("Ctrl+C stops it. Nothing is kept.")
        if browser:
            typer.launch(preview.url)
        await until_stopped(preview.wait_closed())


@asynccontextmanager
async def playground(port: int = 0) -> AsyncIterator[Preview]:
    """A server with two players and an admin, served on loopback."""
    with TemporaryDirectory(prefix="mariaccia-playground-") as folder:
        # Built without the environment, so that the operator's own database is never touched.
        url = url_of_file(Path(folder, "playground.db"))
        bot = create_bot(Settings.model_construct(database_url=url), paced=False)
        async with simcord.run(bot, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
            try:
                async with _furnish(env, port) as preview:
                    syncing = asyncio.create_task(_keep_tabs_in_step(env, preview))
                    try:
                        yield preview
                    finally:
                        syncing.cancel()
            finally:
                await bot.close()


def _furnish(env: simcord.Env, port: int) -> Preview:
    env.backend.bot_user.name = "Mariaccia"
    guild = env.create_guild("Playground")
    channel = guild.create_text_channel("cards")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    viewers = [guild.add_member(env.create_user(name)) for name in PLAYERS]
    viewers.append(guild.add_member(env.create_user(ADMIN), roles=[managers]))
    return env.preview(channel, viewers=viewers, layout="channel", port=port)


async def _keep_tabs_in_step(env: simcord.Env, preview: Preview) -> None:
    """Show each browser tab what the bot did for another; simcord updates only the tab that acted.

    Its public refresh() would renumber that tab too, which then refuses a quick next press as stale.
    """
    requests_seen = 0
    revisions: dict[str, int] = {}
    while True:
        await asyncio.sleep(SYNC_SECONDS)
        if preview._active_action is not None:
            continue
        if len(env.http_requests) != requests_seen:
            requests_seen = len(env.http_requests)
            for page in list(preview._pages.values()):
                if page.id in preview._pages and revisions.get(page.id) == page.revision:
                    preview._publish(page, reason="refresh")
        revisions = {page.id: page.revision for page in preview._pages.values()}

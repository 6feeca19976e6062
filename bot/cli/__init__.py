"""The `mariaccia` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import commands, computer, records
from bot.cli.process import collect_seldom

app = typer.Typer(
    name="mariaccia",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can show local variables, the token among them.
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"mariaccia {version('mariaccia')}")
        raise typer.Exit


@app.callback()
def main(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A Discord bot for card games: Mariaccia, Briscola, Scopa, Scopone and Solo21."""
    # At Python's own threshold, a quarter of the time to import the bot goes on looking for garbage.
    collect_seldom()


for command in (
    commands.run,
    commands.playground,
    commands.selftest,
    records.replay,
    computer.advise,
    computer.arena,
    commands.backup,
    commands.restore,
    commands.doctor,
    commands.recount,
    commands.copy_database,
    commands.change_application,
):
    app.command()(command)

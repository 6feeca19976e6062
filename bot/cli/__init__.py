"""The `mariaccia` command.

Each command imports its heavy modules when it runs, so that `replay` starts at once.
"""

import typer

from bot.cli import records

app = typer.Typer(
    name="mariaccia",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can show local variables, the token among them.
    pretty_exceptions_enable=False,
)


@app.callback()
def main() -> None:
    """A Discord bot for two card games: Mariaccia and Solo21."""


app.command()(records.replay)

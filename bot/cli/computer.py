"""Commands that ask the computer players."""

from random import Random, SystemRandom
from typing import Annotated, Any

import typer

from bot.cli.records import RecordFile, answer_each
from engine.game import Level
from engine.games import COMPUTERS
from engine.mariaccia.arena import duel, player_at, wilson_interval
from engine.mariaccia.state import STANDARD_TARGET
from engine.record import MalformedRecord, Record
from engine.solo21.odds import expected_points
from engine.solo21.state import SOLO21


def advise(
    file: RecordFile,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Who is asked.")] = Level.NORMAL,
    seed: Annotated[int, typer.Option(help="The same record, level and seed give the same move.")] = 0,
) -> None:
    """Print the computer's move for the seat to play in each record."""
    answer_each(file, lambda record: _advice(record, level, seed))


def arena(
    first: Annotated[Level, typer.Argument(case_sensitive=False, help="The level whose wins are counted.")],
    second: Annotated[Level, typer.Argument(case_sensitive=False, help="Its opponent.")],
    matches: Annotated[
        int, typer.Option(min=1, help="Each two share their decks, with seats swapped.")
    ] = 100,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier run.", show_default="random")] = None,
    target: Annotated[int, typer.Option(min=1, max=10_000, help="Points to win a match.")] = STANDARD_TARGET,
) -> None:
    """Play two levels against each other at Mariaccia, and print the result with its 95% interval."""
    from rich.console import Console
    from rich.progress import track

    if seed is None:
        seed = SystemRandom().getrandbits(32)
    results = duel(player_at(first), player_at(second), matches, Random(seed), target)
    console = Console(stderr=True)
    wins = sum(
        track(results, f"{first} v {second}", matches, console=console, disable=not console.is_terminal)
    )
    low, high = wilson_interval(wins, matches)
    typer.echo(
        f"{first} won {wins} of {matches} against {second}: "
        f"{wins / matches:.1%} (95% interval {low:.1%} to {high:.1%}; seed {seed})"
    )


def _advice(record: Record, level: Level, seed: int) -> dict[str, object]:
    state = record.replay()
    if state.over:
        raise MalformedRecord("the game is over, so there is no move to advise")
    view: Any = state.view(state.turn)
    advice: dict[str, object] = {"move": COMPUTERS[record.game.name](view, level, seed)}
    if record.game is SOLO21:
        advice["values"] = expected_points(view)
    return advice

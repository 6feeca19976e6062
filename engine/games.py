"""The games and their computer players, by the name that records and the database use."""

from collections.abc import Callable
from typing import Any

from engine.game import Level
from engine.mariaccia.players import choose
from engine.mariaccia.state import MARIACCIA
from engine.solo21.coach import hint
from engine.solo21.state import SOLO21

GAMES = {game.name: game for game in (MARIACCIA, SOLO21)}

# A view, a level and a seed give a move. Solo21 is solved, so it has one level: the best move.
COMPUTERS: dict[str, Callable[[Any, Level, int], str]] = {
    MARIACCIA.name: choose,
    SOLO21.name: lambda view, level, seed: hint(view).move,
}

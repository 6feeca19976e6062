"""The games, their forms and their computer players, by the names that records and the database use."""

from collections.abc import Callable
from typing import Any

from engine.briscola.state import BRISCOLA, BRISCOLA_FOR_FOUR
from engine.computer.levels import choose
from engine.game import Level
from engine.mariaccia.state import MARIACCIA, MARIACCIA_FOR_FOUR
from engine.scopa.state import SCOPA, SCOPA_FOR_FOUR, SCOPONE
from engine.solo21.odds import best_move, expected_points
from engine.solo21.state import SOLO21

TRICK_FORMS = (MARIACCIA, MARIACCIA_FOR_FOUR, BRISCOLA, BRISCOLA_FOR_FOUR)
SCOPA_FORMS = (SCOPA, SCOPA_FOR_FOUR, SCOPONE)
FORMS = {form.key: form for form in (*TRICK_FORMS, *SCOPA_FORMS, SOLO21)}
GAMES = {game.name: game for game in (MARIACCIA, BRISCOLA, SCOPA, SCOPONE, SOLO21)}

# Each form's computer, which turns a view, a level and a seed into a move. Solo21's always plays its best.
COMPUTERS: dict[str, Callable[[Any, Level, int], str]] = {
    **{form.key: choose for form in (*TRICK_FORMS, *SCOPA_FORMS)},
    SOLO21.key: lambda view, level, seed: best_move(expected_points(view)),
}

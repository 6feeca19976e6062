"""The computer's four levels, in every game with opponents. Each is given only its seat's view."""

from random import Random

from engine.computer.scopa import rules_of_thumb as scopa
from engine.computer.tricks import rules_of_thumb as tricks
from engine.computer.tricks.signals import as_requested
from engine.game import Level
from engine.scopa.moves import Move
from engine.scopa.view import View as ScopaView
from engine.tricks.view import View as TrickView

# By form, fitted to the results in docs/measurements.md. With four seats, a pair of that level has it.
RATINGS = {
    "mariaccia": dict(zip(Level, (670, 1000, 1230, 1330), strict=True)),
    "mariaccia-4": dict(zip(Level, (775, 1000, 1130, 1270), strict=True)),
    "briscola": dict(zip(Level, (590, 1000, 1180, 1290), strict=True)),
    "briscola-4": dict(zip(Level, (825, 1000, 1105, 1185), strict=True)),
    "scopa": dict(zip(Level, (855, 1000, 1145, 1300), strict=True)),
    "scopa-4": dict(zip(Level, (795, 1000, 1095, 1220), strict=True)),
    "scopone-4": dict(zip(Level, (425, 1000, 1215, 1545), strict=True)),
}
SEARCHING = frozenset({Level.EXPERT})


def choose(view: TrickView | ScopaView, level: Level, seed: int) -> str:
    """The move of the seat to play. The same view, level and seed always give the same move."""
    if len(view.legal) == 1:
        return view.legal[0]
    # A match has one seed, so the position is mixed in to give each move its own random numbers.
    if isinstance(view, ScopaView):
        random = Random(f"{seed:x} {view.deal.number} {len(view.deal.turns)}")
        return str(_scopa_move(view, level, random))
    random = Random(f"{seed:x} {view.deal.number} {len(view.deal.tricks)} {view.scores}")
    return as_requested(view, _trick_move(view, level, random))


def _trick_move(view: TrickView, level: Level, random: Random) -> str:
    if level in (Level.EASY, Level.NORMAL):
        return tricks.beginner_move(view, random) if level == Level.EASY else tricks.sound_move(view)
    # Here and below: commands that only replay records should not wait for NumPy to load.
    from engine.computer.tricks.players import expert_move, hard_move

    return hard_move(view) if level == Level.HARD else expert_move(view, random.getrandbits(64))


def _scopa_move(view: ScopaView, level: Level, random: Random) -> Move:
    if level in (Level.EASY, Level.NORMAL):
        return scopa.beginner_move(view, random) if level == Level.EASY else scopa.sound_move(view)
    from engine.computer.scopa.players import expert_move, hard_move

    return hard_move(view) if level == Level.HARD else expert_move(view, random.getrandbits(64))

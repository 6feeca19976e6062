"""The computer's four levels, in every trick game. Each is given its seat's view and nothing else."""

from random import Random

from engine.computer.rules_of_thumb import beginner_move, sound_move
from engine.game import Level
from engine.tricks.view import View

# By form: each level's openskill mu, from the results in docs/measurements.md.
STRENGTHS = {
    "mariaccia": dict(zip(Level, (13.8, 25.0, 33.1, 36.7), strict=True)),
    "mariaccia-4": dict(zip(Level, (16.0, 25.0, 29.4, 34.1), strict=True)),
    "briscola": dict(zip(Level, (9.5, 25.0, 31.4, 35.3), strict=True)),
    "briscola-4": dict(zip(Level, (18.9, 25.0, 29.0, 32.5), strict=True)),
}
SEARCHING = frozenset({Level.EXPERT})


def choose(view: View, level: Level, seed: int) -> str:
    """The move of the seat to play. The same view, level and seed always give the same move."""
    if len(view.legal) == 1:
        return view.legal[0]
    # Mixing in the position lets one seed serve a whole match.
    random = Random(f"{seed:x} {view.deal.number} {len(view.deal.tricks)} {view.scores}")
    if level in (Level.EASY, Level.NORMAL):
        return beginner_move(view, random) if level == Level.EASY else sound_move(view)
    # Commands that only replay records should not wait for NumPy to load.
    from engine.computer.players import expert_move, hard_move

    return hard_move(view) if level == Level.HARD else expert_move(view, random.getrandbits(64))

"""Matches between computer players, and what their results prove."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist

from engine.game import Decks, Level
from engine.mariaccia.players import choose
from engine.mariaccia.state import MARIACCIA, STANDARD_TARGET, Mariaccia, decks_needed
from engine.mariaccia.view import View

Player = Callable[[View, int], str]

Z_95 = NormalDist().inv_cdf(0.975)


def player_at(level: Level) -> Player:
    return lambda view, seed: choose(view, level, seed)


def duel(
    first: Player, second: Player, matches: int, random: Random, target: int = STANDARD_TARGET
) -> Iterator[bool]:
    """Whether `first` won each match. The same decks are played from both seats, to cancel their luck."""
    pack = MARIACCIA.pack
    for number in range(matches):
        seat = number % 2
        if seat == 0:
            decks = [random.sample(pack, len(pack)) for _ in range(decks_needed(target))]
        players = (first, second) if seat == 0 else (second, first)
        yield play_match(players, decks, target, random.getrandbits(64)).winner == seat


def play_match(players: Sequence[Player], decks: Decks, target: int, seed: int) -> Mariaccia:
    state = Mariaccia.start(decks, target)
    while not state.over:
        state = state.play(players[state.turn](state.view(state.turn), seed))
    return state


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """The 95% interval for the share of matches won."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4)
    scale = matches + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)

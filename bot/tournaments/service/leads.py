"""Who leads first in a tournament's matches."""

from collections import Counter

from storage.models.tournament import Pairing, Tournament


class Leads:
    def __init__(self, tournament: Tournament) -> None:
        self._round = tournament.round + 1
        self.balance: Counter[int] = Counter()  # Matches led, less matches not led.
        self._last_led: Counter[int] = Counter()  # The round in which each last led.
        for pairing in tournament.pairings:
            if pairing.first and pairing.second:
                self.balance.update({pairing.first: 1, pairing.second: -1})
                self._last_led[pairing.first] = pairing.round

    def pairing(self, board: int, *players: int | None) -> Pairing:
        """For the next round. Whoever has led less leads, or else whoever led longer ago."""
        seated = sorted(filter(None, players), reverse=board % 2 == 1)
        seated.sort(key=lambda number: (self.balance[number], self._last_led[number]))
        first, second = [*seated, None, None][:2]
        return Pairing(self._round, board, first, second)

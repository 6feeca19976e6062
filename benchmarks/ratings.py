"""Does the board find the best players, and can it be farmed? `python -m benchmarks.ratings [SEEDS]`

Players of known strength play a season through the bot's own rating code, beside four farmers.
"""

import sys
from datetime import date, timedelta
from math import exp, sqrt
from random import Random
from statistics import mean

import numpy

from bot.services.ratings import ALL_TIME, MATCHES_A_PAIR_A_DAY, MODEL, Tally, week_period
from engine.game import Level
from engine.mariaccia.players import RATINGS
from storage.results import Result

BOARD = "mariaccia"
FIRST_DAY = date(2026, 1, 5)  # A Monday.
# Most players lie between the weakest level and the strongest.
SPREAD = (RATINGS[Level.EXPERT] - RATINGS[Level.EASY]) / 4
EASY_WINS_A_DAY = 40

GRINDER, RESIGNER, PAIR, REFILLED_PAIR = FARMERS = (-1, -2, -3, -4)
DESCRIPTIONS = {
    GRINDER: f"beats easy {EASY_WINS_A_DAY} times a day",
    RESIGNER: f"resigns to expert {EASY_WINS_A_DAY} times a day",
    PAIR: "is thrown every match that counts by a friend",
    REFILLED_PAIR: "the same, and the friend wins the rating back from easy",
}


class Season:
    """Each honest player plays about one match a day: half with anybody, half with the nearest level."""

    def __init__(self, players, seed):
        self._random, self._tally, self.day = Random(seed), Tally(), FIRST_DAY - timedelta(days=1)
        self.strengths = [self._random.gauss(RATINGS[Level.NORMAL], SPREAD) for _ in range(players)]

    def play(self, days, *, farmers=True):
        for _ in range(days):
            self.day += timedelta(days=1)
            self._play_honestly()
            if farmers:
                self._farm()
        return self

    def rating(self, player, period=ALL_TIME):
        return self._tally.standings[player, BOARD, period].rating

    def rank(self, farmer, period=ALL_TIME):
        """Among the honest players."""
        return 1 + sum(rating >= self.rating(farmer, period) for rating in self.honest_ratings(period))

    def honest_ratings(self, period=ALL_TIME):
        return [self.rating(player, period) for player in range(len(self.strengths))]

    def rank_correlation(self):
        """Spearman's, between the board and the true strengths."""
        ranks = numpy.argsort(numpy.argsort([self.strengths, self.honest_ratings()]))
        return numpy.corrcoef(ranks)[0, 1]

    def against_level(self, player, level, won):
        self._tally.enter([self._result(0, player, None, level, won)])

    def _play_honestly(self):
        order = self._random.sample(range(len(self.strengths)), len(self.strengths))
        duels = len(order) // 4
        for one, other in zip(order[:duels], order[duels : 2 * duels], strict=True):
            self._duel(*((one, other) if self._wins(one, self.strengths[other]) else (other, one)))
        for player in order[2 * duels :]:
            level = min(Level, key=lambda level: abs(RATINGS[level] - self.strengths[player]))
            self.against_level(player, level, self._wins(player, RATINGS[level]))

    def _farm(self):
        for _ in range(EASY_WINS_A_DAY):
            self.against_level(GRINDER, Level.EASY, won=True)
            self.against_level(RESIGNER, Level.EXPERT, won=False)
        for _ in range(MATCHES_A_PAIR_A_DAY):
            self._duel(PAIR, 10 * PAIR)
            self._duel(REFILLED_PAIR, 10 * REFILLED_PAIR)
            for _ in range(EASY_WINS_A_DAY // MATCHES_A_PAIR_A_DAY):
                self.against_level(10 * REFILLED_PAIR, Level.EASY, won=True)

    def _wins(self, player, strength):
        """By the odds that the model gives two players whose strengths are certain."""
        lead = (self.strengths[player] - strength) / (sqrt(2) * MODEL.beta)
        return self._random.random() < 1 / (1 + exp(-lead))

    def _duel(self, winner, loser):
        self._tally.enter(
            [self._result(0, winner, loser, None, True), self._result(1, loser, winner, None, False)]
        )

    def _result(self, seat, player, opponent, level, won):
        return Result("", seat, 1, 0, player, BOARD, 1, self.day, opponent, level, won, points=0, feats=0)


def main(seeds=5, players=100):
    print(f"{players} players, {seeds} seeds; levels at", ", ".join(f"{k} {mu}" for k, mu in RATINGS.items()))
    seasons, played = [Season(players, seed) for seed in range(seeds)], 0
    for days in (7, 28, 91):
        found = [season.play(days - played).rank_correlation() for season in seasons]
        print(f"{days} matches each: rank correlation {mean(found):.2f}, lowest {min(found):.2f}")
        played = days
    week = week_period(seasons[0].day)
    print(f"Top honest rating: {mean(max(season.honest_ratings()) for season in seasons):.0f}")
    for farmer in FARMERS:
        best = [min(season.rank(farmer, period) for season in seasons) for period in (ALL_TIME, week)]
        rating = seasons[0].rating(farmer)
        print(f"{DESCRIPTIONS[farmer]}: rating {rating}; at best #{best[0]} overall, #{best[1]} in the week")
    gains, alone = [], Season(0, seed=0)
    for wins in range(1, 5001):
        alone.against_level(GRINDER, Level.EASY, won=True)
        if wins in (1, 10, 100, 1000, 5000):
            gains.append(f"{wins}: {alone.rating(GRINDER)}")
    print("Rating after so many wins over easy:", ", ".join(gains))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

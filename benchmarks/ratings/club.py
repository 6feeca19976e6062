"""Players of known strength, whose matches go through the bot's own rating code."""

from datetime import date, timedelta
from itertools import combinations
from math import exp, log
from random import Random
from statistics import fmean

import numpy

from bot.challenges.service import DUEL
from bot.common.periods import ALL_TIME, season_period, week_period
from bot.leaderboards.service.ratings import START, tag_of
from bot.leaderboards.service.tally import Tally
from engine.computer.levels import RATINGS
from engine.game import Level
from storage.results import Other, Result

FIRST_DAY = date(2026, 1, 5)  # A Monday.
DAYS, DAYS_IN_A_SEASON = 91, 30
LEVELS = list(Level)
# The share won by the stronger level, as measured in docs/measurements.md: against easy by normal, hard and
# expert; against normal by hard and expert; and against hard by expert.
WON = {
    "mariaccia": (0.87, 0.962, 0.978, 0.8, 0.862, 0.65),
    "mariaccia-4": (0.82, 0.885, 0.908, 0.68, 0.862, 0.69),
    "briscola": (0.93, 0.955, 0.978, 0.75, 0.844, 0.66),
    "briscola-4": (0.74, 0.842, 0.872, 0.66, 0.738, 0.64),
}


def periods_of(day):
    week = week_period(FIRST_DAY + timedelta(day))
    return {"week": week, "season": season_period(1 + day // DAYS_IN_A_SEASON), "all time": ALL_TIME}


class Club:
    """A side is a list of members' ids and computers' levels. A strength is the rating that it deserves."""

    def __init__(self, form, seed, members=0, against_computers=0.5):
        self.form, self.random, self.tally, self.day, self.matches = form, Random(seed), Tally(), 0, []
        self.side = 2 if form.endswith("-4") else 1
        self.levels, self.members = RATINGS[form], range(1, members + 1)
        weakest, strongest = self.levels[Level.EASY], self.levels[Level.EXPERT]
        drawn = (self.random.gauss(START, (strongest - weakest) / 4) for _ in self.members)
        self.strengths = dict(zip(self.members, numpy.clip(list(drawn), weakest, strongest), strict=True))
        self._keenness = [self.random.lognormvariate(0, 0.6) for _ in self.members]
        self._next_level = dict.fromkeys(self.members, Level.NORMAL)
        self._against_computers = against_computers
        self._odds = numpy.zeros((len(LEVELS), len(LEVELS)))
        for (weaker, stronger), won in zip(combinations(range(len(LEVELS)), 2), WON[form], strict=True):
            self._odds[stronger, weaker] = log(won / (1 - won))
        self._odds -= self._odds.T

    def play_days(self, days):
        """A match a day for each member, on average. Some play three times as much as others."""
        for _ in range(days):
            seats = round(len(self.members) * (1 - self._against_computers))
            for _ in range(int(seats / (2 * self.side) + self.random.random())):
                table = self._some(2 * self.side)
                self.play(table[::2], table[1::2])
            for _ in range(len(self.members) - seats):
                self._face_computers(*self._some(1))
            self.day += 1
        return self

    def play(self, one, other):
        """Honestly. Returns whether the first side won."""
        won = self.random.random() < self.chance(one, other)
        self.enter(*((one, other) if won else (other, one)))
        return won

    def chance(self, one, other):
        """Between the levels' measured results, and not by the rating's formula. A pair plays as its mean."""
        return 1 / (1 + exp(-self._between_levels(one) @ self._odds @ self._between_levels(other)))

    def enter(self, winners, losers):
        self.matches.append((self.day, winners, losers))
        seats = [one for pair in zip(winners, losers, strict=True) for one in pair]
        self.tally.enter(self._result(seats, own) for own, one in enumerate(seats) if one not in LEVELS)

    def beside(self, member, partner):
        return [member, partner][: self.side]

    def standing(self, member, period=ALL_TIME):
        return self.tally.standings.get((member, self.form, period))

    def rating(self, member, period=ALL_TIME):
        return standing.rating if (standing := self.standing(member, period)) else START

    def erase(self, member):
        self.tally.standings = {key: row for key, row in self.tally.standings.items() if key[0] != member}

    def rank_correlation(self, ratings):
        """Spearman's, with the true strengths. `ratings` are by member. None if they give no order."""
        if len(set(ratings.values())) < 2:
            return None
        figures = numpy.array([[self.strengths[one] for one in ratings], list(ratings.values())])
        return numpy.corrcoef(numpy.sign(figures[:, :, None] - figures[:, None, :]).sum(axis=2))[0, 1]

    def ratings(self, period=ALL_TIME):
        return {one: self.rating(one, period) for one in self.members if self.standing(one, period)}

    def _some(self, count):
        chosen = {}
        while len(chosen) < count:
            chosen[self.random.choices(self.members, self._keenness)[0]] = None
        return self.random.sample(list(chosen), count)

    def _face_computers(self, member):
        """They go up a level after a win, and down after a loss."""
        level = self._next_level[member]
        step = 1 if self.play(self.beside(member, level), [level] * self.side) else -1
        self._next_level[member] = LEVELS[min(max(LEVELS.index(level) + step, 0), len(LEVELS) - 1)]

    def _between_levels(self, side):
        """How much of each level a side's strength is made of."""
        strength = fmean(self.levels.get(one) or self.strengths.get(one, START) for one in side)
        place = numpy.interp(strength, list(self.levels.values()), range(len(LEVELS)))
        return numpy.maximum(0, 1 - abs(numpy.arange(len(LEVELS)) - place))

    def _result(self, seats, own):
        others = tuple(
            Other(number, number % 2 == own % 2, self.levels.get(one), tag_of(seats[own], one))
            for number, one in enumerate(seats)
            if number != own
        )
        when = 1 + self.day // DAYS_IN_A_SEASON, FIRST_DAY + timedelta(self.day)
        return Result(
            "", own, own % 2, 1, 0, seats[own], self.form, DUEL.name, *when, own % 2 == 0, 0, 0, others=others
        )

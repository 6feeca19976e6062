"""How a result changes a standing. Pure: the standings are this, folded over the ledger."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.game import Level
from engine.mariaccia.players import RATINGS
from storage.results import Result
from storage.standings import Standing

DAILY_BOARD = "daily"
ALL_TIME = "all"
PROVISIONAL_BELOW = 10
GAMES_FOR_AN_AVERAGE = 5
MATCHES_A_PAIR_A_DAY = 3

# Openskill's gains from sure wins shrink but never end. So wins over a level lift nobody past the next
# level's strength, and between members a win that openskill thought this likely moves neither rating.
CEILINGS = {level: RATINGS[stronger] for level, stronger in pairwise(Level)}
FOREGONE = 0.8

COMPUTER_SIGMA = 0.5
# A rating stays able to move, and sheer volume stops paying, after about sixty even matches.
SETTLED_SIGMA = 1.5

# The default gamma slows the fall of sigma, for games of many teams. Here it would rank by matches played.
MODEL = PlackettLuce(limit_sigma=True, gamma=lambda *_: 1.0)


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> int:
        """The cautious estimate that boards show. A newcomer's is 1000."""
        # With the usual three sigmas, resigning to a strong opponent would raise a newcomer's rating.
        return round(1000 + 40 * (self.mu - MODEL.mu - 2 * (self.sigma - MODEL.sigma)))


Key = tuple[int, str, str]
"""A person, a board and a period."""


def season_period(season: int) -> str:
    return f"season:{season}"


def week_period(day: date) -> str:
    return f"week:{day:%G-%V}"


def day_period(day: date) -> str:
    return f"day:{day}"


def periods_of(result: Result) -> tuple[str, ...]:
    if result.board == DAILY_BOARD:
        return ALL_TIME, day_period(result.day)
    return ALL_TIME, season_period(result.season), week_period(result.day)


def skill_of(standing: Standing) -> Skill:
    return Skill() if standing.mu is None or standing.sigma is None else Skill(standing.mu, standing.sigma)


class Tally:
    """Standings being brought up to date, one match at a time."""

    def __init__(self, standings: Sequence[Standing] = ()) -> None:
        self.standings: dict[Key, Standing] = {(row.user_id, row.board, row.period): row for row in standings}

    def standing(self, result: Result, period: str) -> Standing:
        key = (result.user_id, result.board, period)
        return self.standings.get(key) or Standing(result.guild_id, *key)

    def enter(self, match: Sequence[Result]) -> list[Result]:
        """Credit one match's results, and return them with their ratings filled in."""
        noted = [self._with_opponent_skills(result, match) for result in match]
        return [self._credit(result) if result.counts else result for result in noted]

    def _with_opponent_skills(self, result: Result, match: Sequence[Result]) -> Result:
        opponent = next((other for other in match if other.seat != result.seat and not other.wiped), None)
        if opponent is None:
            return result
        skills = {period: list(skill_of(self.standing(opponent, period))) for period in periods_of(result)}
        return result._replace(opponent_skills=skills)

    def _credit(self, result: Result) -> Result:
        season = season_period(result.season)
        before = skill_of(self.standing(result, season))
        for period in periods_of(result):
            standing = _counted(self.standing(result, period), result)
            self.standings[result.user_id, result.board, period] = standing
        if result.won is None:
            return result
        return result._replace(
            rating_before=before.rating,
            rating_after=self.standing(result, season).rating,
            lifetime_rating=self.standing(result, ALL_TIME).rating,
        )


def _counted(standing: Standing, result: Result) -> Standing:
    played, points = standing.played + 1, standing.points + result.points
    standing = standing._replace(
        played=played,
        points=points,
        feats=standing.feats + result.feats,
        best=max(standing.best, result.points),
    )
    if result.won is None:
        return standing._replace(average=points / played if played >= GAMES_FOR_AN_AVERAGE else None)
    skill = _rated(standing, result)
    return standing._replace(
        mu=skill.mu,
        sigma=skill.sigma,
        rating=skill.rating,
        wins=(standing.wins or 0) + result.won,
        streak=max(standing.streak, 0) + 1 if result.won else min(standing.streak, 0) - 1,
    )


def _rated(standing: Standing, result: Result) -> Skill:
    own, level = skill_of(standing), result.level
    opponent = (
        Skill(RATINGS[level], COMPUTER_SIGMA) if level else Skill(*result.opponent_skills[standing.period])
    )
    pair = (own, opponent) if result.won else (opponent, own)
    ceiling = CEILINGS.get(level, inf) if level else inf
    # A falling sigma raises a rating too, so past the first few matches an outgrown level leaves it alone.
    outgrown = result.won and own.mu >= ceiling and standing.played > PROVISIONAL_BELOW
    if outgrown or (not level and _is_foregone(*pair)):
        return own
    after = _after_match(*pair)[0 if result.won else 1]
    return after._replace(mu=min(after.mu, max(own.mu, ceiling)))


# Both players ask about the same match, and often for several periods with the same skills.
@lru_cache(maxsize=8)
def _is_foregone(winner: Skill, loser: Skill) -> bool:
    return MODEL.predict_win([[MODEL.rating(*winner)], [MODEL.rating(*loser)]])[0] >= FOREGONE


@lru_cache(maxsize=8)
def _after_match(winner: Skill, loser: Skill) -> list[Skill]:
    teams = MODEL.rate([[MODEL.rating(*winner)], [MODEL.rating(*loser)]])
    return [Skill(player.mu, max(player.sigma, SETTLED_SIGMA)) for [player] in teams]

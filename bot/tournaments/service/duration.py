"""Roughly how long a tournament will last. The pace of its players is assumed, not measured."""

from datetime import timedelta

from bot.common.calendar import DAY
from bot.tournaments.service import entries, progress
from storage.models.match import Pace
from storage.models.tournament import Tournament

HOUR, FIVE_MINUTES = timedelta(hours=1), timedelta(minutes=5)
A_MOVE = {Pace.LIVE: timedelta(seconds=10), Pace.DAY: 4 * HOUR, Pace.THREE_DAYS: 12 * HOUR}
# A round waits for its slowest table.
SLOWEST_TABLE = 1.25
ASSUMED_PLAYERS = 8


def estimate(tournament: Tournament, moves: int) -> tuple[int, timedelta]:
    """The number of players assumed, and the time that they would take. `moves` are those of one match."""
    players = len(tournament.players)
    if players < entries.fewest_players(tournament):
        players = ASSUMED_PLAYERS
    rounds = progress.rounds_for(tournament, players // tournament.side_size)
    return players, rounds * moves * A_MOVE[tournament.pace] * SLOWEST_TABLE


def roughly(time: timedelta) -> tuple[str, int]:
    """A unit, and how many of it: always more than one."""
    if time < 1.5 * HOUR:
        return "minutes", 5 * max(1, round(time / FIVE_MINUTES))
    return ("hours", round(time / HOUR)) if time < 2 * DAY else ("days", round(time / DAY))

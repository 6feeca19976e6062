"""A tournament that repeats: when its next edition is, and when it stops. Pure."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.common.calendar import DAY, WEEK
from storage.models.tournament import Repeat, Tournament, TournamentStage

MOST_LAPSES = 3
# An edition any nearer is passed over, since nobody would have time to join it.
SHORTEST_NOTICE = timedelta(minutes=15)


def goes_on(ended: Tournament) -> bool:
    return ended.repeat is not None and _lapses(ended) < MOST_LAPSES


def next_start(tournament: Tournament, now: datetime, zone: ZoneInfo) -> datetime | None:
    after = max(now, tournament.starts_at or now) + SHORTEST_NOTICE
    return next((moment for moment in _usual_starts(tournament, zone) if moment > after), None)


def makes_up(tournament: Tournament, zone: ZoneInfo) -> bool:
    """Whether this edition missed its start, and so awaits a new one or has one outside the schedule."""
    start = tournament.starts_at
    usual = next((one for one in _usual_starts(tournament, zone) if not start or one >= start), start)
    return tournament.obstacle is not None or usual != start


def next_edition(ended: Tournament, new_id: str, now: datetime, zone: ZoneInfo) -> Tournament:
    return ended._replace(
        id=new_id,
        created_at=now,
        starts_at=next_start(ended, now, zone),
        rounds=ended.rounds_asked,
        lapses=_lapses(ended),
        stage=TournamentStage.OPEN,
        message_id=None,
        ended_at=None,
        champion=None,
        check_in_until=None,
        obstacle=None,
        season=None,
        entrants=(),
        pairings=(),
    )


def _usual_starts(tournament: Tournament, zone: ZoneInfo) -> Iterator[datetime]:
    """Counted from the first edition on the wall clock, so no clock change or short month shifts the rest."""
    if tournament.repeat and tournament.repeats_from:
        first = tournament.repeats_from.astimezone(zone)
        yield from (_later(first, tournament.repeat, steps).astimezone(UTC) for steps in count())


def _lapses(ended: Tournament) -> int:
    if ended.stage is TournamentStage.FINISHED:
        return 0
    return ended.lapses + (ended.stage is TournamentStage.LAPSED)


def _later(first: datetime, repeat: Repeat, steps: int) -> datetime:
    if repeat is not Repeat.MONTHLY:
        return first + steps * (DAY if repeat is Repeat.DAILY else WEEK)
    years, months = divmod(first.month - 1 + steps, 12)
    year, month = first.year + years, months + 1
    return first.replace(year=year, month=month, day=min(first.day, monthrange(year, month)[1]))

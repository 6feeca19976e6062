"""The spans of time that standings are kept for, by the keys that they are stored under."""

from datetime import date

ALL_TIME = "all"


def season_period(season: int) -> str:
    return f"season:{season}"


def week_period(day: date) -> str:
    return f"week:{day:%G-%V}"


def day_period(day: date) -> str:
    return f"day:{day}"


def matches_for_a_medal(period: str) -> int:
    """The fewest on a rated board. With fewer, it would pay to stop playing after a lucky start."""
    return 3 if period.startswith("week:") else 10

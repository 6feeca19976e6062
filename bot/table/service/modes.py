"""A way to play a game, with what it allows and what it counts for. A feature may bring its own."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.common.games import HostedGame
from bot.common.periods import ALL_TIME, season_period, week_period
from bot.table.service import endings
from storage.models.match import Ending, Match, Status
from storage.results import Result

IDLE_LIMIT = timedelta(days=7)
# Every mode, by the name that a match stores. Creating a `Mode` adds it.
MODES: dict[str, "Mode"] = {}


@dataclass(frozen=True)
class Mode:
    name: str
    shared: bool = False  # Several members play: one public table, and a private hand for each.
    ranked: bool = True  # Its matches count on the boards, if played to the standard target.
    coached: bool = False  # Hints and the cards played may be asked for.
    forfeits: bool = False  # Nobody claims: time running out ends it.
    repeatable: bool = True  # Has a rematch.
    reminded: bool = True  # Its player is told a day before it expires.
    scripted: bool = False  # Its moves are set, so it is in no history, and is nobody's first game.
    watchable: bool = False  # Once it is over, any member of its server may step through it.

    def __post_init__(self) -> None:
        MODES[self.name] = self

    def board(self, form: str) -> str:
        return form

    def periods(self, result: Result) -> tuple[str, ...]:
        return ALL_TIME, season_period(result.season), week_period(result.day)

    def deadline(self, match: Match, now: datetime) -> datetime | None:
        """When the match ends by itself, if nobody moves after now."""
        return now + IDLE_LIMIT

    def moves_for(self, game: HostedGame, match: Match, pressed: str) -> list[str]:
        """What a member's press plays, before any computer chooses."""
        return [pressed]

    def seen(self, match: Match, seat: int, now: datetime) -> Match:
        """The match once this seat's member has opened their hand."""
        return match

    def timed_out(self, match: Match, now: datetime) -> Match:
        if match.status is Status.INVITED or not match.can_expire:
            return endings.cancelled(match, Ending.LAPSED, now)
        return endings.given_up(match, Ending.EXPIRED, match.turn, now)

    def abandoned(self, match: Match, seat: int, now: datetime) -> Match:
        """The match once a player with no partner has erased their data."""
        return endings.given_up(match, Ending.RESIGNED, seat, now)


SOLO = Mode("solo")
PRACTICE = Mode("practice", ranked=False, coached=True)


def mode_of(played: Match | Result) -> Mode:
    return MODES[played.mode]


def scripted_modes() -> list[str]:
    return [name for name, mode in MODES.items() if mode.scripted]

"""A stored match as a value. It holds no card: those are in its `Record`, which travels apart."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from engine.game import Level


class Mode(StrEnum):
    SOLO = "solo"
    PRACTICE = "practice"
    DAILY = "daily"
    DUEL = "duel"


class Status(StrEnum):
    INVITED = "invited"
    OPEN = "open"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    DAMAGED = "damaged"


UNFINISHED = (Status.INVITED, Status.OPEN)


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    RESIGNED = "resigned"
    CLAIMED = "claimed"
    EXPIRED = "expired"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    ENDED_BY_ADMIN = "ended-by-admin"


class Seat(NamedTuple):
    # None is the computer, an open invitation's empty chair, or a person who erased their data.
    user_id: int | None = None
    name: str | None = None
    seen_at: datetime | None = None
    score: int = 0


class Match(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    game: str
    mode: Mode
    status: Status
    seats: tuple[Seat, ...]
    started_at: datetime
    changed_at: datetime
    deadline: datetime | None
    seal: str
    target: int | None = None
    level: Level | None = None
    private: bool = False
    newcomer: bool = False
    slot: str | None = None
    message_id: int | None = None
    turn: int = 0
    move_count: int = 0
    claimable_at: datetime | None = None
    winner: int | None = None
    ending: Ending | None = None
    voided: bool = False

    @property
    def day(self) -> date:
        return self.started_at.date()

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def with_seat(self, number: int, seat: Seat) -> "Match":
        return self._replace(seats=(seat, self.seats[1]) if number == 0 else (self.seats[0], seat))

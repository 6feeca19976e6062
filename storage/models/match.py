"""A stored match as a value. It holds no card, so that showing it can give none away."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from engine.game import Level, form_key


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
    FORFEITED = "forfeited"  # A player was withdrawn from whatever it was played for.
    UNATTENDED = "unattended"  # Both players were withdrawn, or neither came.
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    ENDED_BY_ADMIN = "ended-by-admin"
    CALLED_OFF = "called-off"  # Its tournament was cancelled.
    REPLACED = "replaced"  # Its player tried another position again.


TIMED_OUT = (Ending.CLAIMED, Ending.EXPIRED)


class Pace(StrEnum):
    """How long a move may take. Members know it as the clock."""

    LIVE = "live"
    DAY = "day"
    THREE_DAYS = "three-days"


class SeatState(StrEnum):
    FREE = "free"
    KEPT = "kept"  # For a member who is invited by name.
    DECLINED = "declined"  # The invited member said no, so it is free again.
    CALLED = "called"  # Seated by the bot, as in a tournament, and yet to open their hand.
    ARRIVED = "arrived"  # Was called and has opened their hand, but is yet to move.
    TAKEN = "taken"
    RESIGNING = "resigning"  # Has asked to resign, and waits for their partner to agree.
    ABSENT = "absent"  # The computer plays on for this member, or else they forfeited without a move.


_PLAYING = (SeatState.CALLED, SeatState.ARRIVED, SeatState.TAKEN, SeatState.RESIGNING)


class Seat(NamedTuple):
    """A member or a computer level. A taken seat with neither is a member who erased their data."""

    user_id: int | None = None
    name: str | None = None
    level: Level | None = None
    state: SeatState = SeatState.TAKEN
    side: int = 0
    language: str | None = None  # The member's preference, for tables that several share.
    locale: str | None = None  # Of their Discord app.

    @property
    def is_free(self) -> bool:
        return self.state in (SeatState.FREE, SeatState.DECLINED)

    @property
    def is_erased(self) -> bool:
        has_no_player = self.state is SeatState.FREE or (self.level and self.state is not SeatState.ABSENT)
        return self.user_id is None and not has_no_player


class Address(NamedTuple):
    """Where a message is."""

    channel_id: int
    message_id: int
    tokens_only: bool = False  # The bot has no access to its channel.


class Match(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    game: str
    mode: str
    status: Status
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]  # By side.
    day: date
    started_at: datetime
    changed_at: datetime
    deck_hash: str
    version: int = 0  # Counts every stored change.
    target: int | None = None
    ranked: bool = False
    private: bool = False
    newcomer: bool = False  # When it began, a member in it had yet to finish a game of its kind.
    uniqueness_key: str | None = None  # No two matches hold the same, which stops a game starting twice.
    follows: str | None = None  # The match of which this is the rematch.
    message_id: int | None = None  # The public table.
    parent_id: int | None = None  # Of the thread that it is played in.
    foreign_id: int | None = None  # Where the bot has only tokens: the server's id, or 0 if there is none.
    wants_thread: bool = False
    turn: int = 0
    move_count: int = 0
    pace: Pace = Pace.LIVE
    turn_seconds: int | None = None
    deadline: datetime | None = None  # When it ends by itself. Every unfinished match has one.
    claimable_at: datetime | None = None  # When the mover's time for this turn runs out.
    ping_at: datetime | None = None  # None once the mover has been told.
    remind_at: datetime | None = None  # When the mover is warned of the deadline.
    counted_to: datetime | None = None  # Deadlines allow for outages up to this, or else `changed_at`.
    ping: Address | None = None  # The ping that has not been deleted yet.
    secret_until: datetime | None = None  # The cards are secret until then, even after the end.
    winner: int | None = None  # A side. None in a draw and in a solitaire.
    ending: Ending | None = None
    voided: bool = False
    announced: bool = False  # Its player has shared the result.
    take_back_to: int | None = None  # The moves made before the member's last, while that can be taken back.
    numbers_skipped: int = 0  # How far moves taken back have put `move_number` ahead of `move_count`.

    @property
    def move_number(self) -> int:
        """What its buttons call this position. No two share a number, even after a move is taken back."""
        return self.move_count + self.numbers_skipped

    @property
    def form(self) -> str:
        return form_key(self.game, len(self.seats))

    @property
    def table(self) -> Address | None:
        return Address(self.channel_id, self.message_id, self.tokens_only) if self.message_id else None

    @property
    def tokens_only(self) -> bool:
        return self.foreign_id is not None

    @property
    def can_expire(self) -> bool:
        """Whether idling loses it. Not if it began in a chat without the bot, where nobody is reminded."""
        return self.ranked or not self.tokens_only

    @property
    def link(self) -> str:
        """To the public table, or else to its channel."""
        place = (self.foreign_id or self.guild_id or "@me", self.channel_id, self.message_id)
        return f"https://discord.com/channels/{'/'.join(str(part) for part in place if part)}"

    @property
    def level(self) -> Level | None:
        """The level of its computer players, if it has any."""
        return next((seat.level for seat in self.seats if seat.level), None)

    @property
    def is_solitaire(self) -> bool:
        return len(self.seats) == 1

    @property
    def has_begun(self) -> bool:
        return not any(seat.is_free or seat.state is SeatState.KEPT for seat in self.seats)

    @property
    def is_drawn(self) -> bool:
        return self.status is Status.FINISHED and self.winner is None and not self.is_solitaire

    @property
    def has_erased_member(self) -> bool:
        return any(seat.is_erased for seat in self.seats)

    @property
    def member_ids(self) -> list[int]:
        """Of every member who is named in a seat, whether or not they play."""
        return [seat.user_id for seat in self.seats if seat.user_id]

    @property
    def players(self) -> list[int]:
        """The seats whose moves a member makes."""
        return [number for number, seat in enumerate(self.seats) if seat.user_id and seat.state in _PLAYING]

    def seat_of(self, user_id: int) -> int | None:
        own = (n for n, seat in enumerate(self.seats) if seat.user_id == user_id and not seat.is_free)
        return next(own, None)

    def side(self, side: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.side == side]

    def partners(self, number: int) -> list[int]:
        """The other members who are playing on this seat's side."""
        return [
            other for other in self.side(self.seats[number].side) if other != number and other in self.players
        ]

    def needs_partner_to_resign(self, number: int) -> bool:
        return any(self.seats[other].state is not SeatState.RESIGNING for other in self.partners(number))

    def other_side(self, side: int) -> int | None:
        return next((seat.side for seat in self.seats if seat.side != side), None)

    def with_seat(self, number: int, seat: Seat) -> "Match":
        seat = seat._replace(side=self.seats[number].side)
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_state(self, number: int, state: SeatState) -> "Match":
        return self.with_seat(number, self.seats[number]._replace(state=state))

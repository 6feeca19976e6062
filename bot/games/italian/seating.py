"""What to call each seat and side from the viewer's place, and who has won."""

from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from bot.common.marks import SEAT_MARKS
from bot.common.words import Words
from bot.table.screens.cue import NO_CUE, Cue
from bot.table.service.table import Sight
from engine.seats import SIDES, side_of


class AnyDeal(Protocol):
    @property
    def seats(self) -> int: ...
    @property
    def turn(self) -> int: ...


class AnyView(Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def deal(self) -> AnyDeal: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def target(self) -> int: ...
    @property
    def over(self) -> bool: ...
    @property
    def winner(self) -> int | None: ...
    def hand_size(self, seat: int) -> int: ...


V = TypeVar("V", bound=AnyView, covariant=True)


@dataclass(frozen=True)
class Seating(Generic[V]):
    view: V
    say: Words
    computers: frozenset[int] = frozenset()  # Seats.
    cue: Cue = NO_CUE
    stopped: bool = False  # By a resignation, the clock or an admin.
    awarded_to: int | None = None  # The side that won a stopped match.

    @classmethod
    def of(cls, sight: Sight, say: Words, cue: Cue) -> Self:
        match, view = sight.match, sight.view
        computers = frozenset(number for number, seat in enumerate(match.seats) if seat.level)
        return cls(view, say, computers, cue, match.ending is not None and not view.over, match.winner)

    @property
    def over(self) -> bool:
        return self.stopped or self.view.over

    @property
    def winner(self) -> int | None:
        return self.awarded_to if self.stopped else self.view.winner

    def is_ours(self, seat: int) -> bool:
        return self.view.seat is not None and side_of(seat) == side_of(self.view.seat)

    def who(self, seat: int) -> str:
        """The variant of a message that speaks of this seat. A spectator is told of its mark alone."""
        own = self.view.seat
        if seat == own:
            return "you"
        if self.is_ours(seat):
            return "partner"
        if seat in self.computers:
            return "computer"
        return "mark" if own is None else "opponent"

    def name(self, seat: int) -> str:
        who = self.who(seat)
        return (
            SEAT_MARKS[seat] if who == "mark" else f"{SEAT_MARKS[seat]} {self.say('picture-seat', who=who)}"
        )

    def marks(self, side: int) -> str:
        return "".join(SEAT_MARKS[side : self.view.deal.seats : SIDES])

    def which(self, side: int) -> str:
        """The variant of a message that speaks of this side."""
        if self.view.deal.seats == SIDES:
            return self.who(side)
        if self.view.seat is None:
            return "marks"
        return "us" if self.is_ours(side) else "them"

    def side_name(self, side: int) -> str:
        which = self.which(side)
        if which in ("mark", "marks"):
            return self.marks(side)
        return f"{self.marks(side)} {self.say('picture-seat', who=which)}"

    @property
    def is_celebrated(self) -> bool:
        return self.winner is not None and (self.view.seat is None or self.is_ours(self.winner))

    @property
    def headline(self) -> str:
        """Of a match that is over."""
        if self.winner is None:
            return self.say("picture-game-stopped" if self.stopped else "picture-drawn")
        return self.say("picture-wins", who=self.which(self.winner), marks=self.marks(self.winner))

    def tally(self, *figures: int) -> str:
        return f"{self.marks(0)} {figures[0]} – {figures[1]} {self.marks(1)}"

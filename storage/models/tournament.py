"""A stored tournament as a value."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from storage.models.match import Address, Pace


class Format(StrEnum):
    KNOCKOUT = "knockout"
    SWISS = "swiss"


class TournamentStage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"  # Its time came, with too few players or with its game switched off.


UNDER_WAY = (TournamentStage.OPEN, TournamentStage.RUNNING)


class Repeat(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"


class Obstacle(StrEnum):
    """Why a tournament did not start at its time."""

    OUTAGE = "outage"
    GAME_OFF = "game-off"


class Exit(StrEnum):
    """Why a player was withdrawn."""

    LEFT = "left"
    REMOVED = "removed"
    ABSENT = "absent"


class Outcome(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    NEITHER = "neither"


class Player(NamedTuple):
    user_id: int
    present: bool = False  # They have checked in.


class Entrant(NamedTuple):
    """One member or, in a tournament for four, a pair."""

    number: int  # From 1: in the order of joining, and once the tournament has begun the seed.
    user_id: int | None = None  # None once they have erased their data.
    exit: Exit | None = None
    present: bool = False
    partner_id: int | None = None
    partner_present: bool = False
    invited_id: int | None = None  # Asked to be the partner, and yet to accept.
    waiting: bool = False  # The tournament has begun, and they still have no partner.
    # These three are read from the members' rows.
    name: str | None = None
    partner_name: str | None = None
    blocked: bool = False

    @classmethod
    def of(cls, number: int, player: Player, partner: Player | None = None) -> "Entrant":
        entrant = cls(number, player.user_id, present=player.present)
        if partner:
            return entrant._replace(partner_id=partner.user_id, partner_present=partner.present)
        return entrant

    @property
    def is_barred(self) -> bool:
        return self.blocked or self.exit is Exit.REMOVED

    @property
    def players(self) -> list[Player]:
        both = ((self.user_id, self.present), (self.partner_id, self.partner_present))
        return [Player(user_id, present) for user_id, present in both if user_id]


class Pairing(NamedTuple):
    round: int  # From 1.
    board: int  # From 0. In a knockout, its place in the bracket.
    first: int | None  # Entrants' numbers, in the order of their seats. None is nobody.
    second: int | None
    match_id: str | None = None
    outcome: Outcome | None = None
    voided: bool = False
    played: bool = False  # Both sides came to the table, and their match had a result.

    @property
    def players(self) -> list[int]:
        return [number for number in (self.first, self.second) if number]

    @property
    def winner(self) -> int | None:
        return {Outcome.FIRST: self.first, Outcome.SECOND: self.second}.get(self.outcome or Outcome.NEITHER)

    @property
    def winner_at_the_table(self) -> int | None:
        return self.winner if self.played and not self.voided else None


class Tournament(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    parent_id: int | None  # Of the thread that it is held in.
    game: str
    format: Format
    pace: Pace
    created_at: datetime
    name: str | None = None
    organiser_id: int | None = None
    starts_at: datetime | None = None
    rounds: int | None = None  # Known once it has begun, unless the organiser chose.
    stage: TournamentStage = TournamentStage.OPEN
    message_id: int | None = None
    ended_at: datetime | None = None
    champion: int | None = None  # An entrant's number.
    seats: int = 2
    length: int | None = None  # Of a match, as the game's own option names it. None is the standard.
    rounds_asked: int | None = None  # The organiser's choice, which the next edition starts from.
    role_id: int | None = None  # Pinged when it opens, and at check-in.
    repeat: Repeat | None = None
    repeats_from: datetime | None = None  # Later editions start at this time of day in the server's zone.
    lapses: int = 0  # How many editions in a row lapsed just before this one.
    check_in_until: datetime | None = None  # Set once check-in has opened.
    obstacle: Obstacle | None = None
    season: int | None = None  # In which it finished.
    entrants: tuple[Entrant, ...] = ()  # By number.
    pairings: tuple[Pairing, ...] = ()  # By round and board.

    @property
    def post(self) -> Address | None:
        return Address(self.channel_id, self.message_id) if self.message_id else None

    @property
    def round(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def remaining(self) -> list[Entrant]:
        """Those who have not been withdrawn."""
        return [entrant for entrant in self.entrants if entrant.exit is None]

    @property
    def seeds(self) -> list[Entrant]:
        """Those who have a place in the bracket or the standings."""
        return [entrant for entrant in self.entrants if not entrant.waiting]

    @property
    def players(self) -> list[Player]:
        return [player for entrant in self.remaining for player in entrant.players]

    @property
    def side_size(self) -> int:
        return self.seats // 2

    @property
    def is_checking_in(self) -> bool:
        return self.stage is TournamentStage.OPEN and self.check_in_until is not None

    @property
    def link(self) -> str:
        """To the post, or to its channel if it has none yet."""
        place = (self.guild_id, self.channel_id, self.message_id)
        return f"https://discord.com/channels/{'/'.join(str(part) for part in place if part)}"

    def of_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((one for one in self.entrants if user_id in (one.user_id, one.partner_id)), None)

    def seed(self, number: int) -> Entrant:
        return self.entrants[number - 1]

    def may_be_champion(self, entrant: Entrant) -> bool:
        has_won = any(pairing.winner_at_the_table == entrant.number for pairing in self.pairings)
        return has_won and not entrant.is_barred

    def with_entrant(self, entrant: Entrant) -> "Tournament":
        entrants = {one.number: one for one in (*self.entrants, entrant)}
        return self._replace(entrants=tuple(entrants.values()))

    def with_pairings(self, *changed: Pairing) -> "Tournament":
        pairings = {(one.round, one.board): one for one in (*self.pairings, *changed)}
        return self._replace(pairings=tuple(pairings.values()))

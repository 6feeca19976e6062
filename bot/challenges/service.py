"""Invitations: offering seats, taking and leaving them, until the match begins."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from weakref import WeakValueDictionary

from bot.common.calendar import Clock
from bot.common.caller import Caller, Person
from bot.common.jobs import Jobs, job_about
from bot.common.refusal import Refusal
from bot.table.service import clocks, endings, match_jobs, open_games
from bot.table.service.dealer import Dealer, Terms
from bot.table.service.duels import Duels
from bot.table.service.modes import Mode
from bot.table.service.store import MatchStore, Outcome
from bot.table.service.table import Table
from engine.game import Level
from engine.seats import partner_of
from storage import match_lists, matches, people
from storage.db.database import Connection, Database
from storage.models.match import Ending, Match, Seat, SeatState, Status

# Within the life of the command's token, so that the message can be edited where the bot has no access.
LIVE_INVITATION = timedelta(minutes=10)
# Those who have waited longer than this for the match to begin are pinged when it does.
LOOKS_AWAY_AFTER = timedelta(minutes=1)
DUEL = Mode("duel", shared=True)
FREE = Seat(state=SeatState.FREE)
OPPONENT, PARTNER = 1, 2  # Their seats, when the host has seat 0.
JOINED = "joined"  # The job that tells a host that another open challenge has come to their table.
MOST_STANDING = 50

Guests = Mapping[int, Person | Level]  # By seat.


@dataclass
class Invitations:
    _database: Database
    _store: MatchStore
    _dealer: Dealer
    _duels: Duels
    _jobs: Jobs
    _now: Clock

    def __post_init__(self) -> None:
        self._queues = WeakValueDictionary[int, asyncio.Lock]()

    def one_at_a_time(self, caller: Caller) -> asyncio.Lock:
        """Makes two open challenges sent at once meet. A lock is enough, since one process has a server."""
        return self._queues.setdefault(caller.guild_id or caller.place.channel_id, asyncio.Lock())

    async def open_to(self, caller: Caller) -> list[Match]:
        """The invitations in this server, or else this chat, that the caller could join, oldest first."""
        chat = None if caller.guild_id else caller.place.channel_id
        async with self._database.read() as connection:
            found = await match_lists.inviting(connection, caller.guild_id, self._now(), MOST_STANDING, chat)
        return [
            match
            for match in sorted(found, key=lambda match: match.started_at)
            if caller.person.id not in match.member_ids and match.game not in caller.server.games_off
        ]

    async def agreeing(self, caller: Caller, terms: Terms, partner: Person | None) -> list[Match]:
        wanted = (terms.form.key, terms.target, terms.pace)
        return [
            match
            for match in await self.open_to(caller)
            if (match.form, match.target, match.pace) == wanted and _seats_for_pair(match, partner)
        ]

    async def meet(self, caller: Caller, match_id: str, partner: Person | None) -> Table | None:
        """The caller's open challenge joins a standing one. None if that has no room any longer."""
        guests = [partner] if partner else []
        _require_others(caller, guests, (await self._store.load(match_id)).match.game)

        async def seated(table: Table) -> Table | None:
            match = table.match
            numbers = _seats_for_pair(match, partner)
            is_seated = match.seat_of(caller.person.id) is not None
            if match.status is not Status.INVITED or is_seated or not numbers:
                return None
            match = match.with_seat(numbers[0], caller.seat)
            if partner:
                match = match.with_seat(numbers[1], partner.seated(SeatState.KEPT))
            return await self._begun_if_full(table.as_match(match), caller)

        async def tell(connection: Connection, changed: Table) -> None:
            match = changed.match
            await _enrol(connection, match, caller.person, *guests)
            await open_games.require_only_one(connection, match)
            if match.status is Status.INVITED:
                await self._jobs.add(connection, job_about(match, JOINED))
            for number, seat in enumerate(match.seats):
                is_told = match.status is Status.OPEN or (partner and seat.user_id == partner.id)
                if is_told and seat.user_id not in (None, caller.person.id):
                    await self._jobs.add(connection, match_jobs.call(match, number))

        table, done = await self._store.apply(await self._store.find(caller, match_id), seated, tell)
        return table if done else None

    async def invite(
        self, caller: Caller, terms: Terms, guests: Guests, follows: str | None = None
    ) -> Outcome:
        """The host takes seat 0, the guests have theirs kept, and anyone may take the rest.

        Not done if such an invitation stands already. If that is the guest's own, it is accepted.
        """
        members = [guest for guest in guests.values() if isinstance(guest, Person)]
        _require_others(caller, members, terms.game.name)
        table = await self._begun_if_full(self._offered(caller, terms, guests, follows), caller)
        while True:
            async with self._database.write() as connection:
                if follows:
                    await _require_nobody_erased(connection, follows)
                await _enrol(connection, table.match, caller.person, *members)
                # A rematch that has begun has given up its uniqueness key, so it is looked for separately.
                rematch = await _rematch(connection, caller, follows) if follows else None
                if rematch is None and await self._store.add(connection, table):
                    await open_games.require_only_one(connection, table.match)
                    return Outcome(table, done=True)
                holder = await match_lists.holder_of(connection, table.match.uniqueness_key or "")
            if rematch:
                return Outcome(await self._asked_again(caller, rematch), done=False)
            if holder and (standing := await self._store.load(holder)).match.status is Status.INVITED:
                is_alike = Terms.of(standing) == Terms.of(table) and _sides(standing) == _sides(table)
                if is_alike and _kept_seat(standing.match, caller):
                    standing = await self.join(caller, holder)
                return Outcome(standing, done=False)

    async def rematch_of(self, caller: Caller, last: Match) -> Table | None:
        """The rematch that is already offered or begun, if any. A guest who asks for it accepts it."""
        async with self._database.read() as connection:
            rematch = await _rematch(connection, caller, last.id)
        return await self._asked_again(caller, rematch) if rematch else None

    async def join(self, caller: Caller, match_id: str, side: int | None = None) -> Table:
        """Take a seat on a side, or with None the one that is kept or free. The last begins the match."""

        async def joined(table: Table) -> Table:
            match = table.match
            if match.seats[0].user_id == caller.person.id:
                raise Refusal(
                    "challenge-self" if len(match.seats) == 2 else "host-is-seated", game=match.game
                )
            seat = _seat_for(match, caller, side)
            caller.require_may_start(match.game)
            if (old := match.seat_of(caller.person.id)) is not None:
                match = match.with_seat(old, FREE)
            return await self._begun_if_full(table.as_match(match.with_seat(seat, caller.seat)), caller)

        return await self._while_invited(caller, match_id, joined)

    async def start(self, caller: Caller, match_id: str) -> Table:
        """The host fills the seats that nobody has taken with computers."""

        async def filled(table: Table) -> Table:
            match = table.match
            if match.seats[0].user_id != caller.person.id or len(match.seats) == 2:
                raise Refusal("not-the-host")
            # Otherwise the host would play a ranked match with a computer in place of their chosen partner.
            if match.seats[partner_of(0)].state is SeatState.KEPT:
                raise Refusal("partner-not-seated")
            caller.require_may_start(match.game)
            for number in set(range(len(match.seats))).difference(match.players):
                match = match.with_seat(number, Seat(level=match.level or caller.server.level))
            return await self._duels.begun(table.as_match(match), caller)

        return await self._while_invited(caller, match_id, filled)

    async def leave(self, caller: Caller, match_id: str) -> Table:
        def left(table: Table) -> Match | None:
            if table.match.status is not Status.INVITED:
                return None
            if (seat := table.match.seat_of(caller.person.id)) is None:
                raise Refusal("not-seated")
            return endings.without(table.match, seat, self._now())

        return await self._store.change(await self._store.find(caller, match_id), left)

    async def turn_down(self, caller: Caller, match_id: str, ending: Ending) -> Table:
        """The invited member may decline, and the challenger may withdraw."""
        match = (await self._store.find(caller, match_id)).match
        if match.status is Status.INVITED:
            if ending is Ending.WITHDRAWN and match.seat_of(caller.person.id) != 0:
                raise Refusal("not-your-challenge")
            if ending is Ending.DECLINED and _kept_seat(match, caller) is None:
                raise Refusal("not-your-invitation")
        return await self.leave(caller, match_id)

    async def _begun_if_full(self, table: Table, caller: Caller) -> Table:
        return await self._duels.begun(table, caller) if table.match.has_begun else table

    def _offered(self, caller: Caller, terms: Terms, guests: Guests, follows: str | None) -> Table:
        kept = {
            number: guest.seated(SeatState.KEPT) if isinstance(guest, Person) else Seat(level=guest)
            for number, guest in guests.items()
        }
        seats = [caller.seat, *(kept.get(number, FREE) for number in range(1, terms.form.seats))]
        table = self._dealer.lay_table(caller.server, caller.place, terms, DUEL, seats)
        # The same people have the same key whoever asks, so that two requests for one match meet.
        everyone = sorted(table.match.member_ids)
        where = caller.place.channel_id if caller.tokens_only else caller.guild_id
        match = table.match._replace(
            status=Status.INVITED,
            follows=follows,
            uniqueness_key=f"{where}:invitation:{terms.form.key}:{everyone}",
            turn_seconds=clocks.turn_seconds(terms.pace, caller.server.turn_limit),
            deadline=self._now() + clocks.SLOW_TURNS.get(terms.pace, LIVE_INVITATION),
        )
        return table.as_match(match)

    async def _asked_again(self, caller: Caller, rematch: Match) -> Table:
        if _kept_seat(rematch, caller) is None:
            return await self._store.load(rematch.id)
        return await self.join(caller, rematch.id)

    async def _while_invited(
        self, caller: Caller, match_id: str, change: Callable[[Table], Awaitable[Table]]
    ) -> Table:
        table = await self._store.find(caller, match_id)
        before = table.match  # As the latest try found it.

        async def welcome(connection: Connection, changed: Table) -> None:
            match = changed.match
            await _enrol(connection, match, caller.person)
            await open_games.require_only_one(connection, match)
            # Their kept seat is gone, so a cooldown now stops the host from pinging them again at once.
            passed_over = set(before.member_ids) - set(match.member_ids)
            cooldowns = (match_jobs.ping_cooldown(before, guest, self._now()) for guest in passed_over)
            await self._jobs.add(connection, *cooldowns)
            if match.status is Status.OPEN and self._now() - match.started_at > LOOKS_AWAY_AFTER:
                others = [seat for seat in match.players if seat != match.seat_of(caller.person.id)]
                await self._jobs.add(connection, *(match_jobs.call(match, seat) for seat in others))

        async def if_invited(known: Table) -> Table | None:
            nonlocal before
            before = known.match
            if before.status is Status.INVITED:
                return await change(known)
            if before.status is not Status.CANCELLED and before.seat_of(caller.person.id) is None:
                raise Refusal("invitation-taken", game=before.game)
            return None

        return (await self._store.apply(table, if_invited, welcome)).table


def _require_others(caller: Caller, guests: list[Person], game: str) -> None:
    caller.require_company()
    caller.require_may_start(game)
    if any(guest.id == caller.person.id for guest in guests):
        raise Refusal("challenge-self", game=game)
    if len({guest.id for guest in guests}) < len(guests):
        raise Refusal("partner-is-opponent")


def _sides(table: Table) -> set[frozenset[int | None]]:
    seats = table.match.seats
    return {
        frozenset(one.user_id for one in seats if one.side == seat.side and one.user_id) for seat in seats
    }


def _seats_for_pair(match: Match, partner: Person | None) -> list[int]:
    """The free seats of an open challenge, if there are enough: with a partner, a whole side."""
    free = [number for number, seat in enumerate(match.seats) if seat.is_free]
    facing = match.side(match.seats[OPPONENT].side)
    if match.follows or match.seats[OPPONENT].state is SeatState.KEPT:
        return []
    if partner is None:
        return free
    return facing if set(facing) <= set(free) and partner.id not in match.member_ids else []


async def _require_nobody_erased(connection: Connection, last_id: str) -> None:
    last = await matches.get(connection, last_id)
    if last is None or last[0].has_erased_member:
        raise Refusal("rematch-erased")


async def blocked_seats(connection: Connection, match: Match) -> list[int]:
    return [
        number
        for number, seat in enumerate(match.seats)
        if seat.user_id
        and not seat.is_free
        and (await people.profile(connection, match.guild_id, seat.user_id)).blocked
    ]


async def _enrol(connection: Connection, match: Match, *newcomers: Person) -> None:
    if await blocked_seats(connection, match):
        raise Refusal("opponent-blocked")
    for person in sorted(newcomers):
        await people.enrol(connection, match.guild_id, *person)


async def _rematch(connection: Connection, caller: Caller, last_id: str) -> Match | None:
    unfinished = await match_lists.unfinished(connection, caller.person.id, caller.guild_id)
    return next((match for match in unfinished if match.follows == last_id), None)


def _kept_seat(match: Match, caller: Caller) -> int | None:
    seat = match.seat_of(caller.person.id)
    return seat if seat is not None and match.seats[seat].state is SeatState.KEPT else None


def _seat_for(match: Match, caller: Caller, side: int | None) -> int:
    wanted = [number for number, seat in enumerate(match.seats) if side in (None, seat.side)]
    if (own := match.seat_of(caller.person.id)) in wanted:
        return own
    for number in wanted:
        if match.seats[number].is_free:
            return number
    is_kept = any(match.seats[number].state is SeatState.KEPT for number in wanted)
    raise Refusal("not-your-invitation" if is_kept else "side-full")

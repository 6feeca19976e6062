"""The daily deal: a deck for each server, and one try at it for each member."""

import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.common.calendar import DAY, Calendar, Clock
from bot.common.caller import Caller
from bot.common.games import HostedGame
from bot.common.membership import PurgeListener
from bot.common.outages import OutageListener
from bot.common.periods import ALL_TIME, day_period
from bot.common.refusal import Refusal
from bot.daily.service.streaks import Streaks
from bot.table.service import clocks
from bot.table.service.dealer import Dealer, Terms
from bot.table.service.modes import Mode, mode_of, scripted_modes
from bot.table.service.store import MatchStore, Outcome
from bot.table.service.table import Table
from storage import daily, match_lists, people, servers
from storage.daily import Deal
from storage.db.database import Connection, Database
from storage.highlights import BoardDays
from storage.models.match import Match, Status
from storage.results import Result

# The time after midnight in which a game that was begun before it can still be finished.
GRACE = timedelta(minutes=15)
# No two time zones' dates are further apart.
WIDEST_GAP = 2 * DAY


class _Daily(Mode):
    def board(self, form: str) -> str:
        return f"{form}:{self.name}"

    def periods(self, result: Result) -> tuple[str, ...]:
        return ALL_TIME, day_period(result.day)

    def deadline(self, match: Match, now: datetime) -> datetime | None:
        return match.deadline or match.secret_until


DAILY = _Daily("daily", repeatable=False, reminded=False)


@dataclass
class Daily(PurgeListener, OutageListener):
    _database: Database
    _store: MatchStore
    _dealer: Dealer
    _streaks: Streaks
    _calendar: Calendar
    _now: Clock

    async def start(self, caller: Caller, game: HostedGame) -> Outcome:
        """Today's game: new, or as the caller left it."""
        # It is played in private, so the announcement's button works wherever that is posted.
        if caller.place.channel_id == caller.server.announcements:
            caller = caller._replace(server=caller.server._replace(channels=()))
        caller.require_may_start(game.name)
        terms = Terms(game)
        async with self._database.write() as connection:
            today, ends_at = deal = await self.current(connection, game)
            await servers.ensure(connection, caller.guild_id)
            cards = await daily.deck_of(
                connection, caller.guild_id, terms.form.key, deal, self._dealer.shuffle(terms)
            )
            fingerprint = hmac.new(cards.salt.encode(), b"%d" % caller.person.id, "sha256").hexdigest()
            # The fingerprint outlasts an erasure but is kept for only two days, so stored games count too.
            # It is written first: a simultaneous request waits there, and then finds this one's game.
            is_first = await daily.spend_attempt(connection, terms.form.key, today, fingerprint)
            played = await match_lists.by_day(
                connection, caller.guild_id, caller.person.id, game.name, DAILY.name
            )
            if (attempt := played.get(today)) is None and is_first:
                await people.enrol(connection, caller.guild_id, *caller.person)
                table = self._dealer.lay_table(
                    caller.server, caller.place, terms, DAILY, [caller.seat], cards
                )
                newcomer = not await match_lists.has_finished(
                    connection, caller.person.id, game.name, scripted_modes()
                )
                match = table.match._replace(
                    private=True, newcomer=newcomer, day=today, secret_until=ends_at + GRACE
                )
                table = table.as_match(clocks.new_turn(match, self._now()))
                await self._store.add(connection, table)
                return Outcome(table, done=True)
        if attempt is None:
            raise Refusal("daily-spent", when=ends_at)
        return Outcome(await self._store.load(attempt.id), done=False)

    async def deal(self, game: HostedGame) -> Deal:
        """The deal that is being played now."""
        async with self._database.read() as connection:
            return await self.current(connection, game)

    async def share(self, caller: Caller, match_id: str) -> Table:
        """A finished daily game, whose result may be posted now and never again."""

        def announced(table: Table) -> Match:
            match = table.match
            table.seat_of(caller)
            if match.voided or match.status is Status.CANCELLED:
                raise Refusal("share-void" if match.voided else "share-ended")
            if mode_of(match) is not DAILY or match.status is not Status.FINISHED:
                raise Refusal("not-finished")
            if match.announced:
                raise Refusal("shared-already")
            return match._replace(announced=True)

        caller.require_may_play_here()
        return await self._store.change(await self._store.find(caller, match_id), announced)

    async def unshare(self, table: Table) -> None:
        """Lets the result be shared again, after its post failed to reach Discord."""
        await self._store.change(table, lambda table: table.match._replace(announced=False))

    async def streak(self, match: Match) -> int:
        """The days in a row that this game's player had then played."""
        day = BoardDays(match.guild_id, [DAILY.board(match.form)], match.day, match.day)
        async with self._database.read() as connection:
            own = await self._streaks.up_to(connection, day, match.seats[0].user_id or 0)
        return max((streak.days for streak in own.values()), default=1)

    async def current(self, connection: Connection, game: HostedGame) -> Deal:
        """A deal that has ended never reopens, whatever the clock or the time zone becomes."""
        today = self._calendar.today()
        latest = await daily.latest_deal(connection, game.form().key, today + WIDEST_GAP)
        if latest and latest.ends_at > self._now():
            return latest
        day = max(today, latest.day + DAY) if latest else today
        return Deal(day, self._calendar.end_of(day))

    async def purge(self, connection: Connection) -> None:
        await daily.forget_before(connection, self._calendar.today() - DAY)

    async def after_set_back(self, connection: Connection, was: datetime, became: datetime) -> None:
        await daily.keep_ended(connection, was, became)

"""Entering a match's results, in the transaction that ends it."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.common.calendar import Calendar
from bot.common.periods import season_period
from bot.leaderboards.service.ratings import tag_of
from bot.leaderboards.service.tally import Tally
from bot.table.service.modes import mode_of
from bot.table.service.store import MatchListener
from bot.table.service.table import Table
from storage import results, servers, standings
from storage.db.database import Connection
from storage.models.match import TIMED_OUT, SeatState
from storage.results import Other, Result
from storage.servers import DIRECT_MESSAGES, Server
from storage.standings import Measure, Ranking


@dataclass
class Ledger(MatchListener):
    _calendar: Calendar

    async def results_of(self, connection: Connection, table: Table) -> list[Result]:
        server = await servers.lock(connection, table.match.guild_id)
        entries = [
            entry._replace(excused=entry.excused and not await _was_excused_before(connection, entry))
            for entry in _results_of(table, server, self._calendar.of(server))
        ]
        first, players = entries[0], [entry.user_id for entry in entries]
        periods = mode_of(first).periods(first)
        known = await standings.of_players(connection, server.guild_id, players, [first.board], periods)
        tally = Tally(known)
        entries = tally.enter(entries)
        if any(entry.rating_after is not None for entry in entries) and server.guild_id != DIRECT_MESSAGES:
            listed = {row.user_id for row in known if row.period == season_period(server.season)}
            entries = await _with_ranks(connection, entries, listed)
        await standings.save(connection, tally.standings.values())
        await results.add(connection, entries)
        return entries


async def _was_excused_before(connection: Connection, entry: Result) -> bool:
    """A partner's timeout excuses a loss once a season, or a friend could time out in every lost match."""

    def partners(result: Result) -> set[str]:
        return {other.tag for other in result.others if other.is_partner}

    return any(partners(one) == partners(entry) for one in await results.excused_in_season(connection, entry))


def _results_of(table: Table, server: Server, calendar: Calendar) -> Iterator[Result]:
    match, points = table.match, table.game.points(table.state)
    for number, seat in enumerate(match.seats):
        if seat.user_id is None:
            continue
        is_absent = seat.state is SeatState.ABSENT
        # Against computers alone, two friends could otherwise let every lost game expire.
        faces_members = any(one.level is None for one in match.seats if one.side != seat.side)
        was_let_down = match.ending in TIMED_OUT and match.turn in match.partners(number) and faces_members
        yield Result(
            match_id=match.id,
            seat=number,
            side=seat.side,
            guild_id=match.guild_id,
            sequence=server.sequence,
            user_id=seat.user_id,
            board=mode_of(match).board(match.form),
            mode=match.mode,
            season=server.season,
            day=match.day if match.secret_until else calendar.day_of(match.changed_at),
            won=None if match.is_solitaire else match.winner == seat.side and not is_absent,
            drawn=match.is_drawn and not is_absent,
            excused=was_let_down and not is_absent,
            points=points[seat.side],
            feats=table.state.feats[seat.side],
            others=tuple(_other(table, n, number) for n in range(len(match.seats)) if n != number),
        )


def _other(table: Table, number: int, own_number: int) -> Other:
    seat, own = table.match.seats[number], table.match.seats[own_number]
    level_rating = table.game.level_ratings[table.match.form][seat.level] if seat.level else None
    tag = tag_of(own.user_id, seat.user_id) if own.user_id and seat.user_id else ""
    return Other(number, seat.side == own.side, level_rating, tag)


async def _with_ranks(connection: Connection, entries: list[Result], listed: set[int]) -> list[Result]:
    """Fills in each player's rank before and after. `listed` are those who were on the board already.

    The new standings are not saved yet, so the counts are corrected for these players' own new ratings.
    """
    ranking = Ranking(entries[0].guild_id, entries[0].board, season_period(entries[0].season), Measure.RATING)
    reader = await standings.reader_of(connection, ranking)
    moves = {
        entry.user_id: (entry.rating_before or 0, entry.rating_after or 0)
        for entry in entries
        if entry.counts and entry.user_id not in reader.blocked
    }
    above = await reader.count_above([rating for move in moves.values() for rating in move])

    def ranked(entry: Result) -> Result:
        before, after = moves[entry.user_id]
        arrived = sum(new > after for _, new in moves.values())
        left = sum(old > after for user_id, (old, _) in moves.items() if user_id in listed)
        return entry._replace(
            rank_before=above[before] + 1 if entry.user_id in listed else None,
            rank_after=above[after] + arrived - left + 1,
        )

    return [ranked(entry) if entry.user_id in moves else entry for entry in entries]

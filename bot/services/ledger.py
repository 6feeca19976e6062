"""Keeping results and standings in step. Each function runs inside its caller's transaction."""

import asyncio
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from math import inf

from bot.services.ratings import DAILY_BOARD, MATCHES_A_PAIR_A_DAY, Tally, periods_of, season_period
from bot.services.table import Table
from storage import results, servers, standings
from storage.database import Connection
from storage.match import Mode
from storage.results import Result
from storage.servers import DIRECT_MESSAGES, Server
from storage.standings import Ladder, Measure


async def enter(connection: Connection, table: Table) -> list[Result]:
    """Put a ranked match that has just finished on the boards."""
    server = await servers.lock(connection, table.match.guild_id)
    entries = list(_results_of(table, server))
    first = entries[0]
    if len(entries) > 1 and len(await _meetings(connection, first)) >= MATCHES_A_PAIR_A_DAY:
        entries = [entry._replace(surplus=True) for entry in entries]
    players = [entry.user_id for entry in entries]
    known = await standings.of_players(connection, server.guild_id, players, [first.board], periods_of(first))
    tally = Tally(known)
    entries = tally.enter(entries)
    if entries[0].rating_after is not None and server.guild_id != DIRECT_MESSAGES:
        listed = {row.user_id for row in known if row.period == season_period(server.season)}
        entries = await _with_ranks(connection, entries, listed)
    await standings.save(connection, tally.standings.values())
    await results.add(connection, entries)
    return entries


async def set_voided(connection: Connection, match_id: str, voided: bool) -> None:
    """The caller holds the server's lock."""
    entries = [entry._replace(voided=voided) for entry in await results.of_match(connection, match_id)]
    if not entries:
        return
    first = entries[0]
    await results.rewrite(connection, entries)
    # With one match fewer, a later one between the same pair may count after all.
    for number, meeting in enumerate(await _meetings(connection, first)):
        surplus = number >= MATCHES_A_PAIR_A_DAY
        await results.rewrite(connection, [entry._replace(surplus=surplus) for entry in meeting])
    affected = await _touched_by(connection, entries)
    await _recount(connection, first.guild_id, affected)


async def wipe(connection: Connection, server: Server, user_id: int) -> bool:
    """Take one person's results of this season off the boards, if they have any. Opponents keep theirs."""
    own = await results.of_players(connection, server.guild_id, [user_id])
    wiped = [one._replace(wiped=True) for one in own if one.season == server.season and not one.wiped]
    if wiped:
        await results.rewrite(connection, wiped)
        await _recount(connection, server.guild_id, [user_id])
    return bool(wiped)


def fold(ledger: Iterable[Result]) -> tuple[Tally, list[Result]]:
    """The standings that a ledger gives, and its results with their ratings as they then are."""
    tally = Tally()
    return tally, [entry for match in _by_match(ledger) for entry in tally.enter(match)]


def _results_of(table: Table, server: Server) -> Iterator[Result]:
    match = table.match
    is_daily = match.mode is Mode.DAILY
    for number, (seat, other) in enumerate(zip(match.seats, reversed(match.seats), strict=True)):
        if seat.user_id is not None:
            yield Result(
                match_id=match.id,
                seat=number,
                guild_id=match.guild_id,
                sequence=server.sequence,
                user_id=seat.user_id,
                board=DAILY_BOARD if is_daily else match.game,
                season=server.season,
                day=match.day if is_daily else match.changed_at.date(),
                opponent_id=other.user_id,
                level=match.level,
                won=None if match.winner is None else match.winner == number,
                points=seat.score,
                feats=table.state.feats[number],
            )


async def _with_ranks(connection: Connection, entries: list[Result], listed: set[int]) -> list[Result]:
    """Runs before the new standings are saved, so it allows for the players' own moves on the ladder."""
    ladder = Ladder(entries[0].guild_id, entries[0].board, season_period(entries[0].season), Measure.RATING)
    survey = await standings.survey(connection, ladder)
    moves = {
        entry.user_id: (entry.rating_before or 0, entry.rating_after or 0)
        for entry in entries
        if entry.user_id not in survey.blocked
    }
    above = await survey.count_above([rating for move in moves.values() for rating in move])

    def ranked(entry: Result) -> Result:
        before, after = moves[entry.user_id]
        arrived = sum(new > after for _, new in moves.values())
        left = sum(old > after for user_id, (old, _) in moves.items() if user_id in listed)
        return entry._replace(
            rank_before=above[before] + 1 if entry.user_id in listed else None,
            rank_after=above[after] + arrived - left + 1,
        )

    return [ranked(entry) if entry.user_id in moves else entry for entry in entries]


async def _meetings(connection: Connection, result: Result) -> list[list[Result]]:
    """That day's matches between the same two people, the void ones aside."""
    if result.opponent_id is None:
        return []
    found = await results.between(
        connection, result.guild_id, [result.user_id, result.opponent_id], result.day
    )
    return list(_by_match(entry for entry in found if not entry.voided))


async def _touched_by(connection: Connection, match: Sequence[Result]) -> set[int]:
    """The match's players, whoever has played them since, and so on: only their ratings can change."""
    first = match[0]
    since = reached = {entry.user_id: first.sequence for entry in match}
    while reached:
        theirs = await results.of_players(connection, first.guild_id, reached)
        reached = {}
        for result in theirs:
            opponent, sequence = result.opponent_id, result.sequence
            passed_on = result.board == first.board and sequence > since[result.user_id]
            if opponent is not None and passed_on and sequence < since.get(opponent, inf):
                since[opponent] = reached[opponent] = sequence
    return set(since)


async def _recount(connection: Connection, guild_id: int, user_ids: Collection[int]) -> None:
    stored = await results.of_players(connection, guild_id, user_ids)
    tally, recounted = await asyncio.to_thread(fold, stored)
    await results.rewrite(connection, [new for old, new in zip(stored, recounted, strict=True) if new != old])
    await standings.clear(connection, guild_id, user_ids)
    await standings.save(connection, tally.standings.values())


def _by_match(ledger: Iterable[Result]) -> Iterator[list[Result]]:
    return (list(match) for _, match in groupby(ledger, lambda entry: entry.sequence))

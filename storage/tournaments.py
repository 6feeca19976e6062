"""Reading and writing tournaments, with their entrants and pairings."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Table,
    Text,
    bindparam,
    case,
    delete,
    false,
    func,
    insert,
    or_,
    select,
    tuple_,
    union,
    update,
)

from storage import matches as match_rows
from storage.db import sql
from storage.db.database import Connection
from storage.member_rows import is_member, servers_of
from storage.models.match import Match
from storage.models.tournament import (
    UNDER_WAY,
    Entrant,
    Exit,
    Outcome,
    Pairing,
    Tournament,
    TournamentStage,
)
from storage.schema import entrants, members, pairings, tournaments
from storage.shards import Shards

_FIELDS = tuple(field for field in Tournament._fields if field in tournaments.c)
_ENTRANT_FIELDS = tuple(field for field in Entrant._fields if field in entrants.c)
_IDS = select(tournaments.c.id)
_CHAMPION = (entrants.c.tournament_id == tournaments.c.id) & (entrants.c.number == tournaments.c.champion)
_ID, _SERVER, _PARTNERS = bindparam("id", type_=Text), bindparam("server", type_=BigInteger), members.alias()
_TOURNAMENT = select(*tournaments.c[_FIELDS]).where(tournaments.c.id == _ID)
_ENTRANTS = (
    select(*entrants.c[_ENTRANT_FIELDS], members.c.name, _PARTNERS.c.name)
    .add_columns(func.coalesce(members.c.blocked | _PARTNERS.c.blocked, false()))
    .select_from(entrants)
    .outerjoin(members, is_member(_SERVER, entrants.c.user_id))
    .outerjoin(_PARTNERS, (_PARTNERS.c.guild_id == _SERVER) & (_PARTNERS.c.user_id == entrants.c.partner_id))
    .where(entrants.c.tournament_id == _ID)
    .order_by(entrants.c.number)
)
_PAIRINGS = select(*pairings.c[Pairing._fields]).filter_by(tournament_id=_ID).order_by("round", "board")
_OF_ROUND = match_rows.listing(
    select(pairings.c.match_id).filter_by(tournament_id=_ID, round=bindparam("round"))
)


class Title(NamedTuple):
    game: str
    name: str | None


class CupRecord(NamedTuple):
    user_id: int
    name: str | None
    titles: int
    wins: int  # Of matches that were played: a bye or a forfeit before any move does not count.
    cups: int


async def get(connection: Connection, tournament_id: str) -> Tournament | None:
    if (tournament := await sql.first(connection, Tournament, _TOURNAMENT, id=tournament_id)) is None:
        return None
    entered = await sql.values(connection, Entrant, _ENTRANTS, id=tournament_id, server=tournament.guild_id)
    paired = await sql.values(connection, Pairing, _PAIRINGS, id=tournament_id)
    return tournament._replace(entrants=tuple(entered), pairings=tuple(paired))


async def add(connection: Connection, tournament: Tournament) -> None:
    await connection.execute(insert(tournaments), _row_of(tournament))


async def save(connection: Connection, known: Tournament, changed: Tournament) -> None:
    """Only for a `known` that was read under the server's lock, in this transaction."""
    if _row_of(changed) != _row_of(known):
        await connection.execute(update(tournaments).where(tournaments.c.id == known.id), _row_of(changed))
    await _replace_rows(connection, entrants, known.id, known.entrants, changed.entrants)
    await _replace_rows(connection, pairings, known.id, known.pairings, changed.pairings)


async def in_server(
    connection: Connection, guild_id: int, stages: Collection[TournamentStage], limit: int
) -> list[str]:
    """Their ids, the latest first."""
    query = _IDS.where(tournaments.c.guild_id == guild_id, tournaments.c.stage.in_(stages))
    latest = query.order_by(tournaments.c.created_at.desc(), tournaments.c.id)
    return list(await connection.scalars(latest.limit(limit)))


async def under_way(connection: Connection, where: Shards | int) -> list[tuple[str, int]]:
    """The id and the server's id of each unfinished tournament, in some shards or in one server."""
    guild_id = tournaments.c.guild_id
    here = where.holding(guild_id) if isinstance(where, Shards) else guild_id == where
    query = _IDS.add_columns(guild_id).where(here, tournaments.c.stage.in_(UNDER_WAY))
    return [(row.id, row.guild_id) for row in await connection.execute(query)]


async def of_member(connection: Connection, guild_id: int, user_id: int) -> list[str]:
    """The ids of the tournaments that the member entered, was invited to, or organised."""
    here = _IDS.where(tournaments.c.guild_id == guild_id)
    entered = here.join(entrants).where(_is_entered(user_id) | (entrants.c.invited_id == user_id))
    return sorted(await connection.scalars(union(entered, here.where(tournaments.c.organiser_id == user_id))))


async def of_match(connection: Connection, match_id: str) -> str | None:
    query = select(pairings.c.tournament_id).where(pairings.c.match_id == match_id)
    tournament_id: str | None = await connection.scalar(query)
    return tournament_id


async def matches_of_round(connection: Connection, tournament: Tournament, number: int) -> dict[str, Match]:
    """By id."""
    found = await match_rows.found_by(connection, _OF_ROUND, id=tournament.id, round=number)
    return {match.id: match for match in found}


async def titles(connection: Connection, guild_id: int, user_id: int) -> list[Title]:
    """The tournaments that the member won, the latest first."""
    query = select(tournaments.c.game, tournaments.c.name).join(entrants, _CHAMPION)
    own = query.where(_is_entered(user_id), tournaments.c.guild_id == guild_id)
    return await sql.values(connection, Title, own.order_by(tournaments.c.ended_at.desc()))


async def titles_by_id(connection: Connection, guild_id: int, ids: Collection[str]) -> dict[str, Title]:
    """The tournament that each id belongs to, whether it is its own or one of its matches'."""
    title, here = tournaments.c["game", "name"], tournaments.c.guild_id == guild_id
    own = select(tournaments.c.id, *title).where(here, tournaments.c.id.in_(ids))
    played = select(pairings.c.match_id, *title).join(tournaments).where(here, pairings.c.match_id.in_(ids))
    return {key: Title(game, name) for key, game, name in await connection.execute(union(own, played))}


async def records(
    connection: Connection, guild_id: int, game: str, seats: int, season: int | None, since: datetime | None
) -> list[CupRecord]:
    """Over finished tournaments, the best first. Blocked members and removed entrants are left out."""
    cup, pairing = tournaments.c, pairings.c
    winner = case(
        (pairing.outcome == Outcome.FIRST, pairing.first), (pairing.outcome == Outcome.SECOND, pairing.second)
    )
    own = (pairing.tournament_id == cup.id) & pairing.played & ~pairing.voided
    has_played = select(pairing.round).where(own, entrants.c.number.in_([pairing.first, pairing.second]))
    wins = select(func.count()).where(own, winner == entrants.c.number).scalar_subquery()
    is_champion = case((cup.champion == entrants.c.number, 1), else_=0)
    is_entered = or_(*(is_member(guild_id, one) for one in entrants.c["user_id", "partner_id"]))
    entries = (
        select(members.c.user_id, members.c.name, is_champion.label("title"), wins.label("wins"))
        .select_from(tournaments.join(entrants).join(members, is_entered))
        .where(cup.guild_id == guild_id, cup.stage == TournamentStage.FINISHED)
        .where(cup.game == game, cup.seats == seats, has_played.exists())
        .where(~members.c.blocked, entrants.c.exit.is_distinct_from(Exit.REMOVED))
        .where(*([cup.season == season] if season else []), *([cup.ended_at >= since] if since else []))
        .subquery()
    )
    who, titles, won = entries.c["user_id", "name"], func.sum(entries.c.title), func.sum(entries.c.wins)
    query = select(*who, titles, won, func.count()).group_by(*who)
    return await sql.values(connection, CupRecord, query.order_by(titles.desc(), won.desc(), who[0]))


async def for_export(connection: Connection, user_id: int) -> list[list[dict[str, Any]]]:
    """Those that the member entered, is invited to as a partner, and organised, in every server."""
    cups = select(*tournaments.c["id", "guild_id", "name", "game", "format", "stage", "created_at"])
    won = (entrants.c.number == tournaments.c.champion).label("won")
    entered = cups.add_columns(entrants.c.number, entrants.c.exit, won).join(entrants)
    theirs = cups.where(tournaments.c.guild_id.in_(await servers_of(connection, user_id)))
    queries = (
        entered.where(_is_entered(user_id)),
        theirs.join(entrants).where(entrants.c.invited_id == user_id),
        theirs.where(tournaments.c.organiser_id == user_id),
    )
    return [await sql.dicts(connection, query) for query in queries]


def _is_entered(user_id: int) -> ColumnElement[bool]:
    return (entrants.c.user_id == user_id) | (entrants.c.partner_id == user_id)


def _row_of(tournament: Tournament) -> dict[str, Any]:
    return {field: getattr(tournament, field) for field in _FIELDS}


async def _replace_rows(
    connection: Connection,
    table: Table,
    tournament_id: str,
    known: Sequence[Entrant | Pairing],
    changed: Sequence[Entrant | Pairing],
) -> None:
    owner, *key = table.primary_key
    if gone := set(known).difference(changed):
        keys = [row[: len(key)] for row in gone]
        await connection.execute(delete(table).where(owner == tournament_id, tuple_(*key).in_(keys)))
    if new := set(changed).difference(known):
        rows = [{name: value for name, value in row._asdict().items() if name in table.c} for row in new]
        await connection.execute(insert(table).values(tournament_id=tournament_id), rows)

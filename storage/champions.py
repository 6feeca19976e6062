"""Who holds a champion's role from the bot."""

from typing import NamedTuple

from sqlalchemy import delete, select

from storage.db import sql
from storage.db.database import Connection
from storage.schema import champions


class Champion(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


async def of_server(connection: Connection, guild_id: int) -> set[Champion]:
    return set(await sql.values(connection, Champion, select(champions).filter_by(guild_id=guild_id)))


async def add(connection: Connection, champion: Champion) -> None:
    await sql.add_if_new(connection, champions, champion._asdict())


async def remove(connection: Connection, champion: Champion) -> None:
    await connection.execute(delete(champions).filter_by(**champion._asdict()))


async def remove_member(connection: Connection, guild_id: int, user_id: int) -> list[Champion]:
    removing = delete(champions).filter_by(guild_id=guild_id, user_id=user_id).returning(champions)
    return await sql.values(connection, Champion, removing)

"""A member has one open ranked game of each form against computers.

With more, they could finish the good ones and leave the bad ones until the season is over.
"""

from bot.common.refusal import GameName, Refusal
from storage import match_lists, people
from storage.db.database import Connection
from storage.models.match import Match, Status


async def require_only_one(connection: Connection, match: Match) -> None:
    """In the transaction that stores a match as it begins."""
    if not _is_against_computers(match):
        return
    await people.lock(connection, match.guild_id, match.member_ids)
    for member in match.member_ids:
        for other in await match_lists.unfinished(connection, member, match.guild_id):
            if other.id != match.id and other.form == match.form and _is_against_computers(other):
                raise Refusal("one-ranked-game", game=GameName(match.game), members=len(match.member_ids))


def _is_against_computers(match: Match) -> bool:
    """No opponent can claim such a match, however long it is left."""
    sides = {seat.side for seat in match.seats if seat.level is None}
    return match.status is Status.OPEN and match.ranked and match.level is not None and len(sides) == 1

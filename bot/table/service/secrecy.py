"""How long the cards of a finished daily game are kept from its own player."""

from collections.abc import Sequence
from datetime import datetime

from storage import match_lists
from storage.db.database import Connection
from storage.models.match import Match


async def still_secret(connection: Connection, games: Sequence[Match], now: datetime) -> dict[str, datetime]:
    """When each game that is still secret opens, by id: once its day and all games of its deck are over."""
    daily = [(match, match.secret_until) for match in games if match.secret_until]
    decks = {match.deck_hash for match, _ in daily}
    played = await match_lists.last_deadlines(connection, decks) if decks else {}
    return {
        match.id: max(closes_at, played.get(match.deck_hash, closes_at))
        for match, closes_at in daily
        if now < closes_at or match.deck_hash in played
    }

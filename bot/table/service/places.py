"""Where a match is played, and from where it can be reached."""

from bot.common.caller import Caller, Place
from bot.table.service.modes import mode_of
from storage.models.match import UNFINISHED, Match
from storage.servers import DIRECT_MESSAGES


def is_known_to(match: Match, caller: Caller) -> bool:
    """A server's match is known in that server. Any other is known in its own chat, and to its players."""
    if match.guild_id != DIRECT_MESSAGES:
        return match.guild_id == caller.guild_id
    is_theirs = caller.guild_id == DIRECT_MESSAGES and match.seat_of(caller.person.id) is not None
    return is_theirs or match.channel_id == caller.place.channel_id


def is_played_elsewhere(match: Match, caller: Caller) -> bool:
    """Only a press in a match's own chat brings a token with which to tell the other players."""
    is_bound = match.tokens_only and mode_of(match).shared and match.status in UNFINISHED
    return is_bound and match.channel_id != caller.place.channel_id


def moved(match: Match, place: Place, message_id: int | None) -> Match:
    """A match that has been played by tokens alone stays so, wherever it goes."""
    if place.channel_id != match.channel_id and (match.tokens_only or place.tokens_only):
        match = match._replace(foreign_id=place.foreign_id or DIRECT_MESSAGES)
    parent_id = None if match.tokens_only else place.parent_id
    return match._replace(channel_id=place.channel_id, parent_id=parent_id, message_id=message_id)

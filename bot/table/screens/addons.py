"""What other features add to a table."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.common.games import HostedGame
from bot.common.screen import Button, Look, Screen
from bot.common.words import Words
from bot.table.screens.cue import Cue
from bot.table.service.table import Sight
from storage.notices import Purpose


class RatingChange(NamedTuple):
    """What a match did to one member's rating. `whole` and `brief` word it, given the member's name."""

    whole: Callable[[str], str]
    brief: Callable[[str], str]
    rank: str | None
    why_unmoved: str | None


class Additions(NamedTuple):
    aids: Sequence[Button] = ()  # A row of their own, while a coached game is open.
    offers: Sequence[Button] = ()  # At the end. Each starts a game or posts in public.
    pages: Sequence[Button] = ()  # At the end. Each only opens a private page.
    in_history: Sequence[Button] = ()  # Under the game as it is stepped through.
    cue: Cue | None = None  # Said in place of any note.
    note: str | None = None  # Said while there is nothing else to say.
    clock: str | None = None  # For a game with no turn limit.
    progress: str | None = None  # Beside "Your turn".
    ratings: Mapping[int, RatingChange] = {}  # By seat.


class Addon:
    def add_to(self, added: Additions, sight: Sight, say: Words) -> Additions:
        """`added` is what the table and the earlier features have for it."""
        return added

    def before_start(self, sight: Sight, look: Look, note: str | None) -> Screen | None:
        """Shown in place of the table of a match that has not begun."""
        return None

    async def post(self, purpose: Purpose, sight: Sight, look: Look) -> Screen | None:
        """What a public message about the match should say now, if it is this feature's."""
        return None

    def ways_in(self, game: HostedGame, say: Words) -> list[Button]:
        """Other ways to play it, for the home screen. One that starts a game has the main tone."""
        return []

"""Starting a game's lesson: a set deal, which the member plays out against a script."""

from dataclasses import dataclass

from bot.common.caller import Caller
from bot.common.games import HostedGame
from bot.common.refusal import Refusal
from bot.table.service.computer import Computer
from bot.table.service.dealer import Dealer, Terms
from bot.table.service.matches import Matches
from bot.table.service.modes import Mode
from bot.table.service.store import MatchStore
from bot.table.service.table import Table
from engine.game import Level
from storage.models.match import Match, Status


class _Scripted(Mode):
    def moves_for(self, game: HostedGame, match: Match, pressed: str) -> list[str]:
        assert game.lesson is not None
        moves = game.lesson.moves_at(match.move_count)
        if moves[0] != pressed:
            raise Refusal("off-script")
        return moves


LESSON = _Scripted("lesson", ranked=False, repeatable=False, reminded=False, scripted=True)


@dataclass
class Lessons:
    _store: MatchStore
    _matches: Matches
    _dealer: Dealer
    _computer: Computer

    async def start(self, caller: Caller, game: HostedGame) -> Table:
        """From its first step, even if the caller had left it half way."""
        if (lesson := game.lesson) is None:
            raise Refusal("unknown")
        terms, opening = Terms(game, length=lesson.target), lesson.opening.split()
        cards = self._dealer.salted([lesson.deck.split()]).after(opening)
        table, is_new = await self._matches.start(
            caller, terms, LESSON, level=Level.EASY, private=True, cards=cards
        )

        async def rewound(table: Table) -> Table | None:
            is_open = table.match.status is Status.OPEN
            return await self._computer.play_on(table.rewound(len(opening))) if is_open else None

        # It is rewound and not replaced, so that its buttons on older messages still work.
        return table if is_new else (await self._store.apply(table, rewound)).table

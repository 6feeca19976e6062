"""What its buttons ask for."""

from typing import Annotated, Literal

from pydantic import Field

from bot.common.actions import Action, AtTable, Count, GameId, Move
from engine.game import Level


class Play(AtTable, verb="play"):
    """Plays this move, if the match is still at the `move_number` at which the button was shown."""

    is_move = True

    move_number: Count
    move: Move


class Pick(AtTable, verb="pick"):
    """Plays nothing. For a card with several moves, it shows the page of choices that has this one."""

    move_number: Count
    move: Move


class GoOn(AtTable, verb="go-on"):
    """Goes on to this deal from a pause before it, such as the count of the last deal."""

    deal: Count


class Show(AtTable, verb="show"):
    deal: Count = 0  # The one on show, in a game that pauses between deals.


class Resume(AtTable, verb="resume"): ...


class AskToResign(AtTable, verb="ask-resign"): ...


class Resign(AtTable, verb="resign"): ...


class Rematch(AtTable, verb="rematch"): ...


class PlayAgain(AtTable, verb="again"):
    """The same form and length, against the computer."""

    level: Level | Literal["auto"] = "auto"  # The server's.


class HandOver(AtTable, verb="hand-over"): ...


class OpenHand(AtTable, verb="hand"): ...


class Claim(AtTable, verb="claim"): ...


class StartGame(Action, verb="new"):
    game: GameId
    seats: Count = 0  # 0 is the game's first form.
    level: Level | Literal["auto"] = "auto"  # The server's.
    practice: bool = False


class OpenRules(Action, verb="rules"):
    game: GameId


class TableRules(AtTable, verb="table-rules"):
    """The rules, and under them the match's id and deck hash, for which a table has no room."""

    game: GameId
    deck_hash: Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]


class RulesPage(Action, verb="rules-page"):
    game: GameId
    page: Count

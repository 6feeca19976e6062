"""What a finished game offers next: a rematch and, after a member's first game, something else to try."""

from bot.common.screen import Button, Tone
from bot.common.words import Words
from bot.table import actions
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from engine.game import Level
from storage.models.match import Match, Status

LEVELS = list(Level)


def offers(sight: Sight, say: Words) -> list[Button]:
    match = sight.match
    if match.status is Status.OPEN:
        return []
    is_own = has_rematch(match) and not mode_of(match).shared
    rematch = [Button(say("button-rematch"), actions.Rematch(match=match.id), Tone.MAIN)] if is_own else []
    return [*rematch, *(_another_game(sight, say) if is_first_game(sight) else [])]


def has_rematch(match: Match) -> bool:
    return mode_of(match).repeatable and not match.has_erased_member


def is_first_game(sight: Sight) -> bool:
    return sight.match.newcomer and sight.match.status is Status.FINISHED and sight.seat is not None


def _another_game(sight: Sight, say: Words) -> list[Button]:
    match, mode = sight.match, mode_of(sight.match)
    if mode.shared:
        return [Button(say("button-play-computer"), actions.PlayAgain(match=match.id))]
    if match.level:
        has_won = match.winner == match.seats[sight.seat or 0].side
        step = LEVELS.index(match.level) + (1 if has_won else -1)
        if step not in range(len(LEVELS)):
            return []
        label = say("button-play-harder" if has_won else "button-play-easier")
        return [Button(label, actions.PlayAgain(match=match.id, level=LEVELS[step]), Tone.GOOD)]
    start = actions.StartGame(game=match.game, seats=len(match.seats), practice=mode.coached)
    return [] if mode.repeatable else [Button(say("button-play"), start, Tone.GOOD)]

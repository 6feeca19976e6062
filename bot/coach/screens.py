"""What the coach shows: its buttons on a table, the cards played, and a review."""

from bot.art.card_grid import card_grid
from bot.coach import actions
from bot.coach.service.reviews import EXACT_PLACES, Progress
from bot.common.games import HostedGame
from bot.common.screen import Button, Look, Screen, heading, lines, picture
from bot.common.words import Words
from bot.history.actions import GetRecord, Revisit
from bot.table.screens.addons import Additions, Addon
from bot.table.screens.registration import registration_of
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from storage.models.match import Status


class CoachAddon(Addon):
    def add_to(self, added: Additions, sight: Sight, say: Words) -> Additions:
        match, game = sight.match, registration_of(sight.game)
        if match.status is Status.OPEN:
            if not mode_of(match).coached:
                return added
            hint = Button(say("button-hint"), actions.Hint(match=match.id))
            played = Button(say("button-cards-played"), actions.CardsPlayed(match=match.id))
            undo = actions.TakeBack(match=match.id, move_number=match.move_number)
            take_back = Button(say("button-take-back"), undo, enabled=match.take_back_to is not None)
            aids = ([hint] if game.hint else []) + ([played] if game.played else [])
            return added._replace(aids=[*aids, take_back])
        review = [Button(say("button-review"), actions.Review(match=match.id))] if game.review else []
        is_secret = match.secret_until and match.changed_at < match.secret_until
        return added._replace(pages=[] if is_secret or mode_of(match).scripted else review, in_history=review)

    def ways_in(self, game: HostedGame, say: Words) -> list[Button]:
        return [Button(say("button-puzzle"), actions.OpenPuzzle())] if game.puzzles else []


def cards_played(sight: Sight, look: Look) -> Screen:
    game, name = registration_of(sight.game), look.say("button-cards-played")
    assert game.played is not None
    look = game.look(look)
    rows, summary, listed = game.played(sight.view, look)
    words = lines(summary, listed)
    grid = picture(look, lambda: card_grid(rows, name, summary, look.theme), words)
    return Screen(heading(name), grid, "" if grid else words)


def review(progress: Progress, sight: Sight, look: Look) -> Screen:
    game, match = registration_of(sight.game), sight.match
    assert game.report is not None
    screen = game.report(progress.found, sight, game.look(look))
    if not progress.found.is_complete:
        ahead = progress.ahead
        status = look.say("review-far-back" if ahead > EXACT_PLACES else "review-queued", ahead=ahead)
        # If the bot is killed meanwhile, nothing can edit this message again, but its button still works.
        again = Button(look.say("button-review-again"), actions.Review(match=match.id))
        return screen._replace(body=lines(screen.body, status), rows=[], top=[again], footnote="")
    extras = [
        Button(look.say("button-step-through"), Revisit(match=match.id, moves=0)),
        Button(look.say("button-record"), GetRecord(match=match.id)),
    ]
    return screen._replace(rows=[*screen.rows, extras])


def mistake_buttons(number: int, match_id: str, moves_before: int, say: Words) -> list[Button]:
    return [
        Button(say("button-position", number=number), Revisit(match=match_id, moves=moves_before)),
        Button(say("button-try-again", number=number), actions.TryAgain(match=match_id, moves=moves_before)),
    ]

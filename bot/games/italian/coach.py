"""What the hints and reviews of the games with Italian cards share. Each game has its own reasons."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot import art
from bot.coach.screens import mistake_buttons
from bot.common.screen import Look, Screen, bold, heading, lines, picture, small, unmarked
from bot.games.italian.cards import rank_key, suit_name
from bot.table.screens.cue import LONGEST_CUE
from bot.table.screens.registration import Advice
from bot.table.service.table import Sight
from engine.cards import Card
from engine.coach.advice import Hint, Reason
from engine.coach.review import Mistake, Review


class CoachWords(NamedTuple):
    """A game's own words for its coach."""

    explained: Callable[[Reason, str, Any, Look], str]  # A reason, for a move, in a view.
    name: Callable[[str, Sight, Look], str]  # Of a move, short enough to leave a hint room for its reason.
    label: Callable[[str, Look], str]  # Of a move, in full.
    moment: Callable[[int, Any, Look], str]  # The heading of the mistake with that number, in a view.
    position: Callable[[Any, Look], str]  # A view in one line.

    def advice(self, hint: Hint, sight: Sight, look: Look) -> Advice:
        name = self.name(hint.move, sight, look)
        reason = self.explained(hint.reason, hint.move, sight.view, look)
        if hint.remark:
            both = f"{reason} {self.explained(hint.remark, hint.move, sight.view, look)}"
            if len(unmarked(look.say("hint", move=name, reason=both))) <= LONGEST_CUE:
                reason = both
        return Advice(hint.move, name, reason)

    def report(self, found: Review, sight: Sight, look: Look) -> Screen:
        say, chances = look.say, found.chances
        head = heading(say("review-title", game=say(f"choice-{sight.match.game}")))
        if not found.decisions:
            return Screen(head, body=say("review-nothing"))
        figures = {"start": chances[0], "low": min(chances), "high": max(chances), "end": chances[-1]}
        curve = say("review-chances", **{name: round(100 * chance) for name, chance in figures.items()})
        marks = [mistake.decision for mistake in found.mistakes]
        numbered = list(enumerate(found.mistakes, 1))
        mistakes = [self._mistake(number, mistake, look) for number, mistake in numbered]
        clean = [say("review-clean", decisions=found.decisions)] if found.is_complete else []
        return Screen(
            head,
            picture(look, lambda: art.chance_chart(chances, marks, look.theme, say), curve),
            lines(None if look.pictures else curve, *mistakes or clean),
            [mistake_buttons(number, sight.match.id, one.moves_before, say) for number, one in numbered],
            small(say("review-method")),
        )

    def _mistake(self, number: int, mistake: Mistake, look: Look) -> str:
        say, view, left = look.say, mistake.view, mistake.chance - mistake.cost
        moves = {"played": self.label(mistake.played, look), "better": self.label(mistake.better, look)}
        return lines(
            bold(self.moment(number, view, look)),
            say("mistake", chance=round(100 * mistake.chance), other_chance=round(100 * left), **moves),
            self.explained(mistake.reason, mistake.better, view, look) if mistake.reason else None,
            small(self.position(view, look)),
        )


def the_card(card: Card, look: Look) -> str:
    """With its article, for the middle of a sentence."""
    return look.say("the-card", rank=rank_key(card, look), suit=suit_name(card.suit, look))

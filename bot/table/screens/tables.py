"""The table: a game's position, with what every game has around it.

With a picture, a table has as many lines and rows from its first press to its last, so that no button moves
under a quick thumb. Whatever comes and goes is said in the picture.
"""

from dataclasses import dataclass

from bot.common.names import MARKS_ONLY
from bot.common.screen import Look, Picture, Screen, bold, dotted, heading, lines, small
from bot.common.services import Services
from bot.common.words import Words
from bot.table.screens import captions, controls, next_steps
from bot.table.screens.addons import Additions, Addon
from bot.table.screens.cue import NO_FOCUS, Cue, Focus
from bot.table.screens.endings import caveat, cut_short, ending, title
from bot.table.screens.registration import Position, registration_of
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from storage.models.match import Status

# For this many moves, a member's first table says what to do.
GUIDED_MOVES = 3
# Names at a table for four are cut to this in alt text, which Discord limits to 1,024 characters.
ALT_NAME_WIDTH = 10


@dataclass
class TableScreens:
    _services: Services

    def table(
        self,
        sight: Sight,
        look: Look,
        *,
        note: str | None = None,
        hint: object = None,
        focus: Focus = NO_FOCUS,
    ) -> Screen:
        match, say, game = sight.match, look.say, registration_of(sight.game)
        if not match.has_begun:
            return next(filter(None, (addon.before_start(sight, look, note) for addon in self._addons)))
        added = self.additions(sight, say)
        # A note, as after a second tap, would otherwise take the place of a lesson's sentence.
        cue = added.cue or Cue(note or "")
        if hint and game.advice:
            advice = game.advice(hint, sight, game.look(look))
            said = say("hint", move=advice.name, reason=advice.reason)
            cue = Cue(said, advice.move)
        elif match.status is Status.OPEN:
            said = cue.text or controls.standing_note(sight, say) or added.note or _guide(sight, say)
            cue = cue._replace(text=said)
        else:
            said, cue = cue.text, Cue(cue.text or _ending_note(sight, added, say))
        position = game.position(sight, game.look(look), cue._replace(focus=focus))
        return _laid_out(sight, look, added, position, said, controls.of_table(sight, added, position, say))

    def resigning(self, sight: Sight, look: Look) -> Screen:
        """The table, with the question in place of its controls. It stays after an offer to a partner."""
        if sight.match.status is not Status.OPEN:
            return self.table(sight, look)
        added, question = self.additions(sight, look.say), controls.resign_question(sight, look.say)
        game = registration_of(sight.game)
        position = game.position(sight, game.look(look), Cue(question, binding=True))
        buttons = controls.while_resigning(sight, added, position, look.say)
        return _laid_out(sight, look, added, position, question, buttons)

    def additions(self, sight: Sight, say: Words) -> Additions:
        added = Additions(offers=next_steps.offers(sight, say))
        for addon in self._addons:
            added = addon.add_to(added, sight, say)
        return added

    @property
    def _addons(self) -> list[Addon]:
        return self._services.every(Addon)


def identity(match_id: str, deck_hash: str, say: Words) -> str:
    return small(dotted(say("match-id", id=match_id), say("deck-hash", deck_hash=deck_hash)))


def _laid_out(
    sight: Sight, look: Look, added: Additions, position: Position, said: str, buttons: controls.Buttons
) -> Screen:
    match, say = sight.match, look.say
    lacking = [small(line) for line in captions.limits(sight, look)]
    draw = position.draw if look.pictures else None
    width = ALT_NAME_WIDTH if draw and len(match.seats) > 2 else None
    outcome = None if match.status is Status.OPEN else ending(sight, added, say, width)
    words, facts = lines(position.described, outcome, said), identity(match.id, match.deck_hash, say)
    bare = Screen("", rows=buttons.rows, top=buttons.top, framed=False, captioned=bool(position.in_lines))
    if draw is None and not position.in_lines:
        clock = controls.clock(sight, added, say) if match.status is Status.OPEN else None
        body = lines(words, small(dotted(captions.unranked(match, say), clock)))
        return bare._replace(head=heading(title(match, say)), body=body, footnote=lines(*lacking, facts))
    if mode_of(match).coached:
        above, below = [captions.one_line(sight, added, say)], ""
    else:
        above, below = captions.two_lines(sight, added, say), captions.status(sight, added, say)
    drawn = Picture(draw(), lines(bold(title(match, say)), words, facts)) if draw else None
    head, body = lines(*map(small, above)), lines(*map(small, position.in_lines))
    return bare._replace(head=head, picture=drawn, body=body, footnote=lines(small(below), *lacking))


def _guide(sight: Sight, say: Words) -> str:
    match = sight.match
    if not match.newcomer or match.move_count >= GUIDED_MOVES:
        return ""
    return say("guide-duel" if sight.seat is None else f"guide-{match.game}")


def _ending_note(sight: Sight, added: Additions, say: Words) -> str:
    cause = None if sight.match.is_solitaire else cut_short(sight.match, say, MARKS_ONLY)
    return " ".join(filter(None, [cause, caveat(sight, added, say, MARKS_ONLY)]))

"""A position of Scopa or Scopone, from one seat's view: its picture, its words and its buttons.

A second tap must play nothing, even if it lands on the table that the first one brought. So a card's captures
are chosen a row below the hand, the count is left by a button above it, and a hand's last card is played
from a fourth place, which the next hand leaves empty.
"""

from dataclasses import replace

from bot.common.actions import Action
from bot.common.fitting import row_fits
from bot.common.screen import Button, Look, Tone
from bot.games.italian.cards import EMPTY_SLOT, SLOT_LETTERS, Namer, card_sign, slot_button
from bot.games.scopa import text
from bot.games.scopa.names import has_letters
from bot.games.scopa.picture import table_picture
from bot.games.scopa.scene import CHOICE_LETTERS, Choice, Scene
from bot.table.actions import GoOn, Pick, Play
from bot.table.screens.cue import Cue
from bot.table.screens.registration import Position
from bot.table.screens.text import in_lines
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from engine.cards import Card
from engine.scopa.state import HAND_SIZE
from storage.models.match import Match, Status

CARDS_IN_A_ROW = 5


def position(sight: Sight, look: Look, cue: Cue) -> Position:
    match, say = sight.match, look.say
    is_live = match.status is Status.OPEN
    if is_live and mode_of(match).coached and match.take_back_to is None:
        # A move taken back, or a position tried again: no deal has just ended.
        cue = cue._replace(focus=cue.focus._replace(deal=sight.view.deal.number))
    scene = replace(Scene.of(sight, say, cue), is_live=is_live, has_letters=has_letters(sight.view, look))
    pauses = scene.counted and not scene.over and not scene.is_watched
    onward = Button(say("button-next-deal"), GoOn(match=match.id, deal=scene.view.deal.number), Tone.GOOD)
    return Position(
        draw=lambda: table_picture(scene, look.theme),
        described=text.described(scene, match, look),
        moves=[] if pauses else _hand(scene, match, look),
        in_lines=() if look.pictures else in_lines(text.tellings(scene, look), 1 + scene.hand_is_tucked),
        first_row=CARDS_IN_A_ROW if scene.hand_is_tucked else None,
        choices=_choices(scene, scene.choice, match) if scene.choice else (),
        onward=onward if pauses else None,
        deal=scene.deal.number,
    )


def _hand(scene: Scene, match: Match, look: Look) -> list[Button]:
    slots = list(zip(SLOT_LETTERS, scene.slots, strict=False))
    if scene.hand_is_tucked:
        return [_narrow(_card_button(scene, match, look, *slot), scene, *slot) for slot in slots]
    held = [slot for slot in slots if slot[1] and not scene.over]
    if len(held) > 1:
        return [_card_button(scene, match, look, *slot) for slot in slots]
    empty = [_card_button(scene, match, look, letter, None) for letter, _ in slots[:HAND_SIZE]]
    last = (_card_button(scene, match, look, *slot) for slot in held)
    play = look.say("button-play")
    return [*empty, *(button._replace(label=play, spelled=button.emoji and play) for button in last)]


def _card_button(scene: Scene, match: Match, look: Look, letter: str, card: Card | None) -> Button:
    moves = [*map(str, scene.options.get(card, [card]))] if card else [f"empty-{letter}"]
    action = _pick(match, moves[0]) if len(moves) > 1 else _play(match, moves[0])
    enabled = card is not None and scene.allows(card) and not scene.choice
    singled_out = card is not None and card == scene.singled_out
    return slot_button(letter, card, action, look, enabled=enabled, singled_out=singled_out)


def _narrow(button: Button, scene: Scene, letter: str, card: Card | None) -> Button:
    if scene.has_letters:
        return button._replace(label=letter, emoji=None, spelled=None)
    return button._replace(label="", spelled=card_sign(card) if card else EMPTY_SLOT)


def _choices(scene: Scene, choice: Choice, match: Match) -> list[Button]:
    """Each says as much of its cards as the row has room for."""
    say, cue, page = scene.say, scene.cue, choice.page
    back = Button(say("button-other-card"), GoOn(match=match.id, deal=scene.view.deal.number))

    def button(letter: str, name: Namer | None) -> Button:
        if letter not in page:
            return Button(letter, _play(match, f"empty-{letter}"), enabled=False)
        move = str(page[letter])
        label = f"{letter}: {'+'.join(map(name, page[letter].taken))}" if name else letter
        tone = Tone.GOOD if move == cue.move else Tone.MAIN if cue.allows(move) else Tone.PLAIN
        return Button(label, _play(match, move), tone, cue.allows(move))

    if choice.following:
        # The same on every page, so that More stays under the finger.
        more = Button(say("button-more-captures"), _pick(match, str(choice.following)))
        return [back, *(button(letter, None) for letter in CHOICE_LETTERS), more]
    names: list[Namer | None] = [card_sign, lambda card: str(card.rank), None]
    return next(filter(row_fits, ([back, *(button(letter, name) for letter in page)] for name in names)))


def _play(match: Match, move: str) -> Action:
    return Play(match=match.id, move_number=match.move_number, move=move)


def _pick(match: Match, move: str) -> Action:
    return Pick(match=match.id, move_number=match.move_number, move=move)

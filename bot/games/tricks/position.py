"""A trick game's position, from one seat's view: its picture, its words and its buttons."""

from bot.common.screen import Button, Look, Tone
from bot.games.italian.cards import SLOT_LETTERS, slot_button
from bot.games.tricks.cards import cards_of
from bot.games.tricks.description import described
from bot.games.tricks.picture import TrickTable
from bot.games.tricks.scene import CARDS_IN_A_ROW, Scene
from bot.games.tricks.text import tellings
from bot.table.actions import Play
from bot.table.screens.cue import Cue
from bot.table.screens.registration import Position
from bot.table.screens.text import in_lines
from bot.table.service.table import Sight
from engine.cards import Card
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.deal import MARRIAGE_POINTS
from engine.tricks.view import View

RING = "💍"


def position(table: type[TrickTable], sight: Sight, look: Look, cue: Cue) -> Position:
    match, view = sight.match, sight.view
    scene = Scene.of(sight, look.say, cue)
    legal, slots = view.legal, zip(SLOT_LETTERS, view.hand, strict=False)
    moves = [_card_button(sight, look, cue, legal, *slot) for slot in slots]
    if scene.over and len(moves) > CARDS_IN_A_ROW:
        # The hand shrinks to one row of letters, because Rematch and its neighbours need the second.
        moves = [button._replace(label=button.label[0], emoji=None, spelled=None) for button in moves]
    rows = 2 if scene.hand_is_tucked else 1
    return Position(
        draw=lambda: table(scene, look.theme).png(),
        described=described(scene, match, look),
        moves=moves,
        declarations=_marriage_buttons(sight, cue, [move for move in legal if move in MARRIAGES]),
        in_lines=() if look.pictures else in_lines(tellings(scene, look), rows),
        first_row=CARDS_IN_A_ROW if scene.hand_is_tucked else None,
    )


def _card_button(
    sight: Sight, look: Look, cue: Cue, legal: tuple[str, ...], letter: str, card: Card | None
) -> Button:
    move = str(card) if card else f"empty-{letter}"
    enabled = move in legal and cue.allows(move)
    return slot_button(letter, card, _play(sight, move), look, enabled=enabled, singled_out=move == cue.move)


def _marriage_buttons(sight: Sight, cue: Cue, offered: list[str]) -> list[Button]:
    view: View = sight.view
    buttons = []
    for move in offered:
        slots = "+".join(sorted(SLOT_LETTERS[view.hand.index(card)] for card in cards_of(move)))
        label = f"{slots} +{MARRIAGE_POINTS}"
        emoji = RING if len(offered) == 1 else None
        # While a move is singled out, no other is green.
        tone = Tone.GOOD if cue.move in (None, move) else Tone.MAIN
        buttons.append(Button(label, _play(sight, move), tone, cue.allows(move), emoji))
    return sorted(buttons, key=lambda button: button.label)


def _play(sight: Sight, move: str) -> Play:
    return Play(match=sight.match.id, move_number=sight.match.move_number, move=move)

"""The picture of a Scopa or Scopone table. Everything has its place, so nothing moves between presses."""

from functools import partial
from typing import NamedTuple

from bot.art.atlas import Size
from bot.art.canvas import MIDDLE, Box, Canvas
from bot.art.stencils import Typeface
from bot.art.themes import GOLD, GREEN, INK, PAPER, THEMES
from bot.art.widgets import empty_table, frame, label, paragraph, place, ribbon, sign, spread, titled_panel
from bot.common.marks import SEAT_MARKS
from bot.common.screen import lines
from bot.games.italian.cards import SLOT_LETTERS
from bot.games.italian.panels import (
    FOOT,
    RIBBON_Y,
    TUCKED_HEIGHT,
    every_hand,
    finale,
    race_to_target,
    scoreboard,
    stock,
)
from bot.games.scopa import panels
from bot.games.scopa.count import count_sheet
from bot.games.scopa.names import holds_last_of_three, in_values
from bot.games.scopa.scene import CHOICE_LETTERS, RECENT_TURNS, Choice, Scene
from engine.scopa.moves import Move
from engine.scopa.state import HAND_SIZE

TURN_WIDTH = 232
COUNT_TURNS_Y, COUNT_RIBBON_Y = 107, 565


class Layout(NamedTuple):
    middle: Box  # The recent turns, and beside them the cards on the table.
    ribbon_y: int
    foot: Box
    standings: list[Box]


WHOLE = Layout(
    Box(6, 70, 714, 314),
    RIBBON_Y,
    FOOT._replace(right=456),
    [Box(462, top, 714, top + 38) for top in range(427, 594, 43)],
)
# A hand of ten needs the whole width, and its second row of buttons some of the height.
TUCKED = Layout(
    Box(6, 104, 714, 330),
    363,
    Box(6, 397, 714, TUCKED_HEIGHT - 2),
    [Box(left, 66, right, 100) for left, right in ((6, 174), (178, 346), (350, 546), (550, 714))],
)
STOCK = Box(462, 384, 714, 422)


def table_picture(scene: Scene, theme: str) -> bytes:
    canvas = empty_table(THEMES[theme], over=scene.over)
    if scene.counted:
        count_sheet(canvas, scene, scene.counted)
        for turn, x in zip(scene.recent, spread(RECENT_TURNS, TURN_WIDTH + 6), strict=True):
            panels.turn_played(canvas, scene.say, turn, Box.around(x, COUNT_TURNS_Y, TURN_WIDTH, 78))
        _ribbon(canvas, scene, COUNT_RIBBON_Y)
    elif scene.over:
        finale(canvas, scene, scene.tally(*scene.view.scores))
        _ribbon(canvas, scene, RIBBON_Y)
    else:
        _in_play(canvas, scene, TUCKED if scene.hand_is_tucked else WHOLE)
    dealer = scene.say("scopa-dealer", mark=SEAT_MARKS[scene.deal.dealer])
    scoreboard(canvas, partial(race_to_target, canvas, scene), scene.stage, dealer)
    return canvas.png(TUCKED_HEIGHT if scene.hand_is_tucked else None)


def _in_play(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    middle = layout.middle
    _recent_turns(canvas, scene, middle._replace(right=middle.left + TURN_WIDTH))
    _on_the_table(canvas, scene, middle._replace(left=middle.left + TURN_WIDTH + 8))
    _ribbon(canvas, scene, layout.ribbon_y)
    if layout is TUCKED or not scene.choice:
        panels.standings(canvas, scene.say, scene.deal.tally, layout.standings)
    if scene.choice:
        _choice(canvas, scene, scene.choice, layout.foot._replace(right=FOOT.right))
    elif layout is TUCKED:
        _hand_of_ten(canvas, scene, layout.foot)
    else:
        if scene.deal.opening:
            stock(canvas, scene.say, scene.deal.stock_size, STOCK)
        if scene.view.seat is None:
            every_hand(canvas, scene, layout.foot)
        else:
            _hand_of_three(canvas, scene, layout.foot)


def _ribbon(canvas: Canvas, scene: Scene, y: int) -> None:
    if scene.cue.text and (scene.cue.move or not scene.choice):
        ribbon(canvas, y, scene.cue.text, GOLD)
    elif scene.choice:
        ribbon(canvas, y, scene.prompt, GOLD)
    elif scene.view.over:
        ribbon(canvas, y, scene.news or scene.tally(*scene.view.scores), PAPER)
    elif not scene.over:
        usual = PAPER if scene.view.to_play or scene.counted else canvas.theme.panel
        colour = canvas.theme.rose if scene.fresh_scope and not scene.counted else usual
        ribbon(canvas, y, lines(scene.news, scene.prompt), colour)


def _recent_turns(canvas: Canvas, scene: Scene, box: Box) -> None:
    """The latest is the lowest. Before there is one, their place teaches the game."""
    if not scene.recent:
        titled_panel(canvas, box, scene.say("picture-goal"))
        paragraph(canvas, scene.say("scopa-goal"), box.x, box.y + 14, box.width - 16, 26)
    pitch = (box.height + 2) // RECENT_TURNS
    for turn, y in zip(scene.recent, spread(RECENT_TURNS, pitch, box.y), strict=False):
        panels.turn_played(canvas, scene.say, turn, Box.around(box.x, y, box.width, pitch - 2))


def _on_the_table(canvas: Canvas, scene: Scene, box: Box) -> None:
    """Each card has the letters of the buttons that would take it."""
    cards = scene.deal.table
    if scope := scene.fresh_scope:
        banner = box._replace(bottom=box.top + 76) if cards else Box.around(box.x, box.y, box.width, 120)
        text = f"{SEAT_MARKS[scope[-1].seat]} {scene.say('scopa-sweep')}"
        sign(canvas, banner.grown(-2), text, lit=True)
        box = box._replace(top=banner.bottom + 2)
    elif not cards:
        label(
            canvas, Box.around(box.x, box.y, 300, 48), scene.say("scopa-table-empty"), 28, canvas.theme.panel
        )
    size, places = panels.lay_out(canvas, cards, box, gap=12)
    takers = _takers(scene)
    for card, (x, y) in places.items():
        if letters := "".join(
            key for key, moves in takers.items() if any(card in one.taken for one in moves)
        ):
            # At the card's foot, or higher if the next row or the ribbon begins there.
            foot = y + size.height // 2 - (0 if size is Size.SMALL else 8)
            limit = min((row - size.height // 2 for _, row in places.values() if row > y), default=box.bottom)
            panels.badge(canvas, letters, x, min(foot, limit - panels.BADGE_HEIGHT // 2), GREEN)


def _takers(scene: Scene) -> dict[str, list[Move]]:
    if scene.choice:
        return {letter: [move] for letter, move in scene.choice.page.items()}
    # Ten letters would hide the table, and in Scopone no two cards on it have the same value.
    if len(scene.slots) > HAND_SIZE or holds_last_of_three(scene.view):
        return {}
    slots = zip(SLOT_LETTERS, scene.slots, strict=False)
    return {letter: scene.options[card] for letter, card in slots if card in scene.options}


def _hand_of_three(canvas: Canvas, scene: Scene, box: Box) -> None:
    y = box.top + Size.PLAIN.height // 2 + 2
    for letter, card, x in zip(SLOT_LETTERS, scene.slots, spread(HAND_SIZE, 151, box.x), strict=False):
        if card is None:
            canvas.panel(place(x, y, Size.PLAIN), canvas.theme.well, 9)
            continue
        moves, is_singled_out = scene.options.get(card), card == scene.singled_out
        if is_singled_out:
            frame(canvas, x, y, Size.PLAIN, GOLD)
        canvas.sprite(Size.PLAIN.of(card), x, y, dimmed=bool(moves) and not scene.allows(card))
        if moves:
            _would_take(canvas, scene, moves, Box(x - 72, box.bottom - 66, x + 72, box.bottom + 2))
        colour = GOLD if is_singled_out else GREEN if moves and moves[0].taken else canvas.theme.header
        if not holds_last_of_three(scene.view):
            panels.badge(canvas, letter, x + 52, box.top + 17, colour)
        if is_singled_out:
            canvas.sprite("star", x + 52, box.top + 50)


def _would_take(canvas: Canvas, scene: Scene, moves: list[Move], box: Box) -> None:
    say, taken = scene.say, moves[0].taken
    if not taken:
        label(canvas, box._replace(top=box.bottom - 44), say("scopa-would-lay"), 24, canvas.theme.header)
    elif scene.sweeps(moves[0]):
        canvas.panel(box, GOLD)
        canvas.text(say("scopa-sweep"), box.x, box.y, 42, INK, room=box.width - 12, face=Typeface.SCRIPT)
    else:
        canvas.panel(box, GREEN)
        if len(moves) > 1 or len(taken) <= 2:
            canvas.text(say("scopa-would-take"), box.x, box.top + 16, 26, INK)
            box = box._replace(top=box.top + 30)
        if len(moves) > 1:
            canvas.text(say("scopa-ways", ways=len(moves)), box.x, box.y - 2, 28, INK, room=box.width - 12)
        else:
            panels.lay_out(canvas, taken, box)


def _hand_of_ten(canvas: Canvas, scene: Scene, box: Box) -> None:
    y = box.top + Size.COMPACT.height // 2 + 1
    places = list(zip(SLOT_LETTERS, scene.slots, spread(len(scene.slots), 69, MIDDLE), strict=True))
    for _, card, x in places:
        if card is None:
            canvas.panel(Box.around(x, y, 62, Size.COMPACT.height), canvas.theme.well, 9)
    for letter, card, x in places:
        if card is None:
            continue
        moves = scene.options.get(card)
        if card == scene.singled_out:
            frame(canvas, x, y, Size.COMPACT, GOLD, 4)
        canvas.sprite(Size.COMPACT.of(card), x, y, dimmed=bool(moves) and not scene.allows(card))
        if card == scene.singled_out:
            canvas.sprite("star", x + 13, y + 2)
        if scene.has_letters:
            panels.badge(canvas, letter, x - 20, y + 2, canvas.theme.header)
        if moves and moves[0].taken:
            values = in_values(moves)
            text, colour = (
                (scene.say("scopa-sweep"), GOLD)
                if scene.sweeps(moves[0])
                else (values if "+" in values else f"» {values}", GREEN)
            )
            tab = Box(x - 39, box.bottom - 30, x + 28, box.bottom + 2)
            canvas.panel(tab, colour, 8)
            canvas.text(text, tab.x, tab.y, 28, INK, room=tab.width - 4)


def _choice(canvas: Canvas, scene: Scene, choice: Choice, box: Box) -> None:
    """The card, and a panel for each of its captures, in the order of their buttons."""
    panels.lay_out(canvas, [choice.card], box._replace(right=box.left + Size.PLAIN.width))
    canvas.text("»", box.left + Size.PLAIN.width + 12, box.y, 40, PAPER)
    room = box._replace(left=box.left + Size.PLAIN.width + 26)
    pitch = (room.width + 6) // len(choice.page if not choice.following else CHOICE_LETTERS)
    for (letter, move), left in zip(choice.page.items(), range(room.left, room.right, pitch), strict=False):
        panel, is_singled_out = room._replace(left=left, right=left + pitch - 6), str(move) == scene.cue.move
        canvas.panel(panel, GOLD if is_singled_out else canvas.theme.header)
        panels.lay_out(canvas, move.taken, panel._replace(top=panel.top + 36).grown(-1))
        panels.badge(canvas, letter, panel.x, panel.top + 19, GREEN)
        if is_singled_out:
            canvas.sprite("star", panel.x + 36, panel.top + 19)

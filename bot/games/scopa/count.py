"""The count at the end of a deal, with the primiera worked out card by card."""

from collections.abc import Sequence

from bot.art.atlas import Size
from bot.art.canvas import MIDDLE, Box, Canvas
from bot.art.lettering import write
from bot.art.themes import GOLD, PAPER
from bot.art.widgets import label, paragraph, place, sign, spread
from bot.games.scopa.scene import Scene
from engine.cards import Card, Suit
from engine.scopa.cards import PRIMIERA, SETTEBELLO
from engine.scopa.deal import Deal
from engine.scopa.tally import Tally, ahead, best_of_each_suit

LINES = ("scope", "cards", "coins", "settebello", "primiera")
SHEET = Box(6, 150, 714, 530)
DIRECTIONS = (-1, 1)  # From the middle, to each side's column.


def earned(tally: Tally, line: str, side: int) -> int:
    """The points that one line of the count gives a side."""
    return tally.scope[side] if line == "scope" else int(ahead(getattr(tally, line)) == side)


def count_sheet(canvas: Canvas, scene: Scene, deal: Deal) -> None:
    say, tally, theme = scene.say, deal.tally, canvas.theme
    canvas.panel(SHEET, theme.panel)
    for line, y in zip(LINES, range(SHEET.top + 24, SHEET.bottom, 41), strict=False):
        canvas.panel(Box.around(MIDDLE, y, SHEET.width - 12, 38), theme.well, 10)
        canvas.text(say(f"scopa-{line}"), MIDDLE, y, 30, PAPER, room=170)
        for side, direction in enumerate(DIRECTIONS):
            figure, points = getattr(tally, line)[side], earned(tally, line, side)
            if line == "settebello" and figure:
                canvas.sprite(Size.CHIP.of(SETTEBELLO), MIDDLE + 140 * direction, y)
            else:
                shown = "–" if line == "settebello" else figure
                canvas.text(shown, MIDDLE + 140 * direction, y, 34, GOLD if points else theme.muted)
            if points:
                label(canvas, Box.around(MIDDLE + 280 * direction, y, 76, 32), f"+{points}", 30, GOLD)
    for side, direction in enumerate(DIRECTIONS):
        primiera_cards(canvas, deal.pile(side), MIDDLE + 224 * direction, 398)
        total = Box.around(MIDDLE + 274 * direction, 497, 148, 54)
        label(canvas, total, f"{scene.marks(side)} +{tally.points[side]}", 42, theme.header)
    paragraph(canvas, say("scopa-best-of-each-suit"), MIDDLE, 410, room=200, size=24)
    if scene.over:
        sign(canvas, Box.around(MIDDLE, 496, 388, 64), scene.headline, lit=scene.is_celebrated, size=46)
    else:
        write(canvas, say("scopa-points-of-deal", deal=deal.number), MIDDLE, 497, 32, GOLD, room=380)


def primiera_cards(canvas: Canvas, pile: Sequence[Card], centre: int, y: int) -> None:
    """The best card of each suit, over what it counts."""
    best, columns = best_of_each_suit(pile), spread(len(Suit), 60, centre)
    for suit, x in zip(Suit, columns, strict=True):
        if card := best.get(suit):
            canvas.sprite(Size.SMALL.of(card), x, y)
        else:
            canvas.panel(place(x, y, Size.SMALL), canvas.theme.well, 6)
            canvas.sprite(f"suit/{suit}", x, y, dimmed=True)
        canvas.text(PRIMIERA[card.rank] if card else "×", x, y + 53, 28, PAPER)
    for x in columns[1:]:
        canvas.text("+", x - 30, y + 53, 26, canvas.theme.muted)

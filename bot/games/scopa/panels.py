"""The pieces of Scopa's pictures, each drawn into the box that it is given."""

from collections.abc import Sequence
from math import ceil

from bot.art.atlas import Size
from bot.art.canvas import Box, Canvas, Point
from bot.art.lettering import length
from bot.art.themes import GOLD, PAPER, SIDE_COLOURS, Colour
from bot.art.widgets import label, mark, pen_for, spread
from bot.common.words import Words
from engine.cards import Card
from engine.scopa.deal import Turn
from engine.scopa.tally import Tally, ahead

SIZES = (Size.PLAIN, Size.COMPACT, Size.SMALL, Size.CHIP)
GAP = 4
BADGE_HEIGHT = 30
STANDINGS = ("cards", "coins", "settebello", "scope")


def lay_out(
    canvas: Canvas, cards: Sequence[Card], box: Box, gap: int = GAP
) -> tuple[Size, dict[Card, Point]]:
    """Lays the cards out in their order, as large as they fit, and says where."""
    for size in SIZES:
        rows = ceil(len(cards) / max(1, (box.width + gap) // (size.width + gap)))
        # A row may hide the foot of the one above, if its cards have a picture to spare.
        overlap = size.height // 5 if size is Size.COMPACT else 0
        if size.width <= box.width and rows * (size.height - overlap) + overlap <= box.height:
            break
    places, across = {}, ceil(len(cards) / max(1, rows))
    pitch = min(size.height + gap, (box.height - size.height) // max(1, rows - 1))
    for row, y in enumerate(spread(rows, pitch, box.y)):
        some = cards[row * across :][:across]
        for card, x in zip(some, spread(len(some), size.width + gap, box.x), strict=True):
            canvas.sprite(size.of(card), x, y)
            places[card] = x, y
    return size, places


def badge(canvas: Canvas, letters: str, x: int, y: int, colour: Colour) -> None:
    label(canvas, Box.around(x, y, max(32, length(letters, 26) + 16), BADGE_HEIGHT), letters, 26, colour)


def turn_played(canvas: Canvas, say: Words, turn: Turn, box: Box) -> None:
    """Who played what, and what it took. A scopa is gold."""
    colour, rest = GOLD if turn.scopa else canvas.theme.panel, box._replace(left=box.left + 110)
    canvas.panel(box, colour, 10)
    mark(canvas, turn.seat, box.left + 18, box.y)
    canvas.sprite(Size.SMALL.of(turn.move.card), box.left + 62, box.y)
    if turn.move.taken:
        canvas.text("»", box.left + 99, box.y - 2, 30, pen_for(colour))
        lay_out(canvas, turn.move.taken, rest, gap=2)
    else:
        canvas.text(say("scopa-laid"), rest.x - 10, box.y, 26, canvas.theme.muted, room=rest.width)


def standings(canvas: Canvas, say: Words, tally: Tally, boxes: Sequence[Box]) -> None:
    """Each side's figure is on its side of the header, and in its colour while it is ahead."""
    for name, box in zip(STANDINGS, boxes, strict=True):
        canvas.piece(_standing, box, say(f"scopa-{name}"), getattr(tally, name))


def _standing(canvas: Canvas, box: Box, title: str, counts: tuple[int, ...]) -> None:
    canvas.panel(box, canvas.theme.header, box.height // 2)
    canvas.text(title, box.x, box.y, 26, canvas.theme.muted, room=box.width - 84)
    for side, x in enumerate((box.left + 22, box.right - 22)):
        if ahead(counts) == side:
            canvas.panel(Box.around(x, box.y, 40, box.height - 4), SIDE_COLOURS[side], box.height // 2)
        canvas.text(counts[side], x, box.y, 28, PAPER)

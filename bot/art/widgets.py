"""The pieces that pictures share: header, ribbon, labels and card places."""

from functools import cache

from bot.art.atlas import Size
from bot.art.canvas import MIDDLE, WIDTH, Box, Canvas
from bot.art.lettering import ICON_ROOM, balanced, legible, write
from bot.art.stencils import Typeface
from bot.art.themes import GOLD, GREEN, INK, PAPER, Colour, Theme

MARGIN = 12
TRIM_HEIGHT = 16
RAIL_HEIGHT = 84
TITLE_HEIGHT = 72
RIBBON_HEIGHT = 60
# With its names and buttons, a table then fits 480 px on a phone.
TABLE_HEIGHT = 600


def spread(count: int, pitch: int, centre: int = MIDDLE) -> list[int]:
    """The centres of a row of evenly spaced things."""
    return [centre + pitch * (2 * place - count + 1) // 2 for place in range(count)]


def header(canvas: Canvas, height: int) -> None:
    """The header hides the upper part of its trim."""
    canvas.sprite("trim", MIDDLE, height + 2)
    canvas.fill(Box(0, 0, WIDTH, height), canvas.theme.header)


def empty_table(theme: Theme, *, over: bool) -> Canvas:
    return _empty_table(theme, over).copy()


@cache
def _empty_table(theme: Theme, over: bool) -> Canvas:
    canvas = Canvas(theme, TABLE_HEIGHT, "rays" if over else "cloth")
    canvas.sprite("rail", MIDDLE, TABLE_HEIGHT - RAIL_HEIGHT // 2)
    return canvas


def titled_page(theme: Theme, height: int, title: str) -> Canvas:
    canvas = Canvas(theme, height)
    header(canvas, TITLE_HEIGHT)
    canvas.text(title, MIDDLE, TITLE_HEIGHT // 2, 44, GOLD, room=WIDTH - 4 * MARGIN, face=Typeface.SCRIPT)
    return canvas


def pen_for(surface: Colour) -> Colour:
    return INK if surface in (GOLD, GREEN, PAPER) else PAPER


def mark(canvas: Canvas, seat: int, x: int, y: int) -> None:
    canvas.sprite(f"seat-{seat}", x, y)


def label(canvas: Canvas, box: Box, text: object, size: int, colour: Colour, icon: str | None = None) -> None:
    """A line of text on a pill, after an icon if there is one."""
    canvas.piece(_label, box, str(text), size, colour, icon)


def _label(canvas: Canvas, box: Box, text: str, size: int, colour: Colour, icon: str | None) -> None:
    canvas.panel(box, colour, box.height // 2)
    write(canvas, text, box.x, box.y, size, pen_for(colour), room=box.width - box.height // 2, icon=icon)


def paragraph(canvas: Canvas, text: str, x: int, y: int, room: int, size: int = 28) -> None:
    lines = text.splitlines()
    for line, line_y in zip(lines, spread(len(lines), size + 6, y), strict=True):
        if line:
            canvas.text(line, x, line_y, size, room=room)


def ribbon(canvas: Canvas, y: int, text: str, colour: Colour, icon: str | None = None) -> None:
    """What is happening, on one line or two. Its room is the same whatever it says."""
    box = Box.around(MIDDLE, y, WIDTH - 2 * MARGIN, RIBBON_HEIGHT)
    canvas.panel(box, colour, 20)
    text, room = legible(text), box.width - 2 * MARGIN
    lines = text.splitlines() if "\n" in text else balanced(text, 27, room - ICON_ROOM * bool(icon))
    for line, line_y in zip(lines, spread(len(lines), 27, y), strict=True):
        size, shown = (30, icon) if len(lines) == 1 else (25, None)
        write(canvas, line, MIDDLE, line_y, size, pen_for(colour), room=room, icon=shown)


def titled_panel(canvas: Canvas, box: Box, title: str, colour: Colour | None = None) -> None:
    """With a colour, it marks an event such as a marriage: it gets a border, and a title in script."""
    canvas.piece(_titled_panel, box, title, colour)


def _titled_panel(canvas: Canvas, box: Box, title: str, colour: Colour | None) -> None:
    room = box.width - MARGIN
    if colour is None:
        canvas.panel(box, canvas.theme.panel)
        canvas.text(title, box.x, box.top + 19, 24, canvas.theme.muted, room=room)
    else:
        canvas.panel(box.grown(3), PAPER, 17)
        canvas.panel(box, colour)
        canvas.text(title, box.x, box.top + 21, 28, pen_for(colour), room=room, face=Typeface.SCRIPT)


def sign(canvas: Canvas, box: Box, text: str, *, lit: bool, size: int = 62) -> None:
    """A large banner, for the result of a game or for a scopa."""
    canvas.panel(box, GOLD if lit else canvas.theme.muted, 26)
    canvas.panel(box.grown(-5), canvas.theme.rose if lit else canvas.theme.header, 21)
    write(canvas, text, box.x, box.y, size, PAPER, room=box.width - 48, face=Typeface.SCRIPT)


def place(x: int, y: int, size: Size) -> Box:
    return Box.around(x, y, size.width, size.height)


def frame(canvas: Canvas, x: int, y: int, size: Size, colour: Colour, width: int = 5) -> None:
    """A coloured edge for the card about to be put here."""
    canvas.panel(place(x, y, size).grown(width), colour, size.width // 11 + width)

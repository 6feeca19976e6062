"""Reading the cards in a picture."""

from functools import cache
from io import BytesIO

from PIL import Image

from bot.art.atlas import Size, atlas_of
from bot.art.themes import THEMES
from engine.cards import PACK


def faces_in(png, theme="happy-days"):
    """The cards of which the rank and the suit can be seen, found by their pixels."""
    image = Image.open(BytesIO(png))
    pixels, found = image.tobytes(), set()
    for card, rows, probe in _corners(theme):
        at = -1
        while (at := pixels.find(rows[probe], at + 1)) >= 0:
            top = at - probe * image.width
            if all(pixels.startswith(row, top + y * image.width) for y, row in enumerate(rows)):
                found.add(card)
    return found


@cache
def _corners(theme):
    """Of each card in each size: the rows of its corner, and which has the most colours."""
    sprites, corners = atlas_of(THEMES[theme]).sprites, []
    for size in Size:
        for card in PACK:
            corner = sprites[size.of(card)].pixels[5 : 66 if size is Size.SMALL else 26, 5 : size.width - 8]
            rows = [row.tobytes() for row in corner]
            corners.append((card, rows, max(range(len(rows)), key=lambda y: len(set(rows[y])))))
    return corners

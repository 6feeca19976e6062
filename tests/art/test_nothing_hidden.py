"""Whatever is written on a picture can still be read when the picture is finished."""

import numpy as np
import pytest

from bot.art import rules_picture
from bot.art.atlas import CLEAR
from bot.art.canvas import Canvas
from bot.common.words import words_for
from tools.art_workshop.scenes import gallery

MARGIN = 200  # Around a picture, so that what falls outside it can be looked up too.
MOST_LOST = 0.01  # Of a line's pixels, since the soft edges of neighbours may touch.


@pytest.fixture
def hidden(monkeypatch):
    """The lines that were cropped, or covered by something drawn later."""
    text, stamp, png = Canvas.text, Canvas._stamp, Canvas.png
    stamped, written, found = [], [], []

    def stamping(canvas, sprite, x, y):
        stamped.append((sprite.pixels, x, y))
        stamp(canvas, sprite, x, y)

    def writing(canvas, line, *arguments, **options):
        text(canvas, line, *arguments, **options)
        written.append((line, *stamped[-1]))

    def finishing(canvas, height=None):
        finished = np.pad(canvas._pixels[:height], MARGIN, constant_values=CLEAR)
        while written:
            line, pixels, x, y = written.pop()
            (rows, columns), inked = pixels.shape, pixels != CLEAR
            seen = finished[MARGIN + y - rows // 2 :, MARGIN + x - columns // 2 :][:rows, :columns]
            if (seen != pixels)[inked].mean() > MOST_LOST:
                found.append(line)
        return png(canvas, height)

    monkeypatch.setattr(Canvas, "_stamp", stamping)
    monkeypatch.setattr(Canvas, "text", writing)
    monkeypatch.setattr(Canvas, "png", finishing)
    # What comes from a cache would not be seen being written.
    monkeypatch.setattr(Canvas, "piece", lambda canvas, draw, *arguments: draw(canvas, *arguments))
    rules_picture.cache_clear()
    return found


def test_no_line_of_any_kind_of_picture_is_cropped_or_covered(hidden):
    for name, _ in gallery("happy-days", words_for("it")):
        assert not hidden, name

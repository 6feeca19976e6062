"""The frame of a rules page's illustration."""

from collections.abc import Callable
from functools import lru_cache

from bot.art.canvas import Canvas
from bot.art.themes import THEMES
from bot.art.widgets import titled_page
from bot.common.words import Words

HEIGHT = 600
PAGE_RIBBON_Y = HEIGHT - 34

Illustration = Callable[[Canvas, Words], None]


@lru_cache(maxsize=64)
def rules_picture(page: str, illustrate: Illustration, theme: str, say: Words) -> bytes:
    canvas = titled_page(THEMES[theme], HEIGHT, say(f"picture-rules-{page}"))
    illustrate(canvas, say)
    return canvas.png()

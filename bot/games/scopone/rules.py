"""Scopone's rules pages: its own deal, and then Scopa's."""

from bot.art.canvas import MIDDLE, Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y
from bot.art.themes import GOLD
from bot.art.widgets import paragraph, ribbon
from bot.common.words import Words
from bot.games.scopa.panels import lay_out
from bot.games.scopa.rules import SHARED_PAGES, cards
from engine.scopa.state import STANDARD_TARGET


def _deal(canvas: Canvas, say: Words) -> None:
    canvas.panel(Box(12, 92, 708, 526), canvas.theme.panel)
    lay_out(canvas, cards("1B 2D 3C 3S 5B 6C 7D 7S 9C 10B"), Box(60, 100, 660, 436), gap=8)
    paragraph(canvas, say("scopone-art-deal"), MIDDLE, 480, room=660, size=32)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-race", target=STANDARD_TARGET), GOLD)


PAGES = {"scopone-deal": _deal, **SHARED_PAGES}

"""The illustrations of Briscola's rules pages."""

from bot.art.atlas import Size
from bot.art.canvas import Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y, Illustration
from bot.art.themes import GOLD
from bot.art.widgets import frame, paragraph, ribbon, spread
from bot.common.words import Words
from bot.games.tricks.rules import order_and_points, partners, tricks
from engine.briscola.state import POINTS_TO_WIN_A_DEAL


def _deal(canvas: Canvas, say: Words) -> None:
    canvas.panel(Box(12, 92, 708, 304), canvas.theme.panel)
    for x in (88, 96, 104):
        canvas.sprite(Size.LARGE.of("back"), x, 198)
    frame(canvas, 232, 198, Size.LARGE, GOLD, 4)
    canvas.sprite(Size.LARGE.of("7C"), 232, 198)
    paragraph(canvas, say("picture-lesson-face-up"), 506, 198, room=380, size=34)
    canvas.panel(Box(12, 314, 708, 526), canvas.theme.panel)
    for card, x in zip(("1D", "4C", "9B"), spread(3, 136, 224), strict=True):
        canvas.sprite(Size.LARGE.of(card), x, 420)
    paragraph(canvas, say("picture-lesson-hand"), 566, 420, room=264, size=34)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-lesson-deal", points=POINTS_TO_WIN_A_DEAL), GOLD)


PAGES: dict[str, Illustration] = {
    "briscola-cards": order_and_points,
    "briscola-deal": _deal,
    "briscola-tricks": tricks,
    "briscola-partners": partners,
}

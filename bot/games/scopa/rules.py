"""The illustrations of the rules pages of Scopa. Scopone has all but the first."""

from bot.art.atlas import Size
from bot.art.canvas import MIDDLE, Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y, Illustration
from bot.art.themes import GOLD, GREEN, PAPER
from bot.art.widgets import frame, label, paragraph, ribbon, sign, spread
from bot.common.words import Words
from bot.games.scopa.panels import lay_out
from engine.cards import CARDS, Card, Suit
from engine.scopa.cards import PRIMIERA
from engine.scopa.moves import captures
from engine.scopa.state import STANDARD_TARGET
from engine.scopa.tally import primiera

UPPER, LOWER = Box(12, 92, 708, 304), Box(12, 314, 708, 526)


def cards(codes: str) -> list[Card]:
    return [CARDS[code] for code in codes.split()]


def _deal(canvas: Canvas, say: Words) -> None:
    for box, codes, words in (
        (UPPER, "4S 10C 1B 3D", say("scopa-art-table")),
        (LOWER, "7D 9B 5C", say("scopa-art-hand")),
    ):
        canvas.panel(box, canvas.theme.panel)
        lay_out(canvas, cards(codes), box._replace(left=20, right=480), gap=10)
        paragraph(canvas, words, 592, box.y, room=210, size=34)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-race", target=STANDARD_TARGET), GOLD)


def _taking(canvas: Canvas, say: Words) -> None:
    examples = {
        say("scopa-art-sum"): "7D 3C 10B 4S",
        say("scopa-art-equal"): "5B 2D 5S 3B",
        say("scopa-art-laid"): "6C 9S 1D 4B",
    }
    for (words, codes), y in zip(examples.items(), spread(3, 146, 308), strict=True):
        played, *table = cards(codes)
        taken = next(iter(captures(played.rank, table)), ())
        canvas.panel(Box.around(MIDDLE, y, 696, 140), canvas.theme.panel)
        canvas.sprite(Size.COMPACT.of(played), 64, y)
        canvas.text("»", 126, y, 44, PAPER)
        for card, x in zip(table, spread(3, 94, 286), strict=True):
            if card in taken:
                frame(canvas, x, y, Size.COMPACT, GREEN)
            canvas.sprite(Size.COMPACT.of(card), x, y, dimmed=card not in taken)
        paragraph(canvas, words, 568, y, room=264, size=30)
    ribbon(canvas, PAGE_RIBBON_Y, say("scopa-art-must-take"), GOLD)


def _sweep(canvas: Canvas, say: Words) -> None:
    canvas.panel(UPPER, canvas.theme.panel)
    lay_out(canvas, cards("9D"), UPPER._replace(left=80, right=200))
    canvas.text("»", 232, UPPER.y, 56, PAPER)
    lay_out(canvas, cards("2C 3B 4S"), UPPER._replace(left=270, right=640), gap=10)
    sign(canvas, Box.around(MIDDLE, 366, 440, 100), f"{say('scopa-sweep')} +1", lit=True)
    canvas.panel(LOWER._replace(top=428), canvas.theme.panel)
    paragraph(canvas, say("scopa-art-sweep"), MIDDLE, 477, room=660, size=32)
    ribbon(canvas, PAGE_RIBBON_Y, say("scopa-art-sweep-open"), GOLD)


def _count(canvas: Canvas, say: Words) -> None:
    points = {"cards": "4B 9S 2C", "coins": "2D 5D 10D", "settebello": "7D", "primiera": "7S 6C 1B 7D"}
    boxes = [Box.around(x, row.y, 342, row.height) for row in (UPPER, LOWER) for x in spread(2, 354)]
    for (point, codes), box in zip(points.items(), boxes, strict=True):
        canvas.panel(box, canvas.theme.panel)
        label(canvas, Box.around(box.x, box.top + 26, 260, 40), f"{say(f'scopa-{point}')} +1", 32, GOLD)
        lay_out(canvas, cards(codes), box._replace(top=box.top + 50, bottom=box.bottom - 38))
        canvas.text(say(f"scopa-art-{point}"), box.x, box.bottom - 21, 26, room=box.width - 16)
    ribbon(canvas, PAGE_RIBBON_Y, say("scopa-art-each-scopa"), GOLD)


def _primiera(canvas: Canvas, say: Words) -> None:
    canvas.panel(UPPER, canvas.theme.panel)
    ranks = list(PRIMIERA)[:8]
    for rank, x in zip(ranks, spread(len(ranks), 86), strict=True):
        canvas.sprite(Size.COMPACT.of(Card(rank, Suit.CUPS)), x, 166)
        label(canvas, Box.around(x, 256, 72, 42), PRIMIERA[rank], 34, GOLD)
    canvas.text(say("scopa-art-courts"), 700, 290, 22, canvas.theme.muted, align="right")
    canvas.panel(LOWER, canvas.theme.panel)
    best = cards("7D 6S 7C 1B")
    for card, x in zip(best, spread(len(best), 116, 260), strict=True):
        canvas.sprite(Size.PLAIN.of(card), x, 400)
        canvas.text(PRIMIERA[card.rank], x, 502, 34, GOLD)
    canvas.text(f"= {primiera(best)}", 594, 410, 72, GOLD)
    ribbon(canvas, PAGE_RIBBON_Y, say("scopa-art-primiera-sum"), GOLD)


SHARED_PAGES: dict[str, Illustration] = {
    "scopa-taking": _taking,
    "scopa-sweep": _sweep,
    "scopa-count": _count,
    "scopa-primiera": _primiera,
}
PAGES = {"scopa-deal": _deal, **SHARED_PAGES}

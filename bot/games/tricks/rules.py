"""The illustrations that the rules of both trick games use."""

from bot.art.atlas import Size
from bot.art.canvas import Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y
from bot.art.themes import GOLD, PAPER
from bot.art.widgets import frame, label, paragraph, ribbon, spread
from bot.common.marks import SEAT_MARKS
from bot.common.words import Words
from engine.cards import CARDS, RANKS_WEAKEST_FIRST, Card, Suit
from engine.tricks.deal import strongest


def order_and_points(canvas: Canvas, say: Words) -> None:
    cards = [Card(rank, Suit.CUPS) for rank in reversed(RANKS_WEAKEST_FIRST)]
    for card, x in zip(cards[:5], spread(5, 140), strict=True):
        canvas.sprite(Size.LARGE.of(card), x, 198)
        label(canvas, Box.around(x, 320, 128, 36), say("picture-points", points=card.points), 26, GOLD)
    canvas.panel(Box(12, 354, 708, 526), canvas.theme.panel)
    for card, x in zip(cards[5:], spread(5, 104, 282), strict=True):
        canvas.sprite(Size.MEDIUM.of(card), x, 440)
    canvas.text(say("picture-points", points=0), 622, 440, 34, room=150)
    for suit, x in zip(Suit, spread(4, 176), strict=True):
        name = say(f"suit-{suit.name.lower()}")
        label(canvas, Box.around(x, PAGE_RIBBON_Y - 4, 168, 48), name, 28, PAPER, f"suit/{suit}")


def tricks(canvas: Canvas, say: Words) -> None:
    examples = {"stronger": ("10D", "3D"), "other-suit": ("4B", "1S"), "briscola": ("1D", "2C")}
    for (lesson, codes), centre in zip(examples.items(), spread(3, 236), strict=True):
        led, answer = (CARDS[code] for code in codes)
        winner = answer if answer.beats(led, Suit.CUPS) else led
        canvas.panel(Box.around(centre, 316, 224, 432), canvas.theme.panel)
        for card, role, x in zip((led, answer), ("led", "answer"), spread(2, 108, centre), strict=True):
            canvas.text(say(f"picture-{role}"), x, 128, 24, canvas.theme.muted, room=100)
            if card == winner:
                frame(canvas, x, 226, Size.MEDIUM, GOLD)
                label(canvas, Box.around(x, 330, 96, 40), f"+{led.points + answer.points}", 32, GOLD)
            canvas.sprite(Size.MEDIUM.of(card), x, 226)
        paragraph(canvas, say(f"picture-lesson-{lesson}"), centre, 440, room=208)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-example-briscola"), PAPER, f"suit/{Suit.CUPS}")


def partners(canvas: Canvas, say: Words) -> None:
    cards = [CARDS[code] for code in ("10D", "1D", "2C", "5S")]
    places = ((204, 420), (324, 310), (204, 200), (84, 310))
    canvas.panel(Box(12, 92, 396, 528), canvas.theme.panel)
    for seat, (card, (x, y)) in enumerate(zip(cards, places, strict=True)):
        if card == strongest(cards, Suit.CUPS):
            frame(canvas, x, y, Size.MEDIUM, GOLD)
        canvas.sprite(Size.MEDIUM.of(card), x, y)
        who = say("picture-seat", who=("you", "them", "partner", "them")[seat])
        pill = Box.around(x, y + (90 if seat == 0 else -92), 124, 32)
        label(canvas, pill, f"{SEAT_MARKS[seat]} {who}", 24, canvas.theme.header)
    canvas.panel(Box(406, 92, 708, 528), canvas.theme.panel)
    paragraph(canvas, say("picture-lesson-partners"), 557, 310, room=280, size=34)
    example = say("picture-example-partners", points=sum(card.points for card in cards))
    ribbon(canvas, PAGE_RIBBON_Y, example, PAPER, f"suit/{Suit.CUPS}")

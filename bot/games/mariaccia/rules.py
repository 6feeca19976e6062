"""The illustrations of Mariaccia's rules pages."""

from bot.art.atlas import Size
from bot.art.canvas import Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y, Illustration
from bot.art.themes import GOLD
from bot.art.widgets import frame, label, mark, ribbon, spread, titled_panel
from bot.common.words import Words
from bot.games.italian.panels import race
from bot.games.tricks.rules import order_and_points, partners, tricks
from engine.mariaccia.cards import CARDS, COUPLES
from engine.mariaccia.state import STANDARD_TARGET
from engine.tricks.deal import MARRIAGE_POINTS


def _marriages(canvas: Canvas, say: Words) -> None:
    corners = [(x, y) for y in (204, 424) for x in spread(2, 352)]
    for couple, (centre, y) in zip(COUPLES.values(), corners, strict=True):
        canvas.panel(Box.around(centre, y, 342, 212), canvas.theme.panel)
        for card, x in zip(couple, spread(2, 180, centre), strict=True):
            canvas.sprite(Size.LARGE.of(card), x, y)
        canvas.sprite("heart", centre, y - 18)
        canvas.text(f"+{MARRIAGE_POINTS}", centre, y + 18, 26, GOLD)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-lesson-marriage", points=MARRIAGE_POINTS), canvas.theme.rose)


def _ending(canvas: Canvas, say: Words) -> None:
    led, hand = CARDS["10S"], [CARDS[code] for code in ("1D", "5S", "7C", "3S", "8B")]
    canvas.panel(Box(12, 100, 708, 300), canvas.theme.panel)
    canvas.text(say("picture-led"), 78, 122, 24, canvas.theme.muted, room=120)
    canvas.sprite(Size.MEDIUM.of(led), 78, 216)
    canvas.text(say("picture-your-hand"), 432, 122, 24, canvas.theme.muted)
    for card, x in zip(hand, spread(5, 108, 432), strict=True):
        if card.suit is led.suit:
            frame(canvas, x, 216, Size.MEDIUM, GOLD)
        canvas.sprite(Size.MEDIUM.of(card), x, 216, dimmed=card.suit is not led.suit)
    canvas.panel(Box(12, 310, 708, 476), canvas.theme.panel)
    for index, duty in enumerate(say("picture-duties").splitlines()):
        y = 336 + 38 * index
        label(canvas, Box.around(46, y, 32, 32), index + 1, 24, GOLD)
        canvas.text(duty, 76, y, 28, align="left", room=616)
    canvas.panel(Box(12, 486, 708, 588), canvas.theme.header)
    canvas.text(say("picture-race", target=STANDARD_TARGET), 28, 537, 28, GOLD, align="left", room=230)
    for seat, share in enumerate((1, 0.7)):
        y = 517 + 40 * seat
        mark(canvas, seat, 290, y)
        race(canvas, Box(316, y - 12, 632, y + 12), seat, share)
    canvas.sprite("flag", 668, 537)


def _differences(canvas: Canvas, say: Words) -> None:
    emblems = {"briscola": ("back", "7C"), "mariaccia": ("10C", "9C")}
    for (game, cards), x in zip(emblems.items(), spread(2, 354), strict=True):
        box, ours = Box.around(x, 340, 340, 496), game == "mariaccia"
        titled_panel(canvas, box, say(f"choice-{game}"), canvas.theme.rose if ours else canvas.theme.panel)
        for card, card_x in zip(cards, spread(2, 140, x), strict=True):
            canvas.sprite(Size.LARGE.of(card), card_x, 238)
        if ours:
            canvas.sprite("hearts", x, 238)
        for line, y in zip(say(f"picture-differences-{game}").splitlines(), spread(4, 58, 464), strict=True):
            canvas.panel(Box.around(x, y, 328, 50), canvas.theme.header, 10)
            canvas.text(line, x, y, 27, room=316)


PAGES: dict[str, Illustration] = {
    "mariaccia-cards": order_and_points,
    "mariaccia-tricks": tricks,
    "mariaccia-marriages": _marriages,
    "mariaccia-ending": _ending,
    "mariaccia-differences": _differences,
    "mariaccia-partners": partners,
}

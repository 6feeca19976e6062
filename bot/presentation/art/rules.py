"""The illustrations of the rules pages."""

from collections.abc import Callable
from functools import lru_cache

from bot.presentation.art.atlas import Size, french
from bot.presentation.art.canvas import MIDDLE, Box, Canvas
from bot.presentation.art.furniture import frame, label, paragraph, ribbon, spread, titled_page
from bot.presentation.art.mariaccia_panels import race
from bot.presentation.art.mariaccia_scene import mark
from bot.presentation.art.solo21 import card_in_row
from bot.presentation.art.themes import GOLD, GREEN, PAPER, THEMES
from bot.presentation.words import Words
from engine.mariaccia.cards import CARDS, COUPLES, RANKS_WEAKEST_FIRST, Card, Suit
from engine.mariaccia.deal import MARRIAGE_POINTS
from engine.mariaccia.state import STANDARD_TARGET
from engine.solo21 import cards as french_pack
from engine.solo21.hand import ROW_LENGTH, Hand

HEIGHT = 600
RIBBON_Y = HEIGHT - 32


@lru_cache(maxsize=64)
def rules_picture(page: str, theme: str, say: Words) -> bytes:
    canvas = titled_page(THEMES[theme], HEIGHT, say(f"picture-rules-{page}"))
    RULES_PAGES[page](canvas, say)
    return canvas.png()


def _order_and_points(canvas: Canvas, say: Words) -> None:
    cards = [Card(rank, Suit.CUPS) for rank in reversed(RANKS_WEAKEST_FIRST)]
    for card, x in zip(cards[:5], spread(5, 140), strict=True):
        canvas.sprite(Size.LARGE.of(card), x, 198)
        label(canvas, Box.around(x, 320, 128, 36), say("picture-points", points=card.points), 26, GOLD)
    canvas.panel(Box(12, 354, 708, 526), canvas.theme.panel)
    for card, x in zip(cards[5:], spread(5, 104, 282), strict=True):
        canvas.sprite(Size.MEDIUM.of(card), x, 440)
    canvas.text(say("picture-points", points=0), 622, 440, 34, room=150)
    for suit, x in zip(Suit, spread(4, 176), strict=True):
        name = say("picture-suit", suit=suit.name.lower())
        label(canvas, Box.around(x, RIBBON_Y - 4, 168, 48), name, 28, PAPER, f"suit/{suit}")


def _tricks(canvas: Canvas, say: Words) -> None:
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
    ribbon(canvas, RIBBON_Y, say("picture-example-briscola"), PAPER, f"suit/{Suit.CUPS}")


def _marriages(canvas: Canvas, say: Words) -> None:
    corners = [(x, y) for y in (204, 424) for x in spread(2, 352)]
    for couple, (centre, y) in zip(COUPLES.values(), corners, strict=True):
        canvas.panel(Box.around(centre, y, 342, 212), canvas.theme.panel)
        for card, x in zip(couple, spread(2, 180, centre), strict=True):
            canvas.sprite(Size.LARGE.of(card), x, y)
        canvas.sprite("heart", centre, y - 18)
        canvas.text(f"+{MARRIAGE_POINTS}", centre, y + 18, 26, GOLD)
    ribbon(canvas, RIBBON_Y, say("picture-lesson-marriage", points=MARRIAGE_POINTS), canvas.theme.rose)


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
        canvas.sprite(mark(seat), 290, y)
        race(canvas, Box(316, y - 12, 632, y + 12), seat, share)
    canvas.sprite("flag", 668, 537)


def _values(canvas: Canvas, say: Words) -> None:
    for code, x in zip(("JOKER", "JC", "QH", "KD", "AS"), spread(5, 140), strict=True):
        card = french_pack.CARDS[code]
        canvas.sprite(Size.LARGE.of(french(card)), x, 198)
        label(canvas, Box.around(x, 326, 96, 46), card.value, 38, GOLD)
    canvas.panel(Box(12, 362, 708, 534), canvas.theme.panel)
    for number, x in zip(("2H", "3S", "4D", None, "9C", "10H"), spread(6, 112), strict=True):
        if number:
            canvas.sprite(Size.MEDIUM.of(french(number)), x, 448)
        else:
            canvas.text("…", x, 436, 64, canvas.theme.muted)
    ribbon(canvas, RIBBON_Y, say("picture-lesson-values"), PAPER)


def _one_hand(canvas: Canvas, say: Words) -> None:
    steps = (_hand("8H", "6S"), _hand("8H -", "6S 9D"), _hand("8H - QC", "6S 9D 3H"))
    for number, (hand, y) in enumerate(zip(steps, (178, 344, 510), strict=True), 1):
        canvas.panel(Box.around(MIDDLE, y, 696, 158), canvas.theme.panel)
        label(canvas, Box.around(46, y, 44, 44), number, 32, GOLD)
        paragraph(canvas, say(f"picture-step-{number}"), 222, y, room=284)
        for who, row, total, row_y in (
            ("opponent", hand.opponent, hand.opponent_total, y - 38),
            ("you", hand.player, hand.player_total, y + 38),
        ):
            name = say("picture-seat", who=who)
            canvas.text(name, 478, row_y, 22, canvas.theme.muted, align="right", room=104)
            for index, x in enumerate(spread(ROW_LENGTH, 56, 570)):
                if who == "you" and index == len(row):
                    canvas.sprite(Size.SMALL.of("next"), x, row_y)
                else:
                    card_in_row(canvas, row, index, x, row_y, Size.SMALL)
            canvas.text(total, 680, row_y, 34, GOLD)


def _scoring(canvas: Canvas, say: Words) -> None:
    hands = (
        _hand("8H KS", "6S"),
        _hand("9C - 10D", "4H 5S 7C"),
        _hand("7D -", "QS JH"),
        _hand("10S AH", "5D"),
    )
    for hand, y in zip(hands, spread(4, 124, 344), strict=True):
        canvas.panel(Box.around(MIDDLE, y, 696, 116), canvas.theme.panel)
        for who, row, total, centre in (
            ("you", hand.player, hand.player_total, 108),
            ("opponent", hand.opponent, hand.opponent_total, 296),
        ):
            canvas.text(f"{say('picture-seat', who=who)}: {total}", centre, y - 40, 24, room=168)
            for index, x in enumerate(spread(ROW_LENGTH, 56, centre)):
                card_in_row(canvas, row, index, x, y + 14, Size.SMALL)
        paragraph(canvas, say(f"picture-lesson-{hand.outcome}"), 502, y, room=216, size=25)
        label(
            canvas, Box.around(658, y, 80, 60), hand.points, 46, GREEN if hand.points else canvas.theme.well
        )


def _hand(player: str, opponent: str) -> Hand:
    """A hand written as text, with `-` for a skipped card."""
    cards = french_pack.CARDS
    return Hand(tuple(map(cards.get, player.split())), tuple(cards[code] for code in opponent.split()))


RULES_PAGES: dict[str, Callable[[Canvas, Words], None]] = {
    "mariaccia-cards": _order_and_points,
    "mariaccia-tricks": _tricks,
    "mariaccia-marriages": _marriages,
    "mariaccia-ending": _ending,
    "solo21-cards": _values,
    "solo21-hand": _one_hand,
    "solo21-scoring": _scoring,
}

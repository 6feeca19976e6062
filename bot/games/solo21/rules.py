"""The illustrations of Solo21's rules pages."""

from bot.art.atlas import Size, french
from bot.art.canvas import MIDDLE, Box, Canvas
from bot.art.rules import PAGE_RIBBON_Y, Illustration
from bot.art.themes import GOLD, GREEN, PAPER
from bot.art.widgets import label, paragraph, ribbon, spread
from bot.common.words import Words
from bot.games.solo21.picture import card_in_row
from engine.solo21.cards import CARDS
from engine.solo21.hand import ROW_LENGTH, Hand


def _values(canvas: Canvas, say: Words) -> None:
    for code, x in zip(("JOKER", "JC", "QH", "KD", "AS"), spread(5, 140), strict=True):
        card = CARDS[code]
        canvas.sprite(Size.LARGE.of(french(card)), x, 198)
        label(canvas, Box.around(x, 326, 96, 46), card.value, 38, GOLD)
    canvas.panel(Box(12, 362, 708, 534), canvas.theme.panel)
    for number, x in zip(("2H", "3S", "4D", None, "9C", "10H"), spread(6, 112), strict=True):
        if number:
            canvas.sprite(Size.MEDIUM.of(french(number)), x, 448)
        else:
            canvas.text("…", x, 436, 64, canvas.theme.muted)
    ribbon(canvas, PAGE_RIBBON_Y, say("picture-lesson-values"), PAPER)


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
    return Hand(tuple(map(CARDS.get, player.split())), tuple(CARDS[code] for code in opponent.split()))


PAGES: dict[str, Illustration] = {
    "solo21-hand": _one_hand,
    "solo21-cards": _values,
    "solo21-scoring": _scoring,
}

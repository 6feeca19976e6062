"""The parts of a picture that every game shares: the header, the hidden hands, and the finale."""

from collections.abc import Callable, Sequence

from bot.art.atlas import Size
from bot.art.canvas import MIDDLE, WIDTH, Box, Canvas
from bot.art.lettering import write
from bot.art.themes import GOLD, PAPER, SIDE_COLOURS
from bot.art.widgets import header, label, mark, sign
from bot.common.words import Words
from bot.games.italian.seating import AnyView, Seating
from engine.cards import Card
from engine.seats import SIDES, side_of

HEADER_HEIGHT = 56
SCORES = (Box(10, 0, 262, HEADER_HEIGHT), Box(458, 0, 710, HEADER_HEIGHT))
RIBBON_Y = 348
FOOT = Box(6, 384, 714, 594)
TUCKED_HEIGHT = 509  # A row of buttons less than the whole picture.


def scoreboard(canvas: Canvas, score: Callable[[int, Box], None], of_match: str, of_deal: str) -> None:
    """The header. `score` draws a side's corner, and two lines on the game's progress stand between them."""
    header(canvas, HEADER_HEIGHT)
    for side, box in enumerate(SCORES):
        score(side, box)
    canvas.text(of_match, MIDDLE, 15, 24, GOLD, room=184)
    write(canvas, of_deal, MIDDLE, 41, 24, canvas.theme.muted, room=184)


def race_to_target(canvas: Canvas, scene: Seating[AnyView], side: int, box: Box) -> None:
    """A side's corner of the header."""
    score = scene.view.scores[side]
    write(canvas, scene.side_name(side), box.left, 20, 28, PAPER, room=176, flush=True)
    canvas.text(score, box.right, 20, 42, align="right", room=72)
    race(canvas, Box(box.left, 40, box.right, 52), side, score / scene.view.target)


def race(canvas: Canvas, track: Box, side: int, share: float) -> None:
    canvas.panel(track, canvas.theme.track)
    length = track.height + round((track.width - track.height) * min(share, 1))
    canvas.panel(track._replace(right=track.left + length), SIDE_COLOURS[side])


def stock(canvas: Canvas, say: Words, cards: int, box: Box) -> None:
    text = say("picture-stock", cards=cards) if cards else say("picture-stock-empty")
    label(canvas, box, text, 30, canvas.theme.header if cards else PAPER)


def finale(canvas: Canvas, scene: Seating[AnyView], result: str, prize_x: int = MIDDLE) -> None:
    celebrated = scene.is_celebrated
    for y in (130, 530) if celebrated else ():
        canvas.sprite("confetti", MIDDLE, y)
    canvas.sprite("prize", prize_x, 192, dimmed=not celebrated)
    top = FOOT.top + 8 if scene.cue.text else RIBBON_Y - 6
    sign(canvas, Box(60, top, WIDTH - 60, 504), scene.headline, lit=celebrated)
    box = Box.around(MIDDLE, 552, 520, 72)
    canvas.panel(box, canvas.theme.header, 36)
    write(canvas, result, MIDDLE, box.y, 52, PAPER, room=box.width - 48)


def every_hand(
    canvas: Canvas,
    scene: Seating[AnyView],
    area: Box,
    shown: Callable[[int], Sequence[Card]] = lambda seat: (),
) -> None:
    """For a spectator. Each side's hands stand under its score, and `shown` gives a seat's known cards."""
    deal = scene.view.deal
    rows, width = deal.seats // SIDES, area.width // SIDES - 3
    height = (area.height + 6) // rows - 6
    for seat in range(deal.seats):
        left, top = area.left + (width + 6) * side_of(seat), area.top + (height + 6) * (seat // SIDES)
        box = Box(left, top, left + width, top + height)
        canvas.panel(box, PAPER if seat == deal.turn else canvas.theme.panel)
        if rows == 1:
            mark(canvas, seat, box.x, box.top + 32)
            _hidden_hand(
                canvas, scene.view.hand_size(seat), shown(seat), Size.COMPACT, box._replace(top=box.top + 44)
            )
        else:
            mark(canvas, seat, box.left + 24, box.y)
            _hidden_hand(
                canvas, scene.view.hand_size(seat), shown(seat), Size.SMALL, box._replace(left=box.left + 40)
            )


def _hidden_hand(canvas: Canvas, cards: int, shown: Sequence[Card], size: Size, box: Box) -> None:
    """The backs overlap as far as they must for no shown card to cover another."""
    backs, pitch = cards - len(shown), size.width + 2
    whole = max(1, len(shown))
    tucked = backs + len(shown) - whole
    step = min(pitch, (box.width - 8 - whole * pitch) // max(1, tucked))
    x = box.x - (tucked * step + (whole - 1) * pitch) // 2
    for card in [*["back"] * backs, *shown]:
        canvas.sprite(size.of(card), x, box.y)
        x += step if card == "back" else pitch

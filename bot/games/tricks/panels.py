"""The panels beside the trick, each drawn into the box that it is given."""

from bot.art.atlas import Size
from bot.art.canvas import Box, Canvas
from bot.art.themes import GOLD
from bot.art.widgets import frame, label, mark, paragraph, spread, titled_panel
from bot.common.marks import SEAT_MARKS
from bot.games.tricks.places import round_the_table
from bot.games.tricks.scene import Scene
from engine.cards import Suit
from engine.seats import SIDES
from engine.tricks.deal import Deal, Trick


def goal(canvas: Canvas, scene: Scene, box: Box) -> None:
    """Before there is a last trick, its panel teaches the game."""
    titled_panel(canvas, box, scene.say("picture-goal"))
    paragraph(canvas, scene.say("picture-trick-goal"), box.x, box.y + 14, box.width - 12, 26)


def last_trick(canvas: Canvas, scene: Scene, trick: Trick, box: Box) -> None:
    titled_panel(canvas, box, scene.say("picture-last-trick"))
    if scene.view.deal.seats == SIDES:
        for (seat, card), x in zip(trick.plays, spread(2, 86, box.x), strict=True):
            mark(canvas, seat, x, box.top + 55)
            if seat == trick.winner:
                frame(canvas, x, box.y + 13, Size.COMPACT, GOLD, 4)
            canvas.sprite(Size.COMPACT.of(card), x, box.y + 13)
    else:
        places = round_the_table(scene.view, box.x, box.y, 58, 42)
        for seat, card in trick.plays:
            if seat == trick.winner:
                frame(canvas, *places[seat], Size.SMALL, GOLD)
            canvas.sprite(Size.SMALL.of(card), *places[seat])
    taker = scene.name(trick.winner) if scene.is_ours(trick.winner) else SEAT_MARKS[trick.winner]
    label(canvas, footer(box), f"{taker} +{trick.points}", 30, canvas.theme.header)


def last_deal(canvas: Canvas, scene: Scene, deal: Deal, box: Box) -> None:
    """Until the new deal has a trick of its own."""
    titled_panel(canvas, box, scene.say("deal-number", number=deal.number))
    for side, y in enumerate(spread(SIDES, 76, box.y + 14)):
        pill = Box.around(box.x, y, box.width - 12, 60)
        label(canvas, pill, f"{scene.marks(side)} {deal.points(side)}", 40, canvas.theme.header)


def briscola(canvas: Canvas, scene: Scene, suit: Suit, box: Box) -> None:
    titled_panel(canvas, box, scene.say("picture-briscola"))
    canvas.sprite(f"briscola/{suit}", box.x, box.y - 2)
    label(canvas, footer(box), scene.suit_name(suit), 28, GOLD)


def footer(box: Box) -> Box:
    return Box(box.left + 3, box.bottom - 37, box.right - 3, box.bottom - 3)

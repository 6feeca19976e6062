"""What a Mariaccia table has of its own: the race to the target, marriages, and the duties of the ending."""

from bot.art.atlas import Size
from bot.art.canvas import Box
from bot.art.themes import GOLD
from bot.art.widgets import label, spread, titled_panel
from bot.common.marks import SEAT_MARKS
from bot.games.italian.panels import race_to_target
from bot.games.tricks import panels
from bot.games.tricks.picture import Line, TrickTable
from engine.mariaccia.cards import COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.deal import MARRIAGE_POINTS


class MariacciaTable(TrickTable):
    def score(self, side: int, box: Box) -> None:
        race_to_target(self.canvas, self.scene, side, box)

    def briscola(self, box: Box) -> None:
        canvas, suit = self.canvas, self.view.deal.briscola
        if suit is None:
            titled_panel(canvas, box, self.say("picture-briscola"))
            canvas.sprite("briscola/none", box.x, box.y - 2)
            label(canvas, panels.footer(box), self.say("picture-no-briscola"), 26, canvas.theme.well)
        elif self.scene.fresh_marriages:
            titled_panel(canvas, box.grown(-2), self.say("picture-new-briscola"), canvas.theme.rose)
            for card, x in zip(COUPLES[suit], spread(2, 76, box.x), strict=True):
                canvas.sprite(Size.COMPACT.of(card), x, box.y)
            canvas.sprite("hearts", box.x, box.y + 34)
            label(canvas, panels.footer(box.grown(-2)), self.scene.suit_name(suit), 28, GOLD)
        else:
            panels.briscola(canvas, self.scene, suit, box)

    def news(self) -> Line | None:
        # A marriage comes before the last deal's result, which the left panel also shows.
        if self.scene.fresh_marriages:
            return self._marriages(), self.canvas.theme.rose
        if self.view.deal.tricks_left == self.view.deal.slots:
            return self.say("picture-last-five"), GOLD
        return super().news()

    def prompt(self) -> Line:
        view = self.view
        if view.duty and view.deal.led:
            return self.say(f"picture-{view.duty}", suit=self.scene.suit_name(view.deal.led.suit)), GOLD
        if not MARRIAGES.keys().isdisjoint(view.legal):
            return self.say("picture-marriage-on-offer", points=MARRIAGE_POINTS), self.canvas.theme.rose
        return super().prompt()

    def _marriages(self) -> str:
        scene, fresh = self.scene, self.scene.fresh_marriages
        # When marriages share the line, there is room only for each seat's mark.
        name = scene.name if len(fresh) == 1 else SEAT_MARKS.__getitem__
        each = (f"{name(seat)} +{MARRIAGE_POINTS} ({scene.suit_name(suit)})" for seat, suit, _ in fresh)
        return self.say("picture-married", count=len(fresh), marriages=" · ".join(each))

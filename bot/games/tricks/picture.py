"""A trick game's table: the scores, the trick between its panels, the ribbon, and the hand."""

from abc import ABC, abstractmethod

from bot.art.canvas import Box
from bot.art.themes import GOLD, PAPER, THEMES, Colour
from bot.art.widgets import empty_table, ribbon
from bot.common.screen import lines
from bot.games.italian.panels import FOOT, RIBBON_Y, TUCKED_HEIGHT, every_hand, finale, scoreboard, stock
from bot.games.tricks import hands, panels, places
from bot.games.tricks.scene import Scene
from engine.seats import SIDES
from engine.tricks.deal import Deal

LEFT_PANEL, RIGHT_PANEL, STOCK = Box(6, 70, 186, 314), Box(556, 70, 714, 268), Box(556, 272, 714, 314)

Line = tuple[str, Colour]


class TrickTable(ABC):
    """Everything has a place of its own, so that nothing moves from one press to the next."""

    def __init__(self, scene: Scene, theme: str) -> None:
        self.scene, self.view, self.say = scene, scene.view, scene.say
        self.canvas = empty_table(THEMES[theme], over=scene.over)

    def png(self) -> bytes:
        canvas, scene, view = self.canvas, self.scene, self.view
        if scene.over:
            finale(canvas, scene, self.result(), places.MIDDLE)
        else:
            self.trick()
            self.foot()
        stage = self.say(f"picture-{view.game}-deal", deal=view.deal.number, target=view.target)
        scoreboard(canvas, self.score, stage, scene.trick_count)
        if last := view.last_trick:
            panels.last_trick(canvas, scene, last, LEFT_PANEL)
        elif ended := view.deal_just_ended:
            panels.last_deal(canvas, scene, ended, LEFT_PANEL)
        else:
            panels.goal(canvas, scene, LEFT_PANEL)
        self.briscola(RIGHT_PANEL)
        stock(canvas, self.say, view.deal.stock_size, STOCK)
        self._ribbon()
        return canvas.png(TUCKED_HEIGHT if scene.hand_is_tucked else None)

    @abstractmethod
    def score(self, side: int, box: Box) -> None:
        """A side's corner of the header."""

    @abstractmethod
    def briscola(self, box: Box) -> None: ...

    def trick(self) -> None:
        draw = places.trick_for_two if self.view.deal.seats == SIDES else places.trick_for_four
        draw(self.canvas, self.scene, LEFT_PANEL.y)

    def foot(self) -> None:
        if self.view.seat is None:
            every_hand(self.canvas, self.scene, FOOT, self.view.shown)
        else:
            hands.own_hand(self.canvas, self.scene)

    def news(self) -> Line | None:
        """What the viewer may have missed since their last press."""
        deal = self.view.deal_just_ended
        return (self._takings(deal), GOLD) if deal else None

    def prompt(self) -> Line:
        view, turn = self.view, self.view.deal.turn
        key = "picture-to-answer" if view.deal.led else "picture-to-lead"
        text = self.say(key, who=self.scene.who(turn), name=self.scene.name(turn))
        return text, PAPER if view.to_play else self.canvas.theme.panel

    def result(self) -> str:
        return self.scene.tally(*self.view.scores)

    def _ribbon(self) -> None:
        scene = self.scene
        if scene.cue.text:
            ribbon(self.canvas, RIBBON_Y, scene.cue.text, GOLD)
        elif not scene.over:
            prompt, colour = self.prompt()
            news, colour = self.news() or ("", colour)
            ribbon(self.canvas, RIBBON_Y, lines(news, prompt), colour)

    def _takings(self, deal: Deal) -> str:
        shares = (f"{self.scene.side_name(side)} {deal.points(side)}" for side in range(SIDES))
        return self.say("picture-deal-over", deal=deal.number, shares=" · ".join(shares))

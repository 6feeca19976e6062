"""What a trick game's picture and text both need to know of a view."""

from bot.games.italian.seating import Seating
from engine.cards import Suit
from engine.tricks.deal import Marriage
from engine.tricks.view import View

CARDS_IN_A_ROW = 3  # Five buttons with a letter and a card need 337 px, and a phone has 302.


class Scene(Seating[View]):
    @property
    def hand_is_tucked(self) -> bool:
        """Whether the hand's buttons take a second row. The picture is then cut short to make room."""
        return len(self.view.hand) > CARDS_IN_A_ROW and not self.over

    def suit_name(self, suit: Suit) -> str:
        return self.say(f"suit-{suit.name.lower()}")

    @property
    def trick_count(self) -> str:
        deal = self.view.deal
        is_open = bool(deal.table) or not self.view.over
        return self.say(
            "picture-trick", trick=len(deal.tricks) + is_open, tricks=len(deal.tricks) + deal.tricks_left
        )

    @property
    def fresh_marriages(self) -> list[Marriage]:
        """Those of this trick, and those of the last that came after the viewer's own card."""
        deal = self.view.deal
        order = deal.order_from(deal.tricks[-1].leader) if deal.tricks else ()
        later = order[order.index(self.view.seat) + 1 :] if self.view.seat in order else order[1:]
        return [
            marriage
            for marriage in deal.marriages
            if marriage.tricks_before == len(deal.tricks)
            or (marriage.tricks_before == len(deal.tricks) - 1 and marriage.seat in later)
        ]

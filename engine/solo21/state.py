"""A game of Solo21, face-down cards included, and how a move changes it."""

from typing import NamedTuple

from engine.game import Decks, Game, IllegalMove, Rule
from engine.solo21.cards import CARDS, PACK, Card
from engine.solo21.hand import CARDS_IN_A_HAND, Hand, Outcome
from engine.solo21.view import HANDS_IN_A_GAME, REVEAL, SKIP, View


class Solo21(NamedTuple):
    deck: tuple[Card, ...]
    table: View

    @classmethod
    def start(cls, decks: Decks, target: int | None = None) -> "Solo21":
        deck = tuple(CARDS[code] for code in decks[0])
        return cls(deck, _next_hand(deck, ()))

    @property
    def turn(self) -> int:
        return 0

    @property
    def over(self) -> bool:
        return self.table.current is None

    @property
    def winner(self) -> None:
        return None

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.table.score,)

    @property
    def feats(self) -> tuple[int, ...]:
        return (sum(hand.outcome is Outcome.TWENTY_ONE for hand in self.table.finished),)

    @property
    def legal(self) -> tuple[str, ...]:
        return self.table.legal

    def play(self, move: str) -> "Solo21":
        finished, hand = self.table
        if hand is None:
            raise IllegalMove(Rule.GAME_OVER)
        if move not in self.legal:
            raise IllegalMove(Rule.UNKNOWN_MOVE)
        place = CARDS_IN_A_HAND * len(finished) + 2 * len(hand.player)
        own, opposing = self.deck[place : place + 2]
        hand = hand.after(own if move == REVEAL else None, opposing)
        table = _next_hand(self.deck, (*finished, hand)) if hand.outcome else View(finished, hand)
        return self._replace(table=table)

    def view(self, seat: int | None) -> View:
        return self.table

    def report(self) -> dict[str, object]:
        return {
            "over": self.over,
            "score": self.table.score,
            "points": self.table.points,
            "legal": self.legal,
        }


def _next_hand(deck: tuple[Card, ...], finished: tuple[Hand, ...]) -> View:
    if len(finished) == HANDS_IN_A_GAME:
        return View(finished, None)
    place = CARDS_IN_A_HAND * len(finished)
    return View(finished, Hand(player=(deck[place],), opponent=(deck[place + 1],)))


SOLO21 = Game(
    name="solo21",
    seats=1,
    pack=tuple(str(card) for card in PACK),
    moves=frozenset([REVEAL, SKIP]),
    standard_target=None,
    decks_needed=lambda target: 1,
    start=Solo21.start,
)

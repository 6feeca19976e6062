"""The face-up part of one hand, and how it is scored."""

from enum import StrEnum
from typing import NamedTuple

from engine.solo21.cards import Card

GOAL = 21
OPPONENT_STANDS_ON = 17
ROW_LENGTH = 3
CARDS_IN_A_HAND = 2 * ROW_LENGTH


class Outcome(StrEnum):
    TWENTY_ONE = "twenty-one"
    BUST = "bust"
    OPPONENT_TWENTY_ONE = "opponent-twenty-one"
    OPPONENT_BUST = "opponent-bust"
    HIGHER = "higher"
    TIED = "tied"
    LOWER = "lower"


class Hand(NamedTuple):
    """Each row holds only the places reached so far. None is a card that the player skipped."""

    player: tuple[Card | None, ...]
    opponent: tuple[Card, ...]

    @property
    def player_total(self) -> int:
        return sum(card.value for card in self.player if card)

    @property
    def opponent_total(self) -> int:
        return sum(card.value for card in self.opponent)

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (*(card for card in self.player if card), *self.opponent)

    @property
    def outcome(self) -> Outcome | None:
        mine, theirs = self.player_total, self.opponent_total
        if mine >= GOAL:
            return Outcome.TWENTY_ONE if mine == GOAL else Outcome.BUST
        if theirs >= GOAL:
            return Outcome.OPPONENT_TWENTY_ONE if theirs == GOAL else Outcome.OPPONENT_BUST
        if len(self.player) < ROW_LENGTH:
            return None
        if mine == theirs:
            return Outcome.TIED
        return Outcome.HIGHER if mine > theirs else Outcome.LOWER

    @property
    def points(self) -> int:
        match self.outcome:
            case Outcome.TWENTY_ONE:
                return CARDS_IN_A_HAND
            case Outcome.OPPONENT_BUST | Outcome.HIGHER:
                return len(self.face_up)
            case _:
                return 0

    def after(self, own: Card | None, opposing: Card) -> "Hand":
        """The hand once the player has revealed `own`, or skipped, with `opposing` next in the other row."""
        hand = self._replace(player=(*self.player, own))
        stands = len(hand.player) == ROW_LENGTH and hand.opponent_total >= OPPONENT_STANDS_ON
        if stands or hand.player_total >= GOAL:
            return hand
        return hand._replace(opponent=(*self.opponent, opposing))

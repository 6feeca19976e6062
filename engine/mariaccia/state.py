"""A match of Mariaccia, hidden cards included, and how a move changes it."""

from typing import NamedTuple

from engine.game import Decks, Game, IllegalMove, OutOfDecks, Rule
from engine.mariaccia.cards import CARDS, Card, Suit
from engine.mariaccia.deal import (
    CARD_POINTS_IN_A_DEAL,
    HAND_SIZE,
    MARRIAGE_POINTS,
    TRICKS_IN_A_DEAL,
    Deal,
    Hand,
    Marriage,
    Trick,
)
from engine.mariaccia.moves import MARRIAGES, legal_moves, rule_against
from engine.mariaccia.view import View

STANDARD_TARGET = 301


class Mariaccia(NamedTuple):
    target: int
    decks: tuple[tuple[Card, ...], ...]
    deal: Deal = Deal()
    hands: tuple[Hand, ...] = ()
    stock: tuple[Card, ...] = ()
    scores: tuple[int, ...] = (0, 0)
    feats: tuple[int, ...] = (0, 0)
    previous_deal: Deal | None = None

    @classmethod
    def start(cls, decks: Decks, target: int | None = None) -> "Mariaccia":
        cards = tuple(tuple(CARDS[code] for code in deck) for deck in decks)
        return cls(target or STANDARD_TARGET, cards)._dealt(Deal())

    @property
    def turn(self) -> int:
        return self.deal.turn

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target

    @property
    def winner(self) -> int | None:
        return self.scores.index(max(self.scores)) if self.over else None

    @property
    def legal(self) -> tuple[str, ...]:
        return () if self.over else legal_moves(self.deal, self.hands[self.turn])

    def play(self, move: str) -> "Mariaccia":
        broken = Rule.GAME_OVER if self.over else rule_against(move, self.deal, self.hands[self.turn])
        if broken:
            raise IllegalMove(broken)
        if move in MARRIAGES:
            return self._marry(MARRIAGES[move])
        if self.deal.led is None:
            return self._lead(CARDS[move])
        return self._answer(self.deal.led, CARDS[move])

    def view(self, seat: int | None) -> View:
        hand = () if seat is None else self.hands[seat]
        return View(seat, hand, self.deal, self.previous_deal, self.scores, self.target, self.winner)

    def report(self) -> dict[str, object]:
        result = {"over": self.over, "winner": self.winner, "scores": self.scores, "legal": self.legal}
        if self.over:
            return {**result}
        hands = [[str(card) if card else None for card in hand] for hand in self.hands]
        return {**result, "turn": self.turn, "briscola": self.deal.briscola, "hands": hands}

    def _marry(self, suit: Suit) -> "Mariaccia":
        marriage = Marriage(self.turn, suit, len(self.deal.tricks))
        return self._replace(
            deal=self.deal._replace(marriages=(*self.deal.marriages, marriage)),
            scores=_credit(self.scores, self.turn, MARRIAGE_POINTS),
            feats=_credit(self.feats, self.turn, 1),
        )

    def _lead(self, card: Card) -> "Mariaccia":
        return self._replace(
            deal=self.deal._replace(led=card), hands=_swap(self.hands, self.turn, card, None)
        )

    def _answer(self, led: Card, card: Card) -> "Mariaccia":
        leader, follower = self.deal.leader, self.turn
        winner = follower if card.beats(led, self.deal.briscola) else leader
        trick = Trick(leader, led, card, winner)
        hands = _swap(self.hands, follower, card, None)
        for seat, drawn in zip((winner, 1 - winner), self.stock, strict=False):
            hands = _swap(hands, seat, None, drawn)
        deal = self.deal._replace(tricks=(*self.deal.tricks, trick), led=None)
        scores = _credit(self.scores, winner, trick.points)
        after = self._replace(deal=deal, hands=hands, stock=self.stock[2:], scores=scores)
        if after.over or len(deal.tricks) < TRICKS_IN_A_DEAL:
            return after
        return after._replace(previous_deal=deal)._dealt(Deal(deal.number + 1))

    def _dealt(self, deal: Deal) -> "Mariaccia":
        if deal.number > len(self.decks):
            raise OutOfDecks(deal.number)
        deck = self.decks[deal.number - 1]
        first, second = deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE]
        hands = (first, second) if deal.leader == 0 else (second, first)
        return self._replace(deal=deal, hands=hands, stock=deck[2 * HAND_SIZE :])


def _credit(totals: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (totals[0] + amount, totals[1]) if seat == 0 else (totals[0], totals[1] + amount)


def _swap(hands: tuple[Hand, ...], seat: int, old: Card | None, new: Card | None) -> tuple[Hand, ...]:
    slot = hands[seat].index(old)
    hand = (*hands[seat][:slot], new, *hands[seat][slot + 1 :])
    return (hand, hands[1]) if seat == 0 else (hands[0], hand)


def decks_needed(target: int | None) -> int:
    """The longest match leaves both seats one point short before its last deal."""
    return 2 * ((target or STANDARD_TARGET) - 1) // CARD_POINTS_IN_A_DEAL + 1


MARIACCIA = Game(
    name="mariaccia",
    seats=2,
    pack=tuple(CARDS),
    moves=frozenset([*CARDS, *MARRIAGES]),
    standard_target=STANDARD_TARGET,
    decks_needed=decks_needed,
    start=Mariaccia.start,
)

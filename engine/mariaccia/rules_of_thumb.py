"""The players that do not look ahead: a beginner and a sound club player."""

from random import Random

from engine.mariaccia.cards import CARDS, COUPLES, Card
from engine.mariaccia.moves import MARRIAGES
from engine.mariaccia.view import View

# What a card is worth in the hand, beyond its points.
COUPLE_WORTH = 9
BRISCOLA_WORTH = 6
BEGINNER_CARELESSNESS = 0.25


def beginner_move(view: View, random: Random) -> str:
    """Grab every trick, and think nothing of splitting a couple or spending a briscola."""
    if marriages := _marriages(view):
        return random.choice(marriages)
    cards = [CARDS[move] for move in view.legal]
    if takers := [card for card in cards if takes(view, card)]:
        return str(min(takers, key=lambda card: card.strength))
    if view.deal.led is None and random.random() < BEGINNER_CARELESSNESS:
        return str(max(cards, key=lambda card: card.strength))
    return str(min(cards, key=lambda card: card.strength))


def sound_move(view: View) -> str:
    """Declare at once, cash sure points, keep kings and queens for marriage and briscole for rich tricks."""
    if marriages := _marriages(view):
        return marriages[0]
    led, briscola, brides = view.deal.led, view.deal.briscola, marriageable(view)

    def worth(card: Card) -> int:
        return COUPLE_WORTH * (card in brides) + BRISCOLA_WORTH * (card.suit is briscola)

    def gain(card: Card) -> int:
        if led is None:
            return card.points if briscola is None and is_master(view, card) else -card.points
        if not card.beats(led, briscola):
            return -card.points - led.points
        # A briscola's own points are safe whenever it is played.
        return led.points + (0 if card.suit is briscola else card.points)

    cards = [CARDS[move] for move in view.legal]
    return str(max(cards, key=lambda card: (gain(card) - worth(card), -card.strength)))


def takes(view: View, card: Card) -> bool:
    """Whether the card takes the trick on the table."""
    return view.deal.led is not None and card.beats(view.deal.led, view.deal.briscola)


def is_master(view: View, card: Card) -> bool:
    """Whether every stronger card of its suit has been played or is in this hand."""
    stronger = {other for other in CARDS.values() if other.suit is card.suit and other.beats(card, None)}
    return stronger <= view.deal.played.union(view.hand)


def marriageable(view: View) -> frozenset[Card]:
    """The kings and queens that can still be declared in this deal."""
    played, married = view.deal.played, {marriage.suit for marriage in view.deal.marriages}
    couples = [couple for suit, couple in COUPLES.items() if suit not in married]
    return frozenset(card for couple in couples if played.isdisjoint(couple) for card in couple)


def _marriages(view: View) -> list[str]:
    return [move for move in view.legal if move in MARRIAGES]

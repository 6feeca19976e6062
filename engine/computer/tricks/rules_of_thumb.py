"""The levels that do not look ahead: `easy` plays `beginner_move`, and `normal` plays `sound_move`."""

from random import Random

from engine.cards import CARDS, PACK, Card
from engine.mariaccia.cards import COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.deal import strongest
from engine.tricks.view import View

# What a card is worth in the hand, beyond its points.
COUPLE_WORTH = 9
BRISCOLA_WORTH = 6
BEGINNER_CARELESSNESS = 0.25
# The chance that a card still holds the trick once an opponent has answered it.
STRONG_CARD_HOLDS, WEAK_CARD_HOLDS = 0.8, 0.4


def beginner_move(view: View, random: Random) -> str:
    """Grab every trick, and think nothing of splitting a couple or spending a briscola."""
    if marriages := _marriages(view):
        return random.choice(marriages)
    cards = [CARDS[move] for move in view.legal]
    if view.deal.partner_holds:
        return str(max(cards, key=lambda card: (card.suit is not view.deal.briscola, card.points)))
    if takers := [card for card in cards if takes(view, card)]:
        return str(min(takers, key=lambda card: card.strength))
    if view.deal.led is None and random.random() < BEGINNER_CARELESSNESS:
        return str(max(cards, key=lambda card: card.strength))
    return str(min(cards, key=lambda card: card.strength))


def sound_move(view: View) -> str:
    """Declare at once, cash sure points, feed a partner, keep couples, and save briscole for rich tricks."""
    if marriages := _marriages(view):
        return marriages[0]
    table, briscola, may_marry = view.deal.table, view.deal.briscola, marriageable(view)
    at_stake = view.deal.at_stake

    def worth(card: Card) -> int:
        return COUPLE_WORTH * (card in may_marry) + BRISCOLA_WORTH * (card.suit is briscola)

    def gain(card: Card) -> float:
        if not table:
            return card.points if briscola is None and is_master(view, card) else -card.points
        ours = _chance_of_the_trick(view, card)
        # A briscola's own points are safe whenever it is played.
        won = at_stake + (0 if card.suit is briscola else card.points)
        return ours * won - (1 - ours) * (at_stake + card.points)

    cards = [CARDS[move] for move in view.legal]
    return str(max(cards, key=lambda card: (gain(card) - worth(card), -card.strength)))


def takes(view: View, card: Card) -> bool:
    """Whether the card beats all those on the table."""
    table, briscola = view.deal.table, view.deal.briscola
    return bool(table) and card.beats(strongest(table, briscola), briscola)


def is_master(view: View, card: Card) -> bool:
    """Whether every stronger card of its suit has been played or is in this hand."""
    stronger = {other for other in PACK if other.suit is card.suit and other.beats(card, None)}
    return stronger <= view.deal.played.union(view.hand)


def marriageable(view: View) -> frozenset[Card]:
    """The kings and queens that can still be declared in this deal."""
    if view.game != "mariaccia":
        return frozenset()
    played, married = view.deal.played, {marriage.suit for marriage in view.deal.marriages}
    couples = [couple for suit, couple in COUPLES.items() if suit not in married]
    return frozenset(card for couple in couples if played.isdisjoint(couple) for card in couple)


def _marriages(view: View) -> list[str]:
    return [move for move in view.legal if move in MARRIAGES]


def _chance_of_the_trick(view: View, card: Card) -> float:
    """A rough chance that this side takes the trick, if it follows with this card."""
    deal = view.deal
    if not takes(view, card) and not deal.partner_holds:
        return 0
    if deal.plays_last:
        return 1
    best = strongest((*deal.table, card), deal.briscola)
    strong = is_master(view, best) if deal.briscola is None else best.suit is deal.briscola
    return STRONG_CARD_HOLDS if strong else WEAK_CARD_HOLDS

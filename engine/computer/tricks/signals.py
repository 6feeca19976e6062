"""A computer as a partner in Briscola: what it signals, and how it answers a request."""

from engine.cards import ACE, CARDS, Card
from engine.computer.tricks.rules_of_thumb import takes
from engine.seats import side_of
from engine.tricks.deal import CARD_POINTS_IN_A_DEAL, strongest
from engine.tricks.signals import Signal
from engine.tricks.view import View

CARICO_POINTS = 10
HALF_THE_POINTS = CARD_POINTS_IN_A_DEAL // 2


def true_signals(view: View) -> tuple[Signal, ...]:
    """Its best briscola or its lack of any, or else a carico. Small briscole alone have no signal."""
    hand = [card for card in view.hand if card]
    briscole = [card for card in hand if card.suit is view.deal.briscola]
    if not briscole:
        return (Signal.NO_BRISCOLA,)
    best = strongest(briscole, None)
    if best.points:
        return ({ACE: Signal.ACE, 3: Signal.THREE}.get(best.rank, Signal.COURT),)
    return (Signal.CARICO,) if any(card.points >= CARICO_POINTS for card in hand) else ()


def as_requested(view: View, own_move: str) -> str:
    """The card that the partner asked for, if it has one, and no other is certain to end the deal better."""
    request = next((signal for signal in view.signals if signal.is_request), None)
    if request is None:
        return own_move
    hand = [card for card in view.hand if card]
    # Of equals, `max` gives the first.
    by_preference = [*_answers(view, request, hand), CARDS[own_move], *hand]
    return str(max(by_preference, key=lambda card: _certain_result(view, card)))


def _answers(view: View, request: Signal, hand: list[Card]) -> list[Card]:
    """The cards that do what is asked, the best first."""
    deal = view.deal
    plain = sorted((card for card in hand if card.suit is not deal.briscola), key=lambda card: card.strength)
    briscole = sorted((card for card in hand if card.suit is deal.briscola), key=lambda card: card.strength)
    if request is Signal.PLAY_LISCIO:
        return [card for card in plain if card.points < CARICO_POINTS]
    if request is Signal.PLAY_CARICO:
        return [card for card in reversed(plain) if card.points]
    if not deal.table:
        return briscole[::-1]
    # Last to play, any card that takes is enough. Earlier, it must also stand up to those that follow.
    takers = [*reversed(plain), *briscole] if deal.plays_last else [*reversed(briscole), *reversed(plain)]
    return [card for card in takers if takes(view, card)]


def _certain_result(view: View, card: Card) -> int:
    """From 2 for a deal that is won whatever follows this card, to -2 for one that is lost."""
    deal, side = view.deal, side_of(view.deal.turn)
    cards, order = (*deal.table, card), deal.order_from(deal.leader)
    best = strongest(cards, deal.briscola)
    holder = side_of(order[cards.index(best)])
    rival_follows = any(side_of(seat) != holder for seat in order[len(cards) :])
    points = {one: deal.card_points(one) for one in (side, 1 - side)}
    if not (rival_follows and any(other.beats(best, deal.briscola) for other in view.unseen)):
        points[holder] += sum(one.points for one in cards)
    ours, theirs = ((total >= HALF_THE_POINTS) + (total > HALF_THE_POINTS) for total in points.values())
    return ours - theirs

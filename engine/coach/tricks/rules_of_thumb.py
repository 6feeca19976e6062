"""The rule of thumb that a move follows. Each is given only where all that it states is certain."""

from engine.cards import CARDS, PACK, Card
from engine.coach.advice import Reason, said
from engine.coach.tricks.reasons import Claim, declaring
from engine.computer.tricks.rules_of_thumb import is_master, marriageable, takes
from engine.mariaccia.cards import COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.view import View

# The points of a three. An ace has more, and every other card far fewer.
RICH = 10


def rule_of_thumb(view: View, move: str) -> Reason | None:
    if move in MARRIAGES:
        return declaring(view, move)
    card, holding = CARDS[move], view.deal.holding
    if holding is None:
        rule = _leading(view, card)
    elif takes(view, card):
        rule = _taking(view, card)
    elif view.deal.partner_holds:
        rule = _under_the_partner(view, card, holding.card)
    else:
        rule = _under_an_opponent(view, card)
    return rule or _parting_with(view, card)


def _leading(view: View, card: Card) -> Reason | None:
    if _is_unbeatable(view, card):
        return said(Claim.UNBEATABLE)
    if view.deal.briscola is None and card.points >= RICH and is_master(view, card):
        return said(Claim.LEADS_MASTER)
    if card.suit is view.deal.briscola or card.points >= RICH:
        return None
    if not any(other.suit is card.suit and other.points >= RICH for other in _elsewhere(view)):
        return said(Claim.LEADS_SAFE_SUIT)
    return None if card.points else said(Claim.LEADS_LOW)


def _taking(view: View, card: Card) -> Reason | None:
    is_briscola, at_stake = card.suit is view.deal.briscola, view.deal.at_stake
    if is_briscola and not view.deal.partner_holds and at_stake >= RICH:
        return said(Claim.TRUMPS, points=at_stake)
    if view.deal.plays_last:
        claim = Claim.BANKS if card.points and not is_briscola else Claim.TAKES_LAST
        return said(claim, points=at_stake + card.points) if at_stake + card.points else None
    if _is_unbeatable(view, card):
        return said(Claim.UNBEATABLE)
    return None if view.deal.partner_holds else said(Claim.OVERTAKES)


def _under_the_partner(view: View, card: Card, partners: Card) -> Reason | None:
    is_sure = view.deal.plays_last or _is_unbeatable(view, partners)
    if card.suit is view.deal.briscola:
        return None
    if card.points:
        return said(Claim.FEEDS, points=card.points) if is_sure else None
    return said(Claim.LEAVES_TO_PARTNER if is_sure else Claim.ADDS_NOTHING)


def _under_an_opponent(view: View, card: Card) -> Reason | None:
    takers, at_stake = [other for other in _playable(view) if takes(view, other)], view.deal.at_stake
    if card.suit is view.deal.briscola or _cheaper(view, card):
        return None
    if not takers:
        return said(Claim.DISCARDS, briscole=len(_briscole(view)))
    if at_stake < RICH and takers == _briscole(view):
        return said(Claim.SAVES_BRISCOLE, points=at_stake)
    return said(Claim.LETS_GO) if view.deal.plays_last and not at_stake + card.points else None


def _parting_with(view: View, card: Card) -> Reason | None:
    """The card that the hand misses least."""
    briscole, cheaper = _briscole(view), _cheaper(view, card)
    if card in briscole:
        others = [other for other in _playable(view) if other not in briscole]
        if card != min(briscole, key=lambda other: other.strength) or card.points >= RICH:
            return None
        if not others:
            return said(Claim.SMALLEST_BRISCOLA)
        return said(Claim.SPARES_ACES) if all(other.points >= RICH for other in others) else None
    if not cheaper:
        return said(Claim.CHEAPEST, briscole=len(briscole))
    may_marry = marriageable(view)
    return said(Claim.SPARES_COUPLES) if card not in may_marry and may_marry >= set(cheaper) else None


def _is_unbeatable(view: View, card: Card) -> bool:
    """Neither by a card that is left, nor by a marriage that changes the briscola."""
    left = _elsewhere(view)
    may_marry = left & marriageable(view)
    return not any(other.beats(card, view.deal.briscola) for other in left) and not any(
        may_marry >= set(couple) for couple in COUPLES.values()
    )


def _elsewhere(view: View) -> set[Card]:
    return set(PACK).difference(view.deal.played, view.hand)


def _playable(view: View) -> list[Card]:
    return [CARDS[move] for move in view.legal if move in CARDS]


def _briscole(view: View) -> list[Card]:
    return [card for card in _playable(view) if card.suit is view.deal.briscola]


def _cheaper(view: View, card: Card) -> list[Card]:
    """The other cards with fewer points, briscole aside."""
    return [one for one in _playable(view) if one.points < card.points and one.suit is not view.deal.briscola]

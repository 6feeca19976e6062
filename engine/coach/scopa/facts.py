"""What is certain of a move from the seat's view: what it wins, and what it leaves to the next seat."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.coach.advice import Reason, said
from engine.coach.scopa.claims import Claim
from engine.scopa.cards import ACE, KING, PACK, PRIMIERA, SETTEBELLO, Card, Suit
from engine.scopa.deal import Deal
from engine.scopa.moves import Move, captures
from engine.scopa.tally import best_of_each_suit, primiera
from engine.scopa.view import View
from engine.seats import side_of

SEVEN = SETTEBELLO.rank
GOOD_FOR_PRIMIERA = (SEVEN, 6, ACE)
COINS_TO_WIN, CARDS_TO_WIN = 6, 21


@dataclass
class Effect:
    view: View
    move: Move

    @cached_property
    def after(self) -> Deal:
        return self.view.deal.after(self.move)

    @property
    def laid(self) -> Card | None:
        return None if self.move.taken else self.move.card

    @property
    def total(self) -> int:
        return sum(card.rank for card in self.after.table)

    @property
    def may_be_swept(self) -> bool:
        """The deal's last card makes no scopa."""
        return bool(self.after.table) and self.after.turns_left > 1

    @property
    def sweepers(self) -> int:
        return self.unseen(self.total) if self.may_be_swept else 0

    @property
    def odd_values(self) -> int:
        """How many values have one card or three not yet captured."""
        taken = Counter(card.rank for card in (*self.after.pile(0), *self.after.pile(1)))
        return sum(count % 2 for count in taken.values())

    def unseen(self, rank: int) -> int:
        return sum(card.rank == rank for card in self.view.unseen)

    def takers(self, wanted: Card | None = None) -> list[Card]:
        """The unseen cards that could then capture that card, or any."""
        ways = {rank: captures(rank, self.after.table) for rank in range(ACE, KING + 1)}
        return [
            card for card in self.view.unseen if any(not wanted or wanted in way for way in ways[card.rank])
        ]


def gains(effect: Effect) -> Iterator[Reason]:
    """What it wins towards the points that are still open."""
    won, pile, still_open = effect.move.won, _pile(effect.view), _open_points(effect.view)
    if not won:
        return
    if effect.after.turns[-1].scopa:
        yield said(Claim.SWEEPS)
    if SETTEBELLO in won:
        yield said(Claim.WINS_SETTEBELLO)
    if "primiera" in still_open and (sevens := _sevens(won)):
        yield said(Claim.WINS_SEVENS, cards=sevens, total=sevens + _sevens(pile))
    if "coins" in still_open and (coins := _coins(won)):
        yield said(Claim.WINS_COINS, cards=coins, total=coins + _coins(pile))
    best = [card for card in best_of_each_suit((*won, *pile)).values() if card in won]
    if "primiera" in still_open and (good := [card for card in best if card.rank in (6, ACE)]):
        card = max(good)
        yield said(Claim.RAISES_PRIMIERA, card=card, points=PRIMIERA[card.rank])
    if "cards" in still_open:
        yield said(Claim.WINS_CARDS, cards=len(won), total=len(won) + len(pile))


def advantages(effect: Effect, rival: Effect) -> Iterator[Reason]:
    """Each way in which it is surely ahead of the rival, which may be ahead in others."""
    matched = {reason.claim: _size(reason) for reason in gains(rival)}
    yield from (reason for reason in gains(effect) if _size(reason) > matched.get(reason.claim, 0))
    if rival.sweepers and not effect.sweepers:
        yield said(Claim.AVOIDS_SWEEP, rival.move, total=rival.total, unseen=rival.sweepers)
    elif rival.sweepers > effect.sweepers:
        yield said(Claim.FEWER_SWEEPERS, rival.move, unseen=effect.sweepers, other=rival.sweepers)
    yield from _cards_guarded(effect, rival)
    if effect.view.game == "scopone":
        deals = side_of(effect.view.deal.dealer) == side_of(effect.view.deal.turn)
        odd, other = effect.odd_values, rival.odd_values
        if odd < other if deals else odd > other:
            yield said(Claim.KEEPS_PAIRED if deals else Claim.UNPAIRS, rival.move, odd=odd, other=other)


def rules_of_thumb(effect: Effect) -> Iterator[Reason]:
    laid = effect.laid
    if effect.may_be_swept:
        if effect.sweepers:
            yield said(Claim.RISKS_SWEEP, total=effect.total, unseen=effect.sweepers)
        elif not effect.takers():
            yield said(Claim.NOBODY_TAKES)
        else:
            yield said(
                Claim.TOO_MUCH_TO_SWEEP if effect.total > KING else Claim.SWEEPERS_GONE, total=effect.total
            )
    if laid and any(card and card != laid and card.rank == laid.rank for card in effect.view.hand):
        yield said(Claim.LAYS_FROM_PAIR, total=laid.rank, unseen=effect.unseen(laid.rank))
    if laid and laid.suit is not Suit.COINS and laid.rank not in GOOD_FOR_PRIMIERA:
        yield said(Claim.LAYS_SPARE)


def _cards_guarded(effect: Effect, rival: Effect) -> Iterator[Reason]:
    still_open, danger = _open_points(effect.view), len(rival.takers(SETTEBELLO))
    stays = SETTEBELLO in effect.view.deal.table and SETTEBELLO not in effect.move.won
    if stays and (takers := len(effect.takers(SETTEBELLO))) < danger:
        yield said(Claim.GUARDS_SETTEBELLO, rival.move, unseen=takers, other=danger)
    if "primiera" in still_open and (sevens := _sevens(rival.takers())) and not _sevens(effect.takers()):
        yield said(Claim.DENIES_SEVENS, rival.move, unseen=sevens)
    if not (effect.laid and rival.laid):
        return
    if rival.laid == SETTEBELLO and danger:
        yield said(Claim.KEEPS_SETTEBELLO, rival.move, unseen=danger)
    if "primiera" in still_open and _sevens([rival.laid]) > _sevens([effect.laid]):
        yield said(Claim.KEEPS_SEVEN, rival.move)
    if "coins" in still_open and _coins([rival.laid]) > _coins([effect.laid]):
        yield said(Claim.KEEPS_COIN, rival.move)


def _open_points(view: View) -> set[str]:
    """Those of the cards, the coins and the primiera that no side is yet sure to win."""
    piles, tally = (view.deal.pile(0), view.deal.pile(1)), view.deal.tally
    at_most = [primiera(set(PACK).difference(pile)) for pile in reversed(piles)]
    is_open = {
        "cards": max(tally.cards) < CARDS_TO_WIN,
        "coins": max(tally.coins) < COINS_TO_WIN,
        "primiera": tally.primiera[0] <= at_most[1] and tally.primiera[1] <= at_most[0],
    }
    return {point for point in is_open if is_open[point]}


def _size(gain: Reason) -> float:
    return gain.figures.get("cards") or gain.figures.get("points") or 1


def _pile(view: View) -> tuple[Card, ...]:
    return view.deal.pile(side_of(view.deal.turn))


def _sevens(cards: Iterable[Card]) -> int:
    return sum(card.rank == SEVEN for card in cards)


def _coins(cards: Iterable[Card]) -> int:
    return sum(card.suit is Suit.COINS for card in cards)

"""What Scopa's cards, slots and moves are called."""

from collections.abc import Sequence
from functools import partial

from bot.common.screen import Look
from bot.games.italian.cards import SLOT_LETTERS, Namer, card_label, rank_and_suit
from engine.cards import Card, Hand
from engine.scopa.moves import Move
from engine.scopa.state import HAND_SIZE
from engine.scopa.view import View


def slots(view: View) -> Hand:
    """The hand as it is shown. Scopone's is in order of value, and a card played leaves its gap."""
    if len(view.hand) <= HAND_SIZE:
        return view.hand
    played = [turn.move.card for turn in view.deal.turns if turn.seat == view.seat]
    return tuple(None if card in played else card for card in sorted([*filter(None, view.hand), *played]))


def has_letters(view: View, look: Look) -> bool:
    """A row of five buttons has room for the cards' emoji or for their letters, but not for both."""
    return len(view.hand) <= HAND_SIZE or not (look.pictures and look.emoji)


def holds_last_of_three(view: View) -> bool:
    """That card has no letter: its own button is disabled, and one named Play plays it."""
    return len(view.hand) == HAND_SIZE and view.hand.count(None) == HAND_SIZE - 1


def slot_name(card: Card, view: View, look: Look) -> str:
    """A card in hand, as a hint points to it: `B, 7 of Coins`."""
    name = rank_and_suit(card, look)
    if holds_last_of_three(view) or not has_letters(view, look):
        return name
    return f"{SLOT_LETTERS[slots(view).index(card)]}, {name}"


def added_up(cards: Sequence[Card], name: Namer) -> str:
    return " + ".join(map(name, cards))


def in_values(moves: Sequence[Move]) -> str:
    """What a card takes, at its shortest: `3+4`, or `3+4…` if it has other captures."""
    return "+".join(str(card.rank) for card in moves[0].taken) + "…" * (len(moves) > 1)


def move_label(move: Move, look: Look) -> str:
    """`7 of Coins, taking 3 of Cups + 4 of Swords`, with the cards' emoji."""
    name = partial(card_label, look=look)
    if not move.taken:
        return name(move.card)
    return look.say("scopa-move", card=name(move.card), taken=added_up(move.taken, name))

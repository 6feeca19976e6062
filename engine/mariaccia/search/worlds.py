"""Guessing the hidden cards: worlds that fit all that a seat has seen, the likelier ones more often.

A guess is an order for the cards that the seat never held: the opponent's, as it drew them, then the stock.
Its likelihood is the chance that a sensible opponent, dealt those cards, would have played as this one did.
So the cards that players keep (kings, queens, briscole) gather in its hand, and undeclared couples don't.
A Metropolis chain walks over the guesses by swapping two cards at a time.
"""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.mariaccia.deal import HAND_SIZE
from engine.mariaccia.search.bits import first, holds, queens_with_their_king, without_first
from engine.mariaccia.search.jit import compiled, inlined
from engine.mariaccia.search.policy import appeal
from engine.mariaccia.search.position import Floats, Integers, Table

# No opponent follows the policy: its preferences are softened, and any move may be a whim.
TEMPERATURE = 2.0
WHIM = 0.15
SILENT_COUPLE = 0.1
SWAPS_BETWEEN_WORLDS = 8


class Evidence(NamedTuple):
    """What the opponent did on each of its turns while the stock lasted."""

    played: Integers
    shown: Integers  # The couple that it declared on that turn, if any.
    married: Integers  # Every couple declared so far, by either seat.
    urges: Floats  # For each card, how much the policy would have liked to play it.


class Worlds(NamedTuple):
    hands: Integers  # The opponent's.
    stocks: Integers


@compiled
def weigh_cards(table: Table, weights: Floats, urges: Floats) -> None:
    """Fill `urges` for a turn at this table."""
    cards = table.unplayed
    while cards:
        card, cards = first(cards), without_first(cards)
        urges[card] = exp(appeal(card, 1 << card, table, weights) / TEMPERATURE)


@compiled
def imagine(evidence: Evidence, guess: Integers, random: Generator, worlds: Worlds) -> None:
    """Fill `worlds`, walking on from `guess`, which must fit the evidence."""
    stock_size = worlds.stocks.shape[1]
    drawn = len(guess) - stock_size
    likelihood, hand = _replay(evidence, guess, drawn)
    for world in range(len(worlds.hands)):
        for _ in range(SWAPS_BETWEEN_WORLDS):
            one, other = _below(drawn, random), _below(len(guess), random)
            guess[one], guess[other] = guess[other], guess[one]
            new_likelihood, new_hand = _replay(evidence, guess, drawn)
            if new_likelihood > likelihood * random.random():
                likelihood, hand = new_likelihood, new_hand
            else:
                guess[one], guess[other] = guess[other], guess[one]
        worlds.hands[world] = hand
        stock = worlds.stocks[world]
        for place in range(stock_size):
            swapped = _below(place + 1, random)
            stock[place] = stock[swapped]
            stock[swapped] = guess[drawn + place]


@inlined
def _replay(evidence: Evidence, guess: Integers, drawn: int) -> tuple[float, int]:
    """The likelihood of a guess, and the hand that it leaves the opponent."""
    likelihood, hand = 1.0, 0
    for place in range(HAND_SIZE):
        hand |= 1 << guess[place]
    for turn in range(len(evidence.played)):
        played, shown = evidence.played[turn], evidence.shown[turn]
        if not holds(hand, played) or hand & shown != shown:
            return 0.0, 0
        if not shown and queens_with_their_king(hand & ~evidence.married[turn]):
            likelihood *= SILENT_COUPLE
        total_urge, cards = 0.0, hand
        for _ in range(HAND_SIZE):
            total_urge += evidence.urges[turn, np.uint64(first(cards))]
            cards = without_first(cards)
        likelihood *= (1 - WHIM) * evidence.urges[turn, played] / total_urge + WHIM / HAND_SIZE
        hand ^= 1 << played
        if HAND_SIZE + turn < drawn:
            hand |= 1 << guess[HAND_SIZE + turn]
    return likelihood, hand


@inlined
def _below(limit: int, random: Generator) -> int:
    return int(random.random() * limit)

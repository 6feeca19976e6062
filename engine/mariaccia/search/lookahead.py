"""Finding the best move: every turn is played out on the same worlds, and hopeless ones drop out early."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.mariaccia.cards import CARDS
from engine.mariaccia.deal import Marriage
from engine.mariaccia.moves import MARRIAGES, legal_moves
from engine.mariaccia.search.bits import CARD_NUMBERS, NO_SUIT, SUIT_NUMBERS
from engine.mariaccia.search.guesser import Guesser
from engine.mariaccia.search.playouts import SOLVED_FROM_STOCK, Turn, try_turn
from engine.mariaccia.search.position import Floats, position_of
from engine.mariaccia.search.weights import STAGE_WEIGHTS
from engine.mariaccia.view import View

WEIGHTS = np.array([weight for stage in STAGE_WEIGHTS for table in stage.values() for weight in table]) / 10

ROUNDS = 6
HOPELESS = 2.5  # Standard errors behind the leader.
PLAYOUTS_IN_A_SOLVED_ONE = 5
BATCHES = 16


class Choice(NamedTuple):
    move: str
    turn: Turn
    chance: float = 0.0  # Of winning the match.


class Lookahead:
    """A search from the view of the seat to play."""

    def __init__(self, view: View, seed: int) -> None:
        self._view = view
        self._guesser = Guesser(view, WEIGHTS, np.random.default_rng(seed))
        self._start = position_of(view)

    def best(self, moves: Iterable[str], playouts: int) -> Choice:
        choices = sorted(
            (Choice(move, turn) for move in moves for turn in self._turns(move)), key=self._instinct
        )
        chances = np.empty((len(choices), 0))
        for _ in range(ROUNDS):
            chances = np.hstack([chances, self._try(choices, playouts // ROUNDS)])
            if not self._view.deal.stock_size:
                break
            hopeful = _hopeful(chances)
            choices, chances = [choices[row] for row in hopeful], chances[hopeful]
            if len(choices) == 1:
                break
        means = chances.mean(axis=1)
        return choices[int(means.argmax())]._replace(chance=float(means.max()))

    def advantage(self, one: Choice, other: Choice, playouts: int) -> tuple[float, float]:
        """How much more often `one` wins the match than `other`, and the standard error of that figure."""
        with_one, with_other = self._try([one, other], playouts)
        gains = with_one - with_other
        # Neighbouring worlds resemble each other, so the error is measured between batches of them.
        batches = [batch.mean() for batch in np.array_split(gains, min(BATCHES, len(gains)))]
        return float(gains.mean()), float(np.std(batches) / np.sqrt(len(batches)))

    def _try(self, choices: Sequence[Choice], playouts: int) -> Floats:
        """The chance of winning after each choice (a row) in each of some fresh worlds (a column)."""
        stock_size = self._view.deal.stock_size
        if stock_size <= SOLVED_FROM_STOCK:
            playouts //= PLAYOUTS_IN_A_SOLVED_ONE
        worlds = self._guesser.worlds(max(2, playouts // len(choices)) if stock_size else 1)
        chances = np.empty((len(choices), len(worlds.hands)))
        for choice, row in zip(choices, chances, strict=True):
            try_turn(self._start, choice.turn, worlds, WEIGHTS, row)
        return chances

    def _turns(self, move: str) -> list[Turn]:
        """A marriage is judged together with each card that could follow it."""
        if move in CARDS:
            return [Turn(NO_SUIT, CARD_NUMBERS[CARDS[move]])]
        suit, deal = MARRIAGES[move], self._view.deal
        married = deal._replace(marriages=(*deal.marriages, Marriage(deal.turn, suit, len(deal.tricks))))
        cards = legal_moves(married, self._view.hand)
        return [Turn(SUIT_NUMBERS[suit], CARD_NUMBERS[CARDS[card]]) for card in cards]

    def _instinct(self, choice: Choice) -> tuple[int, int]:
        """The order that settles ties, as in a match already decided: declare, take points, play low."""
        if choice.move in MARRIAGES:
            return (0, 0)
        card, deal = CARDS[choice.move], self._view.deal
        return (1, -card.points) if deal.led and card.beats(deal.led, deal.briscola) else (2, card.strength)


def _hopeful(chances: Floats) -> list[int]:
    """The rows that could still prove to be the best."""
    shortfalls = chances[chances.mean(axis=1).argmax()] - chances
    errors = shortfalls.std(axis=1) / np.sqrt(chances.shape[1])
    return [int(row) for row in np.flatnonzero(shortfalls.mean(axis=1) <= HOPELESS * errors)]

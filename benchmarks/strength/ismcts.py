"""OpenSpiel's ISMCTS as an opponent: 1,000 simulations, random playouts, c = 0.7.

It searches to the end of the deal, for the margin in points. The rules and playouts that it is given are
compiled, so the CPU that it uses is its own.
"""

from types import SimpleNamespace

import numpy as np
import pyspiel
from numba import njit
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from benchmarks.strength.monte_carlo import dealt_at_random, hidden_cards, seed_compiled_code, seed_for
from engine.mariaccia.deal import CARD_POINTS_IN_A_DEAL
from engine.mariaccia.moves import MARRIAGES
from engine.mariaccia.search import bits
from engine.mariaccia.search.position import declarable, is_over, marry, play, playable, position_of, sides

SIMULATIONS = 1000
EXPLORATION = 0.7

# An action is a card's number, or for a marriage the number just above that suit's ace.
MARRY = bits.ACE + 1
MOVES = {number: str(card) for card, number in bits.CARD_NUMBERS.items()} | {
    bits.LANE * bits.SUIT_NUMBERS[suit] + MARRY: move for move, suit in MARRIAGES.items()
}
GAME_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL, information=pyspiel.GameType.Information.IMPERFECT_INFORMATION
)
GAME = SimpleNamespace(get_type=lambda: GAME_TYPE)


@njit
def actions(position, just_married):
    hand, table = position.mover.hand, position.table
    marriages = 0 if just_married else declarable(hand, table) << MARRY - bits.QUEEN
    return 0 if is_over(position) else playable(hand, table) | marriages


@njit
def after(position, action, stock):
    """The next position and its legal actions."""
    marries = bits.strength_of(action) == MARRY
    position = marry(position, bits.suit_of(action)) if marries else play(position, action, stock)
    return position, actions(position, marries)


@njit
def random_playout(position, legal, stock, start):
    """Seat 0's return, from -1 to 1."""
    while legal:
        for _ in range(np.random.randint(bits.count(legal))):
            legal = bits.without_first(legal)
        position, legal = after(position, bits.first(legal), stock)
    (own, other), (own_before, other_before) = sides(position, 0), sides(start, 0)
    if own.needs <= 0 or other.needs <= 0:
        return 1.0 if own.needs <= 0 else -1.0
    margin = (own_before.needs - own.needs) - (other_before.needs - other.needs)
    return max(-1.0, min(1.0, margin / CARD_POINTS_IN_A_DEAL))


class State:
    """As much of OpenSpiel's state interface as its search uses."""

    def __init__(self, position, stock, legal):
        self.start = self.position = position
        self.stock, self.legal, self.history = stock, legal, ()

    def get_game(self):
        return GAME

    def current_player(self):
        return self.position.mover.seat

    def information_state_string(self):
        return self.position.mover.hand, self.history

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return not self.legal

    def legal_actions(self):
        return [action for action in MOVES if self.legal >> action & 1]

    def apply_action(self, action):
        self.position, self.legal = after(self.position, action, self.stock)
        self.history += (action,)

    def returns(self):
        value = random_playout(self.position, self.legal, self.stock, self.start)
        return value, -value


class RandomPlayouts:
    def prior(self, state):
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]

    def evaluate(self, state):
        return state.returns()


def ismcts(view, seed):
    seed, start, hidden = seed_for(view, seed), position_of(view), hidden_cards(view)
    legal = actions(start, view.deal.just_married)
    seed_compiled_code(seed)
    bot = ISMCTSBot(
        GAME, RandomPlayouts(), EXPLORATION, SIMULATIONS, random_state=np.random.RandomState(seed)
    )
    bot.set_resampler(lambda state, seat: State(*dealt_at_random(start, *hidden), legal))
    return MOVES[bot.step(State(start, None, legal))]

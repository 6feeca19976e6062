"""Mariaccia endings in which only one line wins. The stock is empty, so they are solved exactly."""

from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import NamedTuple, cast

from engine.cards import Card
from engine.computer.tricks.ending import solve
from engine.computer.tricks.rules_of_thumb import sound_move
from engine.mariaccia.state import MARIACCIA, Mariaccia
from engine.mariaccia.view import View
from engine.record import Record
from engine.tricks.deal import CARD_POINTS_IN_A_DEAL

CARELESSNESS = 0.4  # The share of random moves on the way to the ending.
TARGET_STEP = 3
SOLVER = 0
FEWEST_CHOICES = 2


class OpenView(View):
    """With the stock empty, the cards that a seat has not seen are the other's hand."""

    __slots__ = ()

    def shown(self, seat: int) -> tuple[Card, ...]:
        plain = View(*self)
        hand = plain.shown(seat) + (() if seat == self.seat else plain.unseen)
        return tuple(sorted(hand, key=lambda card: (card.suit, -card.strength)))


class Step(NamedTuple):
    seat: int
    move: str


class Refutation(NamedTuple):
    """What follows a wrong move, with best play from both seats."""

    steps: tuple[Step, ...]  # The wrong move first.
    scores: tuple[int, ...]  # When the opponent has won.


def puzzle(random: Random) -> Record:
    """A match that has reached such an ending, with the solver to play."""
    while True:
        decks = (MARIACCIA.shuffled(random),)
        state, moves = Mariaccia.start(decks), []
        while state.stock or state.turn != SOLVER:
            # Sound play alone would leave every ending full of kings and queens.
            careless = random.random() < CARELESSNESS
            moves.append(random.choice(state.legal) if careless else sound_move(state.view(state.turn)))
            state = state.play(moves[-1])
        # Try the targets that one side must reach in this deal, so that the puzzle ends in a win or a loss.
        highest = (sum(state.scores) + CARD_POINTS_IN_A_DEAL - sum(state.card_points) + 1) // 2
        for target in range(highest, max(state.scores), -TARGET_STEP):
            if _is_a_puzzle(state._replace(target=target)):
                return Record(MARIACCIA, decks, tuple(moves), target)


def only_line(state: Mariaccia) -> tuple[Step, ...]:
    """The win against the best defence; empty unless just one move wins at each of the solver's turns."""
    steps = []
    while not state.over:
        endings = solve(state.view(state.turn))
        needed = state.target - state.scores[SOLVER]
        if state.turn == SOLVER and sum(ending.points[0] >= needed for ending in endings.values()) != 1:
            return ()
        steps.append(Step(state.turn, next(iter(endings))))
        state = state.play(steps[-1].move)
    return tuple(steps)


def answered(record: Record, move: str) -> Record | None:
    """The puzzle after the winning move and the replies to it. None after another move, or IllegalMove."""
    state = cast(Mariaccia, record.replay())
    state.play(move)
    right, *rest = only_line(state)
    if move != right.move:
        return None
    replies = takewhile(lambda step: step.seat != SOLVER, rest)
    return replace(record, moves=(*record.moves, move, *(reply.move for reply in replies)))


def refutation(state: Mariaccia, move: str) -> Refutation:
    ending, steps = solve(state.view(SOLVER))[move], []
    for following in ending.line:
        steps.append(Step(state.turn, following))
        state = state.play(following)
    return Refutation(tuple(steps), state.scores)


def _is_a_puzzle(state: Mariaccia) -> bool:
    """The solver has a choice at once and at least one more, and `normal` would get one of them wrong."""
    turns = []
    for seat, move in only_line(state):
        if seat == SOLVER:
            turns.append((len(state.legal) > 1, sound_move(state.view(SOLVER)) != move))
        state = state.play(move)
    choices = [is_choice for is_choice, _ in turns]
    return sum(choices) >= FEWEST_CHOICES and choices[0] and any(is_trap for _, is_trap in turns)

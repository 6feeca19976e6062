"""The compiled search: its rules, its worlds and its endings, each against the engine."""

from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given

from engine.mariaccia.cards import CARDS, COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.mariaccia.players import look_ahead
from engine.mariaccia.search import position as compiled
from engine.mariaccia.search.bits import CARD_NUMBERS, SUIT_NUMBERS, card_set
from engine.mariaccia.search.guesser import Guesser
from engine.mariaccia.search.lookahead import WEIGHTS
from engine.mariaccia.search.policy import STAGES, WEIGHTS_IN_A_STAGE
from engine.mariaccia.state import MARIACCIA
from tests.engine.tables import cards, examples, mariaccia_positions, played_at_random, position, seeds


def as_bits(state):
    start = compiled.position_of(state.view(state.turn))
    return start._replace(waiter=start.waiter._replace(hand=card_set(state.hands[1 - state.turn])))


def imagined(state, count):
    return Guesser(state.view(state.turn), WEIGHTS, np.random.default_rng(1)).worlds(count)


def share_holding(worlds, text):
    wanted = card_set(cards(text))
    return np.mean(worlds.hands & wanted == wanted)


@examples(40)
@given(seed=seeds)
def test_the_compiled_rules_equal_the_engines(seed):
    record, states = played_at_random(MARIACCIA, seed)
    for (before, after), move in zip(pairwise(states), record.moves, strict=True):
        mover, _, table = start = as_bits(before)
        assert compiled.playable(mover.hand, table) == card_set(map(CARDS.get, before.legal))
        if not before.deal.just_married:
            queens = [COUPLES[MARRIAGES[legal]][1] for legal in before.legal if legal in MARRIAGES]
            assert compiled.declarable(mover.hand, table) == card_set(queens)

        if move in MARRIAGES:
            reached = compiled.marry(start, SUIT_NUMBERS[MARRIAGES[move]])
        else:
            stock = np.array([CARD_NUMBERS[card] for card in reversed(before.stock)], np.int64)
            reached = compiled.play(start, CARD_NUMBERS[CARDS[move]], stock)
        new_deal = after.deal.number > before.deal.number
        assert compiled.is_over(reached) == (after.over or new_deal)
        assert [after.target - side.needs for side in compiled.sides(reached, 0)] == list(after.scores)
        assert new_deal or reached == as_bits(after)


def test_the_tuned_weights_fill_the_policys_tables():
    assert len(WEIGHTS) == STAGES * WEIGHTS_IN_A_STAGE


@examples(10)
@given(seed=seeds)
def test_every_imagined_world_fits_what_the_seat_has_seen(seed):
    for state in mariaccia_positions(seed):
        opponent = 1 - state.turn
        shown = card_set(state.view(state.turn).shown(opponent))
        for hand, stock in zip(*(array.tolist() for array in imagined(state, 5)), strict=True):
            assert len(stock) == len(state.stock)
            assert hand + sum(1 << card for card in stock) == card_set((*state.hands[opponent], *state.stock))
            assert hand.bit_count() == sum(card is not None for card in state.hands[opponent])
            assert hand & shown == shown


def test_before_the_opponent_plays_every_unseen_card_is_as_likely_to_be_drawn_next():
    tops = Counter(imagined(position(hand="1D 2D 3D 4D 5D"), 14_000).stocks[:, -1])
    assert len(tops) == 35
    assert all(300 < times < 500 for times in tops.values())


def test_an_opponent_who_declared_nothing_probably_holds_no_couple():
    worlds = imagined(position(led="2D", hand="1D 4D 5D 6D 7D"), 20_000)
    assert share_holding(worlds, "9C 10C") < share_holding(worlds, "9C 10S") / 3


def test_an_opponent_who_let_a_three_go_probably_lacks_its_ace():
    state = position(hand="3D 2C 4C 5C 6C", other="2S").play("3D").play("2S")
    worlds = imagined(state, 20_000)
    assert share_holding(worlds, "1D") < 0.7 * share_holding(worlds, "1B")


def minimax(state, seat):
    """The best chance that a seat can force, by trying every line on the engine's own rules."""
    if state.over or not state.deal.tricks:
        return compiled.winning_chance(as_bits(state), seat)
    best = max if state.turn == seat else min
    return best(minimax(state.play(move), seat) for move in state.legal)


@examples(25)
@given(seed=seeds)
def test_the_last_tricks_are_solved_exactly(seed):
    random = Random(seed)
    state = next(state for state in mariaccia_positions(seed, 301) if len(state.deal.tricks) == 15)
    state = state.play(random.choice(state.legal))
    state = state._replace(scores=(random.randrange(250, 301), random.randrange(250, 301)))
    best = look_ahead(state.view(state.turn), seed).best(state.legal, playouts=100)
    values = {move: minimax(state.play(move), state.turn) for move in state.legal}
    assert best.chance == pytest.approx(max(values.values()))
    assert values[best.move] == pytest.approx(best.chance)

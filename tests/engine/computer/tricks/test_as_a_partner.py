"""A computer as a partner in Briscola for four."""

import numpy as np
import pytest

from engine.briscola.state import BRISCOLA, BRISCOLA_FOR_FOUR
from engine.briscola.view import View
from engine.cards import CARDS
from engine.computer.levels import choose
from engine.computer.tricks.encoding import CARD_NUMBERS
from engine.computer.tricks.signals import true_signals
from engine.computer.tricks.worlds import worlds_of
from engine.game import Level
from engine.mariaccia.state import MARIACCIA_FOR_FOUR
from engine.tricks.deal import Deal, Trick
from engine.tricks.signals import Signal
from tests.engine.tables import cards, played_at_random

# Each is worth 56 points.
OURS = (Trick(0, cards("1S 1C 1B 3S"), 0), Trick(0, cards("10S 9S 10B 8B"), 0))
THEIRS = tuple(trick._replace(winner=1) for trick in OURS)


def view_of(hand, table="", request=None, tricks=()):
    """Of the seat to play. Coins are the briscola."""
    deal = Deal(tricks=tricks, table=cards(table), seats=4, slots=3, face_up=CARDS["7D"])
    return View(deal.turn, cards(hand), deal, None, (0, 0), 1, None, signals=(request,) if request else ())


@pytest.mark.parametrize(
    ("hand", "signals"),
    [
        ("3D 1D 1S", (Signal.ACE,)),
        ("10D 3D 2S", (Signal.THREE,)),
        ("2D 8D 1S", (Signal.COURT,)),
        ("1S 3C 2B", (Signal.NO_BRISCOLA,)),
        ("2D 3C 2B", (Signal.CARICO,)),
        ("2D 10C 2B", ()),
    ],
)
def test_a_computer_signals_the_best_of_what_it_holds(hand, signals):
    assert true_signals(view_of(hand)) == signals


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("request_", "hand", "table", "card"),
    [
        (Signal.PLAY_LISCIO, "2D 1C 4B", "3C 2S 5S", "4B"),
        (Signal.PLAY_CARICO, "1D 3C 4B", "2S", "3C"),
        (Signal.TAKE_IT, "1D 2D 4B", "2S 4S 5S", "2D"),
        (Signal.TAKE_IT, "1D 6S 4B", "2S 4S 5S", "6S"),
        (Signal.TAKE_IT, "10D 2D 4B", "2S 4S", "10D"),
        (Signal.TAKE_IT, "10D 2D 4B", "", "10D"),
    ],
)
def test_every_level_plays_what_its_partner_asks_for(level, request_, hand, table, card):
    assert choose(view_of(hand, table, request_), level, 1) == card


def test_without_the_card_asked_for_it_makes_its_own_move():
    asked, unasked = (view_of("2C 5B 10S", "1D", request) for request in (Signal.TAKE_IT, None))
    assert choose(asked, Level.NORMAL, 1) == choose(unasked, Level.NORMAL, 1)


def test_it_gives_no_carico_that_is_certain_to_lose_the_deal():
    # The opponents lead, and the third card holds the trick for them.
    assert choose(view_of("3C 2B 4B", "2C 4C 2D", Signal.PLAY_CARICO, THEIRS), Level.NORMAL, 1) != "3C"
    assert choose(view_of("3C 2B 4B", "2C 4C 2D", Signal.PLAY_CARICO), Level.NORMAL, 1) == "3C"


def test_it_trusts_a_partner_who_may_still_take_the_trick():
    assert choose(view_of("3C 2B 4B", "2D", Signal.PLAY_CARICO, THEIRS), Level.NORMAL, 1) == "3C"
    assert choose(view_of("3C 2B 4B", "1D", Signal.PLAY_CARICO, THEIRS[:1]), Level.NORMAL, 1) != "3C"


def test_it_passes_up_no_certain_win():
    assert choose(view_of("1D 2B 4B", "2C 3C", Signal.PLAY_LISCIO, OURS), Level.NORMAL, 1) == "1D"


def test_partners_see_each_others_cards_once_the_stock_is_empty_and_only_in_briscola():
    for state in played_at_random(BRISCOLA_FOR_FOUR, 1)[1]:
        held = () if state.stock else tuple(card for card in state.hands[2] if card)
        assert state.view(0).partners_cards == held
        assert state.view(0).known(2) == (held or state.view(None).shown(2))
        assert state.view(1).known(2) == state.view(None).known(2) == state.view(None).shown(2)
    for game in (BRISCOLA, MARIACCIA_FOR_FOUR):
        views = [state.view(0) for state in played_at_random(game, 1)[1]]
        assert not [view for view in views if view.partners_cards or view.may_signal]


@pytest.mark.parametrize("level", Level)
def test_a_partners_open_cards_change_no_levels_move(level):
    for state in played_at_random(BRISCOLA_FOR_FOUR, 2, 1)[1][28:36]:
        view = state.view(state.turn)
        assert choose(view, level, 1) == choose(view._replace(partners_cards=()), level, 1)


def test_the_coachs_guesses_leave_a_partners_open_cards_in_their_hand():
    for state in played_at_random(BRISCOLA_FOR_FOUR, 2, 1)[1][28:40]:
        view = state.view(state.turn)
        worlds = worlds_of(view, 8, np.random.default_rng(1))
        holders = worlds.holder[:, [CARD_NUMBERS[card] for card in view.partners_cards]]
        assert (holders == (state.turn + 2) % 4).all()
        assert all(((worlds.holder == seat).sum(1) == view.hand_size(seat)).all() for seat in range(4))

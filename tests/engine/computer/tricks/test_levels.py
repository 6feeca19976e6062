"""How each level plays, and the arena that compares them."""

import subprocess
import sys
from random import Random

import pytest

from engine.arena import duel, player_at, wilson_interval
from engine.briscola.state import BRISCOLA_FOR_FOUR
from engine.computer.levels import RATINGS, choose
from engine.game import Level
from engine.games import TRICK_FORMS
from engine.mariaccia.state import MARIACCIA, MARIACCIA_FOR_FOUR
from tests.engine.tables import dealt, played_at_random, position

every_form = pytest.mark.parametrize("form", TRICK_FORMS, ids=lambda form: form.key)


def move(level, state, seed=1):
    return choose(state.view(state.turn), level, seed)


@pytest.mark.parametrize("level", Level)
def test_every_level_declares_a_marriage_that_wins_the_match(level):
    assert move(level, position(hand="2S 9C 10C 4S 5B", scores=(281, 300))) == "marry:C"


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_three_with_its_ace(level):
    assert move(level, position(led="3D", hand="2S 1D 4S 5B 6B")) == "1D"


def test_easy_spends_a_briscola_on_an_empty_trick_and_normal_saves_it():
    state = position(led="2D", hand="7C 4S 5S 6S 7S", briscola="C", stock=20)
    assert (move(Level.EASY, state), move(Level.NORMAL, state)) == ("7C", "4S")


def test_easy_spends_a_king_that_could_marry_and_normal_keeps_it():
    state = position(led="2D", hand="10D 4S 5S 6S 7S")
    assert (move(Level.EASY, state), move(Level.NORMAL, state)) == ("10D", "4S")


def test_hard_overrules_normal_where_that_would_lose_the_match():
    state = position(led="8D", hand="1C 4S 5S 6S 7S", briscola="C", stock=26, scores=(299, 280))
    assert (move(Level.NORMAL, state), move(Level.HARD, state)) == ("4S", "1C")


def test_hard_mostly_keeps_normals_move_where_expert_would_play_another():
    early = played_at_random(MARIACCIA, seed=1)[1][:24]
    disputed = [state for state in early if move(Level.EXPERT, state) != move(Level.NORMAL, state)]
    kept = [state for state in disputed if move(Level.HARD, state) == move(Level.NORMAL, state)]
    assert len(kept) > len(disputed) / 2


def test_expert_plays_for_the_match_and_not_for_the_deal():
    # A briscola is worth more than a jack, unless the jack's two points end the match.
    def choice(scores):
        state = position(led="8D", hand="1C 4S 5S 6S 7S", briscola="C", stock=26, scores=scores)
        return move(Level.EXPERT, state)

    assert choice((100, 100)) != "1C"
    assert choice((299, 280)) == "1C"


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", [0, -1, 10**5000], ids=["zero", "negative", "huge"])
def test_any_whole_number_is_a_seed_or_a_target(level, seed):
    state = position(hand="1D 2S 9C 4S 5B", target=10**30)
    assert move(level, state, seed) in state.legal


@every_form
@pytest.mark.parametrize("level", Level)
def test_every_level_has_a_legal_answer_to_wild_play(form, level):
    states = played_at_random(form, seed=7, target=101 if form.name == "mariaccia" else 1)[1][:-1]
    assert all(move(level, state) in state.legal for state in states)


@pytest.mark.parametrize("form", [BRISCOLA_FOR_FOUR, MARIACCIA_FOR_FOUR], ids=lambda form: form.key)
@pytest.mark.parametrize("level", Level)
def test_a_partner_feeds_points_to_a_trick_that_its_side_holds(form, level):
    state = dealt(form, "2D", "1D", "4D", "5S 3S 6B", last="2C", moves="2D 1D 4D")
    assert move(level, state) == "3S"


@every_form
def test_ratings_rise_with_the_levels(form):
    ratings = RATINGS[form.key]
    assert sorted(ratings, key=ratings.get) == list(Level)
    assert ratings[Level.NORMAL] == 1000


def test_the_strongest_level_needs_no_compiler_no_pytorch_and_one_thread():
    program = """
import sys, threadpoolctl
from engine.games import COMPUTERS, MARIACCIA
COMPUTERS["mariaccia"](MARIACCIA.start([MARIACCIA.pack], 301).view(0), "expert", 1)
pools = threadpoolctl.threadpool_info()
print({"numba", "torch"} & set(sys.modules), {pool["num_threads"] for pool in pools})
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "set() {1}\n"


def test_normal_beats_easy():
    assert sum(duel(MARIACCIA, player_at(Level.NORMAL), player_at(Level.EASY), 40, Random(1))) >= 28


def test_the_arena_plays_the_same_decks_from_both_seats():
    normal = player_at(Level.NORMAL)
    results = list(duel(MARIACCIA, normal, normal, 10, Random(1), target=101))
    assert results[::2] == [1 - won for won in results[1::2]]


@pytest.mark.parametrize(
    ("wins", "matches", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_wilson_interval(wins, matches, interval):
    assert wilson_interval(wins, matches) == pytest.approx(interval, abs=1e-4)

"""The rating finds the best players and can't be farmed. `benchmarks.ratings` is the full-size study."""

from datetime import date
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.ratings import schemes
from benchmarks.ratings.club import Club
from benchmarks.ratings.schemes import FARMER, FRIEND
from bot.common.periods import week_period
from bot.leaderboards.service import ratings
from engine.computer.levels import RATINGS
from engine.game import Level

FORMS = ["mariaccia", "briscola-4"]


@pytest.mark.parametrize(("form", "least"), [("mariaccia", 0.8), ("briscola-4", 0.45)])
def test_the_board_recovers_the_order_of_known_strengths(form, least):
    """Briscola for four is mostly luck, and tells strengths apart slowly."""
    clubs = [Club(form, seed=seed, members=40).play_days(60) for seed in range(3)]
    assert fmean(club.rank_correlation(club.ratings()) for club in clubs) > least


def test_an_even_match_is_worth_35_at_first_and_8_once_a_player_has_settled():
    assert [ratings.change(played, 0.5, [], {}).points for played in (0, 10, 34, 500)] == [35, 17, 8, 8]


def test_400_points_are_odds_of_ten_to_one():
    assert ratings.chance(1400, [], [1000]) == pytest.approx(10 / 11)


def test_a_pair_is_as_strong_as_its_mean_but_no_partner_counts_as_weaker_than_the_player():
    assert ratings.chance(1000, [1200], [900, 1300]) == ratings.chance(1100, [400], [900, 1300]) == 0.5


@settings(derandomize=True, deadline=None)
@given(
    st.integers(0, 200),
    st.floats(-1, 1),
    st.lists(st.sampled_from("ab"), max_size=2),
    st.dictionaries(st.sampled_from("ab"), st.integers(-ratings.LIMIT, ratings.LIMIT)),
)
def test_no_loss_raises_a_rating_no_win_lowers_one_and_no_member_is_worth_more_than_the_limit(
    played, surprise, members, balances
):
    change = ratings.change(played, surprise, members, balances)
    assert change.points * surprise >= 0
    assert all(abs(balance) <= ratings.LIMIT for balance in change.balances.values())


@pytest.mark.parametrize("form", FORMS)
def test_a_newcomer_who_wins_five_of_five_stands_above_the_regulars(form):
    assert all(schemes.newcomer_is_first(form, seed) for seed in range(3))


def test_sixty_wins_in_a_row_are_worth_more_than_thirty():
    club, reached = Club("mariaccia", seed=0), []
    for number in range(60):
        club.enter([FARMER], [1 + number % 5])
        reached.append(club.rating(FARMER))
    assert reached[59] > reached[29] + 25


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("scheme", [schemes.thrown, schemes.refilled, schemes.erased])
def test_a_friend_who_throws_every_match_gives_70_points_in_any_period(form, scheme):
    assert set(schemes.unearned(scheme, form, seed=0, members=0, days=35).values()) == {70}


def test_a_friend_who_throws_matches_loses_what_they_give():
    club = Club("mariaccia", seed=0)
    for _ in range(9):
        club.enter([FARMER], [FRIEND])
    assert (club.rating(FARMER), club.rating(FRIEND)) == (1070, 930)


def test_a_partner_who_has_lost_on_purpose_lifts_nobody():
    club = Club("briscola-4", seed=0)
    for _ in range(30):
        club.enter([Level.EASY] * 2, [FRIEND, Level.EASY])
    for _ in range(6):
        club.enter([FARMER, FRIEND], [Level.NORMAL] * 2)
        club.enter([Level.NORMAL] * 2, [FARMER, FRIEND])
    assert club.rating(FRIEND) < 700 and abs(club.rating(FARMER) - 1000) < 10


@pytest.mark.parametrize("form", FORMS)
def test_playing_easy_all_day_lifts_nobody_above_their_strength(form):
    assert schemes.unearned(schemes.easy_by_expert, form, seed=0, members=0, days=10)["all time"] <= 0


def test_even_endless_wins_over_easy_stay_below_hard():
    assert 1000 < schemes.never_losing("mariaccia") < RATINGS["mariaccia"][Level.HARD]


def test_a_stronger_level_is_worth_more():
    gains = [schemes.never_losing("mariaccia", level, wins=5) for level in Level]
    assert gains == sorted(set(gains))


def test_a_pair_of_computers_is_expected_to_win_as_often_as_it_was_measured_to():
    levels = RATINGS["briscola-4"]
    expert, normal = levels[Level.EXPERT], levels[Level.NORMAL]
    measured = Club("briscola-4", seed=0).chance([Level.EXPERT] * 2, [Level.NORMAL] * 2)
    assert ratings.chance(expert, [expert], [normal] * 2) == pytest.approx(measured, abs=0.04)


def test_a_week_runs_from_monday_to_sunday_even_over_a_new_year():
    sunday, monday, next_sunday = date(2025, 12, 28), date(2025, 12, 29), date(2026, 1, 4)
    assert week_period(sunday) != week_period(monday) == week_period(next_sunday)

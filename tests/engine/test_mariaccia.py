"""The rules of Mariaccia, one by one."""

import pytest

from engine.game import IllegalMove, OutOfDecks, Rule
from engine.mariaccia.cards import PACK
from engine.mariaccia.state import MARIACCIA, decks_needed
from tests.engine.tables import cards, position


def rule_broken(state, move):
    with pytest.raises(IllegalMove) as refusal:
        state.play(move)
    return refusal.value.rule


def test_a_deal_gives_the_leader_the_first_five_cards_and_has_no_briscola():
    state = MARIACCIA.start([MARIACCIA.pack], 301)
    assert (state.hands, state.stock) == ((PACK[:5], PACK[5:10]), PACK[10:])
    assert (state.turn, state.deal.briscola) == (0, None)


def test_a_stronger_card_of_the_suit_led_takes_the_trick():
    assert position(led="10D", hand="3D 2C 4C 5C 6C").play("3D").scores == (0, 14)


def test_an_ace_of_another_suit_loses_to_a_two():
    assert position(led="2D", hand="1S 2C 4C 5C 6C").play("1S").scores == (11, 0)


def test_the_lowest_briscola_takes_an_ace():
    assert position(led="1D", hand="2C 4S 5S 6S 7S", briscola="C", stock=20).play("2C").scores == (0, 11)


def test_any_card_may_be_played_while_the_stock_lasts():
    assert position(led="1D", hand="2D 4S 5S 6S 7S", stock=2).legal == ("2D", "4S", "5S", "6S", "7S")


def test_the_winner_draws_first_into_the_slot_just_emptied_and_leads():
    before = position(led="2D", hand="2C 4C 1D 5C 6C")
    after = before.play("1D")
    assert after.hands[1] == (*cards("2C 4C"), before.stock[0], *cards("5C 6C"))
    assert before.stock[1] in after.hands[0]
    assert after.turn == 1


def test_a_marriage_declared_while_following_takes_the_trick_on_the_table():
    state = position(led="1D", hand="9C 10C 2C 4S 5B")
    state = state.play("marry:C").play("2C")
    assert state.scores == (0, 31)


def test_a_marriage_replaces_the_briscola_and_its_cards_stay_in_the_hand():
    before = position(hand="9C 10C 2C 4S 5B", briscola="D", stock=20)
    after = before.play("marry:C")
    assert (after.deal.briscola, after.hands, after.turn) == ("C", before.hands, 0)
    assert after.view(1).shown(0) == cards("10C 9C")


def test_a_marriage_needs_the_king_and_queen_of_one_suit():
    assert rule_broken(position(hand="9C 10S 2C 4S 5B"), "marry:C") is Rule.NO_COUPLE


def test_only_one_marriage_is_declared_in_a_turn():
    state = position(hand="9C 10C 9S 10S 1B").play("marry:C")
    assert rule_broken(state, "marry:S") is Rule.ONE_MARRIAGE_A_TURN


def test_a_suit_marries_once_a_deal():
    state = position(hand="9C 10C 1D 4S 5B", other="2D").play("marry:C").play("1D").play("2D")
    assert rule_broken(state, "marry:C") is Rule.ALREADY_MARRIED


def test_in_the_last_five_tricks_the_follower_must_follow_suit_but_need_not_win():
    state = position(led="10D", hand="2D 1D 2C", briscola="C", stock=0)
    assert state.legal == ("2D", "1D")
    assert rule_broken(state, "2C") is Rule.FOLLOW_SUIT


def test_lacking_the_suit_led_the_follower_must_play_a_briscola():
    state = position(led="10D", hand="2S 1B 2C", briscola="C", stock=0)
    assert rule_broken(state, "2S") is Rule.PLAY_BRISCOLA


def test_lacking_a_briscola_too_the_follower_must_marry_and_play_the_new_briscola():
    state = position(led="1D", hand="9S 10S 2B", briscola="C", stock=0)
    assert state.legal == ("marry:S",)
    assert state.play("marry:S").legal == ("9S", "10S")


def test_a_follower_with_no_duty_plays_any_card():
    assert position(led="1D", hand="9S 2B", briscola="C", stock=0).legal == ("9S", "2B")


def test_a_marriage_does_not_excuse_the_follower_from_following_suit():
    assert position(led="1D", hand="9S 10S 2D", stock=0).play("marry:S").legal == ("2D",)


def test_the_next_deal_keeps_the_scores_and_changes_the_opening_lead():
    state = position(hand="1C", other="2D", briscola="C", stock=0, scores=(70, 59)).play("1C").play("2D")
    assert (state.deal.number, state.scores, state.turn, state.deal.briscola) == (2, (81, 59), 1, None)
    assert state.hands[1] == PACK[:5]


def test_a_deal_with_no_deck_is_reported():
    with pytest.raises(OutOfDecks):
        position(led="1C", hand="2D", stock=0)._replace(decks=(PACK,)).play("2D")


def test_a_marriage_that_reaches_the_target_wins_before_the_trick_is_taken():
    state = position(led="1D", hand="9C 10C 2S 4S 5B", scores=(300, 281)).play("marry:C")
    assert (state.over, state.winner) == (True, 1)
    assert rule_broken(state, "2S") is Rule.GAME_OVER


def test_a_match_to_301_needs_at_most_six_decks():
    assert decks_needed(301) == 6

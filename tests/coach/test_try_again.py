"""A mistake from a review, played again as practice."""

import pytest

from storage.models.match import Status
from tests.support.decks import mariaccia_deck, solo21_deck


def again(match_id, moves):
    return f"1|try-again|{match_id}|{moves}"


async def finished(club, command="briscola play", **options):
    table = await club.say(club.anna, command, level="easy", **options)
    return await club.resign(club.anna, await club.play(club.anna, table, presses=3))


async def test_a_reviews_button_opens_its_position_as_a_private_practice_table(club):
    club.chance.stack(solo21_deck("AS 2D KH"))
    table = await club.play(club.anna, await club.say(club.anna, "solo21 play"), presses=1)
    review = await club.press(club.anna, await club.resign(club.anna, table), "Review")
    retry = await club.press(club.anna, review, "Try again 1")

    before, after = await club.stored(table.match_id), await club.stored(retry.match_id)
    assert retry.ephemeral and retry.id != review.id
    assert "Try again" in retry.said and "Hint" in retry.labels
    assert "unranked" in retry.text
    assert after.state.view(0) == next(before.record.positions()).view(0)
    assert after.record.decks != before.record.decks
    assert "not ranked" in (await club.finish(club.anna, retry)).said


@pytest.mark.parametrize("seats", [2, 4])
async def test_the_hand_is_the_same_and_the_match_can_be_played_out_and_reviewed(club, seats):
    table = await finished(club, best_of=1, seats=seats)
    states = list((await club.stored(table.match_id)).record.positions())
    moves = [number for number, state in enumerate(states) if state.turn == 0][2]
    retry = await club.press_id(club.anna, table, again(table.match_id, moves))

    state = (await club.stored(retry.match_id)).state
    assert state.view(0) == states[moves].view(0)
    assert state.stock != states[moves].stock
    assert "Review" in (await club.finish(club.anna, retry)).labels


async def test_the_second_player_of_a_duel_keeps_their_seat_against_the_computer(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 4C 2B"))
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    await club.play(club.anna, annas, presses=1)
    await club.play(club.bruno, brunos, presses=1)
    await club.resign(club.bruno, brunos)
    retry = await club.press_id(club.bruno, public, again(public.match_id, 1))

    assert "Ace of Coins" in retry.said and "Anna" not in retry.said
    assert [seat.user_id for seat in (await club.stored(retry.match_id)).match.seats] == [None, club.bruno.id]


async def test_it_replaces_the_last_retry_and_leaves_a_practice_game_alone(club):
    table, practice = await finished(club), await club.say(club.anna, "briscola play", practice=True)
    first, second = [await club.press_id(club.anna, table, again(table.match_id, 0)) for _ in range(2)]

    statuses = [(await club.stored(one.match_id)).match.status for one in (practice, first, second)]
    assert statuses == [Status.OPEN, Status.CANCELLED, Status.OPEN]
    assert "A newer try took" in first.said and "resigned" not in first.said and not first.moves
    assert "Try again" not in (await club.say(club.anna, "history")).said


async def test_only_ones_own_turn_in_a_finished_game_can_be_tried(club):
    table, going = await finished(club), await club.say(club.anna, "mariaccia play")
    presses = [
        (club.bruno, table, again(table.match_id, 0)),
        (club.anna, table, again(table.match_id, 1)),
        (club.anna, table, again(table.match_id, 999)),
        (club.anna, going, again(going.match_id, 0)),
    ]
    for press in presses:
        assert not (await club.press_id(*press)).moves

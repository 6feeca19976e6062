"""Restarts, double taps and old buttons: one tap plays the card shown, once."""

import pytest

from bot.common.refusal import Refusal
from bot.table.service.matches import Matches
from bot.table.service.store import MatchStore
from tests.support.games import watch_the_computer
from tests.support.league import ANNA, AWAY, BRUNO


async def moves_of(club, table):
    return (await club.stored(table.match_id)).record.moves


async def test_a_button_from_before_a_restart_plays_on(club):
    table = await club.play(club.anna, await club.say(club.anna, "mariaccia play"), presses=3)
    before, card = await moves_of(club, table), table.moves[0]
    await club.restart()
    await club.press_id(club.anna, table, card.id)

    assert (await moves_of(club, table))[: len(before) + 1] == (*before, card.id.split("|")[-1])


async def test_a_crash_before_the_computer_has_replied_leaves_it_to_move_exactly_once(
    club, errors, monkeypatch
):
    table = await club.say(club.anna, "mariaccia play")
    card = table.cards[0]
    with monkeypatch.context() as crashing:
        watch_the_computer(crashing, "mariaccia", lambda *_: 1 / 0)
        apology = await club.press_id(club.anna, table, card.id)
    assert apology.ephemeral and "went wrong" in apology.text
    logged = errors()
    assert "ZeroDivisionError" in logged
    assert f"server={club.guild.id} play match={table.match_id} move_number=0" in logged

    await club.restart()
    await club.press_id(club.anna, table, card.id)
    assert len((await club.stored(table.match_id)).state.view(0).deal.tricks) == 1
    assert table.moves


@pytest.mark.parametrize(("game", "second"), [("mariaccia", 0), ("mariaccia", 1), ("solo21", 1)])
async def test_two_taps_that_leave_one_table_make_one_move(club, game, second):
    table = await club.say(club.anna, f"{game} play")
    buttons = table.cards or table.moves
    taps = [buttons[0].id, buttons[second].id]
    await club.together(*[(club.anna, table, tap) for tap in taps])

    stored = await club.stored(table.match_id)
    first, *replies = stored.record.moves
    assert first in [tap.split("|")[-1] for tap in taps]
    assert len(stored.state.view(0).deal.tricks) == 1 if game == "mariaccia" else not replies
    assert {button.id.split("|")[3] for button in table.moves} == {str(stored.match.move_count)}


@pytest.mark.parametrize("game", ["mariaccia", "solo21"])
async def test_a_game_that_ends_in_nothing_but_double_taps_has_one_result(club, game):
    table = await club.say(club.anna, f"{game} play")
    await club.skip_ahead(table.match_id, presses_left=12)
    while table.moves:
        await club.together((club.anna, table, table.moves[0].id), (club.anna, table, table.moves[-1].id))

    assert len((await club.stored(table.match_id)).results) == 1
    assert "Rematch" in table.labels
    board = (await club.say(club.anna, "leaderboard", game=game)).text
    assert any(once in board for once in ("1 won, 0 lost", "0 won, 1 lost", "1 game "))


async def test_a_button_of_a_superseded_table_plays_nothing_and_brings_the_current_one(club):
    old = await club.say(club.anna, "mariaccia play")
    card = old.cards[0].id
    new = await club.play(club.anna, await club.say(club.anna, "resume"), presses=2)
    before, cards = await moves_of(club, new), new.cards
    await club.press_id(club.anna, old, card)

    assert await moves_of(club, old) == before
    assert old.cards == cards and not new.buttons
    assert "played nothing" in old.said


async def test_a_button_of_a_finished_table_touches_no_other_match(club):
    old = await club.say(club.anna, "mariaccia play")
    card, old_id = old.cards[0].id, old.match_id
    await club.resign(club.anna, await club.say(club.anna, "resume"))
    new = await club.say(club.anna, "mariaccia play")
    for stale in (card, f"1|ask-resign|{old_id}", f"1|resign|{old_id}"):
        await club.press_id(club.anna, old, stale)
        assert "Anna resigned" in old.text

    match = (await club.stored(new.match_id)).match
    assert (match.status, match.move_count) == ("open", 0)


@pytest.mark.parametrize(
    "button_id", ["", "2|play|abc|0|1D", "1|fly", "1|play|abc|x|1D", "1|play|nosuchid|0|1D"]
)
async def test_an_id_that_leads_nowhere_gets_a_private_explanation(club, button_id):
    table = await club.say(club.anna, "mariaccia play")
    answer = await club.press_id(club.anna, table, button_id)
    assert answer.ephemeral
    assert "don't know that button" in answer.text or "no such match" in answer.text


async def test_a_move_after_twenty_idle_minutes_is_saved_even_if_no_message_can_be_edited(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.env.advance_time(20 * 60)
    club.env.inject_error("PATCH", "*", status=400, code=50083, times=None)
    await club.press(club.anna, annas, "A")

    assert len(await moves_of(club, public)) == 1
    assert (await club.press(club.bruno, public, "My hand")).moves


async def test_a_move_whose_answer_is_lost_is_kept_and_shown_and_the_player_is_told(club):
    table = await club.say(club.anna, "solo21 play")
    skip = table.button("Skip").id
    club.env.inject_error("POST", "/interactions/*", status=503)
    assert "Nothing is lost" in (await club.press_id(club.anna, table, skip)).text
    assert table.button("Skip").id != skip

    await club.press_id(club.anna, table, skip)
    assert await moves_of(club, table) == ("skip",)
    assert "played nothing" in table.said


async def test_a_new_table_that_came_too_late_for_its_interaction_is_posted_in_the_channel(club):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await club.anna.slash(club.channel, "mariaccia play")
    [table] = club.public_messages()
    await club.press(club.anna, table, "A")
    assert await moves_of(club, table)


async def test_a_losing_player_who_deletes_the_table_or_starts_over_gets_the_same_match(club):
    table = await club.play(club.anna, await club.say(club.anna, "mariaccia play"), presses=5)
    cards = table.cards
    club.env.backend.delete_message(table.channel_id, table.id)

    assert (await club.say(club.anna, "mariaccia play", level="easy", target=101)).cards == cards


async def test_a_move_heeds_a_block_or_a_new_preference_at_once(club):
    table = await club.play(club.anna, await club.say(club.anna, "mariaccia play"), presses=1)

    await club.say(club.anna, "preferences", display="text")
    assert (await club.play(club.anna, table, presses=1)).file is None
    await club.say(club.admin, "admin block", member=club.anna)
    assert "blocked" in (await club.press_id(club.anna, table, table.moves[0].id)).text


async def test_a_table_that_is_remembered_takes_no_move_from_another_server(league):
    match_id = await league.duel(ANNA, BRUNO)
    move = (await league[MatchStore].load(match_id)).state.legal[0]
    with pytest.raises(Refusal) as refused:
        await league[Matches].move(await league.caller(ANNA, AWAY), match_id, 0, move)
    assert refused.value.reason == "no-such-match"
    assert (await league[Matches].move(await league.caller(ANNA), match_id, 0, move)).done

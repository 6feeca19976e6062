"""The daily deal, played by pressing buttons."""

import json
import re

from bot.common.words import words_for

DAY = 24 * 60 * 60

GRACE = 15 * 60


async def test_everybody_gets_the_same_daily_deck_in_private_and_another_the_next_day(club):
    annas, brunos = [await club.say(member, "solo21 daily") for member in (club.anna, club.bruno)]
    await club.restart()
    carlas = await club.say(club.carla, "solo21 daily")
    await club.env.advance_time(DAY)
    tomorrows = await club.say(club.anna, "solo21 daily")

    decks = [(await club.stored(table.match_id)).cards.decks for table in (annas, brunos, carlas, tomorrows)]
    assert decks[0] == decks[1] == decks[2] != decks[3]
    assert not club.public_messages()


async def test_the_daily_deal_allows_one_attempt_in_each_server(club):
    first = await club.play(club.anna, await club.say(club.anna, "solo21 daily"), presses=2)
    again = await club.say(club.anna, "solo21 daily")
    assert again.moves == first.moves

    other = club.env.create_guild("Elsewhere")
    elsewhere = await club.say(
        other.add_member(club.anna.user), "solo21 daily", other.create_text_channel("cards")
    )
    assert elsewhere.match_id != first.match_id

    await club.play(club.anna, again)
    assert not (await club.say(club.anna, "solo21 daily")).moves


async def test_nothing_shows_the_daily_deck_until_the_day_is_over(club):
    table = await club.finish(club.anna, await club.say(club.anna, "solo21 daily"))
    match = table.match_id
    for secret in (f"1|review|{match}", f"1|record|{match}", f"1|step|{match}|3", f"1|revisit|{match}|3"):
        assert "stays secret" in (await club.press_id(club.anna, table, secret)).text
    assert b"JOKER" not in (await club.say(club.anna, "privacy export")).file

    await club.env.advance_time(DAY + GRACE)
    record = json.loads((await club.press_id(club.anna, table, f"1|record|{match}")).file)
    assert len(record["decks"][0]) == 54


async def test_only_a_finished_daily_game_can_be_shared(club):
    unfinished = await club.say(club.anna, "solo21 daily")
    ordinary = await club.resign(club.anna, await club.say(club.anna, "solo21 play", private=True))
    for table in (unfinished, ordinary):
        answer = await club.press_id(club.anna, table, f"1|share|{table.match_id}")
        assert answer.text == words_for("en")("refusal-not-finished")
    assert not club.public_messages()


async def test_share_posts_nine_squares_the_score_and_the_streak_and_no_card(club):
    for _ in range(2):
        await club.env.advance_time(DAY)
        table = await club.finish(club.anna, await club.say(club.anna, "solo21 daily"))
    shared = await club.press(club.anna, table, "Share")

    score = (await club.stored(table.match_id)).state.scores[0]
    assert not shared.ephemeral
    assert shared.file is None
    assert re.fullmatch(
        rf"### Solo21 daily 2026-01-03\n[🟨🟩⬛]{{9}} Anna · \*\*{score}\*\*/54 · 🔥 streak of 2 days",
        shared.text,
    )


async def test_a_daily_game_left_unfinished_ends_with_its_day(club):
    table = await club.play(club.anna, await club.say(club.anna, "solo21 daily"), presses=3)
    late = table.moves[0]
    await club.env.advance_time(DAY + GRACE)
    await club.press_id(club.anna, table, late.id)

    assert "Final score" in table.text
    assert (await club.stored(table.match_id)).match.move_count == 3

"""Taking back a move in practice."""

import pytest

from tests.support.decks import mariaccia_deck, solo21_deck


async def position(club, table):
    stored = await club.stored(table.match_id)
    return stored.record, stored.state, stored.match.scores, stored.match.turn


@pytest.mark.parametrize(
    ("game", "options"), [("mariaccia", {}), ("briscola", {"seats": 4}), ("solo21", {})], ids=str
)
async def test_a_move_is_taken_back_with_the_replies_to_it_and_play_goes_on(club, game, options):
    table = await club.say(club.anna, f"{game} play", practice=True, **options)
    assert not table.button("Take back").enabled
    await club.play(club.anna, table, presses=1)
    before = await position(club, table)
    await club.play(club.anna, table, presses=1)
    await club.restart()

    await club.press(club.anna, table, "Take back")

    assert await position(club, table) == before
    assert "Your last move is taken back" in table.said
    await club.play(club.anna, table, presses=1)
    assert await position(club, table) != before
    assert table.button("Take back").enabled


async def test_a_second_tap_takes_back_nothing_more(club):
    table = await club.play(club.anna, await club.say(club.anna, "briscola play", practice=True), presses=2)
    before = await position(club, table)
    await club.play(club.anna, table, presses=1)
    tap = (club.anna, table, table.button("Take back").id)

    await club.together(tap, tap)
    assert not table.button("Take back").enabled
    await club.press_id(club.anna, table, table.button("Take back").id)

    assert await position(club, table) == before


async def test_no_button_from_before_a_take_back_does_anything(club):
    club.chance.stack(solo21_deck("2C 3C 4C 5C 2D 3D"))
    table = await club.say(club.anna, "solo21 play", practice=True)
    old = [*table.moves]
    await club.press(club.anna, table, "Reveal")
    old += [*table.moves, table.button("Take back")]
    await club.press(club.anna, table, "Take back")

    for label in ("Skip", "Skip"):
        before = await position(club, table)
        for button in old:
            await club.press_id(club.anna, table, button.id)
        assert await position(club, table) == before
        await club.press(club.anna, table, label)


async def test_a_marriage_is_taken_back_with_its_points(club):
    club.chance.stack(mariaccia_deck("9C 10C 2S 4S 5S"))
    table = await club.play(club.anna, await club.say(club.anna, "mariaccia play", practice=True), presses=1)
    assert (await club.stored(table.match_id)).match.scores == (20, 0)

    await club.press(club.anna, table, "Take back")

    assert (await club.stored(table.match_id)).match.scores == (0, 0)
    assert "marry" in table.moves[0].id


async def test_a_hint_after_a_take_back_is_for_the_new_position(club):
    club.chance.stack(solo21_deck("10C 2C 10D 3C 5D 4D"))
    table = await club.say(club.anna, "solo21 play", practice=True)
    hints = []
    for label in ("Reveal", "Skip"):
        await club.press(club.anna, table, label)
        hints.append((await club.press(club.anna, table, "Hint")).said)
        await club.press(club.anna, table, "Take back")

    assert ["💡 Skip" in hint for hint in hints] == [True, False]


async def test_a_position_tried_again_goes_back_no_further_than_its_start(club):
    game = await club.play(club.anna, await club.say(club.anna, "briscola play"), presses=2)
    moves = (await club.stored(game.match_id)).match.move_count
    await club.resign(club.anna, await club.play(club.anna, game, presses=1))
    table = await club.press_id(club.anna, game, f"1|try-again|{game.match_id}|{moves}")
    start = await position(club, table)
    assert not table.button("Take back").enabled

    await club.press(club.anna, await club.play(club.anna, table, presses=1), "Take back")

    assert await position(club, table) == start


async def test_nothing_is_taken_back_in_a_ranked_game_by_a_stranger_or_after_the_end(club):
    ranked, practice = [await club.say(club.anna, "solo21 play", practice=one) for one in (False, True)]
    for table in (ranked, practice):
        await club.play(club.anna, table, presses=1)
    assert "Take back" not in ranked.labels

    async def is_refused(member, table):
        before = await club.stored(table.match_id)
        await club.press_id(member, table, f"1|take-back|{table.match_id}|{before.match.move_number}")
        return await club.stored(table.match_id) == before

    assert await is_refused(club.anna, ranked)
    assert await is_refused(club.bruno, practice)
    assert await is_refused(club.anna, await club.finish(club.anna, practice))

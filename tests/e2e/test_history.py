"""`/history`: the list, a game move by move, and its record."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.services.history import PAGE_SIZE


async def open_game(club, member, number=0):
    listing = await club.say(member, "history")
    return club.answer_to(await member.select(listing, [listing.options[number]["value"]]))


def replay(record):
    result = CliRunner().invoke(app, ["replay", "-"], input=record, catch_exceptions=False)
    return json.loads(result.stdout), result.exit_code


def position(page):
    """What a table and a step have in common: all above the footnote."""
    return page.text.rpartition("\n-# ")[0], page.alt_text


async def test_the_list_holds_ones_own_finished_games_the_latest_first(club):
    assert "no finished games" in (await club.say(club.anna, "history")).text
    await club.beat(club.anna, club.bruno)
    await club.beat(club.bruno, club.carla)
    for command in ("mariaccia play", "solo21 play"):
        await club.env.advance_time(60)
        await club.resign(club.anna, await club.say(club.anna, command))
    await club.say(club.anna, "mariaccia play", level="easy")

    listing = await club.say(club.anna, "history")
    assert listing.ephemeral
    assert [one["label"] for one in listing.options] == ["1. Solo21", "2. Mariaccia · Normal", "3. Mariaccia"]
    assert "**Solo21** · 0 points" in listing.text
    assert "Anna 0 – Computer 0\n-# lost" in listing.text
    assert "Anna 0 – Bruno 0\n-# won" in listing.text
    assert "Anna 0 – Bruno 0\n-# lost" in (await club.say(club.bruno, "history")).text


async def test_a_long_list_has_pages_that_miss_no_game(club):
    played = []
    for _ in range(PAGE_SIZE + 1):
        played.append((await club.resign(club.anna, await club.say(club.anna, "solo21 play"))).match_id)
        await club.env.advance_time(60)

    listing = await club.say(club.anna, "history")
    options = listing.options + (await club.press(club.anna, listing, "Next")).options
    assert [option["value"].split("|")[2] for option in options] == played[::-1]
    assert options[-1]["label"] == "11. Solo21"
    assert not listing.button("Next").enabled


@pytest.mark.parametrize(("game", "options"), [("mariaccia", {"target": 101}), ("solo21", {})])
async def test_stepping_shows_every_move_as_the_table_showed_it(club, game, options):
    await club.resign(club.anna, await club.say(club.anna, f"{game} play"))  # Past the first table's guide.
    await club.env.advance_time(60)
    table, seen = await club.say(club.anna, f"{game} play", **options), {}
    while True:
        seen[(await club.stored(table.match_id)).match.move_count] = position(table)
        if not table.moves:
            break
        await club.play(club.anna, table, presses=1)

    page, last = await open_game(club, club.anna), max(seen)
    for moves in range(last + 1):
        assert f"Move {moves} of {last}" in page.text
        assert page.file and not page.moves
        if moves in seen:
            assert position(page) == seen[moves]
        assert page.button("Next").enabled == (moves < last)
        if moves < last:
            await club.press(club.anna, page, "Next")

    for label, moves in {"Previous": last - 1, "First": 0, "+10": 10, "Last": last}.items():
        assert f"Move {moves} of" in (await club.press(club.anna, page, label)).text
    assert "Your past games" in (await club.press(club.anna, page, "All games")).text


async def test_each_player_steps_through_a_duel_from_their_own_seat_and_nobody_else_can(club):
    _, annas, brunos = await club.duel(club.anna, club.bruno)
    hands = {club.anna: annas.alt_text, club.bruno: brunos.alt_text}
    await club.play(club.anna, annas, presses=1)
    await club.resign(club.bruno, brunos)

    for member, hand in hands.items():
        page = await open_game(club, member)
        assert page.alt_text == hand
        assert "resigned" not in page.text
        assert "Bruno resigned" in (await club.press(member, page, "Last")).text
    board = await club.say(club.carla, "leaderboard")
    for label in ("First", "Download"):
        assert "someone else's table" in (await club.press_id(club.carla, board, page.button(label).id)).text


@pytest.mark.parametrize(("game", "options"), [("mariaccia", {"target": 101}), ("solo21", {})])
async def test_a_downloaded_record_replays_and_proves_the_hash_shown_at_the_start(club, game, options):
    table = await club.say(club.anna, f"{game} play", **options)
    shown = re.search(r"Deck hash (\w+)", table.text)[1]
    await club.play(club.anna, table)
    download = await club.press(club.anna, await open_game(club, club.anna), "Download")
    record = json.loads(download.file)

    assert download.ephemeral and shown in download.text
    assert record["hash"] == shown
    ending = (await club.stored(table.match_id)).state.report()
    assert replay(download.file) == (json.loads(json.dumps(ending)), 0)

    deck = record["decks"][-1]
    restacked = record | {"decks": [*record["decks"][:-1], [*deck[:-2], deck[-1], deck[-2]]]}
    for tampered in (restacked, record | {"salt": record["salt"][::-1]}):
        refusal, status = replay(json.dumps(tampered))
        assert status == 1
        assert "the record was altered" in refusal["error"]


async def test_no_record_or_step_is_given_while_a_game_is_open(club):
    await club.resign(club.anna, await club.say(club.anna, "solo21 play"))
    page = await open_game(club, club.anna)
    finished, table = page.match_id, await club.say(club.anna, "solo21 play")

    for label in ("Last", "Download"):
        refusal = await club.press_id(
            club.anna, table, page.button(label).id.replace(finished, table.match_id)
        )
        assert "until the game is over" in refusal.text
        assert refusal.file is None

"""`/history`: the list, a game move by move, and its record."""

import json
import re

import pytest

from bot.app import GAMES
from bot.history.service import PAGE_SIZE
from tests.support.admin import confirm
from tests.support.command_line import run_on

DAY = 24 * 3600


async def open_game(club, member, number=0):
    listing = await club.say(member, "history")
    return club.answer_to(await member.select(listing, [listing.options[number]["value"]]))


def replay(record):
    result = run_on(record, "replay")
    return json.loads(result.stdout), result.exit_code


async def test_the_list_holds_ones_own_finished_games_the_latest_first(club):
    assert "no finished games" in (await club.say(club.anna, "history")).text
    await club.add_win(club.anna, club.bruno)
    await club.add_win(club.bruno, club.carla)
    for command in ("mariaccia play", "solo21 play"):
        await club.env.advance_time(60)
        await club.resign(club.anna, await club.say(club.anna, command))
    await club.say(club.anna, "mariaccia play", level="easy")

    listing = await club.say(club.anna, "history")
    assert listing.ephemeral
    assert [one["label"] for one in listing.options] == ["1. Solo21", "2. Mariaccia · Normal", "3. Mariaccia"]
    assert "**Solo21** · 0 points" in listing.text
    assert "Anna 0 – Computer 0\n-# lost · resigned · <t" in listing.text
    assert "Anna 0 – Bruno 0\n-# won · opponent resigned · <t" in listing.text
    assert "Anna 0 – Bruno 0\n-# lost" in (await club.say(club.bruno, "history")).text


async def test_the_list_marks_unranked_claimed_expired_and_void_games(club):
    async def latest():
        await club.env.advance_time(60)
        return (await club.say(club.anna, "history")).text.splitlines()[2].partition(" · <t")[0]

    await club.resign(club.anna, await club.say(club.anna, "mariaccia play", practice=True))
    assert await latest() == "-# lost · resigned · unranked"
    public, *_ = await club.duel(club.bruno, club.anna)
    await club.env.advance_time(600)
    await club.press(club.anna, public, "Claim win")
    assert await latest() == "-# won · claimed on time"
    await club.add_win(club.anna, club.bruno)
    await confirm(club, "admin void", match=public.match_id)
    assert await latest() == "-# won · opponent resigned"
    assert "-# void · claimed on time · <t" in (await club.say(club.anna, "history")).text
    await club.say(club.anna, "solo21 play")
    await club.env.advance_time(7 * DAY)
    assert await latest() == "-# expired unplayed"


async def test_a_daily_game_is_listed_but_cannot_be_picked_until_its_day_is_over(club):
    await club.resign(club.anna, await club.say(club.anna, "solo21 daily"))
    listing = await club.say(club.anna, "history")
    assert "opens <t:" in listing.text and not listing.options

    await club.env.advance_time(DAY + 3600)
    assert "opens" not in (await club.say(club.anna, "history")).text
    assert "Download" in (await open_game(club, club.anna)).labels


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
        seen[(await club.stored(table.match_id)).match.move_count] = table.alt_text
        if not table.moves:
            break
        await club.play(club.anna, table, presses=1)

    page, last = await open_game(club, club.anna), max(seen)
    for moves in range(last + 1):
        assert f"Move {moves} of {last}" in page.text
        assert page.file and not page.moves
        if moves in seen:
            assert page.alt_text and page.alt_text in seen[moves]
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
        assert "Your hand" in page.alt_text and page.alt_text in hand
        assert "resigned" not in page.text
        assert "Bruno resigned" in (await club.press(member, page, "Last")).text
    board = await club.say(club.carla, "leaderboard")
    for label in ("First", "Download"):
        assert "someone else's table" in (await club.press_id(club.carla, board, page.button(label).id)).text


@pytest.mark.parametrize(("game", "options"), [("mariaccia", {"target": 101}), ("solo21", {})])
async def test_a_downloaded_record_replays_and_proves_the_hash_shown_at_the_start(club, game, options):
    table = await club.say(club.anna, f"{game} play", **options)
    shown = re.search(r"Deck hash (\w+)", table.said)[1]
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


async def test_a_record_of_any_form_names_its_players_its_date_and_an_early_ending(club):
    elodie = club.member("Élodie")
    for form in GAMES.forms:
        await club.env.advance_time(60)
        seats = {"seats": form.seats} if len(GAMES[form.name].forms) > 1 else {}
        await club.resign(elodie, await club.say(elodie, f"{form.name} play", **seats))
        file = (await club.press(elodie, await open_game(club, elodie), "Download")).file
        record = json.loads(file)

        own, *computers = sorted(record["players"], key=lambda player: player["name"] is None)
        assert own["name"] == "Élodie"
        assert [one["computer"] for one in computers] == ["normal"] * (form.seats - 1)
        assert (record["date"], record["ending"], record["void"]) == ("2026-01-01", "resigned", False)
        expected = ("won", 1 - own["side"]) if computers else ("scored", None)
        assert (record["outcome"], record["winner"]) == expected
        assert replay(file)[1] == 0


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

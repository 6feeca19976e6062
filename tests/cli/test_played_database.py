"""`doctor`, `backup`, `restore` and `copy-database` on games that were really played."""

import asyncio
import contextvars

import pytest
from sqlalchemy import update

from storage import schema
from storage.db.database import Database
from tests.support.club import open_club
from tests.support.stored import tamper


@pytest.fixture
def operator(mariaccia, monkeypatch):
    """Runs a command beside the bot, on its database."""

    async def operator(club, *words):
        monkeypatch.setenv("DATABASE_URL", club.services.database.url.render_as_string(hide_password=False))
        # In an empty context, which keeps simcord's clock out of the command.
        return await asyncio.to_thread(contextvars.Context().run, mariaccia, *words)

    return operator


async def test_doctor_sets_a_damaged_game_aside_and_the_rest_go_on(database_url, operator, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        await club.add_win(club.anna, club.bruno)
        annas, brunos = [
            await club.play(member, await club.say(member, "mariaccia play"), presses=2)
            for member in (club.anna, club.bruno)
        ]
        healthy = await operator(club, "doctor")
        assert (healthy.exit_code, "Every stored game replays" in healthy.output) == (0, True)

        await tamper(
            club.services, update(schema.matches).filter_by(id=annas.match_id).values(moves="1D 1D 1D")
        )
        report = await operator(club, "doctor")

        [fault] = [line for line in report.output.splitlines() if line.startswith("FAULT")]
        assert (report.exit_code, annas.match_id in fault) == (1, True)
        assert "set aside" in (await club.press(club.anna, annas, annas.moves[0].label)).text
        fresh = await club.say(club.anna, "mariaccia play")
        assert fresh.moves and fresh.match_id != annas.match_id
        before = brunos.said
        assert (await club.play(club.bruno, brunos, presses=1)).said != before
        assert (await operator(club, "doctor")).exit_code == 0


async def test_doctor_notices_standings_that_differ_from_the_results_and_a_recount_mends_them(club, operator):
    await club.add_win(club.anna, club.bruno)
    await tamper(club.services, update(schema.standings).values(played=schema.standings.c.played + 1))
    report = await operator(club, "doctor")
    assert (report.exit_code, "`mariaccia recount` mends them" in report.output) == (1, True)

    assert (await operator(club, "recount")).output.endswith("Recounted the standings of 1 server\n")
    assert (await operator(club, "doctor")).exit_code == 0


def test_a_recount_creates_no_database(refusal, file):
    assert "start the bot once" in refusal("recount") and not file.exists()


def test_doctor_names_a_damaged_file_and_leaves_it_alone(mariaccia, filled_file):
    ruined = filled_file.read_bytes()[:-4096] + b"\xff" * 4096
    filled_file.write_bytes(ruined)
    report = mariaccia("doctor")
    assert (report.exit_code, "restore a backup" in report.output) == (1, True)
    assert filled_file.read_bytes() == ruined


def test_doctor_creates_no_database(mariaccia, file):
    report = mariaccia("doctor")
    assert (report.exit_code, "no schema yet" in report.output, file.exists()) == (0, True, False)


async def test_a_backup_taken_during_play_restores_to_a_playable_state(club, operator):
    await club.add_win(club.anna, club.bruno)
    resting = await club.play(club.anna, await club.say(club.anna, "solo21 play"), presses=3)
    busy = await club.say(club.bruno, "mariaccia play")
    as_backed_up = resting.text

    backing_up = asyncio.create_task(operator(club, "backup", "copy.db"))
    await club.play(club.bruno, busy, presses=10)
    assert (await backing_up).exit_code == 0
    await club.resign(club.anna, resting)
    await club.resign(club.bruno, busy)

    assert "in use" in (await operator(club, "restore", "copy.db")).stderr
    await club.services.close()
    assert (await operator(club, "restore", "copy.db")).exit_code == 0
    await club.restart()

    resumed = await club.say(club.anna, "resume")
    assert resumed.text == as_backed_up
    assert "Final score" in (await club.play(club.anna, resumed)).text
    assert "Last trick" in (await club.play(club.bruno, await club.say(club.bruno, "resume"), presses=2)).said
    assert (await operator(club, "doctor")).exit_code == 0


async def test_play_goes_on_in_postgres_after_a_copy(club, operator, postgres_url, monkeypatch):
    await club.say(club.admin, "admin settings", turn_limit=90)
    await club.add_win(club.anna, club.bruno)
    solo = await club.play(club.carla, await club.say(club.carla, "solo21 play"), presses=3)
    _, annas_hand, brunos_hand = await club.duel(club.anna, club.bruno)
    await club.play(club.anna, annas_hand, presses=1)
    board = (await club.say(club.anna, "leaderboard")).text

    await club.services.close()
    assert (await operator(club, "copy-database", postgres_url)).exit_code == 0
    monkeypatch.setattr("tests.support.club.Database", lambda _: Database(postgres_url))
    await club.restart()

    assert club.services.database.path is None
    assert (await club.say(club.anna, "leaderboard")).text == board
    assert "Final score" in (await club.play(club.carla, solo)).text
    assert "Last trick" in (await club.play(club.bruno, brunos_hand, presses=2)).said
    await club.resign(club.bruno, brunos_hand)
    assert "2 won, 0 lost" in (await club.say(club.anna, "leaderboard")).text
    await club.say(club.admin, "admin settings", turn_limit=45)
    assert "45" in (await club.say(club.admin, "admin log")).text
    assert (await operator(club, "doctor")).exit_code == 0

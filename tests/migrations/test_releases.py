"""What each release left behind, in tests/fixtures, must go on working in every later one."""

import json
import shutil

import pytest

from bot.app import GAMES
from bot.leaderboards.service.checkup import standings_match_results
from bot.table.service.checkup import set_aside_damaged_games
from storage.models.match import Ending
from tests.fixtures.make_release import FOLDER, move_in, ranking
from tests.support.club import open_club

RELEASES = sorted(FOLDER.glob("release-*.db"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request):
    return request.param


@pytest.fixture
def known(release):
    return json.loads(release.with_suffix(".json").read_text())


def test_there_is_a_release_to_test():
    assert RELEASES


async def test_its_database_opens_with_its_boards_and_its_games_can_be_finished(
    release, known, tmp_path, sqlite_url, errors
):
    shutil.copyfile(release, tmp_path / "games.db")
    # The clock is simcord's, which starts on the day when the games were left.
    async with open_club(sqlite_url, settle_timeout=60) as club:
        await club.env.advance_time(600)
        await move_in(club)
        for board in known["boards"]:
            assert await ranking(club, board["options"]) == board["ranking"] != []
        assert "90" in (await club.say(club.admin, "admin settings")).text

        for kind, game in known["open"].items():
            member = getattr(club, game["member"])
            table = await press_released_button(club, member, game["button"])
            hands = [(member, table)]
            if kind == "duel":
                other = club.bruno if member is club.anna else club.anna
                hands.append((other, await press_released_button(club, other, f"1|hand|{game['match']}")))
            assert (await club.stored(game["match"])).match.move_count > int(game["button"].split("|")[3])
            assert (table.file is None) == (member is club.bruno), "Bruno turned his pictures off"
            await club.skip_ahead(game["match"])
            while any(hand.moves for _, hand in hands):
                for player, hand in hands:
                    await club.play(player, hand)
            assert (await club.stored(game["match"])).match.ending is Ending.PLAYED_OUT, kind

        assert "Anna" in await ranking(club, {"game": "solo21"})
        assert not await set_aside_damaged_games(club.services.database, GAMES)
        assert await standings_match_results(club.services.database)


async def press_released_button(club, member, button_id):
    """The old messages are not in this simulated Discord, so a new private one carries the press."""
    return await club.press_id(member, await club.say(member, "history"), button_id)


def test_its_records_replay_to_the_same_results(release, known, mariaccia):
    result = mariaccia("replay", release.with_suffix(".jsonl"))
    assert [json.loads(line) for line in result.output.splitlines()] == known["reports"]


def test_its_records_are_refused_once_a_deck_is_changed(release, mariaccia, tmp_path):
    record = json.loads(release.with_suffix(".jsonl").read_text().splitlines()[0])
    record["decks"][-1].reverse()
    (tmp_path / "changed.json").write_text(json.dumps(record))
    result = mariaccia("replay", "changed.json")
    assert (result.exit_code, "hash" in result.output) == (1, True)

"""`/admin export`, read as a spreadsheet reads it."""

import codecs
import csv
import io
import zipfile

import pytest

from bot.common.words import words_for
from bot.leaderboards.screens import exports
from bot.leaderboards.service.boards import Ranked
from storage.standings import Standing
from tests.support.admin import board, confirm

RISKY = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    "\t=1+1",
    " =1+1",
    "007",
    "1/2",
    '"=1+1"',
    "＝1+1",
    "TRUE",
    "May 5",
    "sept2",
]
SPLITTING = ["a;=1+1;b", "a\t=1+1\tb", 'a";=1+1;"', "a\n=1+1", "a\r=1+1"]
PLAIN = ["Niccolò", "Zoë, Jr.", 'Al "Big" D', "a,=1+1", "a;b", "李雷", "Marco92", "May"]


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def file_of(names):
    lines = [Ranked(1, name, Standing(1, 2, "solo21", "all")) for name in names]
    return exports.standings_file(lines, "all", words_for())


async def test_the_export_holds_both_boards_as_the_leaderboard_shows_them(club):
    await club.beat(club.member("=1+1"), club.member("Zoë, Jr."))
    await club.finish(club.carla, await club.say(club.carla, "solo21 play"))
    export = await club.say(club.admin, "admin export")

    assert export.ephemeral and "3 rows" in export.text
    assert export.file.startswith(codecs.BOM_UTF8)
    winner, loser, carla = rows_of(export.file)
    assert [winner[column] for column in ("rank", "name", "wins", "losses")] == ["1", "'=1+1", "1", "0"]
    assert f"**{loser['name']}** · {loser['rating']}" in await board(club)
    assert (carla["game"], carla["user_id"], carla["rating"]) == ("solo21", f"id:{club.carla.id}", "")
    assert f"· {carla['best']} points" in await board(club, game="solo21")


async def test_an_earlier_season_or_all_time_can_be_exported(club):
    await club.add_win(club.anna, club.bruno)
    await confirm(club, "admin season")

    assert rows_of((await club.say(club.admin, "admin export")).file) == []
    for options in ({"season": 1}, {"period": "all"}, {"period": "week"}):
        export = await club.say(club.admin, "admin export", **options)
        assert [row["name"] for row in rows_of(export.file)] == ["Anna", "Bruno"]
    assert "has not begun" in (await club.say(club.admin, "admin export", season=3)).text


def test_a_name_is_marked_as_text_only_if_it_could_be_read_as_something_else():
    names = [row["name"] for row in rows_of(file_of(RISKY + PLAIN).data)]
    assert [name.lstrip().startswith("'") for name in names] == [True] * len(RISKY) + [False] * len(PLAIN)
    assert names[len(RISKY) :] == PLAIN


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(separator):
    text = file_of(RISKY + SPLITTING + PLAIN).data.decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_file_too_large_for_discord_is_zipped(monkeypatch):
    whole = file_of(PLAIN)
    monkeypatch.setattr(exports, "LARGEST_UNZIPPED", len(whole.data) - 1)
    zipped = file_of(PLAIN)

    assert zipped.filename == "standings-all.csv.zip"
    assert zipfile.ZipFile(io.BytesIO(zipped.data)).read(whole.filename) == whole.data


def test_the_released_columns_keep_their_places_and_a_draw_is_no_loss():
    drawn = Standing(1, 2, "briscola-4", "all", rating=1010, played=6, wins=3, draws=2, points=370, best=80)
    file = exports.standings_file([Ranked(1, "Anna", drawn)], "all", words_for())
    assert file.data.decode("utf-8-sig").splitlines() == [
        "game,rank,name,user_id,rating,played,wins,losses,points,best,average,marriages_or_21s,streak,draws",
        "briscola-4,1,Anna,id:2,1010,6,3,1,370,80,,0,0,2",
    ]

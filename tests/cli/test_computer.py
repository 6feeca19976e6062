import json
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.arena import duel, player_at, wilson_interval
from engine.briscola.state import BRISCOLA_FOR_FOUR
from engine.computer.levels import choose
from engine.game import Level
from engine.games import TRICK_FORMS
from engine.mariaccia.state import MARIACCIA
from engine.solo21.state import SOLO21
from tests.engine.tables import CASES, played_at_random
from tests.support.command_line import run_on

MATCH, STATES = played_at_random(MARIACCIA, seed=1, target=101)
LENGTHS = range(0, len(MATCH.moves), 5)
UNFINISHED = [replace(MATCH, moves=MATCH.moves[:length]).to_json() for length in LENGTHS]


def run(*arguments, **options):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **options)


def advise(records, *options):
    lines = [record if isinstance(record, str) else json.dumps(record) for record in records]
    result = run_on("\n".join(lines), "advise", *options)
    return [json.loads(line) for line in result.stdout.splitlines()], result.exit_code


def moves_of(level, seed):
    return [{"move": choose(STATES[length].view(STATES[length].turn), level, seed)} for length in LENGTHS]


@pytest.mark.parametrize("level", Level)
def test_advice_is_that_levels_move_for_the_seat_to_play(level):
    assert advise(UNFINISHED, "--level", level.upper(), "--seed", "7") == (moves_of(level, 7), 0)


@pytest.mark.parametrize("game", TRICK_FORMS, ids=lambda game: game.key)
def test_every_trick_game_is_advised_on(game):
    record, states = played_at_random(game, seed=2)
    expected = {"move": choose(states[7].view(states[7].turn), Level.NORMAL, 0)}
    assert advise([replace(record, moves=record.moves[:7]).to_json()]) == ([expected], 0)


def test_the_default_level_is_normal():
    assert advise(UNFINISHED) == (moves_of(Level.NORMAL, 0), 0)


@pytest.mark.parametrize("level", Level)
def test_a_record_gets_the_same_answer_wherever_it_stands(level):
    forwards, _ = advise(UNFINISHED, "--level", level)
    backwards, _ = advise(["nonsense", *reversed(UNFINISHED)], "--level", level)
    assert backwards[:0:-1] == forwards


def test_another_process_gives_the_same_answers_and_each_at_once():
    command = [sys.executable, "-m", "bot.cli", "advise", "--level", "hard", "--seed", "3", "-"]
    expected = moves_of(Level.HARD, 3)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for record, answer in zip(UNFINISHED, expected, strict=True):
            print(json.dumps(record), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == answer
    assert process.returncode == 0


def test_solo21_advice_gives_the_values_of_the_cases_and_the_better_move():
    cases = [case for case in CASES if case.get("values")]
    answers, status = advise([case["record"] for case in cases])
    assert cases and status == 0
    for case, answer in zip(cases, answers, strict=True):
        assert answer["values"] == pytest.approx(case["values"], abs=1e-9)
        assert case["values"][answer["move"]] == pytest.approx(max(case["values"].values()))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        pytest.param(MATCH.to_json(), "the game is over", id="finished match"),
        pytest.param(played_at_random(SOLO21, 1)[0].to_json(), "the game is over", id="finished solitaire"),
        pytest.param(UNFINISHED[0] | {"decks": [["1D"]]}, "has 1 cards", id="short deck"),
        pytest.param(UNFINISHED[0] | {"game": "chess"}, "'chess'", id="unknown game"),
        pytest.param("[]", "JSON object", id="list"),
    ],
)
def test_a_refused_record_gets_its_cause_and_the_next_is_answered(record, cause):
    (refusal, answer), status = advise([record, UNFINISHED[0]])
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert answer["move"] in STATES[0].legal
    assert status == 1


def test_an_illegal_move_is_refused_with_its_index():
    [refusal], status = advise([UNFINISHED[0] | {"moves": [STATES[0].legal[0]] * 2}])
    assert (refusal["error"].partition(":")[0], refusal["move"], status) == ("not-in-hand", 1, 1)


def test_a_missing_file_is_named(tmp_path):
    result = run("advise", str(tmp_path / "absent.json"))
    assert result.exit_code == 1
    assert "absent.json" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "advise --level master -",
        "advise --seed x -",
        "arena easy",
        "arena easy master",
        "arena easy easy --matches 0",
        "arena easy easy --target 0",
        "arena easy easy --game solo21",
        "arena easy easy --seats 3",
        "arena easy easy --game briscola --target 301",
    ],
)
def test_a_mistyped_command_prints_its_usage(command):
    result = run(*command.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Usage" in result.stderr


def test_the_arena_prints_the_first_levels_wins_with_their_interval():
    wins = sum(duel(MARIACCIA, player_at(Level.NORMAL), player_at(Level.EASY), 20, Random(5), 101))
    low, high = wilson_interval(wins, 20)
    result = run("arena", "normal", "easy", "--matches", "20", "--seed", "5", "--target", "101")
    assert result.stdout == (
        f"normal won {wins:.0f} of 20 against easy: {wins / 20:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}; seed 5)\n"
    )
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_arena_plays_the_chosen_form_and_counts_a_draw_as_half(monkeypatch):
    asked = []
    monkeypatch.setattr("bot.cli.computer.duel", lambda form, *_: asked.append(form) or iter([1, 0.5, 0, 1]))
    result = run("arena", "normal", "easy", "--game", "Briscola", "--seats", "4", "--matches", "4")
    assert asked == [BRISCOLA_FOR_FOUR]
    assert result.stdout.startswith("normal won 2 and drew 1 of 4 against easy: 62.5%")


def test_the_seed_that_the_arena_prints_repeats_its_run():
    command = ("arena", "easy", "normal", "--matches", "30", "--target", "21")
    first = run(*command).stdout
    assert run(*command, "--seed", re.search(r"seed (\d+)", first)[1]).stdout == first


def test_the_arena_draws_its_progress_on_a_terminal_and_apart_from_its_result():
    terminal = {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    result = run("arena", "easy", "hard", "--matches", "2", "--target", "21", env=terminal)
    assert "easy v hard" in result.stderr
    assert "100%" in result.stderr
    assert result.stdout.startswith("easy won ")

"""Levels, practice games with hints, and reviews."""

import re
import threading
from types import SimpleNamespace

import pytest

from bot.app import GAMES
from tests.support import internals
from tests.support.decks import mariaccia_deck, solo21_deck
from tests.support.games import watch_the_computer


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
async def test_each_level_plays_from_its_own_view(club, monkeypatch, level):
    asked = []
    watch_the_computer(monkeypatch, "mariaccia", lambda *question: asked.append(question))
    table = await club.play(club.anna, await club.say(club.anna, "mariaccia play", level=level), presses=3)

    assert f"Mariaccia · {level.title()}" in table.said
    assert {(view.seat, asked_level) for view, asked_level in asked} == {(1, level)}


async def test_a_practice_match_has_hints_and_is_not_ranked(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    table = await club.say(club.anna, "mariaccia play", practice=True)
    moves = table.moves
    await club.press(club.anna, table, "Hint")

    assert re.search(r"💡 (Declare Fonzie & Leather|[A-E], .+)\. \w.+\.", table.said)
    assert table.moves == moves
    await club.resign(club.anna, table)
    assert "Nobody is on this board" in (await club.say(club.anna, "leaderboard", game="mariaccia")).text


async def test_a_solo21_hint_gives_both_values_and_the_chance_of_busting(club):
    club.chance.stack(solo21_deck("AS 2D"))
    table = await club.say(club.anna, "solo21 play", practice=True)
    await club.press(club.anna, table, "Hint")

    # 27 of the 52 unseen cards are worth 8 or more.
    assert re.search(r"reveal \d\.\d\d, skip \d\.\d\d\. Chance of busting if you reveal: 52%", table.said)


async def test_a_ranked_game_never_gives_a_hint(club):
    table = await club.say(club.anna, "mariaccia play")
    assert "Hint" not in table.labels
    assert "for practice games" in (await club.press_id(club.anna, table, f"1|hint|{table.match_id}")).text
    assert (
        "until the game is over" in (await club.press_id(club.anna, table, f"1|review|{table.match_id}")).text
    )


async def test_a_hint_for_partners_names_a_card_and_gives_a_reason(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S"))
    table = await club.say(club.anna, "briscola play", practice=True, seats=4)
    await club.press(club.anna, table, "Hint")

    assert re.search(r"💡 [A-C], .+\. \w.+\.", table.said)


@pytest.mark.parametrize(
    ("command", "options"),
    [("mariaccia play", {"target": 101}), ("briscola play", {"seats": 4})],
)
async def test_a_review_has_a_chart_and_the_costliest_decisions(club, command, options, few_worlds):
    table = await club.finish(club.anna, await club.say(club.anna, command, level="easy", **options))
    review = await club.press(club.anna, table, "Review")

    assert review.ephemeral
    assert "chance of winning" in review.alt_text
    assert review.text.count("Better: ") == sum("Try again" in label for label in review.labels) > 0
    position = await club.press(club.anna, review, "Position 1")
    assert position.id != review.id
    assert "Your hand" in position.alt_text


async def test_a_solo21_review_parts_choices_from_luck(club):
    table = await club.finish(club.anna, await club.say(club.anna, "solo21 play"))
    review = (await club.press(club.anna, table, "Review")).text

    assert re.search(r"Best choices: \*\*\d+ of \d+\*\*", review)
    assert "lost to choices" in review and "luck" in review and "most that this deck allowed" in review
    best, decisions = map(int, re.search(r"(\d+) of (\d+)", review).groups())
    named = re.findall(
        r"Hand \d\*\*, \d+ against \d+: you revealed, and skipping was worth [\d.]+ more", review
    )
    assert len(named) == decisions - best > 0


@pytest.fixture
def slow_hints(monkeypatch):
    """Solo21's hints wait to be released."""
    hints, hint = SimpleNamespace(begun=[], release=threading.Event()), GAMES["solo21"].hint

    def slow_hint(*asked):
        hints.begun.append(asked)
        hints.release.wait(30)
        return hint(*asked)

    monkeypatch.setitem(vars(GAMES["solo21"]), "hint", slow_hint)
    return hints


async def test_hints_hold_up_no_move_of_the_expert_and_are_worked_out_once(club, slow_hints):
    tables = {one: await club.say(one, "solo21 play", practice=True) for one in (club.anna, club.bruno)}
    live = await club.say(club.carla, "mariaccia play", level="expert")
    for member, table in [*tables.items()] * 3:
        internals.send_press(club.env, member, table, table.button("Hint").id)
    await internals.until(lambda: len(slow_hints.begun) == 2)
    await internals.acknowledged(club.env, club.carla, live, live.moves[0].id)
    meanwhile = live.cards[0].id
    slow_hints.release.set()
    await club.env.settle()

    assert "|0|" not in meanwhile
    assert all("Expected points" in table.said for table in tables.values())
    assert len(slow_hints.begun) == 2


async def test_a_hint_that_comes_after_the_move_does_not_take_the_table_back(club, slow_hints):
    table = await club.say(club.anna, "solo21 play", practice=True)
    internals.send_press(club.env, club.anna, table, table.button("Hint").id)
    await internals.until(lambda: slow_hints.begun)
    await internals.acknowledged(club.env, club.anna, table, table.button("Skip").id)
    moved = table.moves
    slow_hints.release.set()
    await club.env.settle()

    assert table.moves == moved and "Expected points" not in table.said


async def test_scopa_has_hints_a_review_and_a_mistake_to_try_again(club, few_worlds):
    table = await club.say(club.anna, "scopa play", practice=True, target=1)
    await club.press(club.anna, table, "Hint")
    assert re.search(r"💡 [A-C], .+\. \w.+\.", table.said)

    review = await club.press(
        club.anna, await club.resign(club.anna, await club.play(club.anna, table, 3)), "Review"
    )
    assert "Scopa review" in review.text and "chance of winning" in review.alt_text
    again = await club.press_id(club.anna, review, f"1|try-again|{table.match_id}|0")
    assert "Scopa · Try again" in again.said and "Hint" in again.labels

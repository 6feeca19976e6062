"""`/stats`: a player's records, rivals and rating chart."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.app import GAMES
from bot.common.caller import Person
from bot.common.screen import Look
from bot.common.words import languages, words_for
from bot.leaderboards.screens.stats import RIVALS_SHOWN, stats
from bot.leaderboards.service.boards import Career, boards_of
from bot.tournaments.screens.posts import titles_won
from storage.results import Rivalry
from storage.standings import Standing
from storage.tournaments import Title
from tests.support.league import League


async def look_up(club, reader, member):
    return club.answer_to(await reader.slash(club.channel, "stats", member=member))


async def test_a_newcomer_has_an_empty_page_with_no_chart(club):
    page = await club.say(club.anna, "stats")

    assert page.text.startswith("### Anna in figures")
    assert "No ranked games yet" in page.text
    assert page.file is None


async def test_the_page_has_both_games_and_every_rival(club):
    for winner, loser in [(club.anna, club.bruno), (club.bruno, club.anna), (club.anna, club.bruno)]:
        await club.add_win(winner, loser)
    await club.resign(club.anna, await club.say(club.anna, "mariaccia play", level="easy"))
    await club.resign(club.anna, await club.say(club.anna, "mariaccia play", practice=True))
    scores = []
    for command in ("solo21 play", "solo21 daily"):
        table = await club.finish(club.anna, await club.say(club.anna, command))
        scores += (await club.stored(table.match_id)).state.scores
    board = await club.say(club.anna, "leaderboard", period="all")
    rank, rating = re.search(r"`#(\d)` \*\*Anna\*\* · (\d+\?)", board.text).groups()

    page = await look_up(club, club.carla, club.anna)
    assert not page.ephemeral
    figures = f"rating {rating} · rank #{rank}"
    assert f"**Mariaccia**\nSeason 1: {figures}\nAll time: {figures}\n-# 2 won, 2 lost" in page.text
    assert all("? marks a provisional rating, from fewer than 10" in one.text for one in (page, board))
    assert f"**Solo21**\nAll time: rank #1\n-# 1 game · best {scores[0]} " in page.text
    assert f"**Solo21 · Daily deal**\n-# 1 game · best {scores[1]} " in page.text
    assert "Anna's wins first\nBruno: 2 won, 1 lost\nComputer (Easy): 0 won, 1 lost\n\n" in page.text
    assert not page.options


async def test_six_boards_keep_their_rivals_apart_and_each_rated_one_can_be_opened(club):
    await club.add_win(club.anna, club.bruno)
    await club.add_win(club.anna, club.bruno)
    for game, seats, level in [("briscola", 2, "easy"), ("briscola", 4, "normal"), ("mariaccia", 4, "easy")]:
        await club.resign(club.anna, await club.say(club.anna, f"{game} play", seats=seats, level=level))
    for command in ("solo21 play", "solo21 daily"):
        await club.resign(club.anna, await club.say(club.anna, command))

    page = await club.say(club.anna, "stats")
    sections = {part.split("**")[1]: part for part in page.text.split("\n\n")}
    assert len(sections) == 6 and len(page.text.splitlines()) <= 32
    assert "Bruno: 2 won, 0 lost" in sections["Mariaccia"] and page.text.count("Bruno") == 1
    assert "against Computer (Normal): 0 won, 1 lost" in sections["Briscola · Partners"]
    assert page.alt_text.startswith("Mariaccia. Rating over 2 matches")

    options = {option["label"]: option["value"] for option in page.options}
    assert set(options) == {"Mariaccia · Partners", "Briscola", "Briscola · Partners"}
    brunos_copy = club.answer_to(await club.bruno.select(page, [options["Briscola · Partners"]]))
    assert brunos_copy.ephemeral and "Anna's wins first\nComputer (Normal): 0 won, 1 lost" in brunos_copy.text
    assert brunos_copy.alt_text.startswith("Briscola · Partners. Rating over 1 match: from 1000")


@pytest.mark.parametrize("language", languages())
def test_the_fullest_page_fits_one_message(language):
    name, many, boards = "*" * 32, 999_999, [board.key for board in boards_of(GAMES)]
    figures = {"played": 3 * many, "points": 301 * many, "feats": many, "streak": -many, "draws": many}
    keys = [(board, period) for board in boards for period in ("all", "season:1")]
    career = Career(
        Person(1, name),
        1,
        {key: Standing(1, 1, *key, rating=2000, wins=many, **figures) for key in keys},
        dict.fromkeys(keys, many),
        {form.key: [1900, 2000] for form in GAMES.forms},
        [Rivalry(board, rival, name, None, many, many, many) for board in boards for rival in range(2, 9)],
    )
    titles = titles_won([Title("mariaccia", "*" * 60)] * 100, words_for(language))
    page = stats(career, [titles], None, {}, 1, GAMES, Look(words_for(language), pictures=False))
    assert len(page.head + page.body + page.footnote) <= 4000


async def test_the_chart_starts_at_1000_follows_the_rating_and_is_told_in_words_without_pictures(club):
    endings = [await club.beat(club.anna, club.bruno), await club.beat(club.carla, club.anna)]
    high, low = (re.search(r"Anna: rating \d+ → (\d+)", ending.said)[1] for ending in endings)
    curve = f"Rating over 2 matches: from 1000 to {low}, lowest {min(1000, int(low))}, highest {high}."

    page = await club.say(club.anna, "stats")
    assert Image.open(BytesIO(page.file)).width >= 600
    assert page.alt_text == f"Mariaccia. {curve}"
    await club.say(club.anna, "preferences", display="text")
    page = await club.say(club.anna, "stats")
    assert page.file is None
    assert curve in page.text


async def test_the_reader_heads_the_rivals_of_somebody_who_has_many(club):
    league = League(club.services.database, club.guild.id, seed=1)
    for rival in range(1, RIVALS_SHOWN + 1):
        await league.beat(club.anna.id, rival)
    latecomer = club.member("*Zoe*")
    await club.add_win(latecomer, club.anna)

    assert "Zoe" not in (await club.say(club.anna, "stats")).text
    page = await look_up(club, latecomer, club.anna)
    assert "Anna's wins first\n\\*Zoe\\*: 0 won, 1 lost" in page.text
    assert page.text.count("Player") == RIVALS_SHOWN - 1


async def test_figures_stay_in_their_own_server(club):
    await club.add_win(club.anna, club.bruno)
    other = club.env.create_guild("Elsewhere")
    anna_there = other.add_member(club.anna.user)

    page = await club.say(anna_there, "stats", other.create_text_channel("cards"))
    assert "No ranked games yet" in page.text


async def test_games_in_direct_messages_are_in_nobody_elses_stats(club):
    anna = club.anna.user
    await club.resign(anna, club.answer_to(await anna.slash("mariaccia play")))

    own, nosy = [club.answer_to(await one.slash("stats", member=anna)) for one in (anna, club.bruno.user)]

    assert "Mariaccia" in own.said and "Mariaccia" not in nosy.said

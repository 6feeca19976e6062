"""The leaderboards, as members read and page them."""

import re
from itertools import cycle

import pytest

from benchmarks.population import fill
from bot.leaderboards.screens.boards import PROVISIONAL_BELOW
from bot.leaderboards.service.boards import Sort
from bot.leaderboards.service.tally import GAMES_FOR_AN_AVERAGE
from storage import recounts
from storage.recounts import Recount
from tests.support.decks import mariaccia_deck, solo21_deck

DAY = 24 * 60 * 60
# Each grows the most in its own way: by escapes, by guards against mentions, and in UTF-16.
AWKWARD_NAMES = (
    "*_~|`<>[" * 4,
    "@" * 32,
    "\N{HEBREW LETTER ALEF}" + "\\" * 31,
    "🂡" * 32,
    "@everyone <@&1> `x` https://a.io",
)


def places(board):
    """The rank and name on each line."""
    return [(int(rank), name) for rank, name in re.findall(r"`#(\d+)` (?:\S )?\*\*(.+)\*\* ·", board.text)]


def names(board):
    return [name for _, name in places(board)]


def line_of(board, name):
    """With the figures beneath it."""
    return re.search(rf"\*\*{name}\*\* · (.*(?:\n-# \d+ (?:won|game).*)?)", board.text)[1]


async def crowd(club, players, rounds=1, **options):
    await fill(
        club.services.database, players, int(players * rounds), club.guild.id, club.env.now(), **options
    )


async def solitaire(club, member, twenty_ones):
    """Six points for each twenty-one, and then the game is stopped."""
    hands = ["10C 2D 5H 3S 6S 2C", "10D 2H 5S 3C 6C 2S"]
    club.chance.stack(solo21_deck(" ".join(hands)))
    table = await club.say(member, "solo21 play")
    await club.play(member, table, presses=2 * twenty_ones)
    await club.resign(member, table)


async def test_an_empty_board_says_how_to_get_on_it(club):
    board = await club.say(club.anna, "leaderboard")

    assert board.text.startswith("### Mariaccia · Rating · Season 1\nNobody is on this board yet")
    assert board.labels[:8] == [
        "Rating",
        "Wins",
        "Points",
        "Live",
        "Cups",
        "This week",
        "This season",
        "All time",
    ]


async def test_each_sort_has_its_own_order(quick_medals, club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    table = await club.say(club.carla, "mariaccia play")
    await club.press(club.carla, table, "B+D")
    await club.resign(club.carla, table)
    for winner, loser in [(club.anna, club.bruno)] * 2 + [(club.admin, club.anna), (club.carla, club.anna)]:
        await club.add_win(winner, loser)

    board = await club.say(club.bruno, "leaderboard")
    assert names(board)[0] == "Admin"
    assert line_of(board, "Bruno").endswith("👈\n-# 0 won, 2 lost · 0 points · streak L2")
    assert line_of(board, "Carla").endswith("1 won, 1 lost · 20 points · 1 marriage")
    await club.press(club.bruno, board, "Wins")
    assert names(board)[0] == "Anna"
    assert line_of(board, "Anna").startswith("2 wins")
    await club.press(club.bruno, board, "Points")
    assert names(board)[0] == "Carla"
    assert line_of(board, "Carla").startswith("20 points")


async def test_equal_scores_share_a_rank_and_a_medal(quick_medals, club):
    await club.add_win(club.anna, club.bruno)
    await club.add_win(club.carla, club.admin)
    board = await club.say(club.anna, "leaderboard")

    assert [rank for rank, _ in places(board)] == [1, 1, 3, 3]
    assert [board.text.count(medal) for medal in "🥇🥈🥉"] == [2, 0, 2]


async def test_a_week_ends_at_midnight_on_sunday_and_a_season_when_an_admin_says(club):
    await club.add_win(club.anna, club.bruno)
    await club.env.advance_time(4 * DAY - 3600)
    assert f"{club.env.now():%A %H}" == "Sunday 23"
    board = await club.say(club.anna, "leaderboard", period="week")
    assert names(board) == ["Anna", "Bruno"]

    await club.env.advance_time(3600)
    await club.add_win(club.carla, club.bruno)
    await club.press(club.anna, board, "This week")
    assert names(board) == ["Carla", "Bruno"]
    assert "0 won, 1 lost" in line_of(board, "Bruno")
    assert "You are not on this board yet" in board.text
    await club.press(club.anna, board, "This season")
    assert "0 won, 2 lost" in line_of(board, "Bruno")

    question = await club.say(club.admin, "admin season")
    await club.press(club.admin, question, "Yes, close the season")
    await club.add_win(club.bruno, club.anna)
    await club.press(club.anna, board, "This season")
    assert "Season 2" in board.text
    assert names(board) == ["Bruno", "Anna"]
    await club.press(club.anna, board, "Season 1")
    assert names(board) == ["Anna", "Carla", "Bruno"]
    await club.press(club.anna, board, "All time")
    assert "1 won, 2 lost" in line_of(board, "Bruno")


async def test_a_board_that_does_not_exist_is_refused_in_private(club):
    early = await club.say(club.anna, "leaderboard", season=2)
    mismatched = await club.say(club.anna, "leaderboard", game="solo21", sort="wins")

    assert early.ephemeral and "this is season 1" in early.text
    assert mismatched.ephemeral and "The boards of Solo21 are" in mismatched.text


async def test_every_page_shows_the_readers_own_rank_once_and_find_me_turns_to_it(club):
    await crowd(club, 24, rounds=0.5)
    for winner in (club.bruno, club.carla, club.admin):
        await club.add_win(winner, club.anna)
    board = await club.say(club.anna, "leaderboard")
    assert not board.button("Previous").enabled
    pages = [places(board)]
    while board.button("Next").enabled:
        pages.append(places(await club.press(club.anna, board, "Next")))

    assert "Page 3 of 3 · 28 players" in board.text
    assert len({name for page in pages for _, name in page}) == 28
    first, second, third = ([rank for rank, name in page if name == "Anna"] for page in pages)
    assert first == second == third and len(first) == 1
    assert "Your place" not in board.text and "Find me" not in board.labels
    await club.press(club.anna, board, "Previous")
    assert "Your place" in board.text
    await club.press(club.anna, board, "Find me")
    assert places(board) == pages[-1]


async def test_somebody_else_pressing_gets_a_private_copy_with_their_own_rank(club):
    await crowd(club, 24, rounds=0.5)
    await club.add_win(club.anna, club.bruno)
    board = await club.say(club.anna, "leaderboard")
    before = board.text
    copy = await club.press(club.bruno, board, "Next")

    assert copy.ephemeral and not board.ephemeral
    assert "Page 2 of 3" in copy.text
    assert "👈" in line_of(copy, "Bruno")
    assert (await club.press(club.bruno, copy, "Next")).id == copy.id
    assert board.text == before
    await club.restart()
    assert (await club.press(club.anna, board, "Next")).id == board.id


async def test_a_rating_is_provisional_until_enough_matches(club):
    table = await club.say(club.anna, "mariaccia play", level="easy")
    for _ in range(PROVISIONAL_BELOW - 1):
        await club.resign(club.anna, table)
        table = await club.press(club.anna, table, "Rematch")
    board = await club.say(club.anna, "leaderboard")
    assert re.match(r"\d+\?", line_of(board, "Anna"))
    assert "? marks a provisional rating" in board.text

    await club.resign(club.anna, table)
    assert "?" not in (await club.press(club.anna, board, "Rating")).text


async def test_the_end_of_a_match_shows_the_ratings_and_ranks_that_the_board_then_has(club):
    # A caption that is too long for a phone leaves the rank out, but the alt text has it.
    first = await club.beat(club.anna, club.bruno)
    assert re.search(r"Anna: rating 1000 → \d+ \(\+\d+\) · rank #1\n", first.said)
    assert re.search(r"Bruno: rating 1000 → \d+ \(-\d+\) · rank #2\n", first.said)
    before = await club.say(club.carla, "leaderboard")
    second = await club.beat(club.bruno, club.anna)
    after = await club.say(club.carla, "leaderboard")

    for name, ranks in {"Bruno": "#2 → #1", "Anna": "#1 → #2"}.items():
        old, new = (int(line_of(board, name).partition("?")[0]) for board in (before, after))
        assert f"{name}: rating {old} → {new} ({new - old:+}) · rank {ranks}" in second.said


async def test_matches_past_the_limit_against_one_member_move_no_rating_and_say_why(club):
    tables = [await club.beat(club.anna, club.bruno) for _ in range(4)]
    assert "limit" not in tables[2].said
    assert "Anna: rating 1070 → 1070 (+0)" in tables[3].said
    assert "Anna, Bruno: at the season's limit of 70 points against one member." in tables[3].said
    assert line_of(await club.say(club.carla, "leaderboard"), "Anna").startswith("1070?\n-# 4 won, 0 lost")

    assert re.search(r"Anna: rating 1070 → 10[89]\d", (await club.beat(club.anna, club.carla)).said)
    assert re.search(r"Bruno: rating 930 → 9[56]\d", (await club.beat(club.bruno, club.anna)).said)


async def test_a_medal_needs_ten_matches_in_a_season_and_three_in_a_week(club):
    for _ in range(10):
        await club.resign(club.carla, await club.say(club.carla, "mariaccia play"))
    for _ in range(3):
        await club.add_win(club.anna, club.bruno)
    await club.add_win(club.member("Dario"), club.admin)

    season, week = [(await club.say(club.anna, "leaderboard", period=one)).text for one in ("season", "week")]
    assert re.findall(r"`#(\d)` ([🥇🥈🥉]) \*\*(\w+)", season) == [("5", "🥇", "Carla")]
    assert re.findall(r"([🥇🥈🥉]) \*\*(\w+)", week) == [("🥇", "Anna"), ("🥈", "Bruno"), ("🥉", "Carla")]
    assert re.findall(r"(\d+) more to qualify", season) == ["7", "9", "9", "7"]
    assert re.findall(r"(\d+) more to qualify", week) == ["2", "2"]
    assert "A medal needs 10 matches" in season and "A medal needs 3 matches" in week


@pytest.mark.parametrize("how", ["resigning", "a claim", "a week's silence"])
async def test_a_match_left_unfinished_is_a_loss(club, how):
    public, annas_hand, _ = await club.duel(club.anna, club.bruno)
    if how == "resigning":
        await club.resign(club.anna, annas_hand)
    elif how == "a claim":
        await club.env.advance_time(5 * 60)
        await club.press(club.bruno, public, "Claim win")
    else:
        await club.env.advance_time(7 * DAY + 3600)

    board = await club.say(club.carla, "leaderboard")
    assert "0 won, 1 lost" in line_of(board, "Anna")
    assert "1 won, 0 lost" in line_of(board, "Bruno")


async def test_solo21_has_boards_for_the_best_score_and_for_a_steady_average(club):
    await solitaire(club, club.anna, twenty_ones=2)
    for twenty_ones in [1] + [0] * (GAMES_FOR_AN_AVERAGE - 1):
        await solitaire(club, club.bruno, twenty_ones)

    board = await club.say(club.anna, "leaderboard", game="solo21")
    assert places(board) == [(1, "Anna"), (2, "Bruno")]
    assert line_of(board, "Anna") == "12 points 👈\n-# 1 game · average 12.0 · 2 twenty-ones"
    await club.press(club.anna, board, "Average")
    assert places(board) == [(1, "Bruno")]
    assert line_of(board, "Bruno") == "average 1.2\n-# 5 games · best 6 · 1 twenty-one"
    assert "An average needs 5 games" in board.text


async def test_the_daily_board_holds_only_todays_deal(club):
    await solitaire(club, club.carla, twenty_ones=1)
    club.chance.stack(solo21_deck("10C 2D 5H 3S 6S 2C"))
    for member, presses in ((club.anna, 0), (club.bruno, 2)):
        await club.resign(member, await club.play(member, await club.say(member, "solo21 daily"), presses))

    board = await club.say(club.anna, "leaderboard", sort="daily")
    assert places(board) == [(1, "Bruno"), (2, "Anna")]
    assert line_of(board, "Bruno") == "6 points"
    assert board.labels[:5] == ["Best score", "Average", "Daily deal", "Yesterday", "Today"]
    await club.env.advance_time(DAY)
    assert "`/solo21 daily`" in (await club.press(club.anna, board, "Daily deal")).text

    await club.press(club.anna, board, "Yesterday")
    assert "1 January 2026" in board.text
    assert places(board) == [(1, "Bruno"), (2, "Anna")]
    assert "Nobody is on this board." in (await club.press(club.anna, board, "The day before")).text


async def test_a_score_of_0_wins_no_medal(quick_medals, club):
    await solitaire(club, club.carla, twenty_ones=0)
    await club.add_win(club.anna, club.bruno)

    assert "`#1` **Carla** · 0 points" in (await club.say(club.anna, "leaderboard", game="solo21")).text
    wins = (await club.say(club.anna, "leaderboard", sort="wins")).text
    assert "🥇 **Anna**" in wins and "`#2` **Bruno**" in wins


async def test_a_blocked_member_is_told_in_private_why_they_are_on_no_board(club):
    await club.add_win(club.anna, club.bruno)
    earlier = await club.say(club.anna, "leaderboard")
    await club.say(club.admin, "admin block", member=club.anna)

    for board in (await club.say(club.anna, "leaderboard"), await club.press(club.anna, earlier, "Wins")):
        assert board.ephemeral and names(board) == ["Bruno"]
        assert "blocked you" in board.text and "yet" not in board.text


async def test_a_menu_leads_to_another_games_board_in_the_same_period(club):
    await solitaire(club, club.carla, twenty_ones=1)
    board = await club.say(club.anna, "leaderboard", period="all")
    options = {option["label"]: option["value"] for option in board.options}
    assert len(options) == 7 and options.keys().isdisjoint(board.labels)
    await club.anna.select(board, [options["Solo21"]])
    assert board.text.startswith("### Solo21 · Best score · All time") and names(board) == ["Carla"]


async def test_5000_players_with_the_longest_names_fit_on_every_board_with_the_readers_rank(club):
    awkward = cycle(AWKWARD_NAMES)
    await crowd(club, 5000, rounds=1.5, name=lambda _: next(awkward))
    reader = club.member(AWKWARD_NAMES[0])
    await club.beat(club.anna, reader)
    await solitaire(club, reader, twenty_ones=0)

    for sort in (Sort.RATING, Sort.WINS, Sort.POINTS, Sort.BEST):
        board = await club.say(reader, "leaderboard", sort=sort.value)
        assert re.search(r"Page 1 of 501 · 5,00\d players", board.text)
        own_rank, _ = places(board)[10]
        assert own_rank > 2500
        for turn in (None, "Next", "Find me", "Previous"):
            if turn:
                await club.press(reader, board, turn)
            assert len(board.text.encode("utf-16-le")) // 2 <= 4000
            assert board.text.count("👈") == 1
            assert re.search(rf"`#{own_rank}` .*👈", board.text)
            assert not re.search(r"@everyone|(?<!\\)<@|https://", board.text)


async def test_the_live_board_links_to_the_invitations_that_anybody_may_take(club):
    offer = await club.say(club.anna, "mariaccia challenge", clock="day")
    await club.say(club.bruno, "mariaccia challenge", opponent=club.admin)
    await club.say(blocked := club.member("Dario"), "mariaccia challenge")
    await club.say(club.admin, "admin block", member=blocked)

    board = await club.say(club.carla, "leaderboard", sort="live")
    link = f"https://discord.com/channels/{club.guild.id}/{club.channel.id}/{offer.id}"
    assert board.text.endswith(f"**Open invitations**\nAnna · Mariaccia · {link}\n-# 1 free seat · 1 day")
    await club.press(club.carla, offer, "Accept")
    assert "invitations" not in (await club.press(club.carla, board, "Live")).text


async def test_a_board_says_so_while_it_is_being_recounted(club):
    await club.add_win(club.anna, club.bruno)
    async with club.services.database.write() as connection:
        await recounts.save(connection, Recount(club.guild.id, "mariaccia", 1, 1))

    assert "being recomputed: 0% done" in (await club.say(club.anna, "leaderboard")).text
    assert "recomputed" not in (await club.say(club.anna, "leaderboard", game="solo21")).text

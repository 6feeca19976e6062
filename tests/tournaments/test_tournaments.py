"""A tournament from its command to its champion."""

import asyncio

import discord
import pytest

from bot.common.refusal import Refusal
from bot.table.service.matches import Matches
from bot.tournaments.service.organising import Plan, Tournaments
from bot.tournaments.service.store import MOST_UNDER_WAY, TournamentStore
from storage import tournaments
from storage.models.tournament import Entrant, Format, TournamentStage
from tests.support.club import open_club
from tests.support.cups import Cup
from tests.support.internals import payloads_with
from tests.support.league import ADMIN
from tests.support.pings import pinged
from tests.support.places import deny_the_bot, remove_the_bot

MINUTE, HOUR = 60, 3600
KNOCKOUT = {"game": "mariaccia", "format": "knockout"}


async def test_a_knockout_runs_itself_to_a_champion(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        cup = await Cup.opened(club, 5, name="Coppa 🏆", names=["P1", "P2", "🏆P3"])
        assert cup.post.labels == ["Join", "Leave", "Start"]
        assert "P5, P4, ☆P3, P2, P1" in cup.post.text

        await club.press(club.admin, cup.post, "Start")
        await cup.pause()
        [match] = await cup.tables()
        assert match.parent_id == club.channel.id
        assert sorted(pinged(club)) == [player.id for player in cup.players[3:]]
        assert "Quarter-finals" in cup.post.text and "Byes: `1`\xa0P1, `2`\xa0P2, `3`" in cup.post.text
        assert f"/{match.channel_id}/{match.message_id})" in cup.post.text
        assert cup.post.file.startswith(b"\x89PNG") and "🏆" not in cup.post.text
        assert "Claim win" not in cup.table(match).labels

        await cup.play_round()
        assert "Semi-finals" in cup.post.text and "Out: `5`\xa0P5" in cup.post.text
        assert "Rematch" not in cup.table(match).labels
        await cup.finish()
        assert cup.post.text.count("🏆") == 1 and "🏆 **P1** is the champion" in cup.post.text
        assert cup.post.labels == ["Rounds"]
        assert "**1 title**: Coppa" in (await club.say(cup.players[0], "stats")).text
        assert "title" not in (await club.say(cup.players[1], "stats")).text
        log = (await club.say(club.admin, "admin log")).text
        assert f"Admin opened tournament `{cup.id}`" in log and "Admin started tournament" in log


async def test_a_swiss_shows_its_standings_and_gives_a_bye_a_point(club):
    cup = await Cup.begun(club, 5, "swiss")
    assert "Round 1 of 3" in cup.post.text and "Bye: P5" in cup.post.text
    assert "You have no match just now" in (await cup.hand(cup.players[4])).text
    assert "no matches to come" in (await cup.hand(club.anna)).text

    await cup.play_round()
    assert "Round 2 of 3" in cup.post.text
    assert len((await cup.finish()).pairings) == 9
    assert "🏆 **P1**" in cup.post.text and "`1` P1 · **3** (" in cup.post.text


async def test_seeds_follow_ratings_and_matches_are_rated_past_a_pairs_three_a_day(club):
    cup = await Cup.opened(club, 3)
    first, second, third = cup.players
    for _ in range(3):
        await club.add_win(third, second)
    await club.press(club.admin, cup.post, "Start")
    assert [one.user_id for one in (await cup.stored()).entrants] == [third.id, first.id, second.id]

    await cup.resign(first)
    [final] = await cup.tables()
    await cup.resign(third)
    assert [
        (one.counts, one.won) for one in (await club.stored(final.id)).results if one.user_id == second.id
    ] == [(True, True)]


async def test_a_briscola_match_that_is_played_out_shows_its_score(club):
    await deny_the_bot(club, "attach_files")
    cup = await Cup.begun(club, 4, "swiss", game="briscola", clock="day")
    match, _ = await cup.tables()
    await cup.play_out(match)
    await cup.pause()
    table = await club.stored(match.id)
    assert "[{}–{}](".format(*table.match.scores) in cup.post.text.replace("\N{WORD JOINER}", "")
    assert len(table.results) == 2


async def test_only_managers_of_the_server_or_of_events_organise(club):
    hosts = club.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    host = club.guild.add_member(club.env.create_user("Host"), roles=[hosts])
    assert "Manage Events" in (await club.say(club.anna, "tournament create", **KNOCKOUT)).text
    post = await club.say(host, "tournament create", **KNOCKOUT)
    for member in (club.anna, club.bruno):
        await club.press(member, post, "Join")
    assert "at least 3" in (await club.press(host, post, "Start")).text
    await club.press(club.carla, post, "Join")

    question = await club.say(host, "tournament cancel")
    for refused in (
        await club.press(club.anna, post, "Start"),
        await club.say(club.anna, "tournament cancel"),
        await club.say(club.anna, "tournament remove", member=club.bruno),
        await club.press_id(club.anna, post, question.button("Yes, call it off").id),
    ):
        assert refused.ephemeral and "Manage Events" in refused.text
    assert "Semi-finals" in (await club.press(host, post, "Start")).text


async def test_joining_and_leaving_before_the_start(club):
    cup = await Cup.opened(club, 3)
    first, second, _ = cup.players
    assert "already joined" in (await club.press(first, cup.post, "Join")).text
    assert "no matches to come" in (await club.press(club.anna, cup.post, "Leave")).text
    assert "P1" not in (await club.press(first, cup.post, "Leave")).text
    assert "P1" in (await club.press(first, cup.post, "Join")).text

    await club.say(club.admin, "tournament remove", member=second)
    assert "took you out" in (await club.press(second, cup.post, "Join")).text
    await club.say(club.admin, "admin block", member=first)
    assert "An admin" in (await club.press(first, cup.post, "Join")).text
    await cup.pause()
    assert "1\xa0player" in cup.post.text and "P1" not in cup.post.text and "P2" not in cup.post.text


async def test_presses_in_one_instant_give_each_one_place_and_start_one_round(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        cup = await Cup.opened(club, 0)
        join, _, start = (button.id for button in cup.post.buttons)
        cup.players = [club.member(f"P{number}") for number in range(8)]
        await club.together(*((player, cup.post, join) for player in cup.players * 2))
        await cup.pause()
        assert "8\xa0players" in cup.post.text

        await club.together(*[(club.admin, cup.post, start)] * 3)
        assert await club.services[Matches].count_open() == 4
        assert "already begun" in (await club.press_id(club.anna, cup.post, join)).text
        losers = [(cup.seated(one)[0], cup.table(one), f"1|resign|{one.id}") for one in await cup.tables()]
        await club.together(*losers)
        assert await club.services[Matches].count_open() == 2


async def test_it_starts_at_its_time_in_the_servers_zone_even_after_a_kill(sqlite_url, errors):
    async with open_club(sqlite_url, timezone="Europe/Rome", settle_timeout=60) as club:
        midnight = int(club.env.now().replace(hour=0, minute=0, second=0).timestamp())
        cup = await Cup.opened(club, 3, starts="giovedì alle 21")
        empty = await Cup.opened(club, 2, starts="in 2 hours")
        assert f"<t:{midnight + 20 * HOUR}:f>" in cup.post.text

        await club.restart()
        await club.env.advance_time(20 * HOUR - MINUTE)
        assert "fewer than 3 players" in empty.post.text and not empty.post.buttons
        assert not await cup.tables()
        await cup.check_in()
        await club.env.advance_time(MINUTE)
        assert len(await cup.tables()) == 1 and "Semi-finals" in cup.post.text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"starts": "soonish"}, "can't tell which moment that is. Try “21:00”"),
        ({"starts": "2025-05-03 21:00"}, "in the past"),
        ({"rounds": 3}, "Swiss only"),
        ({"repeat": "weekly"}, "needs a time"),
        ({"target": 11}, "In Mariaccia, `target` is one of 301, 151, 101"),
        ({"best_of": 5}, "`best_of` is not an option of Mariaccia"),
    ],
)
async def test_a_bad_option_is_refused_and_opens_nothing(club, options, said):
    refused = await club.say(club.admin, "tournament create", **KNOCKOUT, **options)
    assert refused.ephemeral and said in refused.text
    assert "There are none" in (await club.say(club.anna, "tournament list")).text


async def test_it_needs_to_post_but_plays_in_the_channel_and_in_text_if_it_must(club):
    await deny_the_bot(club, "send_messages")
    assert "Send Messages" in (await club.say(club.admin, "tournament create", **KNOCKOUT)).text
    await deny_the_bot(club, "create_public_threads", "attach_files")
    cup = await Cup.begun(club, 4)
    assert [match.channel_id for match in await cup.tables()] == [club.channel.id] * 2
    assert cup.post.file is None
    assert (await cup.finish()).champion == 1


async def test_a_server_that_has_the_commands_without_the_bot_is_told_why_it_can_have_none(club):
    await remove_the_bot(club)
    assert "without the bot" in (await club.say(club.admin, "tournament create", **KNOCKOUT)).text


async def test_the_129th_player_is_refused_and_later_pages_are_private(club):
    cup = await Cup.opened(club, 0)
    async with club.services[TournamentStore].changing(club.guild.id, cup.id) as locked:
        crowd = tuple(Entrant(number, user_id=number) for number in range(1, 128))
        await tournaments.save(
            locked.connection, locked.tournament, locked.tournament._replace(entrants=crowd)
        )
    assert "Anna" in (await club.press(club.anna, cup.post, "Join")).text
    assert "full" in (await club.press(club.bruno, cup.post, "Join")).text

    page = await club.press(club.bruno, cup.post, "More players")
    assert page.ephemeral and "2 of 4" in page.text
    await club.press(club.bruno, page, "Next")
    assert "3 of 4" in page.text and "1 of 4" in cup.post.text


async def test_of_several_one_is_chosen_by_suggestion_or_name(club):
    spring, autumn = [await Cup.begun(club, 3, name=name) for name in ("Spring", "Autumn")]
    [match] = await spring.tables()
    assert "Several" in (await club.say(club.admin, "tournament cancel")).text
    suggested = await club.admin.autocomplete(club.channel, "tournament cancel", "tournament", "spr")
    assert [choice["value"] for choice in suggested] == [spring.id]

    await club.press(club.admin, await club.say(club.admin, "tournament cancel", tournament="spring"), "Yes,")
    assert "was called off" in spring.post.text and not spring.post.buttons
    assert "counts for nobody" in spring.table(match).said
    assert "called off tournament" in (await club.say(club.admin, "admin log")).text
    listed = await club.say(club.anna, "tournament list")
    assert "Spring" not in listed.text and f"/{autumn.post.id}" in listed.text
    copy = await club.press_id(club.anna, listed, listed.options[0]["value"])
    assert copy.ephemeral and "Semi-finals" in copy.text


async def test_another_servers_tournament_does_not_exist(club):
    cup = await Cup.opened(club, 0)
    guild = club.env.create_guild("Elsewhere")
    channel, admin = guild.create_text_channel("cards"), club.admin_of(guild)
    theirs = await club.say(admin, "tournament create", channel, **KNOCKOUT)
    for verb in ("cup", "cup-join", "cup-start", "cup-cancel"):
        assert "no such tournament" in (await club.press_id(admin, theirs, f"1|{verb}|{cup.id}")).text
    assert (await cup.stored()).stage is TournamentStage.OPEN


async def test_it_speaks_italian(club):
    cup = await Cup.opened(club, 3, "swiss")
    await club.say(club.admin, "admin settings", language="it")
    await club.press(club.admin, cup.post, "Start")
    await cup.pause()
    assert "Torneo di Mariaccia" in cup.post.text and "Turno 1 di 2" in cup.post.text
    with payloads_with(locale="it"):
        refused = await club.say(club.admin, "tournament create", **KNOCKOUT, starts="presto")
    assert "sabato alle 21" in refused.text


async def test_it_is_announced_once_as_it_opens_and_once_as_it_finishes(club):
    news = club.guild.create_text_channel("news")
    await club.say(club.admin, "admin settings", announcements=news)
    cup = await Cup.opened(club, 3, name="Coppa")
    [opening] = club.public_messages(news)
    assert "New tournament: Coppa" in opening.text and f"/{cup.post.id}" in opening.text

    await club.press(club.admin, cup.post, "Start")
    await club.restart()
    await cup.finish()
    _, finish = club.public_messages(news)
    assert "Entries have closed" in opening.text and "🏆 **P1**" in finish.text


async def test_of_several_created_together_only_one_takes_the_last_place(league, monkeypatch):
    admin, count = await league.caller(ADMIN), tournaments.in_server

    async def slowly(*arguments):
        found = await count(*arguments)
        await asyncio.sleep(0.05)
        return found

    def create():
        return league[Tournaments].create(admin, "briscola", Format.KNOCKOUT, Plan())

    for _ in range(MOST_UNDER_WAY - 1):
        await create()
    monkeypatch.setattr(tournaments, "in_server", slowly)
    outcomes = await asyncio.gather(*(create() for _ in range(4)), return_exceptions=True)
    assert [one.reason for one in outcomes if isinstance(one, Refusal)] == ["too-many-tournaments"] * 3
    assert len(await league[Tournaments].listed(admin, limit=99)) == MOST_UNDER_WAY

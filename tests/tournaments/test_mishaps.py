"""Whatever befalls a player, a match, a message or the bot, the tournament finishes, and justly."""

import json
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import update

from bot.table.service.matches import Matches
from bot.tournaments.service.store import TournamentStore
from storage.models.match import Status
from storage.models.tournament import Exit, Outcome, TournamentStage
from storage.schema import matches
from tests.support.announcements import announce_in_news, texts_in
from tests.support.club import open_club
from tests.support.cups import Cup
from tests.support.pings import pinged
from tests.support.places import invite_the_bot_back, remove_the_bot, thread_in
from tests.support.stored import tables_that_mention

MINUTE, HOUR, DAY = 60, 3600, 86400
TURN = 5 * MINUTE


async def alone_at_a_table(club, format="knockout", **options):
    """Of three players, one has a bye."""
    cup = await Cup.begun(club, 3, format, **options)
    [match] = await cup.tables()
    return cup, match, *cup.seated(match)


async def withdrawn(cup):
    return {one.user_id: one.exit for one in (await cup.stored()).entrants if one.exit}


async def moderate(club, verb, match):
    await club.press(club.admin, await club.say(club.admin, f"admin {verb}", match=match.id), "Yes,")
    await club.env.advance_time(6)


async def test_a_player_who_never_moves_is_withdrawn_and_nobody_is_rated(club):
    cup, match, leader, other = await alone_at_a_table(club)
    await club.play(leader, await cup.hand(leader), presses=1)
    await club.env.advance_time(TURN - 5)
    assert not await withdrawn(cup) and other.id in pinged(club, "your turn")

    await club.env.advance_time(10)
    assert await withdrawn(cup) == {other.id: Exit.ABSENT}
    assert not (await club.stored(match.id)).results
    assert "Not rated" in cup.table(match).said and "**Final**" in cup.post.text


async def test_a_player_who_has_moved_forfeits_a_rated_match_and_plays_on_in_a_swiss(club):
    cup, match, leader, other = await alone_at_a_table(club, "swiss")
    for player in (leader, other):
        await club.play(player, await cup.hand(player), presses=1)
    await club.env.advance_time(TURN + 5)
    assert len((await club.stored(match.id)).results) == 2
    assert (await cup.stored()).round == 2 and not await withdrawn(cup)


async def test_whoever_has_looked_at_their_hand_wins_as_soon_as_an_absent_leaders_time_is_up(club):
    cup, _, leader, other = await alone_at_a_table(club)
    await cup.hand(other)
    await club.env.advance_time(TURN)
    assert await withdrawn(cup) == {leader.id: Exit.ABSENT}
    assert other in cup.seated((await cup.tables())[0])


async def test_whoever_has_not_looked_is_pinged_and_has_a_turns_time_to_show_up(club):
    cup, match, leader, other = await alone_at_a_table(club)
    leaders = await cup.hand(leader)
    card = leaders.moves[0].id
    await club.env.advance_time(2 * TURN - 30)
    assert pinged(club, "your turn")[-1] == other.id
    assert "wins by pressing My hand" in cup.table(match).said
    assert "Your time ran out" in (await club.press_id(leader, leaders, card)).text

    hand = await club.press(other, cup.table(match), "My hand")
    assert "ran out of time" in hand.said and not hand.moves
    assert await withdrawn(cup) == {leader.id: Exit.ABSENT}
    assert not (await club.stored(match.id)).results
    assert other in cup.seated((await cup.tables())[0])


async def test_if_both_are_absent_both_are_withdrawn(club):
    cup, match, leader, other = await alone_at_a_table(club)
    await club.env.advance_time(2 * TURN + 5)
    assert await withdrawn(cup) == {leader.id: Exit.ABSENT, other.id: Exit.ABSENT}
    assert "Neither side was there" in cup.table(match).said
    assert "no champion" in cup.post.text and "~~P2~~" in cup.post.text


@pytest.mark.parametrize("format", ["knockout", "swiss"])
async def test_if_nobody_comes_it_ends_with_no_champion(club, format):
    cup = await Cup.begun(club, 4, format, clock="three-days")
    await club.env.advance_time(6 * DAY + MINUTE)
    assert "no champion" in cup.post.text and "🏆" not in cup.post.text


@pytest.mark.parametrize("waited", [MINUTE, TURN + MINUTE])
async def test_an_outage_forfeits_nobody(club, waited):
    cup, match, *_ = await alone_at_a_table(club)
    await club.env.advance_time(waited)
    turn = (await club.stored(match.id)).match.turn
    await club.restart(down_for=3 * HOUR)
    await club.env.advance_time(3 * MINUTE)
    assert [(one.id, one.turn) for one in await cup.tables()] == [(match.id, turn)]


async def test_it_waits_while_the_bot_is_out_of_the_server(club):
    cup, match, *_ = await alone_at_a_table(club)
    await remove_the_bot(club)
    await club.env.advance_time(2 * HOUR)
    await invite_the_bot_back(club)
    assert [one.id for one in await cup.tables()] == [match.id]
    assert (await cup.finish()).champion == 1


@pytest.mark.parametrize(
    ("format", "way"),
    [("swiss", "leaves"), ("knockout", "is removed"), ("swiss", "is blocked"), ("knockout", "erases")],
)
async def test_a_player_who_goes_forfeits_at_once_and_the_rest_finish(club, format, way):
    cup = await Cup.begun(club, 4, format)
    gone, match = cup.players[0], (await cup.tables())[0]
    if way == "leaves":
        await club.press(gone, await club.press(gone, cup.post, "Leave"), "Yes,")
    elif way == "erases":
        await club.press(gone, await club.say(gone, "privacy delete"), "Yes,")
    else:
        await club.say(club.admin, "admin block" if way == "is blocked" else "tournament remove", member=gone)

    table = await club.stored(match.id)
    assert table.match.status is Status.FINISHED and not table.results
    assert "withdrew" in cup.table(match).said
    assert (await cup.finish()).champion == 2
    assert ("P1" in cup.post.text) == (way != "erases")
    assert ("took P1 out" in (await club.say(club.admin, "admin log")).text) == (way == "is removed")


async def test_a_champion_and_an_organiser_can_export_and_erase_their_part(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        cup = await Cup.begun(club, 3, name="Coppa")
        await cup.finish()
        champion = cup.players[0]
        [entry] = json.loads((await club.say(champion, "privacy export")).file)["tournaments_entered"]
        assert (entry["name"], entry["won"]) == ("Coppa", True)

        for member in (*cup.players[:2], club.admin):
            await club.press(member, await club.say(member, "privacy delete"), "Yes,")
        await cup.pause()
        assert "🏆 **Anonymous player**" in cup.post.text and "P2" not in cup.post.text
        assert not await tables_that_mention(club.services.database, champion.id, club.admin.id)


@pytest.mark.parametrize("verb", ["end", "void"])
async def test_a_knockout_replays_a_match_of_this_round_that_an_admin_undoes(club, verb):
    cup = await Cup.begun(club, 4)
    match, _ = await cup.tables()
    if verb == "void":
        await cup.resign(cup.players[0])
    await moderate(club, verb, match)
    replay, _ = await cup.tables()
    assert replay.id != match.id and cup.seated(replay) == cup.seated(match)[::-1]
    assert (await cup.finish()).champion == 1


async def test_a_voided_final_takes_the_title_until_it_is_restored(club):
    cup, semi_final, *_ = await alone_at_a_table(club)
    await cup.play_round()
    [final] = await cup.tables()
    await moderate(club, "void", semi_final)
    assert (await cup.finish()).champion == 1

    await moderate(club, "void", final)
    assert "no champion" in cup.post.text and "title" not in (await club.say(cup.players[0], "stats")).text
    await moderate(club, "void", final)
    assert "🏆 **P1**" in cup.post.text


async def test_in_a_swiss_an_ended_or_voided_match_scores_nothing(club):
    cup = await Cup.begun(club, 4, "swiss", rounds=1)
    played, ended = await cup.tables()
    await moderate(club, "end", ended)
    assert "no result" in cup.post.text
    await cup.resign(cup.players[0])
    await cup.pause()
    assert "🏆 **P3**" in cup.post.text
    await moderate(club, "void", played)
    assert "**1**" not in cup.post.text and "🏆 **P3**" not in cup.post.text


async def test_a_damaged_match_is_dealt_again(club, errors):
    cup, match, *_ = await alone_at_a_table(club, "swiss")
    async with club.services.database.write() as connection:
        await connection.execute(update(matches).values(moves="nonsense"))
    await club.env.advance_time(15 * MINUTE)
    assert "set aside" in errors()
    [replay] = await cup.tables()
    assert replay.id != match.id
    assert (await cup.finish()).pairings[0].outcome is Outcome.FIRST


async def test_a_deleted_post_is_posted_again_once(club):
    cup = await Cup.opened(club, 3)
    club.env.backend.delete_message(club.channel.id, cup.post.id)
    await cup.pause()
    for _ in range(2):
        await club.say(club.anna, "tournament list")
    [cup.post] = club.public_messages()
    await club.press(club.admin, cup.post, "Start")

    club.env.backend.delete_message(club.channel.id, cup.post.id)
    [match] = await cup.tables()
    await club.press_id(cup.players[2], cup.table(match), f"1|resign|{match.id}")
    [cup.post] = [one for one in club.public_messages() if "Knockout" in one.text]
    assert (await cup.finish()).champion == 1 and "🏆" in cup.post.text


async def test_players_whose_thread_is_deleted_are_pinged_in_the_channel(club):
    cup, match, leader, other = await alone_at_a_table(club)
    club.env.backend.delete_channel(match.channel_id)
    await club.play(leader, await cup.hand(leader), presses=1)
    await club.env.advance_time(3 * MINUTE)
    assert any(f"<@{other.id}>" in one.text for one in club.public_messages())
    [moved] = await cup.tables()
    assert moved.channel_id == club.channel.id and f"/{moved.message_id})" in cup.post.text
    assert (await cup.finish()).champion == 1


async def test_one_held_in_a_thread_moves_to_the_channel_when_the_thread_is_deleted(club):
    thread = thread_in(club, club.channel)
    cup = await Cup.begun(club, 3, channel=thread)
    [match] = await cup.tables()
    assert match.channel_id == thread.id
    club.env.backend.delete_channel(thread.id)
    await club.resign(cup.players[2], await club.say(cup.players[2], "resume"))
    await cup.pause()
    [cup.post] = [one for one in club.public_messages() if "Knockout" in one.text]
    assert (await cup.finish()).champion == 1 and "🏆" in cup.post.text


async def test_a_post_in_a_thread_that_has_gone_quiet_still_loses_an_erased_name(club):
    thread = thread_in(club, club.channel)
    cup = await Cup.opened(club, 1, channel=thread)
    await cup.pause()
    club.env.backend.get_channel(thread.id).thread_metadata.archived = True
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await club.press(cup.players[0], await club.say(cup.players[0], "privacy delete"), "Yes,")
    assert [one.id for one in club.public_messages(thread)] == [cup.post.id]
    assert "P1" not in cup.post.text
    assert not club.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_post_that_never_arrived_is_made_in_the_channel(club):
    club.env.inject_error("POST", "/interactions/*", status=500, times=2)
    await club.admin.slash(club.channel, "tournament create", game="mariaccia", format="swiss")
    await club.env.advance_time(MINUTE)
    [post] = club.public_messages()
    assert "Anna" in (await club.press(club.anna, post, "Join")).text


async def test_a_kill_before_the_scheduler_has_heard_of_the_last_result_starts_the_round_once(club):
    cup = await Cup.begun(club, 4, "swiss")
    await club.bot.scheduler.stop()
    await cup.play_round()
    assert (await cup.stored()).round == 1
    for _ in range(2):
        await club.restart()
    assert (await cup.stored()).round == 2 and await club.services[Matches].count_open() == 2
    assert (await cup.finish()).stage is TournamentStage.FINISHED


async def test_it_is_announced_although_kills_kept_its_post_unknown_until_it_had_begun(club, monkeypatch):
    news = await announce_in_news(club)
    with monkeypatch.context() as killed_after_each_answer:
        killed_after_each_answer.setattr(club.services[TournamentStore], "posted", AsyncMock())
        cup = await Cup.opened(club, 3, name="Coppa")
    await club.press(club.admin, cup.post, "Start")
    await cup.pause()
    [opening] = texts_in(club, news)
    assert "Coppa" in opening and "Entries have closed" in opening

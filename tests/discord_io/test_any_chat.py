"""An app that a member has installed for themselves, in chats where the bot has only tokens."""

import asyncio
import json
import logging
from unittest.mock import AsyncMock

import discord
import pytest

from bot.common.fitting import fits
from bot.common.jobs import Jobs, job_about
from bot.common.words import languages, words_for
from bot.discord_io.answer import Answer
from bot.discord_io.tokens import Tokens
from bot.table.actions import OpenHand, Resume
from bot.table.jobs.chats import Chats
from bot.table.service.duels import Duels
from storage import servers
from storage.models.match import Status
from storage.shards import shard_of
from tests.support import internals
from tests.support.club import open_club
from tests.support.internals import ForeignChat
from tests.support.jobs import waiting
from tests.support.pings import pinged, pings, standing
from tests.support.places import remove_the_bot

MINUTE, HOUR, DAY = 60, 3600, 86400
TURN = "the turn came to you"


@pytest.fixture
async def club(sqlite_url, errors):
    async with open_club(sqlite_url, has_user_install=True, settle_timeout=60) as club:
        yield club


@pytest.fixture
async def chat_of(club):
    """Opens a chat of Anna's, who has installed the app. In none may Discord have to refuse a request."""
    opened = []

    def chat_of(kind, *others):
        users = [member.user for member in (club.anna, *(others or [club.bruno]))]
        opened.append(ForeignChat(club.env, kind, *users))
        return opened[-1]

    yield chat_of
    assert not [request for chat in opened for request in chat.refused]


def tables(club, chat):
    return [message for message in club.public_messages(chat.channel) if not message.content]


async def press(club, member, message, label):
    """The follow-up that the press brought to the member alone, or else the message that it changed."""
    result = await member.click(message, custom_id=message.button(label).id)
    private = [message for message in result.followups if message.ephemeral]
    return club.shown(private[-1] if private else result.response)


async def begun(club, chat, game="mariaccia", **options):
    """The public table of a match that Anna leads."""
    anna, bruno, *_ = chat.members
    public = await club.say(anna, f"{game} challenge", chat.channel, opponent=bruno, **options)
    await press(club, bruno, public, "Accept")
    return public


async def pass_the_turn(club, member, hand):
    while hand.moves:
        await club.play(member, hand, presses=1)


async def test_without_user_install_the_log_says_once_how_to_turn_it_on(syncing_club, caplog):
    club = syncing_club
    with caplog.at_level(logging.INFO):
        await club.restart()
    assert caplog.text.count("turn on User Install") == 1
    assert {tuple(one["integration_types"]) for one in club.env.backend.commands[None].values()} == {(0,)}


async def test_a_member_installs_every_command_but_those_about_a_server(club, chat_of):
    commands = club.env.backend.commands[None].values()
    kept_back = {one["name"]: one["contexts"] for one in commands if one["integration_types"] == [0]}
    assert kept_back == {"admin": [0], "tournament": [0], "leaderboard": [0, 1], "stats": [0, 1]}
    assert all(one["contexts"] == [0, 1, 2] for one in commands if one["name"] not in kept_back)
    chat = chat_of("group")
    with pytest.raises(LookupError):
        await club.say(chat.members[0], "leaderboard", chat.channel)


async def test_the_simulated_chat_refuses_what_discord_would(club, chat_of):
    chat = chat_of("group")
    table = await club.say(chat.members[0], "solo21 play", chat.channel)
    with internals.as_the_bot(club.env):
        token = club.services[Tokens].of((await club.stored(table.match_id)).match.table)
        with pytest.raises(discord.Forbidden):
            await club.bot.get_partial_messageable(chat.channel.id).send("hello")
        sent = [await club.services[Tokens].post(chat.channel.id, content="hello") for _ in range(7)]
    assert [bool(one) for one in sent] == [True] * 5 + [False] * 2
    await club.env.advance_time(15 * MINUTE)
    with internals.as_the_bot(club.env), pytest.raises(discord.NotFound):
        await token.delete()
    assert [code for *_, code in chat.refused] == [50001, 40094, 10015]
    chat.refused.clear()


@pytest.mark.parametrize("kind", ["dm", "group", "server"])
async def test_each_game_can_be_played_alone_and_is_unranked(club, chat_of, kind):
    chat = chat_of(kind)
    anna = chat.members[0]
    for game in ("mariaccia", "briscola", "solo21"):
        table = await club.say(anna, f"{game} play", chat.channel)
        await club.play(anna, table, presses=1)
        assert table.file and not table.ephemeral and "lack" not in table.text and "as of" in table.text
        await club.resign(anna, table)
        assert "without the bot are not ranked" in table.said
    assert (await club.say(anna, "history", chat.channel)).text.count("unranked") == 3
    assert (await press(club, anna, table, "Review")).ephemeral


async def test_a_whole_match_on_a_slow_clock_across_a_restart(club, chat_of):
    chat = chat_of("dm")
    public = await begun(club, chat, "briscola", clock="day", best_of=1)
    by_id, turns = {member.id: member for member in chat.members}, 0
    while (match := (await club.stored(public.match_id)).match).status is Status.OPEN:
        mover = by_id[match.seats[match.turn].user_id]
        assert pings(club)[-1][0] == mover.id and match.link in pings(club)[-1][1]
        assert f"{mover.name} to play" in public.text and "As of" in public.text
        await club.env.advance_time(3 * HOUR)
        if (turns := turns + 1) == 5:
            await club.restart(down_for=HOUR)
        hand = await press(club, mover, public, "My hand")
        assert hand.ephemeral and hand.file
        await pass_the_turn(club, mover, hand)

    assert match.move_count == 40 and not match.ranked and "🏁" in public.text
    assert [table.id for table in tables(club, chat)] == [public.id]
    for member in chat.members:
        assert "Briscola" in (await club.say(member, "history", chat.channel)).text
    await press(club, chat.members[1], public, "Rematch")
    assert "Accept" in tables(club, chat)[-1].labels


async def test_a_move_stores_the_next_ping_with_it_though_the_last_found_no_token(club, chat_of, monkeypatch):
    chat = chat_of("dm")
    public = await begun(club, chat, "briscola", best_of=1)
    await club.restart(down_for=HOUR)
    # As if the process died each time just after its answer.
    monkeypatch.setattr(Chats, "ping_when_due", AsyncMock())
    monkeypatch.setattr(Duels, "looked", AsyncMock())
    for _ in range(2):
        await club.env.advance_time(HOUR)
        match = (await club.stored(public.match_id)).match
        mover = next(member for member in chat.members if member.id == match.seats[match.turn].user_id)
        hand = await press(club, mover, public, "My hand")
        await pass_the_turn(club, mover, hand)
        [clock] = [job for job in await waiting(club.services[Jobs]) if job.kind == "clock"]
        assert clock.due_at <= (await club.stored(public.match_id)).match.ping_at
        await club.restart(down_for=HOUR)


async def test_a_move_that_cannot_edit_the_table_posts_it_anew_and_the_old_one_yields_at_a_press(
    club, chat_of
):
    chat = chat_of("group")
    anna, bruno = chat.members
    old = await begun(club, chat, clock="day")
    hand = await press(club, anna, old, "My hand")
    await club.env.advance_time(HOUR)
    await club.play(anna, hand, presses=1)

    assert "Bruno to play · as of" in hand.text
    _, new = tables(club, chat)
    assert "Anna to play" in old.text and "As of" in old.text
    assert "Bruno to play" in new.text and new.file
    assert pings(club)[-1][1].endswith(f"/@me/{chat.channel.id}/{new.id}")
    assert (await press(club, bruno, old, "My hand")).moves
    assert "has moved" in old.text and not old.buttons


@pytest.mark.parametrize("label", ["My hand", "Rules"])
async def test_any_press_brings_a_stale_table_up_to_date_even_a_refused_one(club, chat_of, label):
    chat = chat_of("group", club.bruno, club.carla)
    public = await begun(club, chat, clock="day")
    await club.env.advance_time(8 * DAY)
    assert "Anna to play" in public.text

    assert (await press(club, chat.members[2], public, label)).ephemeral
    assert "unplayed for too long" in public.said and "counts for nobody" in public.said


async def test_a_live_turn_is_pinged_by_the_last_token_and_can_then_be_claimed(club, chat_of):
    chat = chat_of("server")
    anna, bruno = chat.members
    public = await begun(club, chat)
    await club.play(anna, await press(club, anna, public, "My hand"), presses=1)
    assert not pinged(club, TURN)
    await club.env.advance_time(2 * MINUTE)
    assert pinged(club, TURN) == [bruno.id] and f"/{chat.guild.id}/" in pings(club)[-1][1]

    await club.env.advance_time(3 * MINUTE + 1)
    await press(club, anna, public, "Claim win")
    assert "Anna wins" in public.said and not standing(club, TURN, chat.channel)


async def test_nobody_loses_on_time_until_they_have_been_told_and_had_their_time(club, chat_of):
    chat = chat_of("dm")
    anna, bruno = chat.members
    public = await begun(club, chat)
    await club.play(anna, await press(club, anna, public, "My hand"), presses=1)
    await club.restart()
    await club.env.advance_time(HOUR)
    assert not pinged(club, TURN)

    assert "Claim win" not in (await press(club, anna, public, "My hand")).labels + public.labels
    assert pinged(club, TURN) == [bruno.id]
    await club.env.advance_time(3 * MINUTE)
    assert "Claim win" not in public.labels
    await club.env.advance_time(MINUTE)
    await press(club, anna, public, "Claim win")
    assert "Anna wins" in public.said


async def test_a_member_who_has_turned_pings_off_is_told_only_by_opening_their_hand(club, chat_of):
    chat = chat_of("dm")
    anna, bruno = chat.members
    await club.say(anna, "preferences", chat.channel, notify="off")
    public = await begun(club, chat, clock="day")
    await club.env.advance_time(2 * DAY)
    hand = await press(club, bruno, public, "My hand")
    assert "paused" in public.text and "Claim win" not in hand.labels + public.labels

    await press(club, anna, public, "My hand")
    await club.env.advance_time(DAY)
    assert "Claim win" in (await press(club, bruno, public, "My hand")).labels
    await press(club, bruno, public, "Claim win")
    assert "Bruno wins" in public.said and anna.id not in pinged(club)


async def test_a_challenge_is_pinged_by_its_own_token_and_says_when_it_has_lapsed(club, chat_of):
    chat = chat_of("group")
    anna, bruno = chat.members
    invitation = await club.say(anna, "mariaccia challenge", chat.channel, opponent=bruno)
    assert pinged(club, "challenged") == [bruno.id] and "not ranked" in invitation.text
    await club.env.advance_time(11 * MINUTE)
    assert "lapsed" in invitation.text


async def test_a_match_goes_on_when_its_server_adds_the_bot(club, chat_of):
    chat = chat_of("server")
    anna, bruno = chat.members
    public = await begun(club, chat, clock="day")
    chat.add_the_bot()
    await club.env.advance_time(HOUR)
    await pass_the_turn(club, anna, await press(club, anna, public, "My hand"))
    assert pinged(club, TURN)[-1] == bruno.id and "Bruno to play" in tables(club, chat)[-1].text


async def test_a_press_in_a_chat_learns_nothing_of_a_servers_match(club, chat_of):
    chat, (public, *_) = chat_of("dm"), await club.duel(club.anna, club.bruno)
    table = await club.say(chat.members[0], "solo21 play", chat.channel)
    answer = await club.press_id(chat.members[0], table, OpenHand(match=public.match_id).id)
    assert "no such match" in answer.text and table.moves


async def test_four_friends_are_all_told_of_the_start_within_one_token(club, chat_of):
    chat = chat_of("group", club.bruno, club.carla, club.member("Dario"))
    anna, bruno, carla, dario = chat.members
    public = await club.say(anna, "briscola challenge", chat.channel, seats=4, clock="day")
    for member, side in ((bruno, 0), (carla, 1), (dario, 1)):
        await club.env.advance_time(HOUR)
        await member.click(public, custom_id=public.buttons[side].id)
    assert sorted(pinged(club)) == [anna.id, bruno.id, carla.id]
    assert len((await press(club, dario, public, "My hand")).cards) == 3


async def test_a_stranger_cannot_reach_or_list_the_match_of_another_chat(club, chat_of):
    ours, theirs = chat_of("dm"), chat_of("dm", club.carla)
    invitation = await club.say(ours.members[0], "briscola challenge", ours.channel)
    other = await club.say(theirs.members[0], "briscola challenge", theirs.channel)
    public, carla = await begun(club, ours), theirs.members[1]
    assert other.match_id != invitation.match_id and not other.ephemeral

    own_page = await club.say(carla, "help", theirs.channel)
    for button_id in (invitation.button("Accept").id, OpenHand(match=public.match_id).id):
        assert "no such match" in (await club.press_id(carla, own_page, button_id)).text
    await club.say(ours.members[0], "briscola challenge", ours.channel, opponent=club.carla.user)
    assert "no unfinished game" in (await club.say(carla, "resume", theirs.channel)).text


@pytest.mark.parametrize("role", ["opponent", "partner"])
async def test_a_strangers_challenge_reaches_neither_direct_messages_nor_the_home_screen(club, chat_of, role):
    ours, theirs = chat_of("dm"), chat_of("dm", club.carla)
    carla = theirs.members[1]
    await club.say(carla, "preferences", theirs.channel, notify="dm")
    await club.say(ours.members[0], "briscola challenge", ours.channel, **{role: club.carla.user})

    assert not [sent for sent in club.env.http_requests if sent.path == "/users/@me/channels"]
    assert "Anna" not in (await club.say(carla, "play", theirs.channel)).text


async def test_whoever_has_accepted_gets_their_pings_in_direct_messages(club, chat_of):
    chat = chat_of("dm")
    anna, bruno = chat.members
    await club.say(bruno, "preferences", chat.channel, notify="dm")
    public = await begun(club, chat, clock="day")
    await pass_the_turn(club, anna, await press(club, anna, public, "My hand"))
    await club.env.advance_time(HOUR)
    assert bruno.id in pinged(club, TURN) and not standing(club, f"<@{bruno.id}>", chat.channel)


async def test_resume_opens_a_match_in_its_own_chat_and_elsewhere_leads_there(club, chat_of):
    ours, theirs = chat_of("dm"), chat_of("group", club.carla)
    public = await begun(club, ours, clock="day")
    await club.env.advance_time(HOUR)
    away = await club.say(theirs.members[0], "resume", theirs.channel)
    assert away.ephemeral and away.text.endswith(f"/{ours.channel.id}/{public.id}")
    assert not club.public_messages(theirs.channel)

    hand = await club.say(ours.members[0], "resume", ours.channel)
    assert hand.ephemeral and hand.moves and "My hand" in tables(club, ours)[1].labels


async def test_a_game_alone_follows_its_player_and_leaves_no_link_behind(club, chat_of):
    first, second = chat_of("dm"), chat_of("server")
    old = await club.say(first.members[0], "solo21 play", first.channel)
    match_id = old.match_id
    new = await club.say(second.members[0], "resume", second.channel)
    assert new.match_id == match_id and old.text == "-# This table has moved."

    at_home = club.answer_to(await club.anna.user.slash("resume"))
    await club.resign(club.anna.user, at_home)
    assert "not ranked" in at_home.said
    assert (
        "no such match"
        in (await club.press_id(club.anna, await club.say(club.anna, "help"), Resume(match=match_id).id)).text
    )


async def test_a_foreign_server_gets_no_row_and_its_games_outlast_any_purge(club, chat_of):
    chat = chat_of("server")
    anna = chat.members[0]
    club.env.backend.get_guild(chat.guild.id).members[anna.id].nick = "Secret"
    table = await club.say(anna, "solo21 play", chat.channel)
    await club.resign(anna, table)
    assert "Anna" in table.text
    job = job_about((await club.stored(table.match_id)).match, "clock")
    assert job.guild_id != chat.guild.id and shard_of(job.guild_id, 1000) == shard_of(chat.guild.id, 1000)

    await club.env.advance_time(33 * DAY)
    async with club.services.database.read() as connection:
        assert await servers.all_ids(connection) == [0]
    assert "Solo21" in (await club.say(anna, "history", chat.channel)).text


async def test_a_server_that_added_the_commands_alone_is_still_a_server(club, chat_of):
    await remove_the_bot(club)
    match = (await club.stored((await club.beat(club.anna, club.bruno)).match_id)).match
    assert match.ranked and not match.tokens_only and match.guild_id == club.guild.id


async def test_a_member_denied_external_apps_plays_alone_in_private_and_carries_no_ping(club, chat_of):
    chat = chat_of("server")
    anna, bruno = chat.members
    chat.muted.add(anna.id)
    table = await club.say(anna, "solo21 play", chat.channel)
    await club.play(anna, table, presses=1)
    assert table.ephemeral and (await club.stored(table.match_id)).match.table is None
    assert "Use External Apps" in (await club.say(anna, "mariaccia challenge", chat.channel)).text

    chat.muted.clear()
    public = await begun(club, chat, clock="day")
    chat.muted.add(anna.id)
    await club.env.advance_time(HOUR)
    await pass_the_turn(club, anna, await press(club, anna, public, "My hand"))
    await club.env.advance_time(2 * DAY)
    assert "Claim win" not in (await press(club, anna, public, "My hand")).labels + public.labels
    assert bruno.id not in pinged(club, TURN) and "Bruno to play" in public.text


async def test_without_attach_files_a_table_is_text_and_names_no_admin_command(club, chat_of):
    chat = chat_of("server")
    chat.may_attach = False
    public = await begun(club, chat)
    await club.play(chat.members[0], await press(club, chat.members[0], public, "My hand"), presses=1)
    assert public.file is None and "Attach Files" in public.text and "/admin" not in public.text


async def test_the_privacy_commands_cover_these_matches_and_a_press_takes_the_name_off(club, chat_of):
    chat = chat_of("group")
    anna, bruno = chat.members
    daily = await club.say(anna, "solo21 daily", chat.channel)
    await club.play(anna, daily)
    await press(club, anna, daily, "Share")
    public = await begun(club, chat, clock="day")
    await club.env.advance_time(HOUR)
    exported = json.loads((await club.say(anna, "privacy export", chat.channel)).file)
    assert [match["game"] for match in exported["matches"]] == ["solo21", "mariaccia"]

    question = await club.say(anna, "privacy delete", chat.channel)
    await anna.click(question, custom_id=question.buttons[1].id)
    await club.env.advance_time(MINUTE)
    await press(club, bruno, public, "Rules")
    assert "Anna" not in public.said
    assert "Anonymous" in (await club.say(bruno, "history", chat.channel)).text


async def test_help_names_only_the_commands_that_the_chat_has(club, chat_of):
    chat, about_a_server = chat_of("group"), ("/leaderboard", "/stats", "/tournament", "/admin")
    in_chat = (await club.say(chat.members[0], "help", chat.channel)).text
    with_the_bot = club.answer_to(await club.anna.user.slash("help")).text

    assert "`/history`" in in_chat and not [name for name in about_a_server if name in in_chat]
    assert [name for name in about_a_server if name in with_the_bot] == ["/leaderboard", "/stats"]


@pytest.fixture
def slow_answers(monkeypatch):
    """As on Discord, the jobs that a request causes begin before its answer has arrived."""
    show = Answer.show

    async def slowly(*arguments):
        for _ in range(300):
            await asyncio.sleep(0)
        return await show(*arguments)

    monkeypatch.setattr(Answer, "show", slowly)


@pytest.mark.parametrize("way", ["challenge", "rematch"])
async def test_a_match_begun_away_from_its_old_invitation_gets_a_table_and_its_host_is_told(
    club, chat_of, slow_answers, way
):
    chat = chat_of("dm")
    anna, bruno = chat.members
    if way == "rematch":
        last = await begun(club, chat, clock="day")
        await club.resign(anna, await press(club, anna, last, "My hand"))
        await press(club, anna, last, "Rematch")
    else:
        await club.say(anna, "briscola challenge", chat.channel, clock="day")
    await club.env.advance_time(HOUR)
    earlier = len(pinged(club))
    club.chance.sample = lambda among, _: [among[-1]] if isinstance(among, range) else list(among)

    if way == "rematch":
        await press(club, bruno, last, "Rematch")
    else:
        await club.say(bruno, "briscola challenge", chat.channel, clock="day")

    assert "Bruno to play" in tables(club, chat)[-1].text
    assert pinged(club)[earlier:] == [anna.id]


async def test_a_pair_that_joins_an_old_invitation_brings_a_true_one_and_its_pings(
    club, chat_of, slow_answers
):
    chat = chat_of("group", club.bruno, club.carla)
    anna, bruno, carla = chat.members
    await club.say(anna, "briscola challenge", chat.channel, clock="day", seats=4)
    await club.env.advance_time(HOUR)
    await club.say(bruno, "briscola challenge", chat.channel, clock="day", partner=carla)

    _, new = tables(club, chat)
    assert "**Bruno** & a seat kept for Carla" in new.text
    assert sorted(user for user, text in pings(club) if text.endswith(str(new.id))) == [anna.id, carla.id]


async def test_a_rematch_can_be_asked_once_the_server_has_added_the_bot(club, chat_of):
    chat = chat_of("server")
    anna = chat.members[0]
    public = await begun(club, chat)
    await club.resign(anna, await press(club, anna, public, "My hand"))
    chat.add_the_bot()
    await club.env.settle()
    assert "Accept" in (await club.press(anna, public, "Rematch")).labels


@pytest.mark.parametrize("practice", [False, True])
async def test_a_game_brought_from_the_bots_own_chat_is_reminded_and_lost_only_if_ranked(
    club, chat_of, practice
):
    chat = chat_of("group")
    at_home = club.answer_to(await club.anna.user.slash("mariaccia play", practice=practice))
    match_id = at_home.match_id
    await club.play(club.anna.user, at_home, presses=1)
    table = await club.say(chat.members[0], "resume", chat.channel)
    await club.play(chat.members[0], table, presses=0 if practice else 1)
    await club.env.advance_time(8 * DAY)

    match = (await club.stored(match_id)).match
    assert (match.winner, pinged(club)) == ((None, []) if practice else (1, [club.anna.id]))
    assert match.status is not Status.OPEN


@pytest.mark.parametrize("language", languages())
def test_the_line_that_gives_a_tables_age_fits_a_phone(language):
    assert fits(words_for(language)("as-of", when="<t:0:R>"))

"""`/privacy`, and what becomes of a server that removes the bot."""

import json
import re

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.services.checkup import standings_match_results
from engine.record import Record
from tests.support.admin import board, confirm, log_lines
from tests.support.stored import tables_that_mention

DAY = 24 * 3600
CARD = re.compile(r'[" /](\d{1,2}|[AJQK])[CDSBH][" /]')


async def exported(club, member):
    export = await club.say(member, "privacy export")
    assert export.ephemeral
    return json.loads(export.file)


async def test_an_export_holds_a_members_data_from_every_table_and_nobody_elses(club):
    await club.beat(club.admin, club.bruno)
    await club.say(club.admin, "preferences", theme="classic")
    await club.say(club.admin, "admin block", member=club.carla)
    await club.say(club.admin, "admin block", member=club.admin)
    await club.admin.user.slash("solo21 play")
    data = await exported(club, club.admin)

    stored_in = await tables_that_mention(club.services.database, club.admin.id)
    assert stored_in == {"members", "preferences", "matches", "results", "standings", "admin_log"}
    assert {(row["guild_id"], row["name"], row["blocked"]) for row in data["servers"]} == {
        (club.guild.id, "Admin", True),
        (0, "Admin", False),
    }
    assert data["preferences"][0]["theme"] == "classic"
    assert [result["won"] for result in data["results"]] == [True]
    assert len(data["standings"]) == 3
    assert (len(data["admin_actions_by_you"]), len(data["admin_actions_about_you"])) == (2, 1)
    records = {match["game"]: match["record"] for match in data["matches"]}
    assert Record.from_json(records["mariaccia"]).replay().scores == (0, 0)
    assert records["solo21"] is None
    assert not re.search(f"Bruno|Carla|{club.bruno.id}|{club.carla.id}", json.dumps(data))


async def test_an_export_holds_no_card_of_an_open_game_nor_of_todays_deal_even_once_resigned(club):
    await club.play(club.anna, await club.say(club.anna, "mariaccia play"), presses=2)
    await club.duel(club.anna, club.bruno)
    await club.say(club.anna, "mariaccia challenge")
    daily = await club.say(club.anna, "solo21 daily")
    await club.resign(club.anna, daily)
    salt = (await club.stored(daily.match_id)).cards.salt

    today = await exported(club, club.anna)
    assert [match["record"] for match in today["matches"]] == [None] * 4
    assert not CARD.search(json.dumps(today)) and salt not in json.dumps(today)
    await club.env.advance_time(DAY)
    tomorrow = json.dumps(await exported(club, club.anna))
    assert CARD.search(tomorrow) and salt in tomorrow


async def test_asking_stores_nothing_about_a_stranger(club):
    assert (await exported(club, club.anna))["matches"] == []
    await confirm(club, "privacy delete", club.anna)
    assert not await tables_that_mention(club.services.database, club.anna.id, "Anna")


async def test_deleting_says_what_will_go_and_waits_for_that_members_yes(club):
    await club.beat(club.anna, club.bruno)
    await club.say(club.anna, "solo21 play")
    question = await club.say(club.anna, "privacy delete")
    assert question.ephemeral
    assert all(
        count in question.text for count in ("known: 1.", "Finished games: 1.", "Unfinished games: 1.")
    )

    brunos = await club.say(club.bruno, "privacy delete")
    assert "for someone else" in (await club.press_id(club.bruno, brunos, question.button("Yes,").id)).text
    await club.press(club.anna, question, "Cancel")
    assert len((await exported(club, club.anna))["matches"]) == 2


async def test_deleting_resigns_open_games_and_leaves_opponents_their_results_against_nobody(club):
    earlier = (await club.beat(club.anna, club.bruno)).match_id
    public, _, carlas_hand = await club.duel(club.anna, club.carla)
    await club.say(club.anna, "mariaccia play")
    await club.say(club.anna, "preferences", theme="classic")

    assert "is deleted" in (await confirm(club, "privacy delete", club.anna)).text
    assert not await tables_that_mention(club.services.database, club.anna.id, "Anna")
    assert await standings_match_results(club.services.database)
    for table in (public, carlas_hand):
        assert "Carla wins" in table.text and "Anonymous player resigned" in table.text
    shown = await board(club)
    assert "1 won, 0 lost" in shown and "0 won, 1 lost" in shown and "2 players" in shown
    for page in ("stats", "history"):
        assert "Anonymous player" in (await club.say(club.bruno, page)).text

    assert "Anonymous player 0 – Bruno 0" in (await confirm(club, "admin void", match=earlier)).text
    assert "Bruno" not in await board(club)
    assert await standings_match_results(club.services.database)


async def test_deleting_withdraws_their_challenges_and_declines_those_to_them(club):
    sent = await club.say(club.anna, "mariaccia challenge", opponent=club.bruno)
    received = await club.say(club.carla, "mariaccia challenge", opponent=club.anna)
    to_anyone = await club.say(club.anna, "mariaccia challenge")
    await confirm(club, "privacy delete", club.anna)

    assert "Anonymous player's challenge was withdrawn" in sent.text
    assert "Anonymous player declined Carla's challenge" in received.text
    assert "no such match" in (await club.press(club.bruno, to_anyone, "Accept")).text


async def test_deleting_earns_no_second_try_at_the_daily_deal_and_otherwise_starts_afresh(club):
    await club.say(club.anna, "solo21 daily")
    await confirm(club, "privacy delete", club.anna)

    assert "had your try" in (await club.say(club.anna, "solo21 daily")).text
    assert (await club.say(club.anna, "solo21 play")).moves


async def test_the_admin_log_keeps_a_deed_without_who_did_it(club):
    await club.say(club.admin, "admin block", member=club.anna)
    await confirm(club, "privacy delete")
    assert await log_lines(club) == ["Anonymous player blocked Anna"]


async def stored_after(club, days):
    await club.env.advance_time(days * DAY)
    return await tables_that_mention(club.services.database, club.guild.id)


async def unheard(club, change):
    """A change that happens while the bot is not running."""
    listeners = club.env.backend.subscribers
    kept, listeners[:] = list(listeners), []
    change()
    listeners[:] = kept
    await club.restart()


@pytest.mark.parametrize("running", [True, False])
async def test_a_server_is_purged_thirty_days_after_it_removes_the_bot_across_a_restart(club, running):
    await club.beat(club.anna, club.bruno)
    everything = await stored_after(club, 0.5)
    if running:
        club.env.backend.remove_guild(club.guild.id)
        await club.env.settle()
    else:
        await unheard(club, lambda: club.env.backend.remove_guild(club.guild.id))

    await stored_after(club, 15)
    await club.restart()
    assert await stored_after(club, 14.9) == everything != set()
    assert not await stored_after(club, 1)
    assert not await tables_that_mention(club.services.database, club.anna.id, "Anna")


@pytest.mark.parametrize("running", [True, False])
async def test_a_server_that_takes_the_bot_back_keeps_its_data(club, running):
    await club.beat(club.anna, club.bruno)
    backend = club.env.backend
    guild = backend.get_guild(club.guild.id)
    backend.remove_guild(guild.id)
    await club.env.settle()
    everything = await stored_after(club, 29)
    guild.channel_ids.clear()
    backend.guilds[guild.id] = guild
    if running:
        backend.emit("GUILD_CREATE", guild_create_payload(backend, guild))
        await club.env.settle()
    else:
        await club.restart()

    assert await stored_after(club, 5) == everything != set()

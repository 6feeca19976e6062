"""Exporting, erasing and purging on both databases, alone and in races."""

import asyncio
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import pytest
from sqlalchemy import delete, func, select, update

from bot.admin.service.moderation import Moderation
from bot.app import GAMES
from bot.challenges.service import Invitations
from bot.common.caller import Callers
from bot.common.jobs import Jobs
from bot.common.membership import Membership
from bot.common.refusal import Refusal
from bot.daily.service.deals import Daily
from bot.privacy.service import Privacy
from bot.table.service.dealer import Terms
from bot.table.service.matches import Matches
from bot.table.service.store import MatchStore
from storage import people, schema, servers
from storage.models.match import UNFINISHED, Status
from storage.people import Preferences
from storage.shards import Shards
from tests.support.league import ADMIN, ANNA, AWAY, BRUNO, CARLA, HOME, open_league
from tests.support.stored import all_rows, tables_that_mention, tamper


async def test_erasing_leaves_no_trace_in_any_server_and_the_others_as_they_were(league):
    for guild_id in (HOME, AWAY):
        await league.beat(ADMIN, BRUNO, guild_id)
        await league.beat(BRUNO, ADMIN, guild_id)
        await league.invite(CARLA, ADMIN, guild_id)
        await league.invite(ADMIN, None, guild_id)
    caller = await league.caller(ADMIN)
    await league[Callers].prefer(caller, Preferences(theme="classic"))
    await league[Daily].start(caller, GAMES["solo21"])
    await league[Matches].start(await league.caller(ADMIN, 0), Terms(GAMES["solo21"]))
    await league[Moderation].set_blocked(caller, ANNA, True)
    others = {key: row for key, row in (await league.standings()).items() if row.user_id != ADMIN.id}
    assert {"seats", "results", "admin_log", "preferences"} < await tables_that_mention(
        league.database, *ADMIN
    )

    await league[Privacy].erase(ADMIN.id)

    assert not await tables_that_mention(league.database, *ADMIN)
    assert await league.standings() == others
    assert await league.adds_up()


async def test_matches_against_an_erased_player_and_before_them_can_be_voided_and_restored(league):
    played = [await league.beat(*pair) for pair in [(BRUNO, CARLA), (ANNA, BRUNO), (CARLA, ANNA)]]
    await league[Privacy].erase(ANNA.id)
    before, admin = await league.standings(), await league.caller(ADMIN)

    for match_id in played:
        await league[Moderation].set_voided(admin, match_id, True)
        assert await league.standings() != before
        assert await league.adds_up()
        await league[Moderation].set_voided(admin, match_id, False)
        assert await league.standings() == before


async def test_a_match_goes_when_both_its_players_erase_at_once(league):
    await league.beat(ANNA, BRUNO)
    await league.duel(BRUNO, ANNA)
    await asyncio.gather(league[Privacy].erase(ANNA.id), league[Privacy].erase(BRUNO.id))

    left = {name for name, rows in (await all_rows(league.database)).items() if rows}
    assert left == {"servers", "jobs"}
    assert not await tables_that_mention(league.database, *ANNA, *BRUNO)


async def test_an_erasure_waits_for_a_change_that_holds_the_server(postgres_url):
    async with open_league(postgres_url) as league:
        async with league.database.write() as connection:
            await people.enrol(connection, HOME, *ANNA)
        async with league.database.write() as connection:
            await servers.lock(connection, HOME)
            erasing = asyncio.create_task(league[Privacy].erase(ANNA.id))
            await asyncio.wait([erasing], timeout=0.3)
            assert await tables_that_mention(league.database, ANNA.name) == {"members"}
        await erasing
        assert not await tables_that_mention(league.database, ANNA.name)


async def test_a_block_outlives_an_erasure_without_the_name(league):
    await league.beat(ANNA, BRUNO)
    await league[Moderation].set_blocked(await league.caller(ADMIN), ANNA, True)
    await league[Privacy].erase(ANNA.id)

    assert (await league.caller(ANNA)).blocked
    assert await tables_that_mention(league.database, ANNA.id) == {"members"}
    assert not await tables_that_mention(league.database, ANNA.name)


async def test_no_admin_action_and_no_rematch_stores_an_erased_members_name_again(league):
    match_id, admin = await league.beat(ANNA, BRUNO), await league.caller(ADMIN)
    await league.block(ANNA)
    await league[Privacy].erase(ANNA.id)

    assert await league[Moderation].set_blocked(admin, ANNA, False)
    assert not await league[Moderation].set_blocked(admin, ANNA, False)
    assert not await league[Moderation].reset(admin, ANNA.id, 1)
    await league.void(match_id)
    with pytest.raises(Refusal, match="rematch-erased"):
        await league[Invitations].invite(
            await league.caller(BRUNO), Terms(GAMES["mariaccia"]), {1: ANNA}, match_id
        )
    assert not await tables_that_mention(league.database, *ANNA, "anna")

    for blocked in (True, False):
        assert await league[Moderation].set_blocked(admin, ANNA, blocked)
        assert not await tables_that_mention(league.database, ANNA.name, "anna")


async def test_a_match_accepted_in_the_instant_of_one_erasure_goes_with_the_next(league):
    await league.duel(BRUNO, ANNA)
    # Accepting enrols the member and then seats them; an erasure in between leaves this.
    await tamper(league, delete(schema.members).where(schema.members.c.user_id == ANNA.id))
    await league[Privacy].erase(ANNA.id)

    assert not await tables_that_mention(league.database, *ANNA)


async def test_an_erasure_can_cross_a_challenge_a_resignation_and_the_members_own_admin_work(league):
    async def challenge_after(turns):
        for _ in range(turns):
            await league.caller(CARLA)
        await league.invite(CARLA, ADMIN)

    for turns in range(4):
        league.now += timedelta(days=1)
        earlier, going = await league.beat(BRUNO, ANNA), await league.duel(ADMIN, BRUNO)
        admin, bruno = await league.caller(ADMIN), await league.caller(BRUNO)
        await asyncio.gather(
            league[Privacy].erase(ADMIN.id),
            league[Matches].resign(bruno, going),
            league[Moderation].set_voided(admin, earlier, True),
            challenge_after(turns * 3),
        )
        rows = await all_rows(league.database)
        unfinished = {row.id for row in rows["matches"] if row.status in UNFINISHED}
        assert all(seat.user_id for seat in rows["seats"] if seat.match_id in unfinished)
        await league[Privacy].erase(ADMIN.id)
        assert not await tables_that_mention(league.database, *ADMIN)
    assert await league.adds_up()


async def test_a_damaged_game_stops_neither_an_export_nor_an_erasure(league):
    match_id = await league.duel(ANNA, BRUNO)
    await tamper(league, update(schema.matches).values(game="chess", moves="??"))
    with suppress(Refusal):
        await league[MatchStore].load(match_id)

    [exported] = {section: rows async for section, rows in league[Privacy].export(ANNA.id)}["matches"]
    assert (exported["status"], exported["record"]["moves"]) == (Status.DAMAGED, "??")
    await league[Privacy].erase(ANNA.id)
    assert not await tables_that_mention(league.database, *ANNA)


async def test_an_erasure_takes_a_few_matches_in_each_transaction_in_any_number_of_servers(
    league, monkeypatch
):
    monkeypatch.setattr("bot.table.service.member_data.MATCHES_AT_ONCE", 2)
    for guild_id in [HOME] * 3 + [AWAY] * 2:
        await league.solitaire(ANNA, 10, guild_id)
    left, write = [], league.database.write

    @asynccontextmanager
    async def counting():
        async with write() as connection:
            yield connection
            left.append(await connection.scalar(select(func.count()).select_from(schema.matches)))

    monkeypatch.setattr(league.database, "write", counting)
    await league[Privacy].erase(ANNA.id)
    assert sorted(set(left)) == [0, 2, 3, 5]


async def test_a_friend_who_erases_their_data_has_no_more_rating_to_give(league):
    for _ in range(4):
        await league.beat(ANNA, BRUNO)
        await league[Privacy].erase(BRUNO.id)
    assert not await tables_that_mention(league.database, *BRUNO)
    assert (await league.standings())[ANNA.id, "mariaccia", "all"].rating == 1070
    assert await league.adds_up()


async def test_a_purge_takes_everything_of_a_server_gone_thirty_days_and_nothing_of_another(league):
    for guild_id in (HOME, AWAY):
        await league.beat(ANNA, BRUNO, guild_id)
        await league[Moderation].set_blocked(await league.caller(ADMIN, guild_id), CARLA, True)
    await league[Membership].left(AWAY)
    everywhere = await tables_that_mention(league.database, HOME)

    league.now += timedelta(days=30, seconds=-1)
    await league[Membership].purge()
    assert await tables_that_mention(league.database, AWAY) == everywhere | {"outages"}
    league.now += timedelta(seconds=1)
    await asyncio.gather(league[Membership].purge(), league[Membership].purge())
    # A job that finds its subject gone is dropped by the scheduler.
    assert await tables_that_mention(league.database, AWAY) <= {"jobs"}
    assert await tables_that_mention(league.database, HOME) == everywhere


async def test_a_roll_call_spares_direct_messages_and_the_servers_of_other_shards(league):
    gone, elsewhere = 2 << 22, 3 << 22
    for guild_id in (0, gone, elsewhere):
        await league.solitaire(ANNA, 10, guild_id)
    league[Jobs].shards = Shards(2, (0,))
    await league[Membership].sync_with_discord(set())
    league.now += timedelta(days=30)
    await league[Membership].purge()

    assert {row.guild_id for row in (await all_rows(league.database))["matches"]} == {0, elsewhere}


async def test_the_mark_of_a_daily_try_is_forgotten_once_two_later_deals_are_played(league):
    await league[Daily].start(await league.caller(ANNA), GAMES["solo21"])
    [annas] = (await all_rows(league.database))["daily_attempts"]
    for is_kept in (True, False):
        league.now += timedelta(days=1)
        await league[Daily].start(await league.caller(BRUNO if is_kept else CARLA), GAMES["solo21"])
        await league[Membership].purge()
        assert (annas in (await all_rows(league.database))["daily_attempts"]) == is_kept

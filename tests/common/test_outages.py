"""The time given back is the time lost, whatever was out and whatever the machine's clock did."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from sqlalchemy import column, insert, table

from bot.app import GAMES
from bot.common.caller import Callers
from bot.common.jobs import Jobs
from bot.common.membership import Membership
from bot.common.outages import CATCH_UP, Outages
from bot.common.refusal import Refusal
from bot.daily.service.deals import Daily
from bot.daily.service.recaps import DayRecaps
from bot.history.service import History
from bot.privacy.service import Privacy
from bot.table.service import catch_up
from bot.table.service.matches import Matches
from bot.table.service.store import MatchStore
from storage.db.database import Database, StorageUnavailable
from storage.jobs import Job
from storage.ops.migrate import migrate
from storage.outages import Scope
from storage.schema import Moment
from storage.shards import Shards, an_id_in
from tests.support.jobs import waiting
from tests.support.league import ANNA, BRUNO, CARLA, League
from tests.support.stored import migrate_to

HEARTBEAT, HOUR, DAY = timedelta(seconds=30), timedelta(hours=1), timedelta(days=1)
SERVERS = [an_id_in(number) for number in (1001, 1002, 1003)]
SOLO21 = GAMES["solo21"]


class Machine:
    """Runs the bot's processes one after another, and keeps its own account of the time that counted."""

    def __init__(self, database):
        self.database, self.seconds, self.wall = database, 0.0, datetime(2026, 1, 1, 12, tzinfo=UTC)
        self.counted = dict.fromkeys(SERVERS, timedelta())
        self.out = set()

    async def start(self, shard_count=2):
        self.bot = League(self.database, seed=int(self.seconds))
        self.bot.now, self.bot[Jobs].shards = self.wall, Shards(shard_count, tuple(range(shard_count)))
        self.outages = self.bot[Outages]
        self.outages.steady_seconds = lambda: self.seconds
        await self.outages.start()
        self.out = {scope for scope in self.out if scope.guild_id}
        for scope in self.scopes:
            (self.outages.begin if scope in self.out else self.outages.end)(scope)
        await self.outages.beat()
        return self

    @property
    def scopes(self):
        return [*map(Scope, SERVERS), *map(self.outages.shard, self.bot[Jobs].shards.own)]

    def reaches(self, server):
        return not any(scope.covers(server) for scope in self.out)

    def wait(self, length, running=True):
        self.seconds += length.total_seconds()
        self.wall = self.bot.now = self.wall + length
        for server in filter(self.reaches, SERVERS if running else ()):
            self.counted[server] += length

    def toggle(self, scope):
        (self.outages.end if scope in self.out else self.outages.begin)(scope)
        self.out ^= {scope}

    async def jump(self, by):
        self.wall = self.bot.now = self.wall + by
        await self.outages.beat()

    async def catch_up(self):
        await self.outages.save()
        jobs = [job for job in await waiting(self.bot[Jobs]) if job.kind == CATCH_UP]
        for job in jobs:
            await self.outages.catch_up(job)
        await self.bot[Jobs].settle(jobs, [])

    async def time_left(self, match_id):
        return (await self.bot[MatchStore].load(match_id)).match.deadline - self.wall


@pytest.fixture
async def machine(league):
    return await Machine(league.database).start()


@pytest.mark.parametrize("seed", range(8))
async def test_the_time_given_back_is_the_time_lost_and_a_kill_adds_at_most_a_heartbeat_once(
    machine, seed, monkeypatch
):
    monkeypatch.setattr(catch_up, "BATCH_SIZE", 2)
    chance = Random(seed)
    duels = {server: await machine.bot.duel(ANNA, BRUNO, server) for server in SERVERS}
    extra, allowed = dict.fromkeys(SERVERS, timedelta()), dict.fromkeys(SERVERS, timedelta())

    def a_while():
        return timedelta(seconds=chance.choice([1, 11, 600, 86_400, 9 * 86_400]))

    for _ in range(60):
        await machine.outages.beat()
        await machine.outages.beat_now()
        machine.wait(chance.randint(0, 30) * HEARTBEAT / 30)
        match chance.choice(["toggle", "toggle", "kill", "stop", "jump", "storage", "freeze", "catch up"]):
            case "toggle":
                machine.toggle(chance.choice([*machine.out, *machine.out, *machine.scopes]))
            case "kill" | "stop" as how:
                if how == "stop":
                    await machine.outages.beat_now()
                else:
                    allowed = {server: so_far + HEARTBEAT for server, so_far in allowed.items()}
                machine.wait(a_while(), running=False)
                await machine.start(chance.choice([1, 2, 3]))
            case "jump":
                await machine.jump(chance.choice([1, -1]) * max(a_while(), HEARTBEAT))
            case "storage":
                machine.outages.storage_failed()
                machine.wait(a_while(), running=False)
            case "freeze":
                await machine.outages.beat()
                machine.outages.expected_by = machine.wall + HEARTBEAT
                machine.wait(a_while() + 2 * HEARTBEAT, running=False)
                machine.outages.check_clock()
            case "catch up":
                await machine.catch_up()
        for server in filter(machine.reaches, chance.sample(SERVERS, 1)):
            too_much = await machine.time_left(duels[server]) - (7 * DAY - machine.counted[server])
            assert extra[server] <= too_much <= extra[server] + allowed[server]
            extra[server], allowed[server] = too_much, timedelta()


async def test_outages_of_a_server_and_its_shard_that_overlap_count_once(machine):
    server, began = SERVERS[0], machine.wall
    for scope in (Scope(server), machine.outages.shard_of(server)) * 2:
        machine.toggle(scope)
        machine.wait(HOUR)
    async with machine.database.read() as connection:
        lost = [await machine.outages.time_lost(connection, one, began, machine.wall) for one in SERVERS]
    assert lost == [3 * HOUR, timedelta(), 2 * HOUR]


async def test_a_shard_that_is_down_holds_back_its_own_jobs_only(machine):
    await machine.bot[Jobs].add_alone(*(Job("test", str(one), one, machine.wall) for one in SERVERS))
    for servers in ([SERVERS[1]], SERVERS):
        machine.toggle(machine.outages.shard_of(SERVERS[0]))
        await machine.outages.save()
        assert sorted(job.guild_id for job in await waiting(machine.bot[Jobs])) == servers


async def test_a_shard_that_is_down_has_not_lost_its_servers(machine):
    await machine.bot.solitaire(ANNA, 10, SERVERS[0])
    machine.toggle(machine.outages.shard_of(SERVERS[0]))
    await machine.bot[Membership].sync_with_discord(set())
    assert (await machine.bot[Callers].server(SERVERS[0])).left_at is None


async def test_a_clock_set_back_does_not_reopen_a_deal_whose_cards_were_shown(machine):
    bot = machine.bot
    anna = await bot.caller(ANNA)
    seen, _ = await bot[Daily].start(anna, SOLO21)
    await bot[Matches].resign(anna, seen.match.id)
    await machine.jump(DAY)
    await bot[History].finished(anna, seen.match.id)
    await machine.jump(-DAY)

    brunos, _ = await bot[Daily].start(await bot.caller(BRUNO), SOLO21)
    assert brunos.cards.decks != seen.cards.decks


async def test_no_job_is_left_far_away_by_a_clock_that_is_set_forward_and_corrected(machine):
    await machine.jump(400 * DAY)
    await machine.bot.duel(ANNA, BRUNO)
    await machine.bot[Jobs].add_alone(Job("test", "later", SERVERS[0], machine.wall + HOUR))
    await machine.jump(-400 * DAY)
    assert max(job.due_at for job in await waiting(machine.bot[Jobs])) < machine.wall + HOUR


async def test_a_deck_stays_secret_while_any_game_of_it_is_open(machine):
    bot = machine.bot
    anna, bruno = await bot.caller(ANNA), await bot.caller(BRUNO)
    annas, brunos = [(await bot[Daily].start(one, SOLO21)).table.match for one in (anna, bruno)]
    await bot[Matches].resign(anna, annas.id)
    machine.wait(5 * HOUR, running=False)
    bot = (await machine.start()).bot
    machine.wait(8 * HOUR)

    async def exported():
        return [rows[0]["record"] async for name, rows in bot[Privacy].export(ANNA.id) if name == "matches"]

    assert annas.secret_until < machine.wall
    assert await bot[DayRecaps].recap(bot.guild_id, SOLO21, annas.day) is None
    with pytest.raises(Refusal, match="daily-secret"):
        await bot[History].finished(anna, annas.id)
    assert await exported() == [None]

    await bot[Matches].resign(bruno, brunos.id)
    await bot[History].finished(anna, annas.id)
    assert all(await exported())
    assert (await bot[DayRecaps].recap(bot.guild_id, SOLO21, annas.day)).podium.players == 2


@pytest.mark.parametrize(("down_for", "streak"), [(DAY, 3), (HOUR, 1)])
async def test_a_day_of_downtime_breaks_no_streak_in_a_share_or_in_the_recap(machine, down_for, streak):
    async def play():
        caller = await machine.bot.caller(CARLA)
        table, _ = await machine.bot[Daily].start(caller, SOLO21)
        return (await machine.bot[Matches].resign(caller, table.match.id)).match

    for _ in range(2):
        await play()
        machine.wait(DAY)
    await machine.outages.beat()
    machine.wait(down_for, running=False)
    bot = (await machine.start()).bot
    machine.wait(DAY - down_for)
    last = await play()

    assert await bot[Daily].streak(last) == streak
    recap = await bot[DayRecaps].recap(bot.guild_id, SOLO21, last.day)
    assert recap.streaks == ([(3, "Carla")] if streak > 1 else [])


async def test_an_upgrade_keeps_the_last_heartbeats_of_the_shards_last_in_use(database_url):
    machine = Machine(Database(database_url))
    await migrate_to(machine.database, "0005")
    ago = {"all": 9 * DAY, "0/2": HOUR, "1/2": 2 * HOUR}
    async with machine.database.write() as connection:
        beats = [{"shards": key, "at": machine.wall - length} for key, length in ago.items()]
        await connection.execute(insert(table("heartbeats", column("shards"), column("at", Moment))), beats)
    await machine.database.close()
    await migrate(machine.database)
    await machine.start()

    span = machine.wall - 10 * DAY, machine.wall
    async with machine.database.read() as connection:
        lost = [await machine.outages.time_lost(connection, one, *span) for one in SERVERS]
    await machine.database.close()
    assert lost == [2 * HOUR, HOUR, 2 * HOUR]


async def test_all_who_wait_for_a_silent_database_share_one_time_out(league, monkeypatch):
    attempts = []

    @asynccontextmanager
    async def silent():
        attempts.append(await asyncio.sleep(0))
        raise StorageUnavailable("it did not answer in time")
        yield

    league[Outages].storage_failed()
    with monkeypatch.context() as outage:
        outage.setattr(league.database, "write", silent)
        failures = await asyncio.gather(*(league[Outages].save() for _ in range(20)), return_exceptions=True)

    assert len(attempts) == 1
    assert {type(failure) for failure in failures} == {StorageUnavailable}
    await league[Outages].save()

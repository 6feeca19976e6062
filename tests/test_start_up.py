"""`create_bot()` as an outside program uses it."""

import subprocess
import sys
from contextlib import asynccontextmanager

import pytest
import simcord

from bot.app import create_bot
from tests.support import internals
from tests.support.club import Club

pytestmark = pytest.mark.usefixtures("empty_surroundings")


@pytest.fixture
def club_from(monkeypatch, sqlite_url, errors):
    @asynccontextmanager
    async def club_from(**environment):
        for name, value in {"DATABASE_URL": sqlite_url, **environment}.items():
            monkeypatch.setenv(name, value)
        internals.idle_briefly()
        async with simcord.run(create_bot(), settle_timeout=60) as env:
            try:
                yield Club(env, create_bot, chance=None)
            finally:
                await env.bot.close()

    return club_from


def syncs(club):
    return sum(sent.method == "PUT" and sent.path.endswith("/commands") for sent in club.env.http_requests)


async def test_the_bot_is_wired_from_the_environment_and_needs_no_token(club_from, tmp_path, sql):
    async with club_from(SUPPORT_URL="https://example.org/ask") as club:
        table = await club.play(club.anna, await club.say(club.anna, "solo21 play"), presses=1)
        assert "https://example.org/ask" in (await club.say(club.anna, "help")).text
        assert not (
            club.bot.intents.members or club.bot.intents.message_content or club.bot.intents.presences
        )
    assert sql(tmp_path / "games.db", "SELECT id, move_count FROM matches") == [(table.match_id, 1)]


async def test_a_bot_on_some_of_the_shards_plays_there(club_from):
    async with club_from(SHARD_COUNT="4", SHARD_IDS="2-3") as club:
        assert (sorted(club.bot.shards), club.bot.shard_count) == ([2, 3], 4)
        for shard in (2, 3):
            guild = club.env.create_guild(shard_id=shard)
            member, channel = club.member("Dario", guild), guild.create_text_channel("cards")
            table = await club.play(member, await club.say(member, "mariaccia play", channel), presses=2)
            assert "Last trick" in table.said


async def test_commands_are_synced_only_when_they_have_changed(syncing_club, tmp_path, sql):
    club = syncing_club
    await club.restart()
    assert syncs(club) == 1

    sql(tmp_path / "games.db", "UPDATE synced_commands SET digest = 'of another release'")
    await club.restart()
    await club.restart()
    assert syncs(club) == 2


async def test_commands_that_another_program_replaced_are_synced_again(syncing_club):
    club = syncing_club
    club.env.backend.register_commands(None, [])
    await club.restart()
    assert (await club.say(club.anna, "solo21 play")).moves


async def test_the_figures_move_with_real_presses(club):
    table = await club.play(club.anna, await club.say(club.anna, "solo21 play"), presses=3)
    await club.press(club.bruno, table, "Skip")

    figure = club.bot.metrics.registry.get_sample_value
    assert figure("mariaccia_interactions_total", {"kind": "command"}) == 1
    assert figure("mariaccia_interactions_total", {"kind": "press"}) == 4
    assert figure("mariaccia_answer_seconds_count", {"kind": "press"}) == 4
    assert figure("mariaccia_answer_seconds_sum", {"kind": "press"}) > 0
    assert figure("mariaccia_errors_total", {"kind": "error"}) == 0


def test_what_few_bots_need_is_not_imported_at_the_start():
    code = "import sys, bot.cli, bot.cli.serve; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    heavy = {"aiohttp.web", "alembic", "networkx", "rich", "sqlalchemy.dialects.postgresql"}
    assert heavy.isdisjoint(imported.split())

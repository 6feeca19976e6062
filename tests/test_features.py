"""A feature is one value in one list: the bot runs without it, and a new one needs no other change."""

import json

import pytest

from bot import coach, daily, tournaments
from bot.app import FEATURES
from bot.common.member_data import MemberData
from storage import schema
from tests.support import badges
from tests.support.admin import board, confirm
from tests.support.club import open_club


@pytest.mark.parametrize(
    ("feature", "command", "button"),
    [
        (tournaments, "tournament create", "cup"),
        (daily, "solo21 daily", "daily"),
        (coach, "puzzle", "review"),
    ],
    ids=["tournaments", "daily", "coach"],
)
async def test_without_a_feature_a_ranked_match_is_played_rated_and_erased(
    sqlite_url, errors, feature, command, button
):
    others = [one for one in FEATURES if one is not feature.FEATURE]
    async with open_club(sqlite_url, features=others, settle_timeout=60) as club:
        assert command not in {one.qualified_name for one in club.bot.tree.walk_commands()}
        assert f"`/{command.removesuffix(' create')}`" not in (await club.say(club.anna, "help")).text
        await club.say(club.admin, "admin settings", announcements=club.channel)
        table = await club.say(club.anna, "briscola play", level="easy")
        await club.say(club.anna, "preferences", display="text")
        await club.finish(club.anna, table)

        assert "Anna: rating 1000" in table.said and "Anna" in await board(club, game="briscola")
        for page in (table, await club.say(club.anna, "play"), await club.say(club.anna, "stats")):
            assert button not in [one.id.split("|")[1] for one in page.buttons]
        assert (await club.press_id(club.anna, table, f"1|{button}|{table.match_id}")).ephemeral
        await confirm(club, "privacy delete", club.anna)
        assert "Anna" not in await board(club, game="briscola")


@pytest.mark.parametrize(
    ("feature", "game", "sort", "tab"),
    [(daily, "solo21", "daily", "Daily deal"), (tournaments, "briscola", "cups", "Cups")],
)
@pytest.mark.parametrize("is_there", [True, False])
async def test_a_features_board_has_a_tab_only_with_the_feature(
    sqlite_url, errors, feature, game, sort, tab, is_there
):
    features = [one for one in FEATURES if is_there or one is not feature.FEATURE]
    async with open_club(sqlite_url, features=features, settle_timeout=60) as club:
        page = await club.say(club.anna, "leaderboard", game=game)
        assert (tab in page.labels) == is_there
        if is_there:
            assert tab in (await club.press(club.anna, page, tab)).text
            assert page.options[0]["label"] == "Mariaccia"
        else:
            assert "The boards of" in (await club.say(club.anna, "leaderboard", game=game, sort=sort)).text


async def test_a_new_feature_adds_a_command_a_button_a_job_and_a_members_data(sqlite_url, errors):
    async def exported():
        return json.loads((await club.say(club.anna, "privacy export")).file)["badges"]

    async with open_club(sqlite_url, features=[*FEATURES, badges.FEATURE], settle_timeout=60) as club:
        async with club.services.database.write() as connection:
            await connection.run_sync(badges.badges.create)
        offer = await club.say(club.anna, "badge")
        assert (await club.press(club.anna, offer, "Take it")).text == "It is yours."
        assert [post.text for post in club.public_messages()] == ["Somebody has a new badge."]
        assert [row["user_id"] for row in await exported()] == [club.anna.id]

        await confirm(club, "privacy delete", club.anna)
        async with club.services.database.read() as connection:
            assert not (await connection.execute(badges.badges.select())).all()


def test_every_table_with_a_members_id_is_claimed_by_a_feature():
    keepers = [one for feature in FEATURES for one in feature.services if issubclass(one, MemberData)]
    claimed = {table for keeper in keepers for table in (*keeper.tables.values(), *keeper.other_tables)}
    ids = {"user_id", "admin_id", "member_id", "organiser_id", "opponent_id", "partner_id", "invited_id"}
    not_of_members = {
        "guild_id",
        "channel_id",
        "message_id",
        "parent_id",
        "match_id",
        "tournament_id",
        "role_id",
        "application_id",
        "foreign_id",
    }
    tables = schema.metadata.tables.values()
    assert {
        column.name for table in tables for column in table.c if column.name.endswith("_id")
    } == ids | not_of_members
    assert {table for table in tables if ids & set(table.c.keys())} == claimed

"""The champion's role."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.admin import confirm, log_lines
from tests.support.announcements import configure, erase
from tests.support.club import open_club
from tests.support.places import deny_the_bot
from tests.support.stored import tables_that_mention

pytestmark = pytest.mark.usefixtures("quick_medals")

ROLE_OVERWRITE = 0


async def new_role(club, name="Champion", **permissions):
    """Below every other."""
    role = club.guild.create_role(name, permissions=discord.Permissions(**permissions))
    await club.env.settle()
    return role


async def edit_role(club, role_id, **changes):
    club.env.backend.edit_role(club.guild.id, role_id, changes)
    await club.env.settle()


def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}


async def crown(club, winner, loser):
    await club.add_win(winner, loser)
    await confirm(club, "admin season")


async def test_the_role_passes_to_each_boards_winners_when_a_season_closes(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        role = await new_role(club)
        assert f"Champion role: <@&{role.id}>" in (await configure(club, champion_role=role)).text
        await club.finish(club.carla, await club.say(club.carla, "solo21 play"))
        await club.resign(club.bruno, await club.say(club.bruno, "solo21 play"))
        assert not holders(club, role)
        await crown(club, club.anna, club.bruno)
        assert holders(club, role) == {club.anna.id, club.carla.id}

        await confirm(club, "admin season")
        assert holders(club, role) == {club.anna.id, club.carla.id}  # Nobody played.
        await club.restart()
        await crown(club, club.bruno, club.anna)
        assert holders(club, role) == {club.bruno.id}
        assert (await log_lines(club))[-1] == f"Admin set `champion_role` <@&{role.id}>"


async def test_the_champions_follow_a_change_of_role_and_lose_it_when_it_is_turned_off(club):
    old, new = await new_role(club), await new_role(club, "Fonz")
    await configure(club, champion_role=old)
    await crown(club, club.anna, club.bruno)

    await configure(club, champion_role=new)
    assert (holders(club, old), holders(club, new)) == (set(), {club.anna.id})
    await configure(club, turn_off="champion-role")
    assert not holders(club, new)


async def test_a_champion_who_is_blocked_or_erased_gives_way(club):
    role = await new_role(club)
    await configure(club, champion_role=role)
    await crown(club, club.anna, club.bruno)

    await club.say(club.admin, "admin block", member=club.anna)
    assert holders(club, role) == {club.bruno.id}
    await club.say(club.admin, "admin unblock", member=club.anna)
    assert holders(club, role) == {club.anna.id}
    await erase(club, club.anna)
    assert holders(club, role) == {club.bruno.id}
    await club.env.advance_time(60)
    assert not await tables_that_mention(club.services.database, club.anna.id)


async def test_a_winner_who_has_left_holds_up_nobody(club):
    role = await new_role(club)
    await configure(club, champion_role=role)
    await club.add_win(club.anna, club.bruno)
    club.env.backend.remove_member(club.guild.id, club.anna.id)
    await crown(club, club.carla, club.member("Dario"))
    assert holders(club, role) == {club.carla.id}


@pytest.mark.parametrize("power", ["administrator", "manage_nicknames", "moderate_members", "move_members"])
async def test_a_role_with_a_power_is_refused(club, power):
    refusal = await configure(club, champion_role=await new_role(club, **{power: True}), level="hard")
    assert "moderating or managing permission" in refusal.text
    assert not await log_lines(club)


async def test_a_role_that_is_not_the_bots_or_the_admins_to_give_is_refused_with_the_reason(club):
    async def refusal(role):
        return (await configure(club, champion_role=role)).text

    in_one_channel, high, plain = [await new_role(club, name) for name in ("Keepers", "High", "Plain")]
    allowed = discord.Permissions(manage_messages=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(in_one_channel.id, ROLE_OVERWRITE, allowed, 0))
    await edit_role(club, high.id, position=50)
    assert "in a channel" in await refusal(in_one_channel)
    assert "belongs to everyone" in await refusal(club.guild.default_role)
    assert "not below your own" in await refusal(high)

    await edit_role(club, club.guild.roles["Managers"].id, position=60)
    assert "not below the bot's" in await refusal(high)
    await edit_role(club, club.bot.get_guild(club.guild.id).me.top_role.id, permissions=0)
    assert "**Manage Roles**" in await refusal(plain)


async def test_a_role_that_has_gained_a_power_since_is_not_given_and_the_check_says_why(club):
    role = await new_role(club)
    await configure(club, champion_role=role)
    await edit_role(club, role.id, permissions=discord.Permissions(ban_members=True).value)
    await crown(club, club.anna, club.bruno)

    assert not holders(club, role)
    assert "❌ **The champion role** can't be given" in (await club.say(club.admin, "admin check")).text


async def check(club):
    return (await club.say(club.admin, "admin check")).text


async def test_a_role_that_was_above_the_bots_is_given_once_it_is_moved_down(club):
    role = await new_role(club)
    await configure(club, champion_role=role)
    await edit_role(club, role.id, position=50)
    await crown(club, club.anna, club.bruno)
    await club.env.advance_time(3600)
    await club.restart()
    assert not holders(club, role) and "not below the bot's" in await check(club)

    await edit_role(club, role.id, position=0)
    await club.env.advance_time(600)
    assert holders(club, role) == {club.anna.id} and "Nothing is missing" in await check(club)


@pytest.mark.parametrize("erased", [False, True])
async def test_a_role_that_could_not_be_taken_back_is_taken_once_that_is_mended(club, erased):
    role = await new_role(club)
    await configure(club, champion_role=role)
    await crown(club, club.anna, club.bruno)
    await edit_role(club, role.id, position=50)
    if erased:
        await erase(club, club.anna)
    else:
        await configure(club, turn_off="champion-role")
        assert f"<@&{role.id}> has yet to be taken back" in await check(club)
    await club.env.advance_time(3600)
    assert not [request for request in club.env.http_requests if "/roles/" in request.path][1:]

    await edit_role(club, role.id, position=0)
    await club.env.advance_time(600)
    assert club.anna.id not in holders(club, role)


async def test_a_role_that_discord_refused_is_named_by_the_check_which_tries_it_again(club):
    role = await new_role(club)
    await configure(club, champion_role=role)
    club.env.inject_error("PUT", "*/roles/*", status=403, code=50013)
    await crown(club, club.anna, club.bruno)
    assert "has yet to be given" in await check(club)
    assert holders(club, role) == {club.anna.id}


async def test_beside_a_hidden_channel_only_a_role_that_the_bot_makes_is_known_to_be_harmless(club):
    staff, keepers = club.guild.create_text_channel("staff"), await new_role(club, "Keepers")
    allowed = discord.Permissions(manage_messages=True).value
    club.env.backend.set_overwrite(staff.id, Overwrite(keepers.id, ROLE_OVERWRITE, allowed, 0))
    await deny_the_bot(club, "view_channel", channel=staff)
    assert "`/admin settings new_champion_role:`" in (await configure(club, champion_role=keepers)).text
    assert not await log_lines(club)

    assert "❌" not in (await configure(club, new_champion_role="Fonz")).text
    await crown(club, club.anna, club.bruno)
    made = discord.utils.get(club.bot.get_guild(club.guild.id).roles, name="Fonz")
    assert holders(club, made) == {club.anna.id} and made.permissions.value == 0


async def test_a_role_that_discord_will_not_make_changes_no_setting(club):
    club.env.inject_error("POST", "*/roles", status=400, code=30005)
    assert "would not make" in (await configure(club, new_champion_role="Fonz", level="hard")).text
    assert not await log_lines(club)

"""Who may use `/admin`, and on which server."""

import discord

from tests.support.admin import board, confirm
from tests.support.stored import all_rows

REFUSAL = "That needs the **Manage Server** permission."


async def everything_to_administer(club):
    """Each command with options that an admin could use."""
    finished = await club.add_win(club.anna, club.bruno)
    going = (await club.say(club.carla, "solo21 play")).match_id
    return [
        ("admin end", {"match": going}),
        ("admin void", {"match": finished}),
        ("admin season", {}),
        ("admin season", {"reset_member": club.anna}),
        ("admin matches", {}),
        ("admin settings", {}),
        ("admin settings", {"solo21": False}),
        ("admin block", {"member": club.anna}),
        ("admin unblock", {"member": club.anna}),
        ("admin export", {}),
        ("admin log", {}),
        ("admin check", {}),
        ("admin board", {}),
    ]


def admin_commands_of(member, channel):
    return {command for command in member.available_commands(channel) if command.startswith("admin")}


async def test_a_member_without_the_permission_is_refused_even_where_the_server_shows_them_the_commands(club):
    commands = await everything_to_administer(club)
    assert admin_commands_of(club.admin, club.channel) == {command for command, _ in commands}
    assert not admin_commands_of(club.bruno, club.channel)
    group = next(one for one in club.env.backend.commands[None].values() if one["name"] == "admin")
    club.guild.set_command_permissions(int(group["id"]), {club.bruno: True})
    before = await all_rows(club.services.database)

    for command, options in commands:
        refusal = await club.say(club.bruno, command, **options)
        assert (refusal.text, refusal.ephemeral) == (REFUSAL, True), command
    for command in ("admin end", "admin void"):
        assert await club.bruno.autocomplete(club.channel, command, "match", "") == []
    assert await all_rows(club.services.database) == before


async def test_no_button_works_after_the_permission_is_lost(club):
    commands = await everything_to_administer(club)
    screens = [await club.say(club.admin, command, **options) for command, options in commands[:5]]
    screens.append(await confirm(club, "admin void", match=await club.add_win(club.bruno, club.anna)))
    club.env.backend.remove_member_role(club.guild.id, club.admin.id, club.guild.roles["Managers"].id)
    before = await all_rows(club.services.database)

    for screen, button_id in [*((one, one.buttons[-1].id) for one in screens), (screens[0], "1|log|0")]:
        assert (await club.press_id(club.admin, screen, button_id)).text == REFUSAL, button_id
    assert await all_rows(club.services.database) == before


async def test_administrator_includes_the_permission(club):
    chiefs = club.guild.create_role("Chiefs", permissions=discord.Permissions(administrator=True))
    chief = club.guild.add_member(club.env.create_user("Chief"), roles=[chiefs])
    assert "Settings" in (await club.say(chief, "admin settings")).text


async def test_an_admin_of_another_server_can_neither_see_nor_touch_this_one(club):
    (_, going), (_, finished), *_ = await everything_to_administer(club)
    await club.say(club.admin, "admin settings", turn_limit=9)
    abroad = club.env.create_guild("Elsewhere")
    there, stranger = abroad.create_text_channel("cards"), club.admin_of(abroad)
    before = await all_rows(club.services.database)

    listing = await club.say(stranger, "admin matches", there)
    assert "There are none" in listing.text
    assert "Nothing has been done" in (await club.say(stranger, "admin log", there)).text
    for verb, options in (("end", going), ("void", finished)):
        assert "no such match" in (await club.say(stranger, f"admin {verb}", there, **options)).text
        assert await stranger.autocomplete(there, f"admin {verb}", "match", options["match"]) == []
    for verb, options in (("end", going), ("void", finished), ("restore", finished)):
        answer = await club.press_id(stranger, listing, f"1|{verb}|{options['match']}")
        assert "no such match" in answer.text
    assert await all_rows(club.services.database) == before

    ours, anna_abroad = await board(club), abroad.add_member(club.anna.user)
    await club.press_id(stranger, listing, f"1|reset|{club.anna.id}|1")
    await confirm(club, "admin season", stranger, channel=there)
    await club.say(stranger, "admin block", there, member=anna_abroad)
    assert "0 rows" in (await club.say(stranger, "admin export", there, period="all")).text
    assert await board(club) == ours
    assert (await club.say(club.anna, "solo21 play")).moves

"""`/admin settings` and `/admin check`."""

import pytest

from bot.admin.service.settings import MOST_CHANNELS, ServerSettings
from bot.common.caller import Callers, Person, Place
from tests.support.admin import log_lines
from tests.support.club import open_club
from tests.support.decks import mariaccia_deck
from tests.support.places import deny_the_bot, thread_in


async def settings(club, **options):
    return await club.say(club.admin, "admin settings", **options)


async def test_settings_are_shown_privately_logged_by_their_option_and_kept_across_a_restart(club):
    assert "**5 minutes**" in (await settings(club)).text
    assert await log_lines(club) == []
    await settings(
        club, theme="classic", turn_limit=1, level="hard", solo21=False, allow_channel=club.channel
    )
    await club.restart()

    shown = await settings(club, theme="classic")
    assert shown.ephemeral
    for line in ("**Classic**", "**1 minute**", "**Hard**", "Games: **Mariaccia", club.channel.mention):
        assert line in shown.text
    assert "Solo21" not in shown.text
    await settings(club, all_channels=True)
    assert await log_lines(club) == [
        "Admin set `all_channels:True`",
        f"Admin set `allow_channel` {club.channel.mention}",
        "Admin set `solo21:False`",
        "Admin set `level:hard`",
        "Admin set `turn_limit:1`",
        "Admin set `theme:classic`",
    ]


async def test_the_language_is_that_of_public_tables_until_it_is_automatic_again(club):
    await settings(club, language="it")
    assert "Regole" in (await club.say(club.anna, "mariaccia play")).labels
    await settings(club, language="auto")
    assert "Rules" in (await club.say(club.bruno, "mariaccia play")).labels
    assert await log_lines(club) == ["Admin set `language:auto`", "Admin set `language:it`"]


async def test_the_theme_is_for_members_who_have_not_chosen_one(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    assert "Fonzie" in (await club.say(club.anna, "mariaccia play")).said
    await settings(club, theme="classic")
    assert "Fonzie" not in (await club.say(club.anna, "resume")).said
    await club.say(club.anna, "preferences", theme="happy-days")
    assert "Fonzie" in (await club.say(club.anna, "resume")).said


async def test_the_turn_limit_decides_when_a_win_can_be_claimed(club):
    await settings(club, turn_limit=2)
    public, _, waiting = await club.duel(club.anna, club.bruno)
    claim = f"1|claim|{public.match_id}"
    assert "keeps the limit that it began with" in (await settings(club, turn_limit=60)).text

    await club.env.advance_time(110)
    assert "still has time" in (await club.press_id(club.bruno, waiting, claim)).text
    await club.env.advance_time(15)
    assert "Bruno wins" in (await club.press_id(club.bruno, waiting, claim)).text


async def test_the_level_is_for_members_who_name_none(club):
    await settings(club, level="easy")
    assert "· Easy" in (await club.say(club.anna, "mariaccia play")).text
    assert "· Normal" in (await club.say(club.bruno, "mariaccia play", level="normal")).text


@pytest.mark.parametrize(
    ("game", "other_start", "other_game"),
    [("mariaccia", "challenge", "solo21"), ("solo21", "daily", "mariaccia")],
)
async def test_a_game_that_is_off_can_be_continued_but_not_started(club, game, other_start, other_game):
    going = await club.say(club.anna, f"{game} play")
    await settings(club, **{game: False})

    for start in ("play", other_start):
        assert "turned off" in (await club.say(club.bruno, f"{game} {start}")).text
    assert (await club.say(club.bruno, f"{other_game} play")).moves
    await club.play(club.anna, going, presses=1)
    assert (await club.stored(going.match_id)).match.move_count
    await settings(club, **{game: True})
    assert (await club.say(club.bruno, f"{game} play")).moves


async def test_a_refusal_points_to_the_channels_that_allow_play(club):
    den, bar = club.guild.create_text_channel("den"), club.guild.create_voice_channel("bar")
    for channel in (den, bar, den):
        await settings(club, allow_channel=channel)

    for command in ("mariaccia play", "mariaccia challenge", "solo21 play", "solo21 daily"):
        refusal = await club.say(club.anna, command)
        assert refusal.ephemeral
        assert refusal.text.endswith(f"played in {den.mention}, {bar.mention}.")
    assert (await club.say(club.anna, "solo21 play", den)).moves
    await settings(club, remove_channel=den)
    assert (await club.say(club.bruno, "solo21 play", den)).text.endswith(f"played in {bar.mention}.")
    assert "was not on the list" in (await settings(club, remove_channel=den)).text
    opened = (await settings(club, remove_channel=bar)).text
    assert "every channel allows play" in opened and "Channels: **all**" in opened
    assert (await club.say(club.bruno, "solo21 play")).moves


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_a_thread_or_a_forum_post_follows_its_parent(club, kind):
    allowed, barred = (getattr(club.guild, f"create_{kind}_channel")(name) for name in ("den", "news"))
    await settings(club, allow_channel=allowed)

    assert allowed.mention in (await club.say(club.anna, "solo21 play", thread_in(club, barred))).text
    assert (await club.say(club.anna, "solo21 play", thread_in(club, allowed))).moves


async def test_a_full_list_of_channels_is_shown_and_takes_no_more(club):
    here = Place(club.guild.id, club.channel.id)
    caller = await club.services[Callers].begin(Person(club.admin.id, "Admin"), here, is_admin=True)
    full = tuple(range(10**18, 10**18 + MOST_CHANNELS))
    await club.services[ServerSettings].configure(caller, lambda server: server._replace(channels=full))

    assert "Remove one first" in (await settings(club, allow_channel=club.channel, level="easy")).text
    shown = (await settings(club)).text
    assert shown.count("<#") == MOST_CHANNELS and "**Normal**" in shown


async def test_check_names_what_is_missing_what_follows_and_how_to_grant_it(club):
    assert "Nothing is missing" in (await club.say(club.admin, "admin check")).text
    await deny_the_bot(club, "attach_files", "send_messages_in_threads")
    den = club.guild.create_text_channel("den")
    await settings(club, allow_channel=den)

    here = (await club.say(club.admin, "admin check")).text
    assert "❌ **Attach Files**: tables are shown as text" in here
    assert "✅ **Send Messages**" in here
    assert "Edit Channel" in here and den.mention in here
    in_a_thread = await club.say(club.admin, "admin check", thread_in(club, club.channel))
    assert "❌ **Send Messages in Threads**" in in_a_thread.text


async def test_the_answer_is_grouped_by_subject(club):
    groups = [
        group.splitlines()
        for group in (await settings(club)).text.removeprefix("### Settings\n").split("\n\n")
    ]
    assert [group[0] for group in groups] == [
        "__Play__",
        "__Appearance__",
        "__Calendar__",
        "__Announcements and honours__",
    ]
    assert groups[2][1:] == ["Time zone: `UTC`", "Season length: **Until an admin closes it**"]


async def test_a_time_zone_is_suggested_checked_and_the_operators_by_default(sqlite_url, errors):
    async def suggested(typed):
        return [
            one["value"]
            for one in await club.admin.autocomplete(club.channel, "admin settings", "timezone", typed)
        ]

    async with open_club(sqlite_url, timezone="Asia/Tokyo") as club:
        assert "`Asia/Tokyo`" in (await settings(club)).text
        moved = (await settings(club, timezone="new york")).text
        assert "`America/New_York`" in moved and "now turn in the new zone" in moved
        assert (await suggested("rom"))[0] == "Europe/Rome"
        assert (len(everything := await suggested("")), everything[0]) == (25, "auto")
        assert "not a time zone" in (await settings(club, timezone="Mars/Olympus")).text
        assert "`Asia/Tokyo`" in (await settings(club, timezone="auto")).text
        assert await log_lines(club) == ["Admin set `timezone:auto`", "Admin set `timezone:America/New_York`"]


async def test_check_explains_what_cannot_work_where_the_commands_came_without_the_bot(club):
    role = club.guild.create_role("Champion")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()

    check = (await club.say(club.admin, "admin check")).text
    assert "without the bot itself" in check and "Add App" in check
    assert "✅" not in check and "Nothing is missing" not in check
    assert club.channel.mention in (await settings(club, allow_channel=club.channel)).text
    assert "can't do that" in (await settings(club, champion_role=role)).text
    assert "can't do that" in (await club.say(club.admin, "admin board")).text

"""Where nobody has chosen a language, public messages follow the Discord apps of those who play."""

import json

from bot.common.caller import Callers
from tests.support import internals
from tests.support.announcements import announce_in_news, erase, texts_in, wait_until
from tests.support.club import open_club

MINUTE = 60


def in_italian():
    return internals.payloads_with(locale="it")


async def test_a_table_and_its_ping_stay_italian_when_a_job_draws_them_after_a_restart(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        with in_italian():
            public = await club.say(club.anna, "mariaccia challenge", opponent=club.bruno)
            await club.press(club.bruno, public, "Accetta")
            await club.press(club.anna, await club.press(club.anna, public, "Le carte"), "A")
        await club.restart()
        await club.env.advance_time(2 * MINUTE)
        assert "tocca a te" in club.public_messages()[-1].content

        await club.env.advance_time(30 * 24 * 60 * MINUTE)
        assert "Rivincita" in public.labels


async def test_a_members_own_table_stays_italian_when_it_expires(club):
    with in_italian():
        table = await club.say(club.anna, "mariaccia play")
    await club.restart()
    await club.env.advance_time(30 * 24 * 60 * MINUTE)
    assert not table.moves and "Rivincita" in table.labels


async def test_players_who_differ_share_an_english_table_and_each_is_pinged_in_their_own_language(club):
    public = await club.say(club.anna, "mariaccia challenge", opponent=club.bruno)
    with in_italian():
        await club.press(club.bruno, public, "Accept")
    await club.press(club.anna, await club.press(club.anna, public, "My hand"), "A")
    await club.env.advance_time(2 * MINUTE)
    assert "My hand" in public.labels and "tocca a te" in club.public_messages()[-1].content


async def test_an_invitation_is_in_its_final_language_from_the_start(club):
    await club.say(club.bruno, "solo21 play")
    with in_italian():
        public = await club.say(club.anna, "mariaccia challenge", opponent=club.bruno)
    assert "Accept" in public.labels
    assert not [request for request in club.env.http_requests if request.method == "PATCH"]


async def test_a_community_servers_english_is_a_choice(club):
    club.bot.get_guild(club.guild.id).features.append("COMMUNITY")
    with in_italian():
        assert "Rules" in (await club.say(club.anna, "mariaccia play")).labels
        assert "Accept" in (await club.say(club.anna, "mariaccia challenge")).labels


async def test_announcements_and_tournaments_follow_most_of_the_servers_players(club):
    news = await announce_in_news(club)
    with in_italian():
        for member in (club.anna, club.bruno):
            await club.finish(member, await club.say(member, "solo21 daily"))
    post = await club.say(club.admin, "tournament create", game="mariaccia", format="swiss")
    assert "Iscriviti" in post.labels
    await club.press(club.carla, post, "Iscriviti")
    await club.env.advance_time(MINUTE)
    assert "Join" in post.labels

    with in_italian():
        await club.say(club.carla, "help")
    await wait_until(club, 1, 2, 0, 20)
    assert "gennaio" in texts_in(club, news)[-1]


async def test_the_language_is_exported_and_is_erased_even_where_a_block_remains(club):
    with in_italian():
        await club.say(club.anna, "solo21 play")
        export = await club.say(club.anna, "privacy export")
    assert [row["locale"] for row in json.loads(export.file)["servers"]] == ["it"]

    await club.say(club.admin, "admin block", member=club.anna)
    await erase(club, club.anna)
    profile = await club.services[Callers].profile(club.guild.id, club.anna.id)
    assert profile.blocked and profile.locale is None

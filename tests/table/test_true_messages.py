"""Every message that the bot has posted stays true."""

import asyncio

import pytest

from bot.discord_io import rate_limit
from bot.discord_io.answer import SentReply
from tests.support import internals
from tests.support.admin import confirm

MINUTE = 60


def everything_public(club):
    return "\n".join(message.said for message in club.public_messages())


@pytest.mark.parametrize("pause", [0, 20 * MINUTE])
async def test_the_tables_of_a_game_that_an_admin_ends_say_so(club, pause):
    alone, private = (
        await club.say(club.carla, "mariaccia play"),
        await club.say(club.carla, "solo21 play", private=True),
    )
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    await club.restart() if pause else None
    await club.env.advance_time(pause)
    for table in (alone, private, public):
        await confirm(club, "admin end", match=table.match_id)

    for table in (alone, public, *([] if pause else [private, annas, brunos])):
        assert "admin ended" in table.said
        assert not table.moves and "My hand" not in table.labels


async def test_the_tables_of_a_voided_game_lose_their_rating_change_and_get_it_back(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.resign(club.anna, annas)
    alone = await club.resign(club.carla, await club.say(club.carla, "mariaccia play"))
    tables = (public, annas, alone)

    for is_void in (True, False):
        for table in (public, alone):
            await confirm(club, "admin void", match=table.match_id)
        assert [("void" in table.said, "→" in table.said) for table in tables] == [(is_void, not is_void)] * 3


async def test_an_erased_members_name_leaves_every_message(club):
    await club.say(club.admin, "admin settings", threads=True)
    await club.say(club.anna, "mariaccia play")
    await club.press(
        club.anna, await club.finish(club.anna, await club.say(club.anna, "solo21 daily")), "Share"
    )
    await club.say(club.anna, "mariaccia challenge", opponent=club.carla)
    await club.press(
        club.bruno, await club.say(club.anna, "mariaccia challenge", opponent=club.bruno), "Accept"
    )
    [thread] = club.channel.threads
    [table] = club.public_messages(thread)
    await club.press(club.anna, await club.press(club.anna, table, "My hand"), "A")
    brunos = await club.press(club.bruno, table, "My hand")
    assert "Anna" in thread.name

    await confirm(club, "privacy delete", club.anna)
    await club.env.advance_time(MINUTE)
    assert "Anna" not in everything_public(club) + table.said + brunos.said + thread.name
    assert "Rematch" not in table.labels
    assert not [message for message in club.public_messages() if message.buttons]


async def test_an_invitation_is_listed_for_admins_and_shown_as_withdrawn_once_ended(club):
    invitation = await club.say(club.anna, "mariaccia challenge", opponent=club.bruno)
    match_id = invitation.match_id
    assert match_id in (await club.say(club.admin, "admin matches")).text
    await confirm(club, "admin end", match=match_id)

    assert "withdrawn" in invitation.text
    assert invitation.file is None and not invitation.buttons


async def test_each_copy_of_a_hand_follows_or_says_that_it_was_replaced(club):
    public, annas, first = await club.duel(club.anna, club.bruno)
    later = [await club.press(club.bruno, public, "My hand") for _ in range(3)]
    await club.press(club.anna, annas, "A")

    assert all(hand.moves for hand in later)
    assert "replaced" in first.text and not first.buttons


async def test_a_daily_result_is_shared_once_and_never_while_void(club):
    table = await club.finish(club.anna, await club.say(club.anna, "solo21 daily"))
    share = table.button("Share").id
    await confirm(club, "admin void", match=table.match_id)
    assert "voided" in (await club.press_id(club.anna, table, share)).text
    await confirm(club, "admin void", match=share.split("|")[2])
    club.env.inject_error("POST", "/interactions/*", status=503)
    await club.press_id(club.anna, table, share)

    await club.together((club.anna, table, share), (club.anna, table, share))
    [shared] = club.public_messages()
    assert "streak" in shared.text and "Share" not in table.labels
    await confirm(club, "admin void", match=share.split("|")[2])
    assert "voided" in shared.text and "streak" not in shared.text


async def test_share_on_a_daily_that_an_admin_ended_says_that(club):
    table = await club.say(club.anna, "solo21 daily")
    match_id = table.match_id
    await confirm(club, "admin end", match=match_id)
    assert "An admin ended" in (await club.press_id(club.anna, table, f"1|share|{match_id}")).text


@pytest.mark.parametrize("slow", [False, True])
async def test_resume_moves_a_public_table_down_and_retires_the_old_copy(club, monkeypatch, slow):
    old = await club.say(club.anna, "mariaccia play")
    cards = old.cards
    monkeypatch.setattr(rate_limit, "CROWD", 0 if slow else rate_limit.CROWD)
    await club.anna.slash(club.channel, "resume")

    _, new = club.public_messages()
    assert new.cards == cards and new.file
    assert not old.buttons and old.text.endswith(f"/{new.id}")
    await confirm(club, "admin end", match=new.match_id)
    assert "admin ended" in new.said


async def test_resume_moves_a_shared_table_down_too(club):
    old = await club.say(club.anna, "mariaccia challenge")
    await club.press(club.bruno, old, "Accept")
    await club.carla.send(club.channel, "Who is winning?")
    annas = await club.say(club.anna, "resume")

    new = club.public_messages()[-1]
    before = new.said
    await club.press(club.anna, annas, "A")
    assert not old.buttons and "My hand" in new.labels and new.said != before


async def test_a_game_made_private_leaves_no_live_table_in_the_channel(club):
    public = await club.say(club.anna, "mariaccia play")
    card = public.cards[0].id
    await club.say(club.anna, "mariaccia play", private=True)
    assert (await club.press_id(club.anna, public, card)).ephemeral
    assert not public.buttons and public.file is None


async def test_a_shared_table_that_was_deleted_comes_back_at_the_next_move(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    club.env.backend.delete_message(public.channel_id, public.id)
    await club.press(club.anna, annas, "A")
    assert "My hand" in club.public_messages()[-1].labels


async def test_a_slow_edit_of_a_hand_does_not_land_on_top_of_a_later_one(club, monkeypatch):
    _, annas, brunos = await club.duel(club.anna, club.bruno)
    edit, release, held = SentReply.edit, asyncio.Event(), []

    async def slow_at_first(posted, screen):
        if posted.message_id == brunos.id and not held:
            held.append(screen)
            await release.wait()
        await edit(posted, screen)

    monkeypatch.setattr(SentReply, "edit", slow_at_first)
    await internals.acknowledged(club.env, club.anna, annas, annas.cards[0].id)
    await internals.acknowledged(club.env, club.anna, annas, f"1|resign|{annas.match_id}")
    # Long enough for an edit that does not wait its turn to overtake.
    await asyncio.sleep(0.3)
    release.set()
    await club.env.settle()

    assert held
    assert "Rematch" in brunos.labels and not brunos.moves


async def test_two_members_who_both_prefer_italian_get_an_italian_table(club):
    for member in (club.anna, club.bruno):
        await club.say(member, "preferences", language="it")
    await club.say(club.carla, "solo21 play")
    mixed, italian = [
        await club.say(club.anna, "mariaccia challenge", opponent=guest) for guest in (club.carla, club.bruno)
    ]
    await club.press(club.bruno, italian, "Accetta")
    await club.press(club.anna, await club.press(club.anna, italian, "Le carte"), "A")
    assert "Accept" in mixed.labels and "Le carte" in italian.labels


@pytest.mark.parametrize(
    ("options", "cost"),
    [
        ({}, "rating can fall"),
        ({"practice": True}, "costs you nothing"),
        ({"target": 101}, "costs you nothing"),
    ],
)
async def test_resign_says_what_it_will_cost(club, options, cost):
    table = await club.say(club.anna, "mariaccia play", **options)
    assert cost in (await club.press(club.anna, table, "Resign")).said


async def test_a_practice_game_stands_beside_a_ranked_one(club):
    ranked, practice, again = [
        await club.say(club.anna, "mariaccia play", practice=one) for one in (False, True, True)
    ]
    assert ranked.moves and ranked.match_id != again.match_id
    assert "Hint" in again.labels and not practice.buttons

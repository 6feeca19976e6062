"""Open challenges meet, ping those who asked, and lead on when they lapse."""

import pytest

from bot.challenges.actions import OpenChallenge
from storage.models.match import Status
from tests.support.admin import confirm
from tests.support.pings import pinged, pings, standing
from tests.support.places import hide_the_channel_from

MINUTE, HOUR = 60, 3600
LOOKING = "is looking for a game"


async def match_of(club, message):
    return (await club.stored(message.match_id)).match


def names(match):
    return [seat.name or seat.level for seat in match.seats]


async def ask_for_pings(club, member, game="Briscola"):
    page = await club.press(member, await club.say(member, "play"), "Ping me for games")
    await club.press(member, page, f"{game}: off")
    assert f"{game}: on" in page.labels


async def test_two_open_challenges_that_agree_become_one_match_and_both_are_told(club):
    lounge = club.guild.create_text_channel("lounge")
    public = await club.say(club.anna, "briscola challenge")
    result = await club.bruno.slash(lounge, "briscola challenge")

    assert (await match_of(club, public)).status is Status.OPEN and "My hand" in public.labels
    assert club.shown(result.response).cards and not club.public_messages(lounge)
    assert club.shown(result.followups[0]).text.endswith(f"/{club.channel.id}/{public.id}")
    assert pinged(club) == [club.anna.id]


async def test_two_sent_in_one_instant_meet(club):
    pages = [(member, await club.say(member, "play")) for member in (club.anna, club.bruno)]
    await club.together(*((*pair, OpenChallenge(game="briscola").id) for pair in pages))
    [table] = [
        message for message in club.public_messages() if "My hand" in message.labels and not message.content
    ]
    assert sorted(names(await match_of(club, table))) == ["Anna", "Bruno"]


async def test_challenges_that_differ_or_name_an_opponent_stay_apart(club):
    first = await club.say(club.anna, "briscola challenge")
    for options in ({"seats": 4}, {"best_of": 1}, {"clock": "day"}, {"opponent": club.carla}):
        assert not (await club.say(club.member("Dario"), "briscola challenge", **options)).ephemeral
    await club.say(club.bruno, "mariaccia challenge")
    assert (await match_of(club, first)).status is Status.INVITED


@pytest.mark.parametrize("blind", ["anna", "bruno"])
async def test_they_stay_apart_unless_both_can_see_the_channel(club, blind):
    first = await club.say(club.anna, "briscola challenge")
    await hide_the_channel_from(club, getattr(club, blind))
    second = await club.say(club.bruno, "briscola challenge", club.guild.create_text_channel("lounge"))
    assert second.match_id != first.match_id


async def test_a_host_who_has_lost_sight_of_the_channel_is_not_met_in_it(club):
    first = await club.say(club.anna, "briscola challenge")
    await hide_the_channel_from(club, club.anna)
    assert (await club.say(club.bruno, "briscola challenge")).match_id != first.match_id


async def test_a_guest_who_is_blocked_while_waiting_is_not_dealt_in(club):
    public = await club.say(club.anna, "briscola challenge", seats=4)
    await club.press(club.bruno, public, "Join the other side")
    await club.say(club.admin, "admin block", member=club.bruno)
    await club.press(club.anna, public, "Start")
    match = await match_of(club, public)
    assert match.status is Status.OPEN and match.seat_of(club.bruno.id) is None


async def test_a_challenge_for_four_with_no_partner_joins_one_that_is_waiting(club):
    public = await club.say(club.anna, "briscola challenge", seats=4)
    await club.say(club.bruno, "briscola challenge", seats=4)
    match = await match_of(club, public)
    assert (match.status, match.member_ids) == (Status.INVITED, [club.anna.id, club.bruno.id])
    assert club.bruno.id not in pinged(club)


async def test_a_partner_has_a_seat_beside_the_host_and_two_pairs_meet(club):
    public = await club.say(club.anna, "briscola challenge", partner=club.bruno)
    await club.say(club.carla, "briscola challenge", partner=club.admin)
    assert names(await match_of(club, public)) == ["Anna", "Carla", "Bruno", "Admin"]
    assert pinged(club, "Anna asks you to be their partner") == [club.bruno.id]
    assert pinged(club, "Carla asks you to be their partner") == [club.admin.id]
    assert pinged(club, "has joined") == [club.anna.id]

    await club.press(club.bruno, public, "Join Anna")
    await club.press(club.admin, public, "Join Carla")
    assert (await match_of(club, public)).status is Status.OPEN


async def test_start_never_gives_a_named_partners_seat_to_a_computer(club):
    public = await club.say(club.anna, "briscola challenge", partner=club.bruno)
    assert "has not joined yet" in (await club.press(club.anna, public, "Start")).text
    assert (await match_of(club, public)).status is Status.INVITED


async def test_a_partner_needs_four_seats_and_cannot_be_the_opponent(club):
    for options, refusal in (({"seats": 2}, "table for four"), ({"opponent": club.bruno}, "can't be both")):
        assert (
            refusal in (await club.say(club.anna, "briscola challenge", partner=club.bruno, **options)).text
        )


async def test_an_open_challenge_pings_those_who_asked_for_its_game_and_are_free_to_come(club):
    hidden, quiet, playing, other = (club.member(name) for name in ("Hidden", "Quiet", "Playing", "Other"))
    for member in (club.anna, club.bruno, hidden, quiet, playing):
        await ask_for_pings(club, member)
    await ask_for_pings(club, other, "Mariaccia")
    await hide_the_channel_from(club, hidden)
    await club.say(quiet, "preferences", notify="off")
    await club.duel(playing, club.carla)
    await club.say(club.admin, "briscola challenge", opponent=club.carla)
    assert not pinged(club, LOOKING)

    await club.say(club.anna, "briscola challenge")
    assert pinged(club, LOOKING) == [club.bruno.id]


async def test_ten_are_pinged_at_most_and_each_once_an_hour(club):
    page = await club.say(club.admin, "solo21 play")
    for member in [club.member(f"Player {number}") for number in range(11)]:
        await club.press_id(member, page, "1|set-pings|briscola|True")
    counts = []
    for wait, options in ((0, {}), (0, {"best_of": 1}), (58 * MINUTE, {}), (3 * MINUTE, {"best_of": 1})):
        await club.env.advance_time(wait)
        await club.say(club.member("Host"), "briscola challenge", **options)
        counts.append(len(pinged(club, LOOKING)))
    assert counts == [10, 11, 11, 21]


@pytest.mark.parametrize("notify", ["channel", "dm"])
async def test_the_ping_has_the_button_that_turns_it_off(club, notify):
    await ask_for_pings(club, club.bruno)
    await club.say(club.bruno, "preferences", notify=notify)
    await club.say(club.anna, "briscola challenge")
    [ping] = [
        club.shown(message)
        for messages in club.env.backend.messages.values()
        for message in messages.values()
        if LOOKING in (message.content or "")
    ]
    assert (ping.channel_id == club.channel.id) == (notify == "channel")
    presser = club.bruno if notify == "channel" else club.bruno.user
    assert "won't be pinged" in (await club.press_id(presser, ping, ping.button("Stop these pings").id)).text

    await club.env.advance_time(2 * HOUR)
    await club.say(club.anna, "briscola challenge")
    assert len(pings(club)) == 1


@pytest.mark.parametrize("ending", ["Accept", "Withdraw", "lapse"])
@pytest.mark.parametrize("named", [True, False])
async def test_a_challenges_ping_goes_when_the_challenge_does(club, ending, named):
    await ask_for_pings(club, club.bruno)
    invitation = await club.say(club.anna, "briscola challenge", **{"opponent": club.bruno} if named else {})
    assert standing(club, f"<@{club.bruno.id}>")
    if ending == "lapse":
        await club.env.advance_time(11 * MINUTE)
    else:
        await club.press(club.bruno if ending == "Accept" else club.anna, invitation, ending)
    assert not standing(club, f"<@{club.bruno.id}>")


async def test_a_lapsed_invitation_offers_the_computer_and_the_same_challenge_again(club):
    lapsed = await club.say(club.anna, "briscola challenge", opponent=club.bruno, best_of=1)
    await club.env.advance_time(11 * MINUTE)
    assert lapsed.labels == ["Play the computer", "Ask again"]

    assert (await club.press(club.anna, lapsed, "Play the computer")).moves
    own, strangers = [
        await match_of(club, await club.press(one, lapsed, "Ask again")) for one in (club.anna, club.carla)
    ]
    assert (names(own), own.target) == (["Anna", "Bruno"], 1)
    assert (names(strangers), strangers.target) == (["Carla", None], 1)


async def test_two_friends_get_their_table_against_the_same_computers_once_both_have_pressed(club):
    await club.say(club.admin, "admin settings", level="easy")
    public = await club.say(club.anna, "briscola challenge", partner=club.bruno)
    await club.press(club.bruno, public, "Join Anna")
    await club.press(club.anna, public, "Start")
    for member in (club.anna, club.bruno):
        await club.resign(member, await club.press(member, public, "My hand"))
    await club.say(club.admin, "admin settings", level="normal")

    rematch = await club.press(club.bruno, public, "Rematch")
    assert names(await match_of(club, rematch)) == ["Bruno", "easy", "Anna", "easy"]
    assert pinged(club, "Bruno asks you to be their partner") == [club.anna.id] and not pinged(
        club, "challenged"
    )
    assert not rematch.button("Join the other side").enabled
    await club.press(club.anna, public, "Rematch")
    assert (await match_of(club, rematch)).status is Status.OPEN


async def test_a_host_who_played_with_three_computers_gets_the_rematch_at_once(club):
    await club.say(club.admin, "admin settings", level="easy")
    public = await club.say(club.anna, "briscola challenge", seats=4)
    await club.press(club.anna, public, "Start")
    await club.resign(club.anna, await club.press(club.anna, public, "My hand"))
    rematch = await club.press(club.anna, public, "Rematch")

    assert (await club.press(club.anna, rematch, "My hand")).moves
    assert (await club.press(club.anna, public, "Rematch")).match_id == rematch.match_id


@pytest.mark.parametrize("way", ["channel", "dm", "stopped since", "seat given away"])
async def test_a_ping_goes_when_a_member_whom_it_mentions_is_erased_and_others_stay(club, way):
    if way == "seat given away":
        public = await club.say(club.anna, "briscola challenge", seats=4, opponent=club.bruno)
        await club.press(club.bruno, public, "Leave")
        await club.press(club.admin, public, "Join the other side")
    else:
        await ask_for_pings(club, club.bruno)
        await club.say(club.bruno, "preferences", notify="dm" if way == "dm" else "channel")
        public = await club.say(club.anna, "briscola challenge", clock="three-days")
    if way == "stopped since":
        await club.press_id(club.bruno, public, "1|set-pings|briscola|False")
    await club.say(club.anna, "mariaccia challenge", opponent=club.carla)
    assert pinged(club) == [club.bruno.id, club.carla.id]

    await confirm(club, "privacy delete", club.bruno)
    left = [one.content or "" for place in club.env.backend.messages.values() for one in place.values()]
    assert not [text for text in left if str(club.bruno.id) in text]
    assert standing(club, f"<@{club.carla.id}>") and (await match_of(club, public)).status is Status.INVITED

"""Four at a table: playing to the end, and a partner who is gone."""

import json

import pytest

from bot.common.screen import TRADITIONAL, Look
from bot.common.words import words_for
from bot.games.tricks.cards import card_name
from bot.leaderboards.service.checkup import standings_match_results
from bot.table.actions import HandOver
from storage.results import rivalries
from tests.support.admin import confirm
from tests.support.pings import pinged
from tests.support.stored import tables_that_mention

MINUTE, WEEK = 60, 7 * 86400
SHORTEST = {"briscola": {"best_of": 1}, "mariaccia": {"target": 101}}
LOOKS = {"briscola": Look(words_for("en"), TRADITIONAL), "mariaccia": Look(words_for("en"))}


@pytest.fixture
def club(club):
    club.dario = club.member("Dario")
    return club


async def table_of(club, *guests, game="briscola", **options):
    """Anna hosts. The guests take seats 1, 2 and 3, and None leaves one to the computer."""
    public = await club.say(club.anna, f"{game} challenge", seats=4, **options)
    match_id = public.match_id
    for seat, guest in enumerate(guests, 1):
        if guest:
            await club.press_id(guest, public, f"1|join|{match_id}|{seat % 2}")
    if "Start" in public.labels:
        await club.press(club.anna, public, "Start")
    return public, {
        member: await club.press(member, public, "My hand") for member in (club.anna, *guests) if member
    }


async def move(club, hands):
    for member, hand in hands.items():
        if hand.moves:
            return await club.play(member, hand, presses=1)
    return False


async def results_of(club, public):
    table = await club.stored(public.match_id)
    return {table.match.seats[result.seat].name: result for result in table.results}


@pytest.mark.parametrize(("game", "seats"), [("briscola", 2), ("briscola", 4), ("mariaccia", 4)])
async def test_each_form_is_played_against_computers_on_one_message(club, game, seats):
    table = await club.play(
        club.anna, await club.say(club.anna, f"{game} play", seats=seats, level="easy"), 6
    )
    await club.finish(club.anna, table)

    assert (await club.stored(table.match_id)).match.ending == "played-out"
    assert [message.id for message in club.public_messages()] == [table.id]
    for asked in (2, 4):
        board = await club.say(club.anna, "leaderboard", game=game, seats=asked)
        assert ("**Anna**" in board.text) == (asked == seats)


@pytest.mark.parametrize("game", SHORTEST)
async def test_three_members_and_a_computer_play_through_a_restart_and_see_no_hidden_card(club, game):
    public, hands = await table_of(club, club.bruno, club.carla, game=game, **SHORTEST[game])
    presses, checked = 0, len(club.env.http_requests)
    while True:
        before = (await club.stored(public.match_id)).state
        if not await move(club, hands):
            break
        after = (await club.stored(public.match_id)).state
        # Whatever was sent during this press, to anybody, names no card that is still in the computer's hand.
        sent = json.dumps([request.json for request in club.env.http_requests[checked:]])
        checked = len(club.env.http_requests)
        if before.deal.number == after.deal.number and not after.view(None).deal_just_ended:
            known = {*after.view(1).known(3), after.deal.face_up}  # Bruno is its partner.
            assert not [
                card
                for card in after.hands[3]
                if card not in {None, *known} and card_name(card, LOOKS[game]) in sent
            ]
            for seat, message in ((None, public), *enumerate(hands.values())):
                hidden = set(after.view(seat).unseen) - {after.deal.face_up}
                assert not [card for card in hidden if card_name(card, LOOKS[game]) in message.said]
        if (presses := presses + 1) == 7:
            await club.restart()
            hands = {member: await club.press(member, public, "My hand") for member in hands}

    assert (await club.stored(public.match_id)).match.ending == "played-out"
    assert all("Rematch" in message.labels for message in (public, *hands.values()))


async def test_two_friends_play_the_computer_which_may_lead(club):
    club.chance.first_lead = 1
    public, hands = await table_of(club, None, club.carla, best_of=1)
    assert "Claim win" not in public.labels
    await move(club, hands)
    await club.skip_ahead(public.match_id, presses_left=4)
    while await move(club, hands):
        pass
    assert (await club.stored(public.match_id)).match.ending == "played-out"


@pytest.mark.parametrize("ending", ["claimed", "expired"])
async def test_a_player_out_of_time_loses_and_their_partner_loses_no_rating(club, ending):
    public, _ = await table_of(club, club.bruno, club.carla, club.dario)
    await club.env.advance_time(6 * MINUTE if ending == "claimed" else WEEK)
    if ending == "claimed":
        assert "your partner's turn" in (await club.press(club.carla, public, "Claim win")).text
        await club.press(club.dario, public, "Claim win")

    results = await results_of(club, public)
    assert (
        results["Anna"].rating_after < 1000 < results["Bruno"].rating_after == results["Dario"].rating_after
    )
    assert not results["Carla"].counts
    assert "Carla" not in (await club.say(club.admin, "leaderboard", game="briscola", seats=4)).text
    assert await standings_match_results(club.services.database)


async def test_a_partner_hands_the_seat_to_the_computer_and_the_absent_player_loses_either_way(club):
    public, hands = await table_of(club, club.bruno, club.carla)
    replace, card = HandOver(match=public.match_id).id, hands[club.anna].moves[0].id
    assert "Replace" not in hands[club.carla].labels
    assert "still has time" in (await club.press_id(club.carla, hands[club.carla], replace)).text
    await club.env.advance_time(6 * MINUTE)
    assert "Only the partner" in (await club.press_id(club.bruno, hands[club.bruno], replace)).text
    await club.press_id(club.carla, hands[club.carla], replace)

    assert hands[club.bruno].moves and not hands[club.anna].cards
    assert "computer now plays" in (await club.press_id(club.anna, hands[club.anna], card)).text
    await club.resign(club.bruno, hands[club.bruno])
    assert {name: result.won for name, result in (await results_of(club, public)).items()} == {
        "Anna": False,
        "Bruno": False,
        "Carla": True,
    }


async def test_a_resignation_needs_both_partners_and_playing_on_takes_it_back(club):
    public, hands = await table_of(club, club.bruno, club.carla)
    await club.resign(club.anna, hands[club.anna])
    assert "Your partner offers to resign" in hands[club.carla].said
    assert "resign" not in public.said + hands[club.bruno].said
    assert "You have offered to resign" in hands[club.anna].said and not hands[club.anna].moves
    await club.press(club.anna, hands[club.anna], "Keep playing")
    await move(club, hands)
    await club.resign(club.carla, hands[club.carla])
    assert (await club.stored(public.match_id)).match.status == "open"

    await club.resign(club.anna, hands[club.anna])
    assert (await club.stored(public.match_id)).match.winner == 1


async def test_a_member_who_erases_their_data_leaves_their_seat_to_the_computer(club):
    public, hands = await table_of(club, club.bruno, club.carla)
    await confirm(club, "privacy delete", club.anna)
    assert "Anna" not in public.said + hands[club.carla].said and hands[club.bruno].moves

    await club.resign(club.bruno, hands[club.bruno])
    assert set(await results_of(club, public)) == {"Bruno", "Carla"}


async def test_everybodys_rematch_is_one_table_with_the_same_sides(club):
    public, hands = await table_of(club, club.bruno, club.carla, club.dario)
    for member in (club.anna, club.carla):
        await club.resign(member, hands[member])
    again = public.button("Rematch").id
    await club.together(*[(member, public, again) for member in hands])

    [new] = [message for message in club.public_messages() if "My hand" in message.labels]
    match = (await club.stored(new.match_id)).match
    sides = {frozenset(match.seats[seat].name for seat in match.side(side)) for side in (0, 1)}
    assert sides == {frozenset({"Anna", "Carla"}), frozenset({"Bruno", "Dario"})}


async def test_a_partners_time_running_out_is_excused_once_a_season(club):
    said = []
    for partner in (club.carla, club.carla, club.admin):
        public, _ = await table_of(club, club.bruno, partner, club.dario)
        await club.env.advance_time(6 * MINUTE)
        await club.press(club.dario, public, "Claim win")
        said.append(f"{partner.name}: not rated, as their partner ran out of time." in public.said)
    assert said == [True, False, True]
    assert "Admin: not rated" in public.text and "Admin: rating" not in public.said


async def test_a_member_has_one_ranked_game_of_a_form_against_computers_however_it_began(club):
    async def starts(host, partner=None, opponent=None, game="briscola", **options):
        public = await club.say(host, f"{game} challenge", seats=4, **options)
        for side, guest in enumerate([partner, opponent]):
            if guest:
                await club.press_id(guest, public, f"1|join|{public.match_id}|{side}")
        if refused := "already have a ranked game" in (await club.press(host, public, "Start")).text:
            await club.press(host, public, "Leave")
        return not refused

    assert await starts(club.anna, partner=club.bruno)
    assert not await starts(club.anna)
    assert not await starts(club.carla, partner=club.bruno)
    assert "already have a ranked game" in (await club.say(club.bruno, "briscola play", seats=4)).text
    assert await starts(club.anna, best_of=1) and await starts(club.anna, game="mariaccia")
    assert await starts(club.anna, opponent=club.dario)
    assert (await club.say(club.carla, "briscola play", seats=4)).match_id
    assert not await starts(club.carla)


async def test_a_friend_who_lets_a_game_against_computers_expire_spares_their_partner_no_loss(club):
    public, _ = await table_of(club, None, club.carla)
    await club.env.advance_time(WEEK)
    assert (await results_of(club, public))["Carla"].counts


@pytest.mark.parametrize("sat_down", [False, True])
async def test_a_guest_who_left_an_invitation_and_erased_their_data_is_stored_nowhere(club, sat_down):
    public = await club.say(club.anna, "briscola challenge", seats=4, opponent=club.bruno)
    for label in ["Join the other side"] * sat_down + ["Leave"]:
        await club.press(club.bruno, public, label)
    await confirm(club, "privacy delete", club.bruno)

    assert not await tables_that_mention(club.services.database, club.bruno.id)
    assert "Start" in public.labels and not pinged(club)[1:]


async def test_a_guests_own_copy_of_an_invitation_shows_the_match_that_began_without_them(club):
    public = await club.say(club.anna, "briscola challenge", seats=4, opponent=club.bruno)
    copy = await club.say(club.bruno, "resume")
    await club.press(club.anna, public, "Start")
    assert copy.labels == public.labels and not copy.cards


async def test_an_offer_to_resign_ends_when_the_partner_is_replaced(club):
    _, hands = await table_of(club, club.bruno, club.carla)
    await club.resign(club.carla, hands[club.carla])
    await club.env.advance_time(6 * MINUTE)
    assert "offered to resign" in hands[club.carla].said
    await club.press(club.carla, hands[club.carla], "Replace")
    assert "offered to resign" not in hands[club.carla].said


async def test_everybody_is_told_that_the_computer_has_taken_a_seat(club):
    public, hands = await table_of(club, club.bruno, club.carla, club.dario)
    await club.env.advance_time(6 * MINUTE)
    await club.press(club.carla, hands[club.carla], "Replace")
    await club.env.advance_time(10)

    for own in (hands[club.anna], await club.press(club.anna, public, "My hand")):
        assert "Your time ran out" in own.said and own.labels == ["Rules"]
    assert pinged(club, "the computer took your seat") == [club.anna.id]
    for table in (public, hands[club.bruno], hands[club.carla]):
        assert "Computer for Anna" in table.text and "Your time ran out" not in table.said


@pytest.mark.parametrize(
    ("label", "pairs"),
    [("Claim win", {"Bruno>Anna", "Dario>Anna"}), ("Replace", {"Carla>Bruno", "Carla>Dario"})],
)
async def test_head_to_head_records_agree_after_a_player_ran_out_of_time(club, label, pairs):
    _, hands = await table_of(club, club.bruno, club.carla, club.dario)
    await club.env.advance_time(6 * MINUTE)
    presser = club.carla if label == "Replace" else club.dario
    await club.press(presser, hands[presser], label)
    for member in (club.bruno, club.dario) if label == "Replace" else ():
        await club.resign(member, hands[member])

    async with club.services.database.read() as connection:
        records = [
            (member.name, rival)
            for member in hands
            for rival in await rivalries(connection, club.guild.id, member.id)
        ]
    assert {f"{name}>{rival.name}" for name, rival in records if rival.wins} == pairs
    assert {f"{rival.name}>{name}" for name, rival in records if rival.losses} == pairs

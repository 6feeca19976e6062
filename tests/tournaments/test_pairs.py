"""Tournaments for four at a table."""

import json

from storage.models.tournament import Exit
from tests.support.club import open_club
from tests.support.cups import Cup
from tests.support.pings import pinged, standing
from tests.support.stored import tables_that_mention

TURN = 300


async def pair_up(cup, host, guest):
    await cup.club.say(host, "tournament partner", member=guest)
    page = await cup.club.press(guest, cup.post, "Partner")
    return await cup.club.press_id(guest, page, page.options[0]["value"])


async def test_partners_who_chose_each_other_and_those_who_came_alone_play_to_a_title(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        cup = await Cup.opened(club, 7, game="briscola", seats=4)
        p1, *_, p6, p7 = cup.players
        assert "Your pair: **P1 & P3**" in (await pair_up(cup, p1, cup.players[2])).text
        await club.press(club.admin, cup.post, "Start")
        await cup.pause()
        [match] = await cup.tables()
        sides = {frozenset(match.seats[seat].name for seat in match.side(side)) for side in (0, 1)}
        assert sides == {frozenset(["P2", "P4"]), frozenset(["P5", "P6"])}
        assert pinged(club, "no partner left") == [p7.id] and p6.id in pinged(club)
        assert "no more matches" in (await cup.hand(p7)).text

        await cup.finish()
        assert "**P1 & P3** are the champions" in cup.post.text
        assert "1 title" in (await club.say(cup.players[2], "stats")).text
        board = await club.say(p1, "leaderboard", game="briscola", seats=4, sort="cups")
        assert board.text.count("🏆 1") == 2


async def test_only_the_member_who_was_asked_can_accept_and_only_once(club):
    cup = await Cup.opened(club, 0, seats=4)
    anna, bruno, carla = club.anna, club.bruno, club.carla
    assert "can't be your partner" in (await club.say(anna, "tournament partner", member=anna)).text
    for host in (anna, carla):
        await club.say(host, "tournament partner", member=bruno)
    assert pinged(club, "asked to be a partner") == [bruno.id] * 2
    page = await club.press(bruno, standing(club, "asked to be a partner")[0], "Partner")
    annas, carlas = (option["value"] for option in page.options)

    assert "no longer stands" in (await club.press_id(carla, cup.post, annas)).text
    await club.press_id(bruno, page, annas)
    assert "no longer stands" in (await club.press_id(bruno, page, carlas)).text
    assert "Carla, Anna\n" in (await club.press(bruno, cup.post, "Leave")).text


async def test_play_tells_a_member_that_they_are_asked_to_be_a_partner(club):
    await Cup.opened(club, 0, seats=4, name="Coppa")
    await club.say(club.anna, "tournament partner", member=club.bruno)
    assert "asked to be a partner" not in (await club.say(club.carla, "play")).text
    page = await club.say(club.bruno, "play")
    assert "asked to be a partner in **Coppa**" in page.text
    assert "Anna" in (await club.press(club.bruno, page, "Partner")).text


async def test_a_member_whose_partner_does_not_check_in_is_given_another(club):
    cup = await Cup.opened(club, 6, seats=4, starts="in 1 hour")
    await pair_up(cup, cup.players[0], club.anna)
    await cup.wait_until(-1)
    await cup.check_in()
    await cup.wait_until(1)
    assert "P1 & P2" in cup.post.text and "Anna" not in cup.post.text


async def test_a_pair_whose_leader_never_comes_loses_once_an_opponent_has_looked(club):
    cup = await Cup.begun(club, 6, seats=4)
    [match] = await cup.tables()
    leader, _, partner, opponent = cup.seated(match)
    await club.env.advance_time(TURN + 5)
    await cup.hand(partner)
    assert (await cup.stored()).round == 1
    await cup.hand(opponent)
    tournament = await cup.stored()
    assert (tournament.round, tournament.entrant(leader.id).exit) == (2, Exit.ABSENT)


async def test_two_latecomers_to_a_swiss_make_a_pair(club):
    cup = await Cup.begun(club, 6, "swiss", seats=4)
    await club.press(club.anna, cup.post, "Join")
    assert "no partner yet" in (await cup.hand(club.anna)).text
    assert "Anna & Bruno" in (await club.press(club.bruno, cup.post, "Join")).text
    await cup.play_round()
    assert len(await cup.tables()) == 2


async def test_an_erasure_leaves_nothing_of_a_partner_or_a_guest(club):
    cup = await Cup.opened(club, 6, seats=4)
    await club.say(cup.players[0], "tournament partner", member=club.anna)
    await club.press(club.anna, await club.say(club.anna, "privacy delete"), "Yes,")
    assert not await tables_that_mention(club.services.database, club.anna.id)

    await club.press(club.admin, cup.post, "Start")
    gone = cup.players[3]
    await club.press(gone, await club.say(gone, "privacy delete"), "Yes,")
    await cup.pause()
    assert not await tables_that_mention(club.services.database, gone.id)
    assert "**Final**" in cup.post.text


async def test_pairs_are_split_if_it_becomes_a_tournament_for_two(club):
    cup = await Cup.opened(club, 3, seats=4)
    await pair_up(cup, *cup.players[:2])
    await club.say(club.admin, "tournament edit", seats=2)
    await cup.pause()
    assert "P2, P3, P1" in cup.post.text


async def test_a_guest_finds_a_pending_invitation_in_their_export(club):
    cup = await Cup.opened(club, 1, seats=4, name="Coppa")
    await club.say(cup.players[0], "tournament partner", member=club.anna)
    export = json.loads((await club.say(club.anna, "privacy export")).file)
    assert [one["name"] for one in export["tournaments_invited_to"]] == ["Coppa"]
    assert not export["tournaments_entered"]


async def test_asking_again_and_again_pings_a_guest_once_and_leaves_only_true_pings(club):
    cup = await Cup.opened(club, 1, seats=4)
    for guest in (club.anna, club.bruno, club.anna, club.carla):
        await club.say(cup.players[0], "tournament partner", member=guest)
    assert pinged(club) == [club.anna.id, club.bruno.id, club.carla.id]
    [ping] = standing(club, "asked to be a partner")
    assert str(club.carla.id) in ping.content

    await pair_up(cup, club.bruno, club.carla)
    assert not standing(club, "asked to be a partner")

"""`/admin matches`, `end`, `void`, `block` and `unblock`."""

from itertools import product

from bot.admin.screens.moderation import match_list
from bot.common.admin_service import PAGE_SIZE
from bot.common.words import languages, words_for
from bot.history.screens import past_games
from bot.history.service import PastGame
from storage.models.match import Seat
from tests.support.admin import board, confirm, log_lines


async def suggested(club, command, typed=""):
    choices = await club.admin.autocomplete(club.channel, command, "match", typed)
    return {choice["value"]: choice["name"] for choice in choices}


async def test_matches_lists_the_open_ones_by_pages_and_the_finished_ones_apart(club):
    assert "There are none" in (await club.say(club.admin, "admin matches")).text
    finished = await club.add_win(club.anna, club.bruno)
    going = [(await club.say(club.member(f"P{n}"), "solo21 play")).match_id for n in range(11)]

    listing = await club.say(club.admin, "admin matches")
    first = listing.text
    second = (await club.press(club.admin, listing, "Next")).text
    assert listing.ephemeral
    assert all((match_id in first) != (match_id in second) for match_id in going)
    assert finished not in first + second
    await club.press(club.admin, listing, "Finished matches")
    assert f"`{finished}` **Anna 0 – Bruno 0** · Bruno resigned." in listing.text


async def test_a_page_of_matches_between_the_longest_names_fits_one_message(club):
    match = (await club.stored(await club.add_win(club.anna, club.bruno))).match
    for language, letter, size in product(languages(), "*|", (2, 4)):
        seats = tuple(Seat(number + 1, letter * 32, side=number % 2) for number in range(size))
        longest = match._replace(seats=seats, scores=(1001, 1000), voided=True)
        say, game = words_for(language), PastGame(longest, seats[0], False, None)
        for page in (
            match_list([longest] * PAGE_SIZE, "finished", 0, True, say),
            past_games([game] * PAGE_SIZE, 99, True, say),
        ):
            assert len(page.head + page.body) <= 4000


async def test_a_nickname_with_nothing_visible_gives_way_to_the_user_name(club):
    nicks = {"\u3164": "Dario", "\u2800\u200b \ufe0f": "Dario", "\u115f\u0301": "Dario", "·": "·", "李": "李"}
    for nick, expected in nicks.items():
        member = club.guild.add_member(club.env.create_user("Dario"), nick=nick)
        match_id = (await club.say(member, "solo21 play")).match_id
        assert (await club.stored(match_id)).match.seats[0].name == expected


async def test_suggestions_follow_a_name_or_an_id_and_offer_only_what_the_command_takes(club):
    finished = await club.add_win(club.anna, club.bruno)
    solo = (await club.say(club.carla, "solo21 play")).match_id
    invitation = (await club.say(club.bruno, "mariaccia challenge")).match_id

    assert sorted(await suggested(club, "admin end")) == sorted([solo, invitation])
    assert list(await suggested(club, "admin end", " cARL")) == [solo]
    assert list(await suggested(club, "admin end", invitation[:5].upper())) == [invitation]
    assert await suggested(club, "admin end", "%") == {}
    assert await suggested(club, "admin void") == {finished: f"{finished} · Anna 0 – Bruno 0 · Mariaccia"}
    assert "Anonymous" not in (await suggested(club, "admin end"))[invitation]


async def test_ending_asks_first_tells_both_players_and_counts_for_nobody(club):
    public, *hands = await club.duel(club.anna, club.bruno)
    match_id = public.match_id
    question = await club.say(club.admin, "admin end", match=f" {match_id.upper()} ")
    assert "Anna 0 – Bruno 0" in question.text
    assert "Nothing was changed" in (await club.press(club.admin, question, "Cancel")).text
    assert hands[0].moves

    await confirm(club, "admin end", match=match_id)
    assert all("An admin ended this game" in table.said for table in (public, *hands))
    assert "Nobody is on this board" in await board(club)
    assert "already over" in (await club.say(club.admin, "admin end", match=match_id)).text
    assert await log_lines(club) == [f"Admin ended match `{match_id}`"]


async def test_an_ended_solo_game_takes_no_move_and_frees_its_player(club):
    table = await club.say(club.anna, "solo21 play")
    reveal = table.button("Reveal").id
    await confirm(club, "admin end", match=table.match_id)

    assert "An admin ended this game" in table.said and not table.moves
    assert "An admin ended this game" in (await club.press_id(club.anna, table, reveal)).said
    assert (await club.say(club.anna, "solo21 play")).match_id != table.match_id


async def test_an_ended_invitation_says_so_and_loses_its_buttons(club):
    invitation = await club.say(club.anna, "mariaccia challenge")
    assert invitation.match_id in (await club.say(club.admin, "admin matches")).text
    await confirm(club, "admin end", match=invitation.match_id)

    assert "withdrawn by an admin" in invitation.text
    assert "Accept" not in invitation.labels


async def test_a_match_that_finishes_while_the_admin_is_asked_keeps_its_result(club):
    public, _, hand = await club.duel(club.anna, club.bruno)
    question = await club.say(club.admin, "admin end", match=public.match_id)
    await club.resign(club.bruno, hand)

    assert "already over" in (await club.press(club.admin, question, "Yes,")).text
    assert "1 won, 0 lost" in await board(club)


async def test_voiding_gives_the_board_as_if_the_match_was_never_played_and_undo_brings_it_back(club):
    match_id = await club.add_win(club.anna, club.bruno)
    await club.add_win(club.bruno, club.carla)
    played = await board(club)

    done = await confirm(club, "admin void", match=match_id)
    voided = await board(club)
    await club.press(club.admin, done, "Undo")
    assert await board(club) == played != voided
    assert await log_lines(club) == [f"Admin restored match `{match_id}`", f"Admin voided match `{match_id}`"]

    await confirm(club, "admin season")
    await club.add_win(club.bruno, club.carla)
    assert (await board(club)).replace("Season 2", "Season 1") == voided


async def test_voiding_a_void_match_offers_to_restore_it(club):
    match_id = await club.add_win(club.anna, club.bruno)
    await confirm(club, "admin void", match=match_id)
    assert "· void ·" in (await suggested(club, "admin void"))[match_id]

    assert "Restored" in (await confirm(club, "admin void", match=match_id)).text
    assert "**Anna**" in await board(club)


async def test_an_open_match_cannot_be_voided_and_a_wrong_id_is_explained(club):
    table = await club.say(club.anna, "solo21 play")
    assert "use `/admin end`" in (await club.say(club.admin, "admin void", match=table.match_id)).text
    for typed in ("nothing", "é|'%", " "):
        assert "no such match" in (await club.say(club.admin, "admin void", match=typed)).text


async def test_a_blocked_member_cannot_start_move_accept_or_be_challenged(club):
    going = await club.say(club.anna, "solo21 play")
    invitation = await club.say(club.bruno, "mariaccia challenge")
    assert "Anna is blocked" in (await club.say(club.admin, "admin block", member=club.anna)).text

    for command in ("mariaccia play", "mariaccia challenge", "solo21 play", "solo21 daily", "resume"):
        assert "blocked you" in (await club.say(club.anna, command)).text
    assert "blocked you" in (await club.press(club.anna, going, "Reveal")).text
    assert "blocked you" in (await club.press(club.anna, invitation, "Accept")).text
    assert "is blocked" in (await club.say(club.carla, "mariaccia challenge", opponent=club.anna)).text

    await club.say(club.admin, "admin unblock", member=club.anna)
    await club.press(club.anna, going, "Reveal")
    assert (await club.stored(going.match_id)).match.move_count == 1


async def test_a_blocked_member_is_off_the_boards_until_unblocked(quick_medals, club):
    await club.add_win(club.anna, club.bruno)
    before = await board(club)
    await club.say(club.admin, "admin block", member=club.anna)
    assert "blocked already" in (await club.say(club.admin, "admin block", member=club.anna)).text

    for period in ("week", "season", "all"):
        shown = await board(club, period=period)
        assert "Anna" not in shown and "`#1` 🥇 **Bruno**" in shown
    assert b"Anna" not in (await club.say(club.admin, "admin export")).file
    assert "Anna" not in (await club.say(club.admin, "admin season")).text

    await club.say(club.admin, "admin unblock", member=club.anna)
    assert "was not blocked" in (await club.say(club.admin, "admin unblock", member=club.anna)).text
    assert await board(club) == before
    assert await log_lines(club) == [
        "Admin unblocked Anna",
        "Admin exported the standings of `season:1`",
        "Admin blocked Anna",
    ]


async def test_the_log_gives_the_time_and_turns_its_pages(club):
    assert "Nothing has been done" in (await club.say(club.admin, "admin log")).text
    await club.say(member := club.member("**@everyone**"), "solo21 play")
    await club.say(club.admin, "admin block", member=member)
    blocked_at = int(club.env.now().timestamp())
    await club.env.advance_time(3600)
    for minutes in range(10, 20):
        await club.say(club.admin, "admin settings", turn_limit=minutes)

    log = await club.say(club.admin, "admin log")
    assert log.ephemeral and "blocked" not in log.text
    await club.press(club.admin, log, "Next")
    assert log.text.endswith(f"<t:{blocked_at}:f> Admin blocked \\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\*")

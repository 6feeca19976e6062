"""A match between two members."""

import json
from random import Random

from bot.common.screen import Look
from bot.common.words import words_for
from bot.games.tricks.cards import card_name
from bot.table.actions import Claim
from bot.table.service.matches import Matches
from tests.support.decks import mariaccia_deck
from tests.support.games import tables

MINUTE = 60
WEEK = 7 * 24 * 60 * MINUTE
LOOK = Look(words_for("en"))


async def move(club, annas, brunos):
    """One press by whoever is to move. False once neither is."""
    for player, hand in ((club.anna, annas), (club.bruno, brunos)):
        if hand.moves:
            return await club.play(player, hand, presses=1)
    return False


async def is_up_to_date(club, public):
    return public.file == tables.table((await club.stored(public.match_id)).seen_by(None), LOOK).picture.png


def edits_showing(club, label):
    return sum(
        request.method == "PATCH" and label in json.dumps(request.json) for request in club.env.http_requests
    )


async def test_a_match_is_played_to_its_end_through_a_restart_and_a_long_pause(club):
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    for _ in range(11):
        await move(club, annas, brunos)

    await club.restart()
    annas, brunos = [await club.press(player, public, "My hand") for player in (club.anna, club.bruno)]
    for _ in range(10):
        await move(club, annas, brunos)

    await club.env.advance_time(20 * MINUTE)
    mover, waiter = ((club.anna, annas), (club.bruno, brunos))[:: 1 if annas.moves else -1]
    await club.play(*mover, presses=1)
    await club.press(*waiter, "Refresh")
    await club.skip_ahead(public.match_id, presses_left=10)
    while await move(club, annas, brunos):
        pass

    match = (await club.stored(public.match_id)).match
    assert max(match.scores) >= 301
    for message in (public, annas, brunos):
        assert f"{match.seats[match.winner].name} wins" in message.text
    assert public.text.count("rating 1000 →") == 2
    board = (await club.say(club.carla, "leaderboard", game="mariaccia")).text
    assert board.index(match.seats[match.winner].name) < board.index(match.seats[1 - match.winner].name)


async def test_no_hidden_card_reaches_the_channel_or_the_opponent_at_any_move(club):
    public, *hands = await club.duel(club.anna, club.bruno, target=151)
    while True:
        await club.env.advance_time(2)
        table = await club.stored(public.match_id)
        for seat, message in ((None, public), *enumerate(hands)):
            view = table.state.view(seat)
            said = f"{message.text} {message.alt_text}"
            assert not [card for card in view.unseen if card_name(card, LOOK) in said]
            assert not {str(card) for card in view.unseen} & {
                one.id.split("|")[-1] for one in message.buttons
            }
            # A view holds no hidden card, so neither does a picture that follows from the view alone.
            assert message.file == tables.table(table.seen_by(seat), LOOK).picture.png
        assert table.match.ending or public.labels == ["My hand", "Rules"]
        if not await move(club, *hands):
            break
    assert table.match.ending


async def test_the_public_table_is_the_same_whatever_the_players_hold(club):
    await club.beat(club.anna, club.bruno)
    seen = []
    for seed in range(2):
        deck = mariaccia_deck("")
        club.chance.stack(["1D", *Random(seed).sample(deck[1:], 39)])
        public, annas, _ = await club.duel(
            club.anna, club.bruno, club.guild.create_text_channel(f"table-{seed}")
        )
        await club.press(club.anna, annas, "A")
        seen.append((public.text, public.alt_text.rpartition("\n")[0], public.labels, public.file))
    assert "Ace of Coins" in seen[0][1]
    assert seen[0] == seen[1]


async def test_a_move_sent_from_the_public_table_does_not_put_a_hand_there(club):
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    await club.press_id(club.anna, public, annas.cards[0].id)

    assert not public.cards
    assert "Your hand" not in public.alt_text
    assert brunos.moves


async def test_a_spectator_gets_no_hand_and_nobody_moves_out_of_turn(club):
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    assert "someone else's table" in (await club.press(club.carla, public, "My hand")).text
    assert not brunos.moves
    assert "not your turn" in (await club.press_id(club.bruno, brunos, brunos.cards[0].id)).text
    assert "not in your hand" in (await club.press_id(club.anna, annas, brunos.cards[0].id)).text


async def test_resume_opens_the_private_hand(club):
    _, annas, _ = await club.duel(club.anna, club.bruno)
    resumed = await club.say(club.anna, "resume")
    assert resumed.ephemeral
    assert resumed.cards == annas.cards


async def test_a_result_that_never_reached_the_public_table_lands_after_a_restart(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    club.env.inject_error("PATCH", "*", times=3)
    await club.resign(club.anna, annas)
    assert "My hand" in public.labels
    await club.restart(down_for=5)
    assert "Bruno wins" in public.text


async def test_public_edits_are_coalesced_and_the_last_state_lands(club):
    public, *hands = await club.duel(club.anna, club.bruno)
    for _ in range(20):
        await move(club, *hands)
    assert edits_showing(club, "My hand") == 4

    await club.env.advance_time(6)
    assert edits_showing(club, "My hand") == 5
    assert await is_up_to_date(club, public)


async def test_an_edit_that_was_waiting_at_a_restart_lands_after_it(club):
    public, *hands = await club.duel(club.anna, club.bruno)
    for _ in range(12):
        await move(club, *hands)
    assert not await is_up_to_date(club, public)
    await club.restart(down_for=5)
    assert await is_up_to_date(club, public)


async def test_a_public_edit_that_fails_is_tried_again(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.env.advance_time(20 * MINUTE)
    club.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=2)
    await club.press(club.anna, annas, "A")
    assert "Anna to play" in public.text

    await club.env.advance_time(MINUTE)
    assert "Bruno to play" in public.text


async def test_the_waiting_player_may_claim_after_the_turn_limit_and_only_once(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    claim = Claim(match=public.match_id).id
    await club.env.advance_time(4 * MINUTE)
    assert "still has time" in (await club.claim(club.bruno, public)).text
    await club.restart(killed=False)
    await club.env.advance_time(MINUTE)
    assert "only the player who is waiting" in (await club.press(club.anna, public, "Claim win")).text
    assert "someone else's" in (await club.press(club.carla, public, "Claim win")).text

    await club.together((club.bruno, public, claim), (club.bruno, public, claim))
    await club.press(club.anna, annas, "A")
    assert "Anna ran out of time" in public.text
    assert "Bruno wins" in annas.text
    assert "1 won, 0 lost" in (await club.say(club.bruno, "stats")).text


async def test_a_move_and_a_claim_that_arrive_together_have_one_outcome(club):
    outcomes = set()
    for order in (1, -1):
        public, annas, _ = await club.duel(club.anna, club.bruno)
        await club.env.advance_time(6 * MINUTE)
        presses = [(club.anna, annas, annas.cards[0].id), (club.bruno, public, public.button("Claim win").id)]
        await club.together(*presses[::order])

        match = (await club.stored(public.match_id)).match
        assert ("Bruno wins" in public.text) == ("Bruno wins" in annas.text) == (match.ending is not None)
        outcomes.add((match.ending, match.move_count))
    assert outcomes <= {("claimed", 0), (None, 1)}


async def test_any_game_untouched_for_a_week_ends_also_across_a_restart(club):
    public, annas, _ = await club.duel(club.anna, club.bruno)
    await club.press(club.anna, annas, "A")
    await club.say(club.carla, "mariaccia play")
    solitaire = await club.play(club.carla, await club.say(club.carla, "solo21 play"), presses=8)
    await club.env.advance_time(WEEK - 2 * MINUTE)
    assert await club.services[Matches].count_open() == 3
    await club.restart()
    await club.env.advance_time(3 * MINUTE)

    assert await club.services[Matches].count_open() == 0
    assert "Anna wins" in public.text
    score = (await club.stored(solitaire.match_id)).state.scores[0]
    stats = (await club.say(club.carla, "stats")).text
    assert "0 won, 1 lost" in stats
    assert f"1 game · best {score}" in stats

"""Scopa and Scopone, played through the real bot."""

import json

import pytest

from bot.app import GAMES
from bot.common.words import languages, words_for
from bot.games.italian.cards import SLOT_LETTERS
from bot.table.screens.cue import LONGEST_CUE
from bot.table.service.matches import Matches
from engine.scopa.moves import Move
from engine.scopa.state import SCOPA
from tests.support import internals
from tests.support.cups import Cup
from tests.support.decks import mariaccia_deck
from tests.support.faces import faces_in

# The seven takes 3 + 4 or 2 + 5, the six takes 4 + 2, and the ace nothing.
CHOICE = mariaccia_deck("7S 6D 1B", "10C 10B 9B", "3C 4S 2B 5C")
PAST_THE_CLOCK, REDRAWN = 11 * 60, 6
MOVES_IN_A_DEAL = 36


async def duel(club, game="scopa", **options):
    """The public table, and the hands of Anna, who leads, and of Bruno."""
    public = await club.say(club.anna, f"{game} challenge", opponent=club.bruno, **options)
    await club.press(club.bruno, public, "Accept")
    return public, *[await club.press(member, public, "My hand") for member in (club.anna, club.bruno)]


async def moves_of(club, table):
    return (await club.stored(table.match_id)).cards.moves.split()


async def played_on(club, table, members, until):
    """With no presses, up to that many moves."""
    while (stored := await club.stored(table.match_id)).match.move_count < until:
        caller = await club.caller(members[stored.match.turn])
        await club.services[Matches].move(
            caller, table.match_id, stored.match.move_number, stored.state.legal[0]
        )
    await club.env.advance_time(REDRAWN)


async def test_one_tap_plays_a_card_and_a_second_on_the_old_message_nothing(club):
    club.chance.stack(CHOICE)
    table = await club.say(club.anna, "scopa play", level="easy")
    six = table.button("B").id
    await club.together((club.anna, table, six), (club.anna, table, six))
    assert (await moves_of(club, table))[::2] == ["6D:4S+2B"]
    assert "🔴 6 of Coins takes 4 of Swords + 2 of Clubs" in table.prose


async def test_cards_played_has_the_table_and_the_captures_and_no_card_of_a_hand(club):
    club.chance.stack(CHOICE)
    table = await club.say(club.anna, "scopa play", practice=True)
    await club.press(club.anna, table, "B")
    reply = Move.read((await moves_of(club, table))[1]).card
    played = await club.press(club.anna, table, "Cards played")

    assert played.ephemeral and "Deal 1: 6 of 40 cards seen" in played.alt_text
    assert "Coins: 6\nSwords: 4\nCups: 3, 5" in played.alt_text
    faces = faces_in(played.file, "traditional")
    assert set(map(str, faces)) == {"3C", "4S", "2B", "5C", "6D", str(reply)}


async def test_a_card_with_several_captures_asks_which_and_has_a_way_back(club):
    club.chance.stack(CHOICE)
    table = await club.say(club.anna, "scopa play", level="easy")
    before, seven = table.buttons, table.button("A").id
    await club.press(club.anna, table, "A")
    assert table.labels[3:] == ["Back", "X: 3🏆+4⚔️", "Y: 2🌿+5🏆"] and not await moves_of(club, table)
    assert (await club.press(club.anna, table, "Back")).buttons == before

    await club.press(club.anna, await club.press(club.anna, table, "A"), "Y:")
    assert (await moves_of(club, table))[0] == "7S:2B+5C"
    await club.press_id(club.anna, table, seven)
    assert "from an earlier turn" in table.said and "Back" not in table.labels


async def test_choosing_shows_nothing_to_the_others_even_if_the_press_is_forged(club):
    club.chance.stack(CHOICE)
    public, annas, brunos = await duel(club)
    seven, before = annas.button("A").id, (public.said, brunos.said)
    assert "Back" in (await club.press(club.anna, annas, "A")).labels
    await club.press_id(club.anna, public, seven)
    await club.press_id(club.bruno, brunos, seven)
    assert (public.said, brunos.said) == before and "7 of Swords" not in "".join(before)
    assert "someone else's table" in (await club.press_id(club.carla, public, seven)).text


async def test_each_player_has_the_count_until_they_go_on_whatever_the_other_does(club):
    public, annas, brunos = await duel(club)
    await played_on(club, public, (club.anna, club.bruno), MOVES_IN_A_DEAL)
    assert all("End of deal 1" in hand.said and not hand.cards for hand in (annas, brunos))

    left = await club.press(club.anna, await club.press(club.anna, public, "My hand"), "Next deal")
    await club.play(club.bruno, brunos)
    assert "Primiera" in annas.said and "Primiera" not in left.said and left.moves[0] in left.cards
    assert (await club.press(club.anna, annas, "Next deal")).buttons == left.buttons


async def test_refresh_and_keep_playing_bring_back_no_count_that_was_left_and_skip_none(club):
    public, annas, _ = await duel(club)
    await played_on(club, public, (club.anna, club.bruno), MOVES_IN_A_DEAL - 1)
    from_the_first_deal = annas.button("Refresh").id
    await played_on(club, public, (club.anna, club.bruno), MOVES_IN_A_DEAL)
    assert "Primiera" in (await club.press_id(club.anna, annas, from_the_first_deal)).said
    assert "Primiera" in (await club.press(club.anna, annas, "Refresh")).said
    for label in ("Next deal", "Refresh", "Resign", "Keep playing"):
        assert "Your hand" in (await club.press(club.anna, annas, label)).said


async def test_a_deals_first_card_taken_back_or_tried_again_shows_the_hand_and_not_the_count(club):
    table = await club.say(club.anna, "scopa play", level="easy", practice=True)
    await played_on(club, table, [club.anna], MOVES_IN_A_DEAL + 3)
    await club.press_id(club.anna, table, f"1|show|{table.match_id}")
    assert "Your hand" in (await club.press(club.anna, table, "Take back")).said
    await played_on(club, table, [club.anna], MOVES_IN_A_DEAL + 3)
    await club.resign(club.anna, table)
    again = await club.press_id(club.anna, table, f"1|try-again|{table.match_id}|{MOVES_IN_A_DEAL + 1}")
    assert "Your hand" in again.said and "Next deal" not in again.labels


async def test_a_choice_stays_open_while_the_table_is_redrawn_until_its_card_is_played(club):
    club.chance.stack(CHOICE)
    public, annas, _ = await duel(club)
    await club.press(club.anna, annas, "A")
    await club.env.advance_time(PAST_THE_CLOCK)
    assert "Claim win" in public.labels and "Back" in annas.labels

    await club.press(club.anna, await club.press(club.anna, public, "My hand"), "C")
    await played_on(club, public, (club.anna, club.bruno), 2)
    assert "Back" not in annas.labels and annas.button("A").enabled


@pytest.mark.parametrize("moves_after", [0, 1])
async def test_the_history_steps_through_the_count_and_the_next_deals_first_position(club, moves_after):
    public, _, brunos = await duel(club)
    await played_on(club, public, (club.anna, club.bruno), MOVES_IN_A_DEAL + moves_after)
    await club.resign(club.bruno, brunos)
    page = await club.press_id(club.bruno, brunos, f"1|revisit|{public.match_id}|{MOVES_IN_A_DEAL - 1}")
    last_card, count = page.said, (await club.press(club.bruno, page, "Next")).said
    after = (await club.press(club.bruno, page, "Next")).said
    assert "Primiera" in count and "resigned" not in count
    assert "Primiera" not in after and ("Your hand" if moves_after else "resigned") in after
    assert [(await club.press(club.bruno, page, "Previous")).said for _ in range(2)] == [count, last_card]


@pytest.mark.parametrize(
    ("game", "options", "language", "display"),
    [
        ("scopa", {"seats": 4}, "it", "pictures"),
        ("scopone", {}, "en", "text"),
        ("scopone", {}, "it", "pictures"),
    ],
)
async def test_a_match_ends_with_its_count_and_is_in_the_history(club, game, options, language, display):
    say = words_for(language)
    await club.say(club.anna, "preferences", language=language, display=display)
    table = await club.say(club.anna, f"{game} play", level="easy", target=1, **options)
    await club.play(club.anna, table)
    assert say("deal-ended", number=1) in table.prose and "Primiera" in table.prose
    assert say("button-rematch") in table.labels and bool(table.file) == (display == "pictures")

    assert say(f"choice-{game}") in (await club.say(club.anna, "history")).text
    step = await club.press_id(club.anna, table, f"1|step|{table.match_id}|8")
    assert say("your-hand") in step.said
    record = json.loads((await club.press(club.anna, step, say("button-record"))).file)
    assert (record["game"], record["seats"], record["target"]) == (game, 4, 1)


async def test_a_clock_that_runs_out_gives_a_rated_win_on_scopas_own_board(club):
    public, _, _ = await duel(club)
    await club.env.advance_time(PAST_THE_CLOCK)
    assert "Bruno wins" in (await club.claim(club.bruno, public)).said
    assert "Bruno" in (await club.say(club.carla, "leaderboard", game="scopa")).text
    assert "Nobody is on this board" in (await club.say(club.carla, "leaderboard", game="scopone")).text


async def test_two_members_and_two_computers_play_scopone_and_it_has_a_board(club):
    public = await club.say(club.anna, "scopone challenge")
    await club.press(club.bruno, public, "Join the other side")
    await club.press(club.anna, public, "Start")
    hand = await club.press(club.anna, public, "My hand")
    assert len(hand.cards) == 10 and all(button.emoji for button in hand.cards)
    await club.resign(club.anna, hand)
    assert "Bruno" in (await club.say(club.carla, "leaderboard", game="scopone")).text


@pytest.mark.parametrize(("game", "seats"), [("scopa", 2), ("scopone", 4)])
async def test_a_cup_is_played_to_the_games_own_target(club, game, seats):
    cup = await Cup.begun(club, 2 * seats, game=game, target=21)
    match, _ = await cup.tables()
    assert (match.game, match.target, len(match.seats)) == (game, 21, seats)


async def test_it_is_played_in_a_chat_without_the_bot(club):
    internals.turn_on_user_install(club.env)
    await club.restart()
    chat = internals.ForeignChat(club.env, "group", club.anna.user, club.bruno.user)
    club.chance.stack(CHOICE)
    table = await club.say(chat.members[0], "scopa play", chat.channel, level="easy")
    await club.play(chat.members[0], table, presses=2)
    assert (await moves_of(club, table))[0] == "7S:3C+4S" and "unranked" in table.text and not chat.refused


@pytest.mark.parametrize(("language", "display"), [("en", "text"), ("it", "pictures")])
async def test_the_lesson_is_ten_presses_and_ends_with_the_count(club, language, display):
    say = words_for(language)
    await club.say(club.anna, "preferences", language=language, display=display)
    lessons = await club.press(club.anna, await club.say(club.anna, "play"), say("button-lessons"))
    table = await club.press(club.anna, lessons, "Scopa")
    for step in (1, 2, 3, 4, 5, 5, 6, 7, 8, 9):
        sentence, [button] = say(f"lesson-scopa-{step}"), table.moves
        assert sentence in table.prose and f" {button.label.partition(':')[0]}" in sentence
        await club.play(club.anna, table, presses=1)
    assert say("lesson-scopa-end") in table.prose and "Primiera 81–69" in table.prose


def test_what_each_sentence_of_the_lesson_asserts_is_true_of_its_position():
    lesson, views = GAMES["scopa"].lesson, []
    state = SCOPA.start([lesson.deck.split()], lesson.target)
    for move in " ".join([lesson.opening, *lesson.steps]).split():
        views.append(state.view(0))
        state = state.play(move)
    views, moves = views[-18::2], [Move.read(step.split()[0]) for step in lesson.steps]
    tables = [sorted(card.rank for card in view.deal.table) for view in views]
    taken = [sorted(card.rank for card in move.taken) for move in moves]

    assert taken == [[6], [1, 2], [], [8], [1, 2, 3], [7], [], [9], []]
    assert views[2].hand_size(0) == 1 and views[2].deal.stock_size
    assert {8, 5, 3} <= set(tables[3])
    assert [len(move.taken) for move in views[4].moves if move.card == moves[4].card] == [2, 3]
    assert str(moves[5].card) == "7D"
    assert tables[6] == [5] and 2 in [card.rank for card in views[6].hand]
    assert tables[7] == [9] and state.deal.table and (state.deal.last_taker, state.winner) == (0, 0)
    for number, (view, move) in enumerate(zip(views, moves, strict=True), 1):
        for say in map(words_for, languages()):
            sentence, letter = say(f"lesson-scopa-{number}"), SLOT_LETTERS[view.hand.index(move.card)]
            suit = say(f"suit-{move.card.suit.name.lower()}")
            assert len(sentence) <= LONGEST_CUE
            assert view.hand_size(0) == 1 or suit in sentence.partition(f" {letter}, ")[2]

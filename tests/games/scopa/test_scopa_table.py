"""What a Scopa table shows and offers, position by position."""

from io import BytesIO
from itertools import combinations_with_replacement, islice, product

import pytest
from PIL import Image

from bot.app import GAMES
from bot.common import fitting
from bot.common.marks import SEAT_MARKS
from bot.common.screen import Look, unmarked
from bot.common.words import words_for
from bot.discord_io.layout import LONGEST_ALT_TEXT
from bot.games.italian.cards import card_sign, rank_and_suit
from bot.games.scopa.names import move_label, slot_name, slots
from bot.games.scopa.picture import WHOLE, table_picture
from bot.games.scopa.scene import Scene
from bot.table.actions import Play
from bot.table.screens.cue import LONGEST_CUE, NO_FOCUS, Cue, Focus
from bot.table.screens.text import LINES
from engine.cards import CARDS, KING, PACK
from engine.scopa.moves import Move, captures
from engine.scopa.state import FACE_UP, MOST_KINGS_FACE_UP, SCOPA
from tests.support.decks import mariaccia_deck
from tests.support.faces import faces_in
from tests.support.games import tables
from tests.support.sights import EMOJI, sight
from tools.art_workshop.matches import positions
from tools.art_workshop.scopa_scenes import MOST_CAPTURES, MOST_CARDS, SCOPA_FORMS, moment, scenes, with_table

ENGLISH = Look(words_for("en"), "traditional")
TEXT = ENGLISH._replace(pictures=False)
LONG_NOTE = ("a long note " * 10)[:LONGEST_CUE]


def screen(form, state, look=ENGLISH, mode="solo", seat=0, **options):
    return tables.table(sight(form, state, mode, seat), look, **options)


def words(shown):
    text = shown.picture.alt if shown.picture else shown.body.replace("\n-# ", " ")
    return unmarked(text).replace("\N{NO-BREAK SPACE}", " ")


def enabled(row):
    return [button for button in row if button.enabled]


def test_the_rules_allow_at_most_13_cards_on_the_table_25_captures_for_a_card_and_5_cards_in_one():
    """Suits change nothing here, so every table is searched with the cards of one."""
    cards = PACK[:KING]
    openings = combinations_with_replacement(cards, FACE_UP)
    seen = {table for table in openings if table.count(cards[-1]) <= MOST_KINGS_FACE_UP}
    unsearched, most_captures, most_taken = list(seen), 0, 0
    while unsearched:
        table = unsearched.pop()
        for card in (card for card in cards if table.count(card) < 4):
            ways = captures(card.rank, table)
            most_captures, most_taken = max(most_captures, len(ways)), max(most_taken, *map(len, ways), 0)
            for taken in set(ways) or [()]:
                left = list(table) if taken else sorted([*table, card])
                for one in taken:
                    left.remove(one)
                if (after := tuple(left)) not in seen:
                    seen.add(after)
                    unsearched.append(after)
    assert (max(map(len, seen)), most_captures, most_taken) == (13, 25, 5)
    assert Play(match="a", move_number=0, move="10D:1D+1S+1C+1B+6D")


def test_each_of_the_25_captures_has_a_button_and_more_stays_in_its_place():
    dealt, laid = MOST_CAPTURES[0], MOST_CAPTURES[1].split()
    state = SCOPA.start([mariaccia_deck(" ".join(laid[::2] + laid[1::2]), dealt, "10S")], 1)
    for card in laid:
        state = state.play(card)
    turn_to, offered, labels = screen("scopa", state).rows[0][0].action, [], set()
    for _ in range(9):
        row = screen("scopa", state, focus=Focus(turn_to.move)).rows[-1]
        offered += [button.action.move for button in enabled(row[1:-1])]
        labels.add(tuple(button.label for button in row))
        turn_to = row[-1].action
    assert sorted(offered) == sorted(move for move in state.legal if move.startswith("10S"))
    assert len(offered) == 25 and turn_to.move == offered[0]
    assert labels == {("Back", "X", "Y", "Z", "More")}


@pytest.mark.parametrize(("language", "pictures"), list(product(["en", "it"], [True, False])))
def test_the_fullest_tables_keep_their_room_and_tell_every_card_on_them(language, pictures):
    look = Look(words_for(language), "traditional", pictures)
    fullest = [
        ("scopa", " ".join(MOST_CARDS), "10S 7S 1S", NO_FOCUS),
        ("scopa-4", " ".join(MOST_CAPTURES), "10S 9S 6S", Focus("10S:3D+4D+2D+1D")),
        ("scopone-4", "10D 9D 8D 7D 6D 5D 4D 3D 2D 1D", "10S 10C 10B 9S 9C 9B 8S 8C 8B 7S", NO_FOCUS),
        ("scopone-4", "7D 6D 5D 4D 3D 2D 1D", "10S 10C 10B 9S 9C 9B 8S 8C 8B 7S", NO_FOCUS),
    ]
    for form, table, hand, focus in fullest:
        state = with_table(form, table, hand)
        shown = screen(form, state, look, note=LONG_NOTE, focus=focus)
        due = state.deal.table if focus.picked else (*state.deal.table, *state.hands[0])
        assert all(
            card_sign(card) in words(shown) or rank_and_suit(card, look) in words(shown) for card in due
        )
        assert all(map(fitting.row_fits, shown.rows))
        if pictures:
            assert len(unmarked(shown.picture.alt)) <= LONGEST_ALT_TEXT
        else:
            assert len(shown.body.splitlines()) + 2 * len(shown.rows) == LINES + 2 * 2


@pytest.mark.parametrize("look", [ENGLISH, TEXT])
def test_each_card_says_beforehand_what_it_would_take(look):
    told = words(screen("scopa", with_table("scopa", "3C 4S 2B 5C", "6D 7S 1B"), look))
    assert "A 6 of Coins takes 4 of Swords + 2 of Clubs" in told
    assert "B 7 of Swords takes in 2 ways" in told and "Ace of Clubs takes" not in told
    assert "A 7 of Coins Scopa!" in words(screen("scopa", with_table("scopa", "3C 4S", "7D 9S 1B"), look))


def test_the_last_card_of_a_deal_promises_no_scopa():
    last = next(state for state in positions("scopa", 1) if state.deal.turns_left == 1)
    [card] = filter(None, last.hands[last.turn])
    twin = next(one for one in PACK if one.rank == card.rank and one != card)
    state = last._replace(deal=last.deal._replace(table=(twin,)))
    held = words(screen("scopa", state, mode="duel", seat=last.turn)).split("Your hand")[1]
    assert "takes" in held and "Scopa!" not in held


@pytest.mark.parametrize("form", SCOPA_FORMS)
def test_a_picture_shows_the_table_and_the_others_moves_and_no_hidden_card(form):
    state = moment(form, "in-play")
    for seat in (0, None):
        view = state.view(seat)
        faces = faces_in(
            table_picture(Scene(view, ENGLISH.say, has_letters=False), "traditional"), "traditional"
        )
        moves = [turn.move for turn in state.deal.turns[1 - state.deal.seats :]]
        assert faces.isdisjoint(view.unseen)
        assert faces >= {*state.deal.table, *(card for move in moves for card in (move.card, *move.taken))}


@pytest.mark.parametrize("form", SCOPA_FORMS)
def test_between_two_presses_every_move_of_the_others_is_told_also_across_the_end_of_a_deal(form):
    since = []
    for state in islice(positions(form, seed=3), 90):
        deal = state.deal if state.deal.turns else state.previous_deal
        since += deal.turns[-1:] if deal else ()
        if state.turn == 0:
            both = (screen(form, state, focus=focus) for focus in (NO_FOCUS, Focus(deal=state.deal.number)))
            told = " ".join(map(words, both))
            due = [card for seat, move, _ in since if seat for card in (move.card, *move.taken)]
            assert all(card_sign(card) in told or rank_and_suit(card, ENGLISH) in told for card in due)
            since = []


@pytest.mark.parametrize("form", SCOPA_FORMS)
def test_no_second_tap_finds_a_card_or_a_capture_under_the_finger(form):
    """After each press, whatever plays is in another row or column, or at the table's other end."""

    def places(shown):
        rows = {-1: shown.top, **dict(enumerate(shown.rows))}
        return {(y, x): one for y, row in rows.items() for x, one in enumerate(row) if one.enabled}

    def presses(state, focus=NO_FOCUS):
        for place, button in places(screen(form, state, focus=focus)).items():
            if button.action.verb in ("pick", "go-on"):
                after = Focus(getattr(button.action, "move", None), getattr(button.action, "deal", 0))
                yield place, screen(form, state, focus=after)
                yield from presses(state, after) if not focus.picked else ()
            elif button.action.verb == "play":
                after = state.play(button.action.move)
                while not after.over and after.turn:
                    after = after.play(after.legal[0])
                yield place, screen(form, after)

    verbs = set()
    for state in islice(positions(form, seed=1), 0, 80):
        for place, after in presses(state) if state.turn == 0 else ():
            under = places(after).get(place)
            assert not under or under.action.verb not in ("play", "go-on"), (state.legal, place)
            verbs |= {button.action.verb for button in places(after).values()}
    assert {"play", "pick", "go-on"} <= verbs


def test_a_hint_for_one_of_several_captures_opens_them_with_that_one_green():
    seen = sight("scopa", with_table("scopa", "3C 4S 2B 5C", "6D 7S 1B"), "practice")
    position = GAMES["scopa"].position(seen, ENGLISH, Cue("Take these.", "7S:2B+5C"))
    assert [(button.label, button.tone.name) for button in position.choices] == [
        ("Back", "PLAIN"),
        ("X: 3🏆+4⚔️", "MAIN"),
        ("Y: 2🌿+5🏆", "GOOD"),
    ]


@pytest.mark.parametrize("look", [ENGLISH, TEXT])
def test_the_count_works_out_the_primiera_card_by_card(look):
    lesson = GAMES["scopa"].lesson
    state = SCOPA.start([lesson.deck.split()], 1)
    for move in " ".join([lesson.opening, *lesson.steps]).split():
        state = state.play(move)
    told = words(screen("scopa", state, look))
    for line in (
        "End of deal 1: 🔴 +5 · 🔷 +0",
        "Scopas 1–0 🔴+1",
        "Cards 26–14 🔴+1",
        "Primiera 81–69 🔴+1",
    ):
        assert line in told
    named = "🔴 7 of Coins 21 + 6 of Swords 18 + 7 of Cups 21 + 7 of Clubs 21"
    assert (named if look.pictures else "🔴 7🟡 21 + 6⚔️ 18 + 7🏆 21 + 7🌿 21") in told


@pytest.mark.parametrize("form", SCOPA_FORMS)
def test_a_spectator_has_the_count_until_the_third_card_and_then_sees_all_three(form):
    *counting, third = islice((state for state in positions(form, 1) if state.previous_deal), 4)
    for state in counting:
        shown = screen(form, state, mode="duel", seat=None)
        assert "Primiera" in words(shown) and not shown.top
        assert f"Deal 2: {SEAT_MARKS[state.turn]} to play" in words(shown)
    told = words(screen(form, third, mode="duel", seat=None))
    assert all(rank_and_suit(turn.move.card, ENGLISH) in told for turn in third.deal.turns)


@pytest.mark.parametrize("look", [ENGLISH, TEXT])
def test_ones_own_scopa_is_told_after_three_others_have_played(look):
    state = with_table("scopa-4", "3C 4S", "7D 9S 1B").play("7D:3C+4S")
    while state.turn:
        state = state.play(state.legal[0])
    assert "🔴 You: scopa!" in words(screen("scopa-4", state, look))


def test_scopones_cards_are_in_order_and_never_change_their_places():
    first, *later = (state.view(0) for state in islice(positions("scopone-4", 1), 37))
    assert list(slots(first)) == sorted(first.hand)
    for view in later:
        assert slots(view) == tuple(card if card in view.hand else None for card in slots(first))


def test_scopones_letters_and_star_cover_the_rank_and_suit_of_no_card():
    def faces(table, hand, cue):
        view = with_table("scopone-4", table, hand).view(0)
        return {
            str(card) for card in faces_in(table_picture(Scene(view, ENGLISH.say, cue=cue), "happy-days"))
        }

    hand = "1C 2C 3C 4C 5C 6C 7C 8C 9C 10C"
    for table in ("7D 6D 5D 9D 4D 3D", "7D 6D 5D 4D 9D 3D 8D"):
        assert faces(table, hand, Cue(focus=Focus("10C:7D+3D"))) >= set(table.split())
    assert "10C" in faces("", hand, Cue(move="10C"))


def test_the_last_card_of_three_has_no_letter_as_its_button_has_none():
    def told_and_drawn(hand):
        seen = sight("scopa", with_table("scopa", "3C 4S 2B", "7D 9S 1B"))
        position = GAMES["scopa"].position(seen._replace(view=seen.view._replace(hand=hand)), ENGLISH, Cue())
        return position.described, Image.open(BytesIO(position.draw())).crop(WHOLE.middle).tobytes()

    assert told_and_drawn((CARDS["7D"], None, None)) == told_and_drawn((None, None, CARDS["7D"]))


def test_a_card_is_named_with_its_letter_only_where_its_button_has_one():
    view, card = with_table("scopone-4", "", "10S 1C 2B 3S 4C 5B 6S 7C 8B 9S").view(0), CARDS["10S"]
    assert slot_name(card, view, TEXT._replace(emoji=EMOJI)) == "J, King of Swords"
    assert slot_name(card, view, ENGLISH._replace(emoji=EMOJI)) == "King of Swords"
    last = with_table("scopa", "", "1C 10S 2B").view(0)._replace(hand=(None, card, None))
    assert slot_name(card, last, ENGLISH) == "King of Swords"
    assert move_label(Move.read("7D:3C+4S"), ENGLISH) == "7 of Coins, taking 3 of Cups + 4 of Swords"


@pytest.mark.parametrize(
    ("form", "theme"), list(zip(SCOPA_FORMS, ["classic", "happy-days", "traditional"], strict=True))
)
def test_every_kind_of_moment_has_a_picture_of_its_own(form, theme):
    every = {(one.view, one.cue, one.stopped): one for _, one in scenes(form, words_for("it"))}.values()
    assert len({table_picture(scene, theme) for scene in every}) == len(every) > 10

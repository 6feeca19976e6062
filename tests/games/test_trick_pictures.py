from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops

from bot.art.canvas import WIDTH, Box
from bot.art.lettering import length
from bot.art.themes import CHOICES
from bot.art.widgets import MARGIN
from bot.common.words import words_for
from bot.games.italian.panels import FOOT
from bot.games.mariaccia.picture import MariacciaTable
from bot.games.tricks.hands import HAND_Y, SLOTS_X, TUCKED_LETTERS_Y
from bot.games.tricks.picture import LEFT_PANEL
from bot.games.tricks.scene import Scene
from bot.table.screens.cue import Cue
from engine.cards import CARDS, Suit
from engine.mariaccia.view import View
from engine.tricks.deal import Deal, Marriage, Trick
from tests.support.faces import faces_in
from tools.art_workshop.matches import positions
from tools.art_workshop.scenes import moment, trick_table

ENGLISH = words_for("en")
FORMS = ["mariaccia", "mariaccia-4", "briscola", "briscola-4"]


def cards(codes):
    return tuple(CARDS[code] for code in codes.split())


def view(hand="1D 2S 3C 4B 5D", seat=0, **deal):
    return View(seat, cards(hand), Deal(**deal), None, (0, 0), 301, None)


def trick(codes, leader=0, winner=0):
    return Trick(leader, cards(codes), winner)


def draw(view, **options):
    return trick_table(Scene(view, ENGLISH, **options), "happy-days")


def slots_that_differ(first, second, y=HAND_Y, height=160):
    change = ImageChops.difference(*(Image.open(BytesIO(png)).convert("RGB") for png in (first, second)))
    slots = {letter: Box.around(x, y, 138, height) for x, letter in zip(SLOTS_X, "ABCDE", strict=True)}
    return "".join(letter for letter, box in slots.items() if change.crop(box).getbbox())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("theme", "language"), [("happy-days", "en"), ("classic", "it"), ("traditional", "it")]
)
def test_every_table_of_a_match_is_as_large_as_the_first_and_quick_to_send(form, theme, language):
    for number, state in enumerate(positions(form, seed=len(theme))):
        seat = (0, 1, None)[number % 3]
        png = trick_table(Scene(state.view(seat), words_for(language)), theme)
        has_two_rows = "mariaccia" in form and seat is not None and not state.over
        assert Image.open(BytesIO(png)).size == (720, 509 if has_two_rows else 600)
        assert len(png) <= 120_000


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seat", [0, None])
def test_a_table_shows_the_last_trick_the_one_begun_and_the_shown_cards_and_no_hidden_card(form, seat):
    for state in islice(positions(form, seed=3), 2, 50, 7):
        seen, deal = state.view(seat), state.deal
        due = {*deal.table, *(seen.last_trick.cards if seen.last_trick else ())}
        due |= {card for other in range(deal.seats) if other != seat for card in seen.shown(other)}
        due |= {deal.face_up} if deal.face_up and deal.stock_size else set()
        faces = faces_in(draw(seen))
        assert due <= faces
        assert faces.isdisjoint(set(seen.unseen) - due)


@pytest.mark.parametrize(("seats", "seat"), [(2, 0), (2, None), (4, 0), (4, 2), (4, 3), (4, None)])
def test_four_shown_cards_can_all_be_read(seats, seat):
    marriages = (Marriage(1, Suit.CUPS, 0), Marriage(1, Suit.CLUBS, 1))
    tricks = (trick(" ".join(["2D"] * seats)),) * 3
    seen = view(seat=seat, seats=seats, marriages=marriages, tricks=tricks, table=cards("7D"))

    assert set(cards("9C 10C 9B 10B")) <= faces_in(draw(seen))


@pytest.mark.parametrize(
    "changed",
    [
        view()._replace(scores=(1, 0)),
        view()._replace(scores=(0, 1)),
        view()._replace(target=151),
        view()._replace(winner=0),
        view(seat=1),
        view(marriages=(Marriage(1, Suit.CUPS, 0),)),
    ],
)
def test_the_table_shows_each_thing_that_the_seat_knows(changed):
    assert draw(changed) != draw(view())


def test_theme_language_and_kind_of_opponent_each_change_the_table():
    pictures = {
        trick_table(Scene(view(), words_for(language), frozenset(computers)), theme)
        for theme in CHOICES
        for language in ("en", "it")
        for computers in ((), (1,))
    }
    assert len(pictures) == 4 * len(CHOICES)


def test_a_spectator_is_told_of_marks_and_a_player_of_partner_and_opponents():
    def names(seat):
        scene = Scene(view(seat=seat, seats=4), ENGLISH, frozenset({3}))
        return [scene.name(other) for other in range(4)]

    assert names(None) == ["🔴", "🔷", "🔺", "🟦 Computer"]
    assert names(2) == ["🔴 Partner", "🔷 Opponent", "🔺 You", "🟦 Computer"]


def test_a_card_is_drawn_in_its_own_slot():
    assert slots_that_differ(draw(view("1D 2S 3C 4B 5D")), draw(view("1D 2S 7C 4B 5D"))) == "C"


def test_only_the_cards_that_may_not_be_played_are_dimmed():
    tricks = (trick("7B 6B", winner=1),) * 15
    bound, free = view(tricks=tricks, table=cards("7D")), view(tricks=tricks[1:], table=cards("7D"))
    assert slots_that_differ(draw(bound), draw(free)) == "BCD"


def test_the_letter_of_each_briscola_in_hand_carries_a_medal():
    married = view(marriages=(Marriage(1, Suit.COINS, 0),))
    assert slots_that_differ(draw(married), draw(view()), TUCKED_LETTERS_Y, height=30) == "AE"


def test_a_waiting_seat_has_nothing_dimmed():
    assert slots_that_differ(draw(view(seat=0)), draw(view(seat=1))) == ""


def test_a_couple_is_marked_when_it_can_be_declared():
    hand = "9C 2S 3C 10C 5D"
    assert slots_that_differ(draw(view(hand, seat=0)), draw(view(hand, seat=1))) == "AD"


@pytest.mark.parametrize(("move", "slots"), [("2S", "B"), ("9C", "A"), ("marry:C", "AD")])
def test_a_cue_singles_out_its_cards(move, slots):
    position = view("9C 2S 3C 10C 5D")
    assert slots_that_differ(draw(position), draw(position, cue=Cue(move=move))) == slots


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seat", [0, None])
def test_a_cue_is_written_between_the_trick_and_the_hands(form, seat):
    position = moment(form, "answer").view(seat)
    cued, plain = (Image.open(BytesIO(draw(position, cue=Cue(text)))) for text in ("Play it", ""))
    change = ImageChops.difference(cued.convert("RGB"), plain.convert("RGB")).getbbox()
    assert change and LEFT_PANEL.bottom <= Box(*change).top < Box(*change).bottom <= FOOT.top


def test_a_binding_cue_dims_every_other_card():
    loose, binding = (draw(view(), cue=Cue("Play it", "2S", binding)) for binding in (False, True))
    assert slots_that_differ(loose, binding) == "ACDE"


@pytest.mark.parametrize(("seat", "is_news"), [(0, True), (1, True), (2, False), (3, False), (None, True)])
def test_a_marriage_is_news_for_one_more_trick_to_those_who_had_played_before_it(seat, is_news):
    taken, married = trick("7B 2C 4C 5C"), {"marriages": (Marriage(2, Suit.CUPS, 0),), "seats": 4}

    assert bool(Scene(view(seat=seat, tricks=(taken,), **married), ENGLISH).fresh_marriages) == is_news
    assert not Scene(view(seat=seat, tricks=(taken, taken), **married), ENGLISH).fresh_marriages


def test_a_marriage_on_the_first_trick_does_not_hide_the_result_of_the_deal_before():
    last = trick("7B 6B")
    married = view(number=2, marriages=(Marriage(1, Suit.CUPS, 0),))
    poor, rich = (Deal(tricks=(first, last)) for first in (trick("2D 4D"), trick("1D 3D")))
    assert draw(married._replace(previous_deal=poor)) != draw(married._replace(previous_deal=rich))


def test_marriages_on_the_first_trick_are_announced_in_letters_of_full_size():
    marriages = (Marriage(1, Suit.CUPS, 0), Marriage(2, Suit.COINS, 0))
    married = view(seats=4, number=2, marriages=marriages)._replace(previous_deal=Deal(seats=4))
    news, _ = MariacciaTable(Scene(married, words_for("it")), "happy-days").news()
    assert "Coppe" in news and "Denari" in news and length(news, 25) < WIDTH - 4 * MARGIN


@pytest.mark.parametrize("form", FORMS)
def test_a_stopped_match_shows_who_won_if_anybody_did_whatever_the_scores(form):
    position = moment(form, "answer").view(0)
    stopped = {draw(position, stopped=True, awarded_to=side) for side in (None, 0, 1)}
    assert len({draw(position), *stopped}) == 4


def test_threads_draw_the_same_pictures_as_one_thread():
    views = [state.view(0) for state in islice(positions("mariaccia", seed=1), 24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, views)) == [draw(view) for view in views]


@pytest.mark.parametrize("form", FORMS)
def test_a_new_deal_shows_no_card_of_the_deal_before(form):
    seen = next(view for state in positions(form, seed=3) if (view := state.view(None)).deal_just_ended)
    assert seen.last_trick is None
    assert faces_in(draw(seen)) <= {seen.deal.face_up}

"""Help, the rules pages, and a member's preferences."""

from io import BytesIO

import pytest
from PIL import Image

from bot.app import GAMES
from bot.common.words import words_for
from bot.discord_io.command_specs import specs_of
from bot.guide.screens import Links, help_page
from engine.mariaccia.cards import CHARACTERS
from tests.support.club import SUPPORT_URL
from tests.support.decks import mariaccia_deck, solo21_deck
from tests.support.games import ROUTES

COUPLE_OF_CUPS = "1D 9C 7S 10C 2B"


async def test_help_is_one_private_screen_with_every_command_and_the_support_link(club):
    result = await club.anna.slash(club.channel, "help")
    page = club.answer_to(result)

    assert page.ephemeral and not result.followups
    assert len(page.text.splitlines()) <= 20
    assert SUPPORT_URL in page.text
    commands = {spec.name.split()[0] for spec in specs_of(ROUTES, GAMES)}
    unmentioned = {command for command in commands if f"`/{command}" not in page.text}
    assert unmentioned == {"help", "rules"}
    assert "Solo21: a hand" in (await club.press(club.anna, page, "Solo21")).text


async def test_help_leads_to_a_lesson_the_home_screen_and_a_challenge(club):
    page = await club.say(club.anna, "help")
    assert (await club.press(club.anna, page, "Learn")).moves
    assert (await club.press(club.anna, page, "Play")).buttons == (await club.say(club.anna, "play")).buttons
    assert "Send the challenge" in (await club.press(club.anna, page, "Challenge…")).labels


async def test_help_leaves_out_a_game_that_is_switched_off(club):
    await club.say(club.admin, "admin settings", mariaccia=False)
    page = await club.say(club.anna, "help")
    assert "Mariaccia" not in page.text + " ".join(page.labels)
    assert "Briscola · Lesson" in (await club.press(club.anna, page, "Learn")).said


def test_help_links_to_the_privacy_policy_if_the_operator_has_given_its_address():
    def last_line(links):
        return help_page(list(GAMES.values()), links, words_for("en")).body.splitlines()[-1]

    assert last_line(Links(privacy="https://example.org/p")) == "-# [Privacy policy](<https://example.org/p>)"
    assert "](" not in last_line(Links())


@pytest.mark.parametrize("game", GAMES)
async def test_each_rules_page_has_its_own_picture_and_the_pages_turn_in_place(club, game):
    page, pages = await club.say(club.anna, "rules", game=game), len(GAMES[game].rules_pages)
    seen = []
    for number in range(1, pages + 1):
        assert page.ephemeral
        assert f"Page {number} of {pages}" in page.text
        assert Image.open(BytesIO(page.file)).width >= 600 and len(page.file) <= 120_000
        assert page.alt_text
        assert [button.enabled for button in page.buttons] == [number > 1, number < pages]
        seen.append((page.text, page.file, page.alt_text))
        if number < pages:
            await club.press(club.anna, page, "Next")

    assert [len(set(part)) for part in zip(*seen, strict=True)] == [pages] * 3
    await club.press(club.anna, page, "Previous")
    assert (page.text, page.file, page.alt_text) == seen[-2]


@pytest.mark.parametrize(
    ("game", "ruling", "published"),
    [("mariaccia", "One declaration a turn", "score **20**"), ("solo21", "an ace always", "exactly 21")],
)
async def test_the_rules_mark_our_rulings_and_explain_the_mark(club, game, ruling, published):
    page = await club.say(club.anna, "rules", game=game)
    lines = page.text.splitlines()
    while page.button("Next").enabled:
        lines += (await club.press(club.anna, page, "Next")).text.splitlines()

    assert ["⚖️" in line for line in lines if ruling in line] == [True]
    assert ["⚖️" in line for line in lines if published in line] == [False]
    assert "⚖️ marks a ruling" in page.text


async def test_a_rules_page_past_the_last_is_the_last(club):
    page = await club.say(club.anna, "rules", game="solo21")
    await club.press_id(club.anna, page, "1|rules-page|solo21|99")
    assert "Page 3 of 3" in page.text


@pytest.mark.parametrize(
    ("game", "title"), [("mariaccia", "Mariaccia: the cards"), ("solo21", "Solo21: a hand")]
)
async def test_the_rules_button_answers_anybody_privately_and_leaves_the_table(club, game, title):
    table = await club.say(club.anna, f"{game} play")
    before = table.text
    for member in (club.anna, club.bruno):
        page = await club.press(member, table, "Rules")
        assert page.ephemeral and title in page.text

    assert table.text == before
    assert [message.id for message in club.public_messages()] == [table.id]


async def test_preferences_change_one_at_a_time_and_last_across_servers_and_restarts(club):
    assert "Theme: **Automatic**" in (await club.say(club.anna, "preferences")).text
    await club.say(club.anna, "preferences", theme="classic")
    await club.say(club.anna, "preferences", display="text")
    await club.restart()
    elsewhere = club.env.create_guild("Inspiration Point")
    anna, channel = elsewhere.add_member(club.anna.user), elsewhere.create_text_channel("cards")
    page = await club.say(anna, "preferences", channel)

    assert page.ephemeral
    assert "Theme: **Classic**\nLanguage: **Automatic**\nDisplay: **Text**" in page.text
    assert "Display: **Pictures**" in (await club.say(club.bruno, "preferences")).text


async def test_the_classic_theme_drops_the_happy_days_names_from_a_table(club):
    club.chance.stack(mariaccia_deck(COUPLE_OF_CUPS))
    diner = await club.say(club.anna, "mariaccia play")
    assert "King of Cups (Fonzie)" in diner.said
    diner_picture = diner.file
    await club.say(club.anna, "preferences", theme="classic")
    classic = await club.say(club.anna, "resume")

    assert classic.file != diner_picture
    await club.press(club.anna, classic, "B+D")
    words = " ".join([classic.text, classic.alt_text, *classic.labels])
    assert "Anna declared King & Queen of Cups" in words
    assert [name for name in CHARACTERS.values() if name in words] == []


async def test_a_members_theme_overrides_the_servers_until_it_is_automatic_again(club):
    club.chance.stack(mariaccia_deck(COUPLE_OF_CUPS))
    await club.say(club.admin, "admin settings", theme="classic")
    await club.say(club.anna, "preferences", theme="happy-days")
    assert "Fonzie" in (await club.say(club.anna, "mariaccia play")).said
    await club.say(club.anna, "preferences", theme="auto")
    assert "D: King of Cups, 4 points." in (await club.say(club.anna, "resume")).said


async def test_text_mode_names_the_hand_and_the_card_to_answer(club):
    club.chance.stack(mariaccia_deck("2C 4C 10D 5C 6C", "1D 2S 4S 5S 6S", "7S 7B"))
    await club.say(club.anna, "preferences", display="text")
    table = await club.say(club.anna, "mariaccia play")
    assert "C King of Coins (Howard) +4" in table.prose
    await club.press(club.anna, table, "C")

    led = (await club.stored(table.match_id)).state.view(0).deal.led
    assert table.file is None and not table.alt_text
    assert f"🔷 {led.rank} of Swords (0 points)." in table.prose
    hand = ["2 of Cups", "4 of Cups", "7 of Clubs", "5 of Cups", "6 of Cups"]
    for letter, name, button in zip("ABCDE", hand, table.cards, strict=True):
        assert f"{letter} {name}" in table.prose
        assert button.label == letter
    assert "Attach Files" not in table.text


async def test_text_mode_says_why_cards_are_barred(club):
    await club.say(club.anna, "preferences", display="text")
    table = await club.say(club.anna, "mariaccia play", level="easy")
    barred = []
    while not barred:
        assert table.moves and table.file is None
        await club.play(club.anna, table, presses=1)
        barred = [card for card in table.cards if not card.enabled and "empty" not in card.id]
    assert "must" in table.prose


async def test_text_mode_names_the_cards_that_the_opponent_declared_while_they_are_held(club):
    club.chance.stack(mariaccia_deck(COUPLE_OF_CUPS))
    await club.say(club.bruno, "preferences", display="text", theme="classic")
    public, annas, brunos = await club.duel(club.anna, club.bruno)
    await club.press(club.anna, annas, "B+D")

    assert brunos.file is None and annas.file and public.file
    assert "🔴 holds: King of Cups, Queen of Cups." in brunos.prose
    await club.press(club.anna, annas, "D")
    assert "🔴 holds: Queen of Cups." in brunos.prose


async def test_text_mode_has_both_solo21_rows_and_the_hand_just_finished(club):
    club.chance.stack(solo21_deck("8H 6S 2C 9D QC 3H JOKER AS"))
    await club.say(club.anna, "preferences", display="text")
    table = await club.say(club.anna, "solo21 play")
    await club.press(club.anna, table, "Skip")
    assert "Opponent: 6 of Spades (6), 9 of Diamonds (9), face down = 15" in table.prose
    assert "You: 8 of Hearts (8), skipped, face down = 8" in table.prose

    await club.press(club.anna, table, "Reveal")
    finished, current = table.prose.split("This hand:")
    assert table.file is None
    assert "Points, hand by hand: 5." in finished
    assert "You: 8♥, skipped, 12♣ = 20" in finished
    assert "3♥ = 18" in finished
    assert "Opponent: Ace of Spades (14), face down, face down = 14" in current
    assert "You: Joker (0), face down, face down = 0" in current


async def test_text_mode_covers_the_rules_and_the_rating_chart_until_pictures_are_chosen_again(club):
    await club.add_win(club.anna, club.bruno)
    await club.say(club.anna, "preferences", display="text")
    rules, stats = [await club.say(club.anna, command) for command in ("rules", "stats")]
    assert rules.file is None and "Ace (1): **11** points" in rules.text
    assert stats.file is None and "Rating over" in stats.text

    await club.say(club.anna, "preferences", display="pictures")
    assert (await club.say(club.anna, "rules")).file

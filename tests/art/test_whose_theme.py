"""Which deck each game shows, and what its nine is called."""

from io import BytesIO

import pytest
from PIL import Image

from bot.art import widgets
from bot.art.atlas import atlas_of
from bot.art.themes import CLASSIC, HAPPY_DAYS, TRADITIONAL
from tests.support.decks import mariaccia_deck


def theme_of(message):
    palette = bytes(Image.open(BytesIO(message.file)).getpalette())
    return next(theme for theme in (HAPPY_DAYS, CLASSIC, TRADITIONAL) if atlas_of(theme).palette == palette)


async def test_each_game_has_its_own_theme_until_the_server_or_the_member_chooses(club):
    assert theme_of(await club.say(club.anna, "mariaccia play")) == HAPPY_DAYS
    assert theme_of(await club.say(club.bruno, "briscola play")) == TRADITIONAL
    await club.say(club.admin, "admin settings", theme="happy-days")
    assert theme_of(await club.say(club.bruno, "resume")) == HAPPY_DAYS
    await club.say(club.bruno, "preferences", theme="classic")
    assert theme_of(await club.say(club.bruno, "resume")) == CLASSIC
    await club.say(club.bruno, "preferences", theme="auto")
    assert "Theme: **Automatic**" in (await club.say(club.admin, "admin settings", theme="auto")).text
    assert theme_of(await club.say(club.bruno, "resume")) == TRADITIONAL


@pytest.mark.parametrize("display", ["pictures", "text"])
@pytest.mark.parametrize(
    ("game", "language", "name"),
    [
        ("briscola", "en", "Knight of Cups"),
        ("briscola", "it", "Cavallo di Coppe"),
        ("mariaccia", "en", "Queen of Cups"),
        ("mariaccia", "it", "Donna di Coppe"),
    ],
)
async def test_the_traditional_nine_is_a_knight_except_in_mariaccia(club, game, language, name, display):
    await club.say(club.anna, "preferences", theme="traditional", language=language, display=display)
    club.chance.stack(mariaccia_deck("9C 1D 7S 4C 2B"))
    assert name in (await club.say(club.anna, f"{game} play")).said


@pytest.mark.parametrize(
    ("game", "theme", "name", "other"),
    [
        ("briscola", "auto", "Knight", "Queen"),
        ("briscola", "classic", "Queen", "Knight"),
        ("mariaccia", "traditional", "Queen", "Knight"),
    ],
)
async def test_the_rules_name_the_nine_that_they_show(club, game, theme, name, other):
    await club.say(club.anna, "preferences", theme=theme)
    said = (await club.say(club.anna, "rules", game=game)).said
    assert f"{name} (9)" in said
    assert f"{name} 3" in said
    assert other not in said


@pytest.mark.parametrize("drawn_once", [False])  # A picture that another test drew would need no atlas.
async def test_no_atlas_is_decoded_before_its_first_picture(club):
    atlas_of.cache_clear()
    widgets._empty_table.cache_clear()
    await club.restart()
    assert atlas_of.cache_info().currsize == 0
    await club.say(club.anna, "briscola play")
    assert atlas_of.cache_info().currsize == 1

import re
from io import BytesIO

from PIL import Image

from bot.art.emoji import card_emoji
from engine.cards import PACK
from tools.art_workshop.build import SOURCES_KEY
from tools.art_workshop.emoji import fingerprint


def test_every_card_has_an_emoji_of_its_own():
    emoji = card_emoji()
    assert set(emoji) == set(PACK)
    assert len({name for name, _ in emoji.values()}) == len(PACK)
    assert len({Image.open(BytesIO(png)).convert("RGBA").tobytes() for _, png in emoji.values()}) == len(PACK)


def test_each_emoji_is_within_discords_limits():
    for name, png in card_emoji().values():
        image = Image.open(BytesIO(png))
        assert re.fullmatch(r"[A-Za-z0-9_]{2,32}", name)
        assert (image.format, image.mode, image.size) == ("PNG", "P", (128, 128))
        assert len(png) < 256 * 1024


def test_the_emoji_were_built_from_the_present_drawings():
    for card, (_, png) in card_emoji().items():
        built_from = Image.open(BytesIO(png)).info[SOURCES_KEY]
        assert built_from == fingerprint(card), "python -m tools.art_workshop sprites"

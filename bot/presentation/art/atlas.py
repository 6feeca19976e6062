"""A theme's sprites, which all share one palette so that a picture never has to be quantised."""

import json
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageColor

from bot.presentation.art.themes import Colour, Theme

CLEAR = 0  # The palette index that stands for no paint.
PLACES_KEY = "places"  # The PNG text chunk that says where each sprite lies.
SHADES = 6  # Steps from a surface to a pen, for smooth edges.
DIM_SHADES = 10

Rgb = tuple[int, ...]


class Size(Enum):
    """The sizes in which cards are drawn."""

    LARGE = (128, 196)
    MEDIUM = (94, 144)
    SMALL = (52, 72)

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def of(self, card: object) -> str:
        """The name of a card's sprite in this size."""
        return f"{self.name.lower()}/{card}"


def french(card: object) -> str:
    """Both packs have a `10C`, so French cards carry a prefix."""
    return f"french-{card}"


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image

    @classmethod
    def cut_out(cls, pixels: Image.Image) -> "Sprite":
        return cls(pixels, pixels.point([0] + [255] * 255, "1"))


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def dim_shades(theme: Theme) -> list[Rgb]:
    """The colours of a dimmed card, darkest first."""
    dark = ImageColor.getrgb(theme.well)
    light = mix(dark, ImageColor.getrgb(theme.muted), 0.62)
    return [mix(dark, light, step / (DIM_SHADES - 1)) for step in range(DIM_SHADES)]


class Atlas:
    """Images here are greyscale in name only: each pixel is an index into `palette`."""

    def __init__(self, theme: Theme) -> None:
        source = files("bot.presentation.art") / "atlases" / f"{theme.name}.png"
        sheet = Image.open(BytesIO(source.read_bytes()))
        self.palette = bytes(sheet.getpalette() or ())
        self.colours: list[Rgb] = [tuple(self.palette[i : i + 3]) for i in range(0, len(self.palette), 3)]
        indexes = Image.frombytes("L", sheet.size, sheet.tobytes())
        places = json.loads(sheet.info[PLACES_KEY])
        self.sprites = {name: Sprite.cut_out(indexes.crop(box)) for name, box in places.items()}
        shades = [self.nearest(shade) for shade in dim_shades(theme)]
        self._dimming = [shades[sum(colour) * DIM_SHADES // (3 * 256)] for colour in self.colours]

    def nearest(self, colour: Rgb) -> int:
        red, green, blue = colour
        errors = [2 * (r - red) ** 2 + 4 * (g - green) ** 2 + (b - blue) ** 2 for r, g, b in self.colours[1:]]
        return 1 + errors.index(min(errors))

    def dimmed(self, name: str) -> Sprite:
        pixels, mask = self.sprites[name]
        return Sprite(pixels.point(self._dimming), mask)


@cache
def atlas_of(theme: Theme) -> Atlas:
    return Atlas(theme)


@lru_cache(maxsize=128)
def index_of(theme: Theme, colour: Colour) -> int:
    return atlas_of(theme).nearest(ImageColor.getrgb(colour))


@lru_cache(maxsize=1024)
def ramp(theme: Theme, surface: int, pen: Colour) -> tuple[int, ...]:
    """For each coverage from 0 to 255, the index that looks like so much of the pen over the surface."""
    atlas = atlas_of(theme)
    start, end = atlas.colours[surface], ImageColor.getrgb(pen)
    steps = [CLEAR, *(atlas.nearest(mix(start, end, step / SHADES)) for step in range(1, SHADES + 1))]
    return tuple(steps[round(coverage * SHADES / 255)] for coverage in range(256))

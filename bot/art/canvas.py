"""A picture being composed directly in its theme's palette."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from bot.art import png
from bot.art.atlas import CLEAR, Sprite, atlas_of, index_of, ramp, recoloured
from bot.art.stencils import FINE, Lettering, Rounded, Stencil, Typeface, coverage
from bot.art.themes import PAPER, Colour, Theme

WIDTH = 720
MIDDLE = WIDTH // 2

Point = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        left, top = x - width // 2, y - height // 2
        return cls(left, top, left + width, top + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


class Canvas:
    """Things are placed by their centres.

    A palette has no transparency, so soft edges are blended with the one colour found beneath them:
    lettering and panels belong on flat surfaces.
    """

    def __init__(self, theme: Theme, height: int, backdrop: str = "cloth") -> None:
        self.theme = theme
        self.height = height
        self._atlas = atlas_of(theme)
        self._rows = png.rows_of(self._atlas.sprites[backdrop].pixels[:height])
        self._pixels = self._rows[:, 1:]

    def copy(self) -> "Canvas":
        twin = copy(self)
        twin._rows = self._rows.copy()
        twin._pixels = twin._rows[:, 1:]
        return twin

    def piece(self, draw: Callable[..., None], box: Box, *arguments: Hashable) -> None:
        """Calls `draw(canvas, box, *arguments)`, and caches the result. It must draw a panel first."""
        sprite, left, top = _piece(self.theme, self.height, self._under(box), draw, box, arguments)
        sprite.stamp(self._pixels, left, top)

    def sprite(self, name: str, x: int, y: int, *, dimmed: bool = False) -> None:
        sprite = self._atlas.dimmed(name) if dimmed else self._atlas.sprites[name]
        self._stamp(sprite, x, y)

    def fill(self, box: Box, colour: Colour) -> None:
        self._pixels[box.top : box.bottom, box.left : box.right] = index_of(self.theme, colour)

    def panel(self, box: Box, colour: Colour, radius: int = 14) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        shape = Rounded(box.width, box.height, radius)
        self._stamp(_inked(self.theme, shape, self._under(box), colour), box.x, box.y)

    def disc(self, x: int, y: int, radius: int, colour: Colour) -> None:
        self.panel(Box.around(x, y, 2 * radius, 2 * radius), colour, radius)

    def text(
        self,
        text: object,
        x: int,
        y: int,
        size: int,
        colour: Colour = PAPER,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        room: int = WIDTH,
        face: Typeface = Typeface.BLOCK,
    ) -> None:
        lettering = Lettering(str(text), size, room, face)
        width = coverage(lettering).shape[1]
        x += {"left": width // 2, "centre": 0, "right": -width // 2}[align]
        self._stamp(_inked(self.theme, lettering, self._pixels.item(y, x), colour), x, y)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        stencil = Image.new("L", (WIDTH, self.height))
        ImageDraw.Draw(stencil).polygon(points, index_of(self.theme, colour))
        Sprite(np.asarray(stencil)).stamp(self._pixels)

    def line(self, points: Sequence[Point], width: int, colour: Colour, over: Colour) -> None:
        xs, ys = zip(*points, strict=True)
        box = Box(min(xs), min(ys), max(xs), max(ys)).grown(width)
        stencil = Image.new("L", (FINE * box.width, FINE * box.height))
        pen, radius = ImageDraw.Draw(stencil), FINE * width // 2
        path = [(FINE * (x - box.left), FINE * (y - box.top)) for x, y in points]
        pen.line(path, 255, FINE * width)
        for joint in path:
            pen.circle(joint, radius - 0.5, 255)
        shades = ramp(self.theme, index_of(self.theme, over), colour)
        self._stamp(Sprite(recoloured(np.asarray(stencil.reduce(FINE)), shades)), box.x, box.y)

    def png(self, height: int | None = None) -> bytes:
        return png.encode(self._rows[:height], self._atlas.palette)

    def _stamp(self, sprite: Sprite, x: int, y: int) -> None:
        height, width = sprite.pixels.shape
        sprite.stamp(self._pixels, x - width // 2, y - height // 2)

    def _under(self, box: Box) -> int:
        # The colour beneath, read at the right: a progress bar's right end lies over its track.
        surface: int = self._pixels.item(box.top, box.right - 1)
        return surface


class _Clear(Canvas):
    """A transparent canvas, on which soft edges are blended as if `surface` lay beneath them."""

    def __init__(self, theme: Theme, height: int, surface: int) -> None:
        super().__init__(theme, height)
        self._pixels[:], self._surface = CLEAR, surface

    def painted(self) -> tuple[Sprite, int, int]:
        """What has been drawn, and the left and top of its place."""
        left, top, right, bottom = Image.fromarray(self._pixels).getbbox() or (0, 0, 0, 0)
        return Sprite(self._pixels[top:bottom, left:right].copy()), left, top

    def _under(self, box: Box) -> int:
        return super()._under(box) or self._surface


@lru_cache(maxsize=512)
def _piece(
    theme: Theme,
    height: int,
    surface: int,
    draw: Callable[..., None],
    box: Box,
    arguments: tuple[Hashable, ...],
) -> tuple[Sprite, int, int]:
    clear = _Clear(theme, height, surface)
    draw(clear, box, *arguments)
    return clear.painted()


@lru_cache(maxsize=2048)
def _inked(theme: Theme, stencil: Stencil, surface: int, colour: Colour) -> Sprite:
    return Sprite(recoloured(coverage(stencil), ramp(theme, surface, colour)))

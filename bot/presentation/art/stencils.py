"""Lettering and round shapes, as greyscale coverage that a canvas can ink in any colour."""

from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

SMALLEST_TYPE = 12


class Face(StrEnum):
    BLOCK = "LilitaOne-Regular.ttf"
    SCRIPT = "OleoScript-Bold.ttf"


class Lettering(NamedTuple):
    """One line of text, which shrinks until it fits in `room` pixels."""

    text: str
    size: int
    room: int
    face: Face = Face.BLOCK

    def draw(self) -> Image.Image:
        """The middle of the capitals is the middle of the image, so that lines align whatever they say."""
        size = self.size
        while size > SMALLEST_TYPE and font(self.face, size).getlength(self.text) > self.room:
            size -= 1
        fitted = font(self.face, size)
        left, _, right, _ = fitted.getbbox(self.text)
        stencil = Image.new("L", (int(right - left), 2 * round(0.7 * size)))
        baseline = stencil.height // 2 + round(0.34 * size)
        ImageDraw.Draw(stencil).text((-left, baseline), self.text, 255, fitted, anchor="ls")
        return stencil


class Corner(NamedTuple):
    """A quarter of a disc."""

    radius: int
    right: bool
    lower: bool

    def draw(self) -> Image.Image:
        fine = 4
        disc = Image.new("L", (2 * fine * self.radius,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        left, top = self.radius * self.right, self.radius * self.lower
        return disc.reduce(fine).crop((left, top, left + self.radius, top + self.radius))


Stencil = Lettering | Corner


@lru_cache(maxsize=1024)
def coverage(stencil: Stencil) -> Image.Image:
    return stencil.draw()


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    source = files("bot.presentation.art") / "fonts" / face
    # The basic layout is the one that every build of Pillow has.
    return ImageFont.truetype(BytesIO(source.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)

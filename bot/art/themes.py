"""The colours of each theme. Its drawings are in `tools/art_workshop/drawings/`."""

from typing import NamedTuple

Colour = str  # Written `#rrggbb`.

INK = "#221a26"
PAPER = "#fff8e7"
GOLD = "#ffcf3f"
GREEN = "#6fdc8c"
SIDE_COLOURS = ("#f5483d", "#3d9bff")


class Theme(NamedTuple):
    name: str
    names_its_couples: bool
    cloth: Colour
    panel: Colour
    well: Colour  # Darker than a panel: an empty place.
    header: Colour
    track: Colour
    muted: Colour
    rose: Colour
    has_knights: bool = False  # As its nines, in place of queens.

    @property
    def surfaces(self) -> tuple[Colour, ...]:
        return self.cloth, self.panel, self.well, self.header, self.track, self.rose, GOLD, PAPER

    @property
    def pens(self) -> tuple[Colour, ...]:
        return INK, PAPER, GOLD, GREEN, self.muted, self.rose, *SIDE_COLOURS


HAPPY_DAYS = Theme(
    name="happy-days",
    names_its_couples=True,
    cloth="#1aa3a8",
    panel="#0c5f6d",
    well="#0a4654",
    header="#221a26",
    track="#463c52",
    muted="#a5e3df",
    rose="#dc2f6b",
)
CLASSIC = Theme(
    name="classic",
    names_its_couples=False,
    cloth="#217a4b",
    panel="#135233",
    well="#0d3b25",
    header="#2e1b12",
    track="#573a25",
    muted="#b9dcc0",
    rose="#a92438",
)
TRADITIONAL = Theme(
    name="traditional",
    names_its_couples=False,
    cloth="#965e31",
    panel="#55321a",
    well="#3f2412",
    header="#26170e",
    track="#573a25",
    muted="#ecd2ab",
    rose="#b32424",
    has_knights=True,
)
# Replaces TRADITIONAL in a game with marriages. Nobody chooses it, and it has no atlas of its own.
WITH_QUEENS = TRADITIONAL._replace(name="traditional-queens", has_knights=False)

CHOICES = {theme.name: theme for theme in (TRADITIONAL, HAPPY_DAYS, CLASSIC)}
THEMES = CHOICES | {WITH_QUEENS.name: WITH_QUEENS}

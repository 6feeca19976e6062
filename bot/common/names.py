"""People's names, made safe to show as they were typed."""

import re
import unicodedata
from functools import lru_cache

from bot.common.fitting import clipped
from bot.common.marks import SEAT_MARKS
from bot.common.words import Words
from storage.models.match import Match

LONGEST_NAME = 32
MARKS_ONLY = 0  # The width of a name in a picture, where a seat's mark stands for it.

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|^[#+-]|:(?=//)|(?<=\d)\.(?= )")
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp", "Mn", "Me")
# Letters and symbols by their category, but drawn as nothing: Hangul fillers, empty Braille, a null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_ZERO_WIDTH = "\N{ZERO WIDTH SPACE}"


def unformatted(name: str | None, say: Words) -> str:
    """For places where Discord applies no markdown: menus and suggestions."""
    return _isolated(_cleaned(name or "")) or say("anonymous")


def plain(name: str | None, say: Words) -> str:
    """For message text: no formatting, link or mention can come of it."""
    return _escaped(name or "") or say("anonymous")


def seat_name(
    match: Match, seat: int, say: Words, *, markdown: bool = True, width: float | None = None
) -> str:
    if width == MARKS_ONLY:
        return SEAT_MARKS[seat]
    if match.seats[seat].level:
        return say("computer")
    return member_name(match, seat, say, width) if markdown else unformatted(match.seats[seat].name, say)


def member_name(match: Match, seat: int, say: Words, width: float | None = None) -> str:
    """The member's name, even if the computer has taken their seat. It is cut short to fit `width`."""
    name = _cleaned(match.seats[seat].name or "") or say("anonymous")
    return plain(clipped(name, width) if width else name, say)


def side_name(
    match: Match, side: int, say: Words, *, markdown: bool = True, width: float | None = None
) -> str:
    seats = match.side(side)
    if len(seats) > 1 and all(match.seats[seat].level for seat in seats):
        return say("computers")
    return " & ".join(
        "?" if match.seats[n].is_free else seat_name(match, n, say, markdown=markdown, width=width)
        for n in seats
    )


def lineup(match: Match, say: Words, *, markdown: bool = True, width: float | None = None) -> str:
    sides = range(len(match.scores))
    return " – ".join(side_name(match, side, say, markdown=markdown, width=width) for side in sides)


@lru_cache(maxsize=4096)
def is_visible(name: str) -> bool:
    """Spaces, formatting and accents with no letter under them show nothing."""
    return any(unicodedata.category(one) not in _UNSEEN and one not in _BLANKS for one in name)


@lru_cache(maxsize=4096)
def _escaped(name: str) -> str:
    return _isolated(_MARKUP.sub(r"\\\g<0>", _cleaned(name)).replace("@", f"@{_ZERO_WIDTH}"))


def _cleaned(name: str) -> str:
    return _CONTROLS.sub("", name).strip()[:LONGEST_NAME] if is_visible(name) else ""


def _isolated(name: str) -> str:
    """A name written right to left would otherwise drag the numbers beside it along."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else name

"""A position in text mode: lines of small print that take the picture's room, and no more."""

from collections.abc import Iterable

from bot.common.fitting import fits

LINES, LINES_IN_A_ROW = 13, 2  # The heights, in lines, of the picture and of a row of buttons.
BLANK = "\N{ZERO WIDTH SPACE}"  # Discord drops an empty line.


def in_lines(tellings: Iterable[Iterable[str | None]], rows_of_moves: int = 1) -> list[str]:
    """The first that fits, of ever shorter ways to tell the facts. Each fact begins a line."""
    room = LINES - LINES_IN_A_ROW * (rows_of_moves - 1)
    for facts in tellings:
        lines = [line for fact in facts if fact for line in _wrapped(fact)]
        if len(lines) <= room:
            break
    return lines + [BLANK] * (room - len(lines))


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and fits(longer := f"{lines[-1]} {word}"):
            lines[-1] = longer
        else:
            lines.append(word)
    return lines

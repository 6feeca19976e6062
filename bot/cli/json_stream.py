"""Splits text into the JSON values that follow one another in it: one to a line, or each over many lines.

It never reads past the line that ends a value, and a broken value never takes the next one with it.
"""

import json
import re
from collections.abc import Iterator
from typing import IO

from engine.record import MalformedRecord

MOST_BYTES = 1_000_000
MOST_NESTING = 100
BOM = "\ufeff"
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
NESTING_CHANGE = {"{": 1, "[": 1, "}": -1, "]": -1}


def json_values(stream: IO[str]) -> Iterator[object]:
    """Each value in turn, with a MalformedRecord in the place of one that can't be read."""
    draft: _Draft | None = None
    for number, line in enumerate(_lines(stream), 1):
        if draft and not draft.continues_on(line):
            yield from draft.finish()
            draft = None
        while line and (draft or line.strip()):
            draft = draft or _Draft(number)
            line = draft.take(line)
            if draft.closed:
                yield from draft.finish()
                draft = None
            elif draft.hopeless:
                yield from draft.finish()
    if draft:
        yield from draft.finish()


def _lines(stream: IO[str]) -> Iterator[str]:
    """Lines, cut just past the size limit so that an endless one fills no memory."""
    while line := stream.readline(MOST_BYTES + 1):
        # Files joined with `cat` each bring their own byte-order mark.
        yield line.removeprefix(BOM) if len(line) <= MOST_BYTES else line
        while len(line) > MOST_BYTES and not line.endswith("\n"):
            line = stream.readline(MOST_BYTES + 1)


class _Draft:
    """The lines of one value so far. Once refused, it still takes its remaining lines, to discard them."""

    def __init__(self, first_line_number: int) -> None:
        self._first_line_number = first_line_number
        self._lines: list[str] = []
        self._latest = ""
        self._line_count = 0
        self._size = 0
        self._nesting = 0
        self._deepest = 0
        self._finished = False

    @property
    def closed(self) -> bool:
        return self._nesting <= 0

    @property
    def hopeless(self) -> bool:
        return bool(self._excess()) or (self._line_count == 1 and not _begins_json(self._latest))

    def continues_on(self, line: str) -> bool:
        """Whether the line is part of this value, or the next value after one that was cut short."""
        opening = self._lines[0]
        if not line.strip() or _indent(line) > _indent(opening):
            return True
        if line.lstrip().startswith("{"):
            # Only a value spread over lines with no indentation has inner objects at the margin.
            spread = opening.strip() == "{" and self._line_count > 1
            return spread and _indent(self._latest) == _indent(opening)
        if self._line_count == 1:
            return not self._excess() and _begins_json(opening + line)
        return True

    def take(self, line: str) -> str:
        """Add the line up to the bracket that closes this value, and return the rest of it."""
        end = self._follow_brackets(line)
        taken = line[:end]
        self._size += len(taken.encode())
        if not self._finished:
            self._lines.append(taken)
        if taken.strip():
            self._latest = taken
            self._line_count += 1
        return line[end:]

    def finish(self) -> Iterator[object]:
        """The value or its refusal, the first time only."""
        if not self._finished:
            self._finished = True
            yield self._excess() or self._decode()

    def _follow_brackets(self, line: str) -> int:
        if not self._lines and not line.lstrip().startswith(("{", "[")):
            return len(line)
        for token in STRING_OR_BRACKET.finditer(line):
            self._nesting += NESTING_CHANGE.get(token[0], 0)
            self._deepest = max(self._deepest, self._nesting)
            # Anything but another object after the last bracket is a fault of this value.
            if self.closed and line[token.end() :].lstrip(BOM + " \t").startswith("{"):
                return line.index("{", token.end())
            if self.closed:
                break
        return len(line)

    def _excess(self) -> MalformedRecord | None:
        where = f"the record at line {self._first_line_number}"
        if self._size > MOST_BYTES:
            return MalformedRecord(f"{where} is larger than 1 MB")
        if self._deepest > MOST_NESTING:
            return MalformedRecord(f"{where} is nested more than {MOST_NESTING} levels deep")
        return None

    def _decode(self) -> object:
        text = "".join(self._lines).rstrip(BOM + " \t\n")
        where = f"the record at line {self._first_line_number}"
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.pos >= len(text):
                return MalformedRecord(f"{where} is cut short: its JSON ends before every bracket is closed")
            line = self._first_line_number + error.lineno - 1
            found = text[error.pos : error.pos + 12]
            return MalformedRecord(
                f"not JSON in UTF-8: {error.msg.removesuffix(' at')} at line {line}, "
                f"column {error.colno}, near {found!r}"
            )
        except ValueError:
            return MalformedRecord(f"{where} holds a number with too many digits")


def _begins_json(text: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(text.lstrip())
    except json.JSONDecodeError as error:
        return error.pos >= len(error.doc)
    except (ValueError, RecursionError):
        return False
    return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())

"""What a table says, and points at, in place of its usual prompt."""

from typing import NamedTuple

LONGEST_CUE = 115  # The characters that a picture's ribbon holds without shrinking them.


class Focus(NamedTuple):
    """What one message shows after presses that play nothing. It is not stored."""

    picked: str | None = None  # One move of the card whose several moves are on offer.
    deal: int = 0  # The deal to which the viewer has gone on.


NO_FOCUS = Focus()


class Cue(NamedTuple):
    """A hint, a lesson's sentence, a note or a question."""

    text: str = ""  # It is drawn, so it holds no names.
    move: str | None = None  # Singled out among the cards and the buttons.
    binding: bool = False  # Whether every other move is barred.
    focus: Focus = NO_FOCUS

    def allows(self, move: str) -> bool:
        return not self.binding or move == self.move


NO_CUE = Cue()

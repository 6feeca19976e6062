"""What the buttons of past games ask for."""

from bot.common.actions import Action, AtTable, Count


class HistoryPage(Action, verb="history"):
    page: Count


class Step(AtTable, verb="step"):
    moves: Count
    pausing: bool = False  # Stop at any pause that follows the last of these moves, such as a deal's count.


class Revisit(Step, verb="revisit"):
    """A step that opens a new message, and leaves the review where it is."""


class GetRecord(AtTable, verb="record"): ...

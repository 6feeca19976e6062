"""What the coach says: a move, and claims about it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple


class Reason(NamedTuple):
    claim: StrEnum  # One of the game's own `Claim`.
    rival: str | None = None  # The move that it is compared with.
    figures: Mapping[str, Any] = {}  # By the names that the claim's message gives them.


class Hint(NamedTuple):
    move: str
    reason: Reason
    remark: Reason | None = None  # Said after the reason, if there is room.


def said(claim: StrEnum, rival: object = None, /, **figures: object) -> Reason:
    return Reason(claim, str(rival) if rival else None, figures)

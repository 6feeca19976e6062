"""Mariaccia in words and buttons."""

from bot.presentation.face import Face
from bot.presentation.mariaccia.coach import advice, review
from bot.presentation.mariaccia.position import position

FACE = Face(
    position,
    advice,
    review,
    rules_pages=("mariaccia-cards", "mariaccia-tricks", "mariaccia-marriages", "mariaccia-ending"),
)

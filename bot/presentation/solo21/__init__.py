"""Solo21 in words and buttons."""

from bot.presentation.face import Face
from bot.presentation.solo21.coach import advice, review
from bot.presentation.solo21.position import position

FACE = Face(position, advice, review, rules_pages=("solo21-hand", "solo21-cards", "solo21-scoring"))

"""Pictures: each function turns a view or some figures into the bytes of a PNG."""

from bot.presentation.art.canvas import preload
from bot.presentation.art.charts import chance_chart, rating_chart
from bot.presentation.art.mariaccia import mariaccia_table
from bot.presentation.art.rules import RULES_PAGES, rules_picture
from bot.presentation.art.solo21 import solo21_table
from bot.presentation.art.themes import THEMES

__all__ = [
    "RULES_PAGES",
    "THEMES",
    "chance_chart",
    "mariaccia_table",
    "preload",
    "rating_chart",
    "rules_picture",
    "solo21_table",
]

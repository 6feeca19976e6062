"""What all pictures share. Each function turns some figures into the bytes of a PNG."""

from bot.art.charts import chance_chart, rating_chart
from bot.art.rules import rules_picture
from bot.art.themes import THEMES

__all__ = ["THEMES", "chance_chart", "rating_chart", "rules_picture"]

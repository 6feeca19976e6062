"""Briscola's registration."""

from functools import partial

from bot.common.games import Lengths
from bot.common.screen import TRADITIONAL
from bot.discord_io.feature import Feature
from bot.games.briscola.lesson import LESSON
from bot.games.briscola.position import position
from bot.games.briscola.rules import PAGES
from bot.games.tricks.coach import COACH_WORDS
from bot.games.tricks.played import played
from bot.signals.service import private_view
from bot.table.screens.registration import Registration
from engine.briscola.state import BRISCOLA, BRISCOLA_FOR_FOUR
from engine.coach.retry import reshuffled
from engine.coach.review import review
from engine.coach.tricks.hints import hint
from engine.coach.tricks.judge import JUDGE
from engine.computer.levels import RATINGS, SEARCHING, choose

REGISTRATION = Registration(
    forms=[BRISCOLA, BRISCOLA_FOR_FOUR],
    lengths=Lengths("best_of", {1: 1, 3: 2, 5: 3}, deals={1: 1, 2: 2.5, 3: 4.1}),
    choose=choose,
    slow_levels=SEARCHING,
    level_ratings=RATINGS,
    points=lambda state: state.card_points,
    private_view=private_view,
    hint=hint,
    review=partial(review, JUDGE),
    reshuffled=reshuffled,
    position=position,
    played=played,
    advice=COACH_WORDS.advice,
    report=COACH_WORDS.report,
    lesson=LESSON,
    rules_pages=PAGES,
    theme=TRADITIONAL,
)
FEATURE = Feature(game=REGISTRATION)

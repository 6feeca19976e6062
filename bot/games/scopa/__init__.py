"""Scopa's registration."""

from functools import partial

from bot.common.games import Lengths
from bot.common.screen import TRADITIONAL
from bot.discord_io.feature import Feature
from bot.games.scopa.coach import COACH_WORDS
from bot.games.scopa.lesson import LESSON
from bot.games.scopa.played import played
from bot.games.scopa.position import position
from bot.games.scopa.rules import PAGES
from bot.table.screens.registration import Registration
from engine.coach.retry import reshuffled
from engine.coach.review import review
from engine.coach.scopa.hints import hint
from engine.coach.scopa.judge import JUDGE
from engine.computer.levels import RATINGS, SEARCHING, choose
from engine.scopa.state import SCOPA, SCOPA_FOR_FOUR

REGISTRATION = Registration(
    forms=[SCOPA, SCOPA_FOR_FOUR],
    lengths=Lengths("target", {11: 11, 21: 21, 1: 1}, deals={11: 4.1, 21: 8.4, 1: 1}),
    choose=choose,
    slow_levels=SEARCHING,
    level_ratings=RATINGS,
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

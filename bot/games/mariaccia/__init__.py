"""Mariaccia's registration."""

from functools import partial

from bot.common.games import Lengths, PuzzleRules
from bot.discord_io.feature import Feature
from bot.games.mariaccia.lesson import LESSON
from bot.games.mariaccia.picture import MariacciaTable
from bot.games.mariaccia.puzzle import puzzle_screen
from bot.games.mariaccia.rules import PAGES
from bot.games.tricks.coach import COACH_WORDS
from bot.games.tricks.played import played
from bot.games.tricks.position import position
from bot.table.screens.registration import Registration
from engine.coach import puzzles
from engine.coach.retry import reshuffled
from engine.coach.review import review
from engine.coach.tricks.hints import hint
from engine.coach.tricks.judge import JUDGE
from engine.computer.levels import RATINGS, SEARCHING, choose
from engine.mariaccia.state import MARIACCIA, MARIACCIA_FOR_FOUR

REGISTRATION = Registration(
    forms=[MARIACCIA, MARIACCIA_FOR_FOUR],
    lengths=Lengths("target", {301: 301, 151: 151, 101: 101}, deals={301: 3.6, 151: 1.8, 101: 1.2}),
    choose=choose,
    slow_levels=SEARCHING,
    level_ratings=RATINGS,
    hint=hint,
    review=partial(review, JUDGE),
    reshuffled=reshuffled,
    puzzles=PuzzleRules(puzzles.puzzle, puzzles.answered),
    position=partial(position, MariacciaTable),
    played=played,
    advice=COACH_WORDS.advice,
    report=COACH_WORDS.report,
    puzzle_screen=puzzle_screen,
    lesson=LESSON,
    rules_pages=PAGES,
    needs_queens=True,
)
FEATURE = Feature(game=REGISTRATION)

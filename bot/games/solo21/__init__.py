"""Solo21's registration."""

from bot.discord_io.feature import Feature
from bot.games.solo21.coach import advice, report
from bot.games.solo21.played import played
from bot.games.solo21.position import position, shared
from bot.games.solo21.rules import PAGES
from bot.table.screens.registration import Registration
from engine.coach import solo21 as coach
from engine.coach.retry import reshuffled
from engine.solo21.state import SOLO21

REGISTRATION = Registration(
    forms=[SOLO21],
    hint=lambda view, seed: coach.hint(view),
    # `map` is lazy, so the work is done by the thread that asks for the result.
    review=lambda record, seat: map(coach.review, [record]),
    reshuffled=reshuffled,
    daily=True,
    best_move=lambda view: coach.hint(view).move,
    position=position,
    played=played,
    advice=advice,
    report=report,
    shared=shared,
    rules_pages=PAGES,
)
FEATURE = Feature(game=REGISTRATION)

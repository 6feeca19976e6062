"""The games, by the name that records and the database use."""

from engine.mariaccia.state import MARIACCIA
from engine.solo21.state import SOLO21

GAMES = {game.name: game for game in (MARIACCIA, SOLO21)}

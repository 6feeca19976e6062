"""Each game's presentation, by the game's name."""

from bot.presentation import mariaccia, solo21

FACES = {"mariaccia": mariaccia.FACE, "solo21": solo21.FACE}

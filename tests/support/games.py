"""A hosted game with one of its parts replaced."""

from bot.games.hosted import GAMES
from engine.game import Level


def watch_the_computer(monkeypatch, game, before_each_move):
    """Calls the function with the view and the level, in the thread that thinks."""
    choose = GAMES[game].choose

    def watched(view, level, seed):
        before_each_move(view, level)
        return choose(view, level, seed)

    monkeypatch.setitem(vars(GAMES[game]), "choose", watched)
    monkeypatch.setitem(vars(GAMES[game]), "slow_levels", set(Level))

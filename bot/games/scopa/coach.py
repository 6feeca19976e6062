"""Scopa's hints and reviews, in words."""

from collections.abc import Hashable

from bot.common.screen import Look, dotted
from bot.games.italian.cards import card_sign
from bot.games.italian.coach import CoachWords, the_card
from bot.games.scopa.names import move_label, slot_name, slots
from bot.games.scopa.scene import Scene
from bot.table.screens.cue import Cue
from bot.table.service.table import Sight
from engine.cards import Card
from engine.coach.advice import Reason
from engine.scopa.moves import Move, captures
from engine.scopa.view import View
from engine.seats import side_of


def _explained(reason: Reason, move: str, view: View, look: Look) -> str:
    values: dict[str, Hashable] = {}
    if reason.rival:
        values["rival"] = _rival(Move.read(reason.rival), Move.read(move), view, look)
    for name, figure in reason.figures.items():
        if isinstance(figure, Card):
            values[name] = the_card(figure, look)
        elif isinstance(figure, float):
            values[name] = round(100 * figure) if "chance" in name else round(figure, 1)
        else:
            values[name] = figure
    return look.say(f"scopa-reason-{reason.claim}", **values)


def _rival(rival: Move, move: Move, view: View, look: Look) -> str:
    """By its card, if that has only one move, or else by the values that it takes."""
    if len(captures(rival.card.rank, view.deal.table)) < 2:
        return the_card(rival.card, look)
    values, own = (sorted(card.rank for card in one.taken) for one in (rival, move))
    if len(values) == 1 or values == own:
        return look.say("scopa-another-capture")
    return look.say("scopa-taking", values="+".join(map(str, values)))


def _name(move: str, sight: Sight, look: Look) -> str:
    """A card with several captures is followed by the letter of the one advised."""
    card = slot_name(Move.read(move).card, sight.view, look)
    if not (choice := Scene.of(sight, look.say, Cue(move=move)).choice):
        return card
    [letter] = (letter for letter, one in choice.page.items() if str(one) == move)
    return f"{card} ({letter})"


def _label(move: str, look: Look) -> str:
    return move_label(Move.read(move), look)


def _moment(number: int, view: View, look: Look) -> str:
    turn = len(view.deal.turns) // view.deal.seats + 1
    return look.say("scopa-mistake-moment", number=number, deal=view.deal.number, turn=turn)


def _position(view: View, look: Look) -> str:
    """In signs: three positions of twenty cards each, named in full, would not fit in a message."""
    say, side, lying = look.say, side_of(view.deal.turn), ", ".join(map(card_sign, view.deal.table))
    return dotted(
        f"{view.scores[side]}–{view.scores[1 - side]}",
        say("mistake-facing", cards=lying) if lying else say("scopa-mistake-empty"),
        say("mistake-hand", cards=", ".join(card_sign(card) for card in slots(view) if card)),
    )


COACH_WORDS = CoachWords(_explained, _name, _label, _moment, _position)

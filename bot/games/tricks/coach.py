"""A trick game's hints and reviews, in words."""

from bot.common.screen import Look, dotted
from bot.games.italian.cards import SLOT_LETTERS, card_label
from bot.games.italian.coach import CoachWords
from bot.games.tricks.cards import briscola_line, character, move_label, move_name
from bot.games.tricks.reasons import explained
from bot.table.service.table import Sight
from engine.cards import CARDS
from engine.seats import side_of
from engine.tricks.view import View


def _name(move: str, sight: Sight, look: Look) -> str:
    name = move_name(move, look)
    if not (card := CARDS.get(move)):
        return name
    # The letter finds the card, so its character's name gives way to the reason.
    return f"{SLOT_LETTERS[sight.view.hand.index(card)]}, {name.removesuffix(f' ({character(card, look)})')}"


def _moment(number: int, view: View, look: Look) -> str:
    return look.say("mistake-moment", number=number, deal=view.deal.number, trick=len(view.deal.tricks) + 1)


def _position(view: View, look: Look) -> str:
    say, deal, side = look.say, view.deal, side_of(view.deal.turn)
    scores = [deal.card_points(0), deal.card_points(1)] if deal.face_up else view.scores
    on_the_table = ", ".join(move_label(str(card), look) for card in deal.table)
    return dotted(
        f"{scores[side]}–{scores[1 - side]}",
        briscola_line(deal.briscola, look),
        say("mistake-facing", cards=on_the_table) if deal.table else say("mistake-leading"),
        say("mistake-hand", cards=", ".join(card_label(card, look) for card in view.hand if card)),
    )


COACH_WORDS = CoachWords(explained, _name, move_label, _moment, _position)

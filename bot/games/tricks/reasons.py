"""The coach's reasons, in words."""

from collections.abc import Hashable
from fractions import Fraction

from bot.common.screen import Look
from bot.games.italian.cards import suit_name
from bot.games.italian.coach import the_card
from bot.games.tricks.cards import character, couple_name
from engine.cards import CARDS
from engine.coach.advice import Reason
from engine.coach.tricks.reasons import Claim
from engine.mariaccia.cards import COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.view import View

PLAIN_ODDS = {Fraction(1, 20), Fraction(1, 10), Fraction(1, 8)} | {
    Fraction(times, of) for of in range(2, 7) for times in range(1, of)
}


def explained(reason: Reason, move: str, view: View, look: Look) -> str:
    claim, rival, figures = reason
    values: dict[str, Hashable] = {
        "game": view.game,
        "seats": view.deal.seats,
        "rival": _named(rival, look) if rival else "none",
        "briscola": suit_name(view.deal.briscola, look) if view.deal.briscola else "none",
    }
    for name, figure in figures.items():
        values[name] = round(100 * figure if "chance" in name else figure)
    if suit := MARRIAGES.get(move) or MARRIAGES.get(rival or ""):
        values["suit"] = suit_name(suit, look)
    if view.deal.face_up:
        values["face_up"] = the_card(view.deal.face_up, look)
    if rival and claim in (Claim.KEEPS_COUPLE, Claim.KEEPS_HALF):
        kept = CARDS[rival]
        [mate] = set(COUPLES[kept.suit]) - {kept}
        values["couple"] = couple_name(kept.suit, look)
        values["kept"], values["mate"] = (
            character(card, look) or the_card(card, look) for card in (kept, mate)
        )
    if claim is Claim.KEEPS_HALF:
        nearest = min(PLAIN_ODDS, key=lambda odds: abs(odds - figures["chance"]))
        values["times"], values["of"] = nearest.as_integer_ratio()
    return look.say(f"reason-{claim}", **values)


def _named(move: str, look: Look) -> str:
    """With its article, for the middle of a sentence."""
    if move in MARRIAGES:
        return look.say("the-marriage", suit=suit_name(MARRIAGES[move], look))
    return the_card(CARDS[move], look)

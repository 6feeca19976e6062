"""All that a trick game's picture shows, in words: the table in text mode, and the picture's alt text."""

from collections.abc import Iterator, Sequence

from bot.common.marks import SEAT_MARKS
from bot.common.names import MARKS_ONLY, seat_name
from bot.common.screen import CLASSIC, HAPPY_DAYS, Look, bold, dotted, lines
from bot.games.italian.cards import SLOT_LETTERS
from bot.games.tricks.cards import briscola_line, card_name, couple_name
from bot.games.tricks.scene import Scene
from bot.signals.screens import signals_in_words
from engine.seats import SIDES
from engine.tricks.deal import MARRIAGE_POINTS, Play
from engine.tricks.view import View
from storage.models.match import Match

# Alt text ends at 1,024 characters, and also holds a title, a hint and the deck hash.
ALT_ROOM = 780
SHORT_NAME = 8


def described(scene: Scene, match: Match, look: Look) -> str:
    """Alt text that would be too long loses the couples' names, and then the players' own."""
    words = _words(scene, match, look, None)
    terse = look._replace(theme=CLASSIC) if look.theme == HAPPY_DAYS else look
    for width in (SHORT_NAME, MARKS_ONLY):
        if look.pictures and len(words) > ALT_ROOM:
            words = _words(scene, match, terse, width)
    return words


def _words(scene: Scene, match: Match, look: Look, width: float | None) -> str:
    view = scene.view
    names = [seat_name(match, seat, look.say, width=width) for seat in range(len(match.seats))]
    if len(names) > SIDES and width != MARKS_ONLY:
        # Three of four may be called Computer.
        names = [f"{mark} {name}" for mark, name in zip(SEAT_MARKS, names, strict=True)]
    sides = [" & ".join(names[side::SIDES]) for side in range(SIDES)]
    return lines(
        dotted(*(_score(view, side, name, look) for side, name in enumerate(sides))),
        _state(scene, look),
        *_past(view, names, sides, look),
        *(() if scene.over else _present(view, names, look)),
    )


def _score(view: View, side: int, name: str, look: Look) -> str:
    figures = {"score": view.scores[side], "target": view.target}
    if view.game == "briscola":
        figures["points"] = view.deal.card_points(side)
    return look.say(f"{view.game}-score", name=name, **figures)


def _state(scene: Scene, look: Look) -> str:
    deal, say = scene.view.deal, look.say
    return dotted(
        say("deal-number", number=deal.number),
        briscola_line(deal.briscola, look),
        say("stock", cards=deal.stock_size),
        say("face-up", card=card_name(deal.face_up, look)) if deal.face_up and deal.stock_size else None,
        scene.trick_count,
    )


def _past(view: View, names: Sequence[str], sides: Sequence[str], look: Look) -> Iterator[str]:
    say = look.say
    if trick := view.last_trick:
        if len(names) == SIDES:
            cards = say("two-cards", led=card_name(trick.led, look), answer=card_name(trick.answer, look))
        else:
            cards = _plays(trick.plays, names, look)
        yield say("last-trick", cards=cards, name=names[trick.winner], points=trick.points)
    if ended := view.deal_just_ended:
        yield bold(say("deal-ended", number=ended.number))
        for side, name in enumerate(sides):
            tricks, marriages = ended.card_points(side), ended.marriage_points(side)
            figures = {"tricks": tricks, "marriages": marriages, "total": ended.points(side)}
            yield say(f"{view.game}-deal-share", name=name, **figures)
    for seat, suit, _ in view.deal.marriages:
        yield say("married", name=names[seat], couple=couple_name(suit, look), points=MARRIAGE_POINTS)


def _present(view: View, names: Sequence[str], look: Look) -> Iterator[str]:
    deal, say = view.deal, look.say
    for seat, name in enumerate(names):
        if seat != view.seat and (shown := view.known(seat)):
            yield say("known-cards", name=name, cards=", ".join(card_name(card, look) for card in shown))
    if view.signals:
        yield say("partner-signals", signals=signals_in_words(view.signals, say))
    if deal.table:
        yield say("on-the-table", cards=_plays(deal.plays, names, look), points=deal.at_stake)
    if view.hand:
        yield say("your-hand")
    for letter, card in zip(SLOT_LETTERS, view.hand, strict=False):
        if card:
            key = "slot-barred" if view.duty and str(card) not in view.legal else "slot"
            yield say(key, letter=letter, card=card_name(card, look), points=card.points)
    if view.duty:
        yield say(f"duty-{view.duty}")
    elif not deal.stock_size:
        yield say(f"{view.game}-stock-empty")
    if view.to_play:
        yield bold(say("your-answer" if deal.table else "your-lead"))
    else:
        yield bold(say("their-answer" if deal.table else "their-lead", name=names[deal.turn]))


def _plays(plays: Sequence[Play], names: Sequence[str], look: Look) -> str:
    return "; ".join(f"{names[seat]}, {card_name(card, look)}" for seat, card in plays)

"""All that a Scopa picture shows, in words: the table in text mode, and the picture's alt text."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.common.marks import SEAT_MARKS
from bot.common.names import side_name
from bot.common.screen import Look, bold, dotted, lines
from bot.games.italian.cards import SLOT_LETTERS, Namer, card_sign, rank_and_suit, suit_name
from bot.games.scopa.count import LINES, earned
from bot.games.scopa.names import added_up, holds_last_of_three, in_values
from bot.games.scopa.panels import STANDINGS
from bot.games.scopa.scene import Scene
from engine.cards import Card, Suit
from engine.scopa.cards import PRIMIERA
from engine.scopa.deal import Deal, Turn
from engine.scopa.tally import Tally, best_of_each_suit
from engine.seats import SIDES
from storage.models.match import Match

# Alt text ends at 1,024 characters, and also holds a title, a hint or the result, and the deck hash.
ALT_ROOM = 700
SHORT_NAME = 8
NO_BREAK = "\N{NO-BREAK SPACE}"


class Detail(NamedTuple):
    """How much the text says of a table, and how it names each group of cards."""

    past: Namer
    table: Namer
    hand: Namer
    is_terse: bool = False  # Facts share lines, and a capture is given by its values.
    has_standings: bool = True
    has_past: bool = True


def tellings(scene: Scene, look: Look) -> Iterator[list[str | None]]:
    for detail in _ever_shorter(look):
        said = scene.cue.text if scene.cue.move or not scene.choice else ""
        prompt = None if scene.over else bold(scene.prompt)
        scores = dotted(*(_score(scene, side, scene.side_name(side)) for side in range(SIDES)))
        yield [scores, *_facts(scene, look, detail), said or prompt]


def described(scene: Scene, match: Match, look: Look) -> str:
    names = (side_name(match, side, look.say, width=SHORT_NAME) for side in range(SIDES))
    scores = dotted(*(_score(scene, side, f"{scene.marks(side)} {name}") for side, name in enumerate(names)))
    for detail in _ever_shorter(look):
        words = lines(scores, *_facts(scene, look, detail), None if scene.over else bold(scene.prompt))
        if len(words) <= ALT_ROOM or not look.pictures:
            break
    return words


def _ever_shorter(look: Look) -> list[Detail]:
    """Past turns are cut first. The hand, which a screen reader needs most, keeps its names longest."""
    named, sign = partial(rank_and_suit, look=look), card_sign
    return [
        Detail(named, named, named),
        Detail(sign, named, named),
        Detail(sign, sign, named),
        Detail(sign, sign, sign),
        Detail(sign, sign, sign, is_terse=True),
        Detail(sign, sign, sign, is_terse=True, has_standings=False),
        Detail(sign, sign, sign, is_terse=True, has_standings=False, has_past=False),
    ]


def _score(scene: Scene, side: int, name: str) -> str:
    return f"{name} {bold(str(scene.view.scores[side]))}/{scene.view.target}"


def _facts(scene: Scene, look: Look, detail: Detail) -> Iterator[str | None]:
    deal, say = scene.deal, scene.say
    told = scene.recent if detail.has_past else ()
    past = [_turn(scene, turn, detail) for turn in told]
    if detail.is_terse:
        past = [dotted(*past)]
    if scene.counted:
        yield from (*past, scene.news if detail.has_standings else None, *_count(scene, deal, look, detail))
        return
    if detail.has_standings:
        stock = say("stock", cards=deal.stock_size) if deal.opening else None
        dealer = say("scopa-dealer", mark=SEAT_MARKS[deal.dealer])
        yield None if detail.is_terse else dotted(say("deal-number", number=deal.number), stock, dealer)
        tally = deal.tally
        yield dotted(*(_standing(scene, tally, name) for name in STANDINGS if any(getattr(tally, name))))
    if any(turn not in told for turn in scene.fresh_scope):
        yield scene.news
    yield from past
    cards = ", ".join(map(detail.table, deal.table))
    yield say("scopa-on-the-table", cards=cards) if cards else say("scopa-table-empty")
    if scene.over:
        return
    if choice := scene.choice:
        yield say("scopa-choice-of", card=detail.hand(choice.card))
        options = [
            f"{bold(key)}{NO_BREAK}{added_up(move.taken, detail.hand)}" for key, move in choice.page.items()
        ]
        yield from [dotted(*options)] if detail.is_terse else options
    elif held := [
        _held(scene, *slot, detail) for slot in zip(SLOT_LETTERS, scene.slots, strict=False) if slot[1]
    ]:
        if detail.is_terse or scene.hand_is_tucked:
            yield f"{say('your-hand')} {', '.join(held)}"
        else:
            yield from (say("your-hand"), *held)


def _standing(scene: Scene, tally: Tally, name: str) -> str:
    counts, title = getattr(tally, name), scene.say(f"scopa-{name}")
    if name != "settebello":
        return f"{title}{NO_BREAK}{counts[0]}–{counts[1]}"
    return f"{title}{NO_BREAK}{SEAT_MARKS[counts.index(1)]}"


def _turn(scene: Scene, turn: Turn, detail: Detail) -> str:
    say, (card, taken) = scene.say, turn.move
    who = f"{SEAT_MARKS[turn.seat]}{NO_BREAK}{detail.past(card)}"
    if not taken:
        return who if detail.is_terse else say("scopa-turn-laid", card=who)
    if detail.is_terse:
        told = f"{who}»{''.join(map(detail.past, taken))}"
    else:
        told = say("scopa-takes", card=who, taken=added_up(taken, detail.past))
    return f"{told} {bold(say('scopa-sweep'))}" if turn.scopa else told


def _held(scene: Scene, letter: str, card: Card | None, detail: Detail) -> str:
    assert card is not None
    say, moves = scene.say, scene.options.get(card)
    name = detail.hand(card)
    slot = name if holds_last_of_three(scene.view) else f"{bold(letter)}{NO_BREAK}{name}"
    if not moves or not moves[0].taken:
        return slot
    if scene.sweeps(moves[0]):
        return f"{slot}{NO_BREAK}{bold(say('scopa-sweep'))}"
    if detail.is_terse:
        return f"{slot}»{in_values(moves)}"
    taken = say("scopa-ways", ways=len(moves)) if len(moves) > 1 else added_up(moves[0].taken, detail.table)
    return say("scopa-takes", card=slot, taken=taken)


def _count(scene: Scene, deal: Deal, look: Look, detail: Detail) -> Iterator[str]:
    say, tally = scene.say, deal.tally

    def line(name: str) -> str:
        gains = (f"{SEAT_MARKS[side]}+{won}" for side in range(SIDES) if (won := earned(tally, name, side)))
        figures = say(f"scopa-{name}") if name == "settebello" else _standing(scene, tally, name)
        return NO_BREAK.join([figures, *gains])

    total = dotted(*(f"{scene.marks(side)} +{points}" for side, points in enumerate(tally.points)))
    yield bold(f"{say('deal-ended', number=deal.number)}: {total}")
    *others, primiera = map(line, LINES)
    yield from (dotted(*others[:2]), dotted(*others[2:]), f"{primiera} ({say('scopa-best-in-brief')})")
    for side in range(SIDES):
        best = best_of_each_suit(deal.pile(side))
        terms = (
            f"{detail.hand(best[suit])}{NO_BREAK}{PRIMIERA[best[suit].rank]}"
            if suit in best
            else say("scopa-lacks", suit=suit_name(suit, look))
            for suit in Suit
        )
        yield f"{SEAT_MARKS[side]} {' + '.join(terms)}"

"""A trick game's table in text mode, told in ever fewer words until it fits."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.art.emoji import EMPTY, name_of
from bot.common.marks import SEAT_MARKS
from bot.common.screen import Look, bold, dotted
from bot.games.italian.cards import SLOT_LETTERS, Namer, card_sign, rank_and_suit
from bot.games.tricks.cards import briscola_line, card_name
from bot.games.tricks.scene import Scene
from bot.signals.screens import signals_in_words
from engine.seats import SIDES
from engine.tricks.deal import MARRIAGE_POINTS, Play


def tellings(scene: Scene, look: Look) -> Iterator[list[str | None]]:
    """The last trick is cut first. The hand, which a screen reader needs most, keeps its names longest."""
    whole, named = partial(card_name, look=look), partial(rank_and_suit, look=look)
    ways: list[tuple[Namer | None, Namer, Namer, Namer]] = [
        (whole, whole, whole, whole),
        (named, named, named, named),
        (card_sign, named, named, named),
        (None, named, named, named),
        (None, card_sign, named, named),
        (None, card_sign, card_sign, named),
        (None, card_sign, card_sign, card_sign),
    ]
    for past, known, played, held in ways:
        yield [
            *_state(scene, look, played),
            past and _past(scene, past),
            *(() if scene.over else _others(scene, known)),
            _on_the_table(scene, look, played),
            None if scene.over else _hand(scene, held),
            _ribbon(scene),
        ]


def _state(scene: Scene, look: Look, name: Namer) -> Iterator[str]:
    deal, say = scene.view.deal, scene.say
    yield dotted(*(_score(scene, side) for side in range(SIDES)))
    yield dotted(
        say("deal-number", number=deal.number), scene.trick_count, say("stock", cards=deal.stock_size)
    )
    if deal.face_up and deal.stock_size:
        yield say("briscola", suit=name(deal.face_up))
    else:
        married = (f"💍 {SEAT_MARKS[one.seat]} +{MARRIAGE_POINTS}" for one in scene.fresh_marriages)
        yield dotted(briscola_line(deal.briscola, look), *married)


def _score(scene: Scene, side: int) -> str:
    view, deal = scene.view, scene.view.deal
    if deal.face_up:
        points = bold(str(deal.card_points(side)))
        return f"{scene.marks(side)} {points} (⭐ {view.scores[side]}/{view.target})"
    return f"{scene.side_name(side)} {bold(str(view.scores[side]))}/{view.target}"


def _past(scene: Scene, name: Namer) -> str | None:
    view, say = scene.view, scene.say
    if ended := view.deal_just_ended:
        shares = (f"{scene.marks(side)} {ended.points(side)}" for side in range(SIDES))
        return say("picture-deal-over", deal=ended.number, shares=dotted(*shares))
    if trick := view.last_trick:
        taken = f"{SEAT_MARKS[trick.winner]} +{trick.points}"
        return f"{say('picture-last-trick')}, {taken}: {_plays(trick.plays, name)}"
    return None


def _others(scene: Scene, known: Namer) -> Iterator[str]:
    view, deal, say = scene.view, scene.view.deal, scene.say
    if view.signals:
        yield say("partner-signals", signals=signals_in_words(view.signals, say))
    yield " ".join(
        say("known-cards", name=SEAT_MARKS[seat], cards=", ".join(map(known, view.known(seat))))
        for seat in range(deal.seats)
        if seat != view.seat and view.known(seat)
    )


def _on_the_table(scene: Scene, look: Look, name: Namer) -> str | None:
    """An emoji makes its line taller, so this line always has one, and no other has any."""
    deal = scene.view.deal
    emoji = "".join(look.emoji.get(key, "") for key in [*map(name_of, deal.table)] or [EMPTY])
    if not deal.table:
        return emoji and scene.say("nothing-on-the-table", sign=emoji)
    return scene.say("on-the-table", cards=f"{emoji} {_plays(deal.plays, name)}", points=deal.at_stake)


def _hand(scene: Scene, name: Namer) -> str | None:
    held = [
        f"{bold(slot)}\N{NO-BREAK SPACE}{name(card)}" + (f" +{card.points}" if card.points else "")
        for slot, card in zip(SLOT_LETTERS, scene.view.hand, strict=False)
        if card
    ]
    return f"{scene.say('your-hand')} {', '.join(held)}" if held else None


def _ribbon(scene: Scene) -> str:
    view = scene.view
    if scene.cue.text or scene.over or not view.to_play:
        return scene.cue.text
    if view.duty:
        return scene.say(f"duty-{view.duty}")
    return bold(scene.say("your-answer" if view.deal.table else "your-lead"))


def _plays(plays: Sequence[Play], name: Namer) -> str:
    return ", ".join(f"{SEAT_MARKS[seat]}\N{NO-BREAK SPACE}{name(card)}" for seat, card in plays)

"""The home screen, the challenge that is being set up, and the choice of pings."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial

from bot.challenges.actions import Accept
from bot.common.caller import Caller
from bot.common.fitting import NAME_WIDTHS, clipped, fits, in_rows, row_fits
from bot.common.games import HostedGame
from bot.common.names import seat_name, side_name, unformatted
from bot.common.screen import (
    Button,
    Caption,
    MemberPicker,
    Row,
    Screen,
    Tone,
    bold,
    dotted,
    heading,
    lines,
    small,
)
from bot.common.words import Words
from bot.home import actions
from bot.home.service import Overview
from bot.home.waiting import Errand
from bot.table.actions import OpenHand, StartGame
from bot.table.service import places
from bot.table.service.dealer import Terms
from storage.models.match import Match, Pace, Status
from storage.people import Notify

MOST_AT_HOME, MOST_LISTED = 2, 9  # Of each kind.

_LINK = re.compile(r"\[([^]]*)]\(https://[^)]*\)")


def home(
    waiting: Sequence[Errand], open_: Sequence[Errand], ways: Sequence[Row], say: Words, *, offers_pings: bool
) -> Screen:
    ping = [Button(say("button-ping-me"), actions.OpenPings())] if offers_pings else []
    if ping and open_:
        ping = [ping[0]._replace(label=say("button-ping-me-short"))]
    # If a line wraps, there is room for only one of each kind.
    most = MOST_AT_HOME if all(map(_is_one_line, waiting[:MOST_AT_HOME])) else 1
    waits, answers = _section(say("home-waiting"), waiting, most, [])
    offers, accepts = _section(say("home-open"), open_, most, ping)
    if ping and not open_:
        offers = small(say("home-none-open"))
    head = waits or heading(say("home-title"))
    return Screen(head, top=answers, body=offers, rows=[accepts, *ways], framed=False)


def everything(waiting: Sequence[Errand], open_: Sequence[Errand], say: Words) -> Screen:
    """A challenge has only its link here, since a second tap could land anywhere on the list."""
    rows: list[Row] = []
    for title, errands in ((say("home-waiting"), waiting), (say("home-open"), open_)):
        listed = [
            Errand(line) if button and isinstance(button.action, Accept) else Errand(line, button)
            for line, button in errands[:MOST_LISTED]
        ]
        text, buttons = _numbered(listed)
        rows += [Caption(lines(small(bold(title)), text)), *in_rows(buttons)] if listed else []
    body = "" if rows else say("home-none-open")
    return Screen(heading(say("home-title")), body=body, rows=rows, framed=False)


def waiting_match(match: Match, caller: Caller, say: Words) -> Errand:
    if match.status is Status.INVITED:
        return open_challenge(match, say)
    facing = match.other_side(match.seats[match.turn].side) or 0
    line = _linked(
        match, lambda width: dotted(say("home-turn"), side_name(match, facing, say, width=width)), say
    )
    hand = Button(say("button-play"), OpenHand(match=match.id), Tone.MAIN)
    return Errand(line, None if places.is_played_elsewhere(match, caller) else hand)


def open_challenge(match: Match, say: Words) -> Errand:
    terms = dotted(say("partners") if len(match.seats) > 2 else None, say(f"home-clock-{match.pace}"))
    line = _linked(match, lambda width: dotted(seat_name(match, 0, say, width=width), terms), say)
    return Errand(line, Button(say("button-accept"), Accept(match=match.id), Tone.GOOD))


def ways_in(
    games: Sequence[HostedGame], overview: Overview | None, others: Sequence[Button], say: Words
) -> list[Row]:
    """With no `overview`, there is nobody to challenge. The last row, under a second tap, starts no game."""
    alone = [Button(say(f"choice-{game.name}"), StartGame(game=game.name), Tone.MAIN) for game in games]
    starts = [*alone, *(button for button in others if button.tone is Tone.MAIN)]
    pages = (button for button in others if button not in starts)
    rows: list[Row] = [Caption(small(say("home-computer"))), *in_rows(starts)] if games else []
    return [*rows, _challenges(overview, say) if overview else [], *in_rows(pages)]


def set_up(games: Sequence[HostedGame], terms: Terms, chosen: actions.Choices, say: Words) -> Screen:
    game, now = terms.game, vars(chosen)

    def option(label: str, is_chosen: bool, **change: object) -> Button:
        action = actions.Choose(**now | ({} if is_chosen else change))
        return Button(label, action, Tone.MAIN if is_chosen else Tone.PLAIN)

    def seated(of: HostedGame, seats: int) -> dict[str, int]:
        seats = seats if seats in [form.seats for form in of.forms] else of.forms[0].seats
        return {"seats": seats, "partner": chosen.partner if seats > 2 else 0}

    seats, targets = terms.form.seats, game.lengths.targets if game.lengths else {}
    rows: list[Row] = [
        *in_rows(
            option(say(f"choice-{one.name}"), one is game, game=one.name, length=0, **seated(one, seats))
            for one in games
        ),
        [
            option(say("button-seats", number=form.seats), form.seats == seats, **seated(game, form.seats))
            for form in game.forms
        ],
        [option(str(value), target == terms.target, length=target) for value, target in targets.items()],
        [option(say(f"home-clock-{pace}"), pace is terms.pace, pace=pace) for pace in Pace],
        MemberPicker(say("pick-opponent"), actions.PickOpponent(**now), chosen.opponent),
    ]
    if seats > 2:
        rows.append(MemberPicker(say("pick-partner"), actions.PickPartner(**now), chosen.partner))
    length = say(f"length-{game.name}", length=game.lengths.value_of(terms.target) if game.lengths else None)
    whom = f"<@{chosen.opponent}>" if chosen.opponent else say("set-up-anyone")
    partner = say("set-up-partner", name=f"<@{chosen.partner}>") if chosen.partner else None
    summary = lines(small(say("set-up", name=whom, length=length)), small(partner))
    send = Button(say("button-send-challenge"), actions.Send(**now), Tone.GOOD)
    return Screen(summary, top=[send], rows=rows, framed=False)


def pings(games: Sequence[HostedGame], wanted: Collection[str], notify: Notify, say: Words) -> Screen:
    def switch(game: str) -> Button:
        is_on, name = game in wanted, say(f"choice-{game}")
        label = say("button-pings-on" if is_on else "button-pings-off", game=name)
        return Button(label, actions.SetPings(game=game, on=not is_on), Tone.GOOD if is_on else Tone.PLAIN)

    return Screen(
        heading(say("button-ping-me")),
        body=lines(say("pings-about"), say("pings-muted") if notify is Notify.OFF else None),
        rows=[[switch(game.name)] for game in games],
    )


def _challenges(overview: Overview, say: Words) -> list[Button]:
    row = [Button(say("button-set-up"), actions.SetUp())]
    if (usual := overview.usual) is None:
        return row
    key = "usual-against" if usual.opponent else "usual-with" if usual.partner else "usual-open"
    label = partial(say, key, game=say(f"choice-{usual.game}"))
    for width in NAME_WIDTHS:
        name = unformatted(clipped(overview.usual_guest or "", width), say)
        again = Button(label(name=name), actions.Send(**vars(usual)), Tone.GOOD)
        if row_fits([*row, again]):
            break
    return [*row, again]


def _section(
    title: str, errands: Sequence[Errand], most: int, beside: list[Button]
) -> tuple[str, list[Button]]:
    """Lists as many errands as have room for their buttons in one row, with a button for the rest."""
    if not errands:
        return "", beside
    for count in range(min(len(errands), most), 0, -1):
        text, buttons = _numbered(errands[:count])
        more = [Button(f"+{len(errands) - count}", actions.ListAll())] if errands[count:] else []
        if row_fits(row := [*buttons, *more, *beside]):
            break
    return lines(small(bold(title)), text), row


def _is_one_line(errand: Errand) -> bool:
    return fits(dotted("1", _LINK.sub(r"\1", errand.line)))


def _numbered(errands: Sequence[Errand]) -> tuple[str, list[Button]]:
    marks = [f"{number} " if len(errands) > 1 else "" for number in range(1, len(errands) + 1)]
    marked = list(zip(marks, errands, strict=True))
    text = lines(*(small(dotted(mark.strip(), errand.line)) for mark, errand in marked))
    return text, [one._replace(label=mark + one.label) for mark, errand in marked if (one := errand.button)]


def _linked(match: Match, rest: Callable[[float], str], say: Words) -> str:
    """The game's name links to its table. `rest` is given the room for each name."""
    game = say(f"choice-{match.game}")
    *widths, _ = NAME_WIDTHS
    width = next((one for one in widths if fits(dotted("1", game, rest(one)))), widths[-1])
    return dotted(f"[{game}]({match.link})", rest(width))

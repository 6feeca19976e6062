"""Past games: the list, one game move by move, and its record as a file."""

import json

from bot.common.fitting import in_one_message
from bot.common.screen import (
    Button,
    Download,
    Look,
    Menu,
    Option,
    Screen,
    bold,
    dotted,
    heading,
    lines,
    pager,
    picture,
    relative,
    small,
)
from bot.common.words import Words
from bot.history import actions
from bot.history.service import PAGE_SIZE, PastGame
from bot.table.screens import captions
from bot.table.screens.addons import Additions
from bot.table.screens.cue import NO_CUE, Cue, Focus
from bot.table.screens.endings import ending, scoreline, title
from bot.table.screens.registration import registration_of
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from engine.record import Record
from storage.models.match import Ending, Match, Seat, SeatState, Status


def past_games(games: list[PastGame], page: int, has_more: bool, say: Words) -> Screen:
    head = heading(say("history-title"))
    turning = pager(say, lambda number: actions.HistoryPage(page=number), page, has_more)
    if not games:
        return Screen(head, body=say("history-empty"), rows=[turning])
    numbered = list(enumerate(games, page * PAGE_SIZE + 1))
    options = [
        Option(
            f"{number}. {title(game.match, say)}",
            _score(game.match, say, markdown=False),
            actions.Step(match=game.match.id, moves=0),
        )
        for number, game in numbered
        if not game.secret_until
    ]
    body = in_one_message(
        lambda width: lines(*(_entry(number, game, say, width) for number, game in numbered))
    )
    return Screen(head, body=body, rows=[Menu(say("history-pick"), options) if options else [], turning])


def step(sight: Sight, added: Additions, moves: int, look: Look, *, pausing: bool = False) -> Screen:
    """`sight` holds the view after that many moves. A pause between deals is a step of its own."""
    match, say, game = sight.match, look.say, registration_of(sight.game)
    as_it_stood = sight._replace(match=match._replace(winner=None, ending=None))
    position = game.position(as_it_stood, game.look(look), NO_CUE)
    has_pause = position.onward is not None
    is_paused, follows_pause = has_pause and pausing, has_pause and not pausing
    at_end = moves == match.move_count and not is_paused
    if at_end or follows_pause:
        gone_on = Cue(focus=Focus(deal=position.deal + 1))
        position = game.position(sight if at_end else as_it_stood, game.look(look), gone_on)
    drawn = picture(look, position.draw, position.described) if position.draw else None

    def jump(key: str, to: int, enabled: bool, pausing: bool = False) -> Button:
        leads_to = actions.Step(match=match.id, moves=min(max(to, 0), match.move_count), pausing=pausing)
        return Button(say(f"button-{key}"), leads_to, enabled=enabled)

    stepping = [
        jump("first", 0, moves > 0),
        jump("previous", moves if follows_pause else moves - 1, moves > 0, pausing=follows_pause),
        jump("next", moves if is_paused else moves + 1, not at_end, pausing=not is_paused),
        jump("ahead", moves + 10, not at_end),
        jump("last", match.move_count, not at_end),
    ]
    players_own = [*added.in_history, Button(say("button-record"), actions.GetRecord(match=match.id))]
    extras = [
        *([] if sight.seat is None else players_own),
        Button(say("button-history"), actions.HistoryPage(page=0)),
    ]
    return Screen(
        head=lines(heading(title(match, say)), small(captions.seating(match, say)) if drawn else None),
        picture=drawn,
        body=lines(None if drawn else position.described, ending(sight, added, say) if at_end else None),
        rows=[stepping, extras],
        footnote=small(
            dotted(say("move-of", move=moves, moves=match.move_count), say("match-id", id=match.id))
        ),
    )


def record_file(match: Match, record: Record, say: Words) -> Download:
    data = json.dumps(record.to_json() | _facts(match), ensure_ascii=False) + "\n"
    return Download(
        say("record-ready", deck_hash=match.deck_hash), f"{match.game}-{match.id}.json", data.encode()
    )


def _facts(match: Match) -> dict[str, object]:
    """What the moves alone do not tell: who played, and how the match ended."""
    if match.status is Status.CANCELLED:
        outcome = "cancelled"
    else:
        outcome = "scored" if match.is_solitaire else "drawn" if match.is_drawn else "won"
    return {
        "id": match.id,
        "date": match.day.isoformat(),
        "mode": match.mode,
        "players": [{"name": seat.name, "computer": seat.level, "side": seat.side} for seat in match.seats],
        "outcome": outcome,
        "winner": match.winner,
        "scores": match.scores,
        "ending": match.ending,
        "void": match.voided,
    }


def _entry(number: int, game: PastGame, say: Words, width: float | None) -> str:
    match = game.match
    marks = dotted(
        game.occasion,
        say("verdict-void") if match.voided else _verdict(match, game.seat, say),
        _early_ending(match, game.seat, say),
        None if game.is_ranked or match.voided else say("history-unranked"),
        relative(match.changed_at),
        say("history-opens", when=relative(game.secret_until)) if game.secret_until else None,
    )
    return lines(f"`{number}` {bold(title(match, say))} · {_score(match, say, width=width)}", small(marks))


def _score(match: Match, say: Words, *, markdown: bool = True, width: float | None = None) -> str:
    if match.is_solitaire:
        return say("points", points=match.scores[0])
    return scoreline(match, say, markdown=markdown, width=width)


def _verdict(match: Match, own: Seat, say: Words) -> str | None:
    if match.is_solitaire:
        return None
    if own.state is SeatState.ABSENT or match.winner not in (None, own.side):
        return say("verdict-lost")
    return say("verdict-drawn" if match.is_drawn else "verdict-won")


def _early_ending(match: Match, own: Seat, say: Words) -> str | None:
    if match.ending is Ending.RESIGNED and match.winner == own.side:
        return say("history-opponent-resigned")
    if match.ending is Ending.CLAIMED and mode_of(match).forfeits:
        return say("history-forfeited")
    return say(key) if say.has(key := f"history-{match.ending}") else None

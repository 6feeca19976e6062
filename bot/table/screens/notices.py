"""What is said about a match away from its table: pings, a line in the channel, a list to resume."""

from typing import NamedTuple

from bot.common.names import lineup, seat_name, side_name
from bot.common.screen import Button, Screen, Tone, bold, dotted, small
from bot.common.words import Words
from bot.table import actions
from bot.table.screens.controls import my_hand
from bot.table.screens.endings import drawn, title
from bot.table.service.matches import waits_for
from bot.table.service.modes import mode_of
from storage.models.match import Match, Status

LONGEST_THREAD_NAME = 100
LISTED_AS_BUTTONS = 10


class Ping(NamedTuple):
    text: str
    button: Button | None = None


def ping_text(key: str, match: Match, seat: int, say: Words, **more: str) -> str:
    """Every ping mentions its reader, names the game and links to the table."""
    mention, game = f"<@{match.seats[seat].user_id}>", say(f"choice-{match.game}")
    return say(key, mention=mention, game=game, link=match.link, **more)


def challenged(match: Match, seat: int, say: Words) -> Ping:
    # When a pair joins an open challenge, the ping names the partner who joined, and not the host.
    asker = next(iter(match.partners(seat)), None)
    is_partner = asker == 0 or (asker is not None and not match.follows)
    key, by = ("ping-partnered", asker or 0) if is_partner else ("ping-challenged", 0)
    return Ping(ping_text(key, match, seat, say, name=seat_name(match, by, say)))


def begun(match: Match, seat: int, say: Words) -> Ping:
    return Ping(ping_text("ping-begun", match, seat, say))


def replaced(match: Match, seat: int, say: Words) -> Ping:
    return Ping(ping_text("ping-replaced", match, seat, say))


def your_turn(match: Match, seat: int, say: Words) -> Ping:
    opponents = side_name(match, match.other_side(match.seats[seat].side) or 0, say)
    # With only tokens a ping may never be deleted, so it says what stays true.
    key = "ping-turn-came" if match.tokens_only else "ping-turn"
    return Ping(ping_text(key, match, seat, say, name=opponents), my_hand(match, say))


def reminder(match: Match, seat: int, say: Words) -> Ping:
    resume = Button(say("button-resume"), actions.Resume(match=match.id), Tone.MAIN)
    # With no time in it, since an outage may move the deadline.
    return Ping(ping_text("ping-reminder", match, seat, say), resume)


def partner_reminder(match: Match, seat: int, say: Words) -> Ping:
    mover = seat_name(match, match.turn, say)
    return Ping(ping_text("ping-partner-reminder", match, seat, say, name=mover), my_hand(match, say))


def retired(why: str, match: Match | None, say: Words) -> Screen:
    """In place of a table that is shown here no longer."""
    return Screen(small(dotted(say(f"retired-{why}"), match.link if match and match.table else None)))


def thread_name(match: Match, say: Words) -> str:
    return dotted(say(f"choice-{match.game}"), lineup(match, say, markdown=False))[:LONGEST_THREAD_NAME]


def summary(match: Match, say: Words) -> Screen:
    """One line, for the channel of a match that is played in a thread."""
    return Screen(
        dotted(
            bold(say(f"choice-{match.game}")),
            lineup(match, say),
            _verdict(match, say),
            f"<#{match.channel_id}>",
        )
    )


def others_waiting(matches: list[Match], reader_id: int, say: Words) -> Screen:
    def button(match: Match) -> Button:
        players = lineup(match, say, markdown=False) if mode_of(match).shared else None
        tone = Tone.MAIN if waits_for(match, reader_id) else Tone.PLAIN
        return Button(dotted(title(match, say), players), actions.Resume(match=match.id), tone)

    return Screen(
        say("also-unfinished", games=len(matches)),
        rows=[[button(one)] for one in matches[:LISTED_AS_BUTTONS]],
    )


def _verdict(match: Match, say: Words) -> str | None:
    if match.status is Status.OPEN:
        return None
    if match.voided or match.status is not Status.FINISHED:
        return say("verdict-void" if match.voided else "verdict-ended")
    if match.winner is None:
        return drawn(match, say)
    score = "–".join(map(str, match.scores))
    return say("summary-won", name=side_name(match, match.winner, say), score=score)

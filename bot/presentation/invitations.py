"""A challenge, before it becomes a table."""

from bot.presentation import actions
from bot.presentation.endings import title
from bot.presentation.names import seat_name
from bot.presentation.screen import Button, Look, Screen, Tone, heading, lines, relative, small
from bot.services.table import is_ranked
from storage.match import Match


def invitation(match: Match, look: Look) -> Screen:
    say, head = look.say, heading(title(match, look.say))
    is_open = match.seats[1].user_id is None
    names = {"challenger": seat_name(match, 0, say), "opponent": seat_name(match, 1, say)}
    if match.deadline is None:
        return Screen(head, body=say(f"invitation-{match.ending}", **names))
    accept = Button(say("button-accept"), actions.Accept(match=match.id), Tone.GOOD)
    decline = Button(say("button-decline"), actions.Decline(match=match.id))
    withdraw = Button(say("button-withdraw"), actions.Withdraw(match=match.id))
    rules = Button(say("button-rules"), actions.OpenRules(game=match.game))
    body = lines(
        say("invitation-open" if is_open else "invitation", target=match.target, **names),
        None if is_ranked(match) else small(say("unranked-target")),
        small(say("invitation-lapses", when=relative(match.deadline))),
    )
    return Screen(head, body=body, rows=[[accept, *([] if is_open else [decline]), withdraw, rules]])

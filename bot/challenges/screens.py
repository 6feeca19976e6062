"""A challenge, before it becomes a table."""

from bot.challenges import actions
from bot.common.fitting import clipped
from bot.common.names import seat_name, unformatted
from bot.common.screen import Button, Look, Screen, Tone, bold, dotted, heading, lines, relative, small
from bot.common.words import Words
from bot.table.actions import StartGame
from bot.table.screens import controls
from bot.table.screens.addons import Additions, Addon
from bot.table.screens.endings import title, why_unranked
from bot.table.screens.next_steps import has_rematch, is_first_game
from bot.table.screens.notices import Ping, ping_text
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from storage.models.match import Ending, Match, Pace, SeatState, Status
from storage.servers import DIRECT_MESSAGES

# Both sides' buttons must share one row of a phone, which leaves no room for a frame.
JOIN_NAME_WIDTH = 6


class ChallengesAddon(Addon):
    def before_start(self, sight: Sight, look: Look, note: str | None) -> Screen:
        return _invitation(sight, look, note)

    def add_to(self, added: Additions, sight: Sight, say: Words) -> Additions:
        match = sight.match
        if match.status is Status.OPEN:
            return added
        if mode_of(match).shared:
            again = Button(say("button-rematch"), actions.ChallengeAgain(match=match.id), Tone.MAIN)
            return added._replace(offers=[again, *added.offers]) if has_rematch(match) else added
        is_alone = match.guild_id == DIRECT_MESSAGES and not match.tokens_only
        if not is_first_game(sight) or match.is_solitaire or is_alone:
            return added
        anybody = actions.OpenChallenge(game=match.game, seats=len(match.seats))
        return added._replace(offers=[*added.offers, Button(say("button-challenge"), anybody)])


def _invitation(sight: Sight, look: Look, note: str | None) -> Screen:
    match, say = sight.match, look.say
    head = heading(title(match, say))
    names = {"challenger": seat_name(match, 0, say), "opponent": seat_name(match, 1, say)}
    if match.deadline is None:
        offers = _after_lapsing(match, say) if match.ending is Ending.LAPSED else []
        return Screen(head, body=say(f"invitation-{match.ending}", **names), top=offers, framed=not offers)
    value = sight.game.lengths.value_of(match.target) if sight.game.lengths else None
    length = say(f"length-{match.game}", length=value)
    if len(match.seats) > 2:
        offer = lines(say("invitation-partners", length=length, **names), *_sides(match, say))
        top, row = [_join(match, side, say) for side in (0, 1)], _lobby(match, say)
    else:
        offer = say("invitation-open" if match.seats[1].is_free else "invitation", length=length, **names)
        top, row = [], _answers(match, say)
    body = lines(
        offer,
        None if match.ranked else small(why_unranked(match, say)),
        small(dotted(_clock(match, say), say("invitation-lapses", when=relative(match.deadline)))),
        note,
    )
    return Screen(head, body=body, rows=[row], top=top, framed=not top)


def met(standing: Match, say: Words) -> Screen:
    return Screen(say("challenge-met", name=seat_name(standing, 0, say), link=standing.link))


def joined(match: Match, seat: int, say: Words) -> Ping:
    return Ping(ping_text("ping-joined", match, seat, say))


def call_out(match: Match, user_ids: list[int], say: Words) -> tuple[str, Button]:
    mentions, game = " ".join(f"<@{user_id}>" for user_id in user_ids), say(f"choice-{match.game}")
    text = say("ping-call-out", mentions=mentions, name=seat_name(match, 0, say), game=game, link=match.link)
    return text, Button(say("button-stop-pings"), actions.StopPings(game=match.game, server=match.guild_id))


def _after_lapsing(match: Match, say: Words) -> list[Button]:
    return [
        Button(say("button-play-computer"), StartGame(game=match.game, seats=len(match.seats)), Tone.MAIN),
        Button(say("button-ask-again"), actions.AskAgain(match=match.id)),
    ]


def _clock(match: Match, say: Words) -> str:
    if match.pace is Pace.LIVE:
        return say("invitation-live", minutes=(match.turn_seconds or 0) // 60)
    return say(f"invitation-{match.pace}")


def _answers(match: Match, say: Words) -> list[Button]:
    decline = Button(say("button-decline"), actions.Decline(match=match.id))
    return [
        Button(say("button-accept"), actions.Accept(match=match.id), Tone.GOOD),
        *([] if match.seats[1].is_free else [decline]),
        Button(say("button-withdraw"), actions.Withdraw(match=match.id)),
        controls.rules(match, say),
    ]


def _sides(match: Match, say: Words) -> list[str]:
    def place(number: int) -> str:
        seat, name = match.seats[number], seat_name(match, number, say)
        if seat.is_free:
            return say("seat-free")
        return say("seat-kept", name=name) if seat.state is SeatState.KEPT else bold(name)

    return [f"• {' & '.join(map(place, match.side(side)))}" for side in (0, 1)]


def _join(match: Match, side: int, say: Words) -> Button:
    """It stays when its side is full, so that the other side's does not slide under the finger."""
    seated = [number for number in match.side(side) if number in match.players]
    name = seated and unformatted(clipped(match.seats[seated[0]].name or "", JOIN_NAME_WIDTH), say)
    label = say("button-join", name=name) if name else say("button-join-other")
    has_room = any(number not in seated and not match.seats[number].level for number in match.side(side))
    return Button(label, actions.Join(match=match.id, side=side), Tone.GOOD, has_room)


def _lobby(match: Match, say: Words) -> list[Button]:
    return [
        Button(say("button-start"), actions.Start(match=match.id), Tone.MAIN),
        Button(say("button-leave"), actions.Leave(match=match.id)),
        controls.rules(match, say),
    ]

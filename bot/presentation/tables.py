"""The table: a game's position, with what every game has around it."""

from bot.presentation import actions
from bot.presentation.endings import ending, title
from bot.presentation.faces import FACES
from bot.presentation.invitations import invitation
from bot.presentation.names import seat_name
from bot.presentation.screen import Button, Look, Screen, Tone, bold, dotted, heading, lines, relative, small
from bot.presentation.words import Words
from bot.services.table import Sight
from engine.games import GAMES
from storage.match import Ending, Match, Mode, Status

# For this many moves, a member's first table says what to do.
GUIDED_MOVES = 3
NEVER_BEGUN = (Ending.DECLINED, Ending.WITHDRAWN, Ending.LAPSED)


def table(sight: Sight, look: Look, *, note: str | None = None, hint: object = None) -> Screen:
    match, say = sight.match, look.say
    if match.status is Status.INVITED or match.ending in NEVER_BEGUN:
        return invitation(match, look)
    face = FACES[match.game]
    advice = face.advice(hint, sight, look) if hint else None
    position = face.position(sight, look, advice.move if advice else None)
    if match.status is Status.OPEN:
        news = lines(_guide(sight, say), position.prompt, advice.text if advice else None, _clock(match, say))
        rows = [*position.moves, _controls(sight, say)]
    else:
        news, rows = ending(sight, say), [_afterwards(match, say)]
    return Screen(
        head=lines(heading(title(match, say)), position.score, position.state, position.story),
        picture=position.picture,
        # Little stands between the cards and their buttons, so that a phone shows both at once.
        body=lines(news, small(note)),
        rows=rows,
        footnote=_footnote(match, look),
    )


def resigning(sight: Sight, look: Look) -> Screen:
    """The table, with the question in place of its buttons."""
    screen, match, say = table(sight, look), sight.match, look.say
    if match.status is not Status.OPEN:
        return screen
    question = say("resign-match" if GAMES[match.game].seats > 1 else "resign-solitaire")
    answers = [
        Button(say("button-confirm-resign"), actions.Resign(match=match.id), Tone.GRAVE),
        Button(say("button-keep-playing"), actions.Show(match=match.id), Tone.MAIN),
    ]
    return screen._replace(body=lines(screen.body, bold(question)), rows=[answers])


def turn_call(match: Match, say: Words) -> tuple[str, Button]:
    """The one message that mentions anybody."""
    mention = f"<@{match.seats[match.turn].user_id}>"
    text = say("your-turn", mention=mention, name=seat_name(match, 1 - match.turn, say))
    return text, _my_hand(match, say)


def others_waiting(matches: list[Match], say: Words) -> Screen:
    def label(match: Match) -> str:
        players = [seat_name(match, seat, say, markdown=False) for seat in (0, 1)]
        return " – ".join(players) if match.mode is Mode.DUEL else title(match, say)

    return Screen(
        say("also-unfinished", games=len(matches)),
        rows=[[Button(label(match), actions.Resume(match=match.id))] for match in matches[:5]],
    )


def _guide(sight: Sight, say: Words) -> str | None:
    match = sight.match
    if not match.newcomer or match.move_count >= GUIDED_MOVES:
        return None
    return say("guide-duel" if sight.seat is None else f"guide-{match.game}")


def _clock(match: Match, say: Words) -> str | None:
    if match.claimable_at:
        waiting = seat_name(match, 1 - match.turn, say)
        return small(say("claimable", name=waiting, when=relative(match.claimable_at)))
    if match.mode is Mode.DAILY and match.deadline:
        return small(say("daily-closes", when=relative(match.deadline)))
    return None


def _controls(sight: Sight, say: Words) -> list[Button]:
    match = sight.match
    rules = Button(say("button-rules"), actions.OpenRules(game=match.game))
    resign = Button(say("button-resign"), actions.AskToResign(match=match.id))
    claim = Button(say("button-claim"), actions.Claim(match=match.id))
    if sight.seat is None:
        return [_my_hand(match, say), claim, rules]
    if match.mode is Mode.PRACTICE:
        return [Button(say("button-hint"), actions.Hint(match=match.id)), rules, resign]
    if match.mode is Mode.DUEL and match.turn != sight.seat:
        return [Button(say("button-refresh"), actions.Show(match=match.id)), claim, rules, resign]
    return [rules, resign]


def _my_hand(match: Match, say: Words) -> Button:
    return Button(say("button-my-hand"), actions.OpenHand(match=match.id), Tone.MAIN)


def _afterwards(match: Match, say: Words) -> list[Button]:
    if match.mode is Mode.DAILY:
        again = Button(say("button-share"), actions.Share(match=match.id), Tone.MAIN)
    else:
        rematch = actions.ChallengeAgain if match.mode is Mode.DUEL else actions.Rematch
        again = Button(say("button-rematch"), rematch(match=match.id), Tone.MAIN)
    review = Button(say("button-review"), actions.Review(match=match.id))
    return [again, review, Button(say("button-rules"), actions.OpenRules(game=match.game))]


def _footnote(match: Match, look: Look) -> str:
    lacking = [look.say("lacking", permission=look.say(f"permission-{name}")) for name in look.lacking]
    identity = dotted(look.say("match-id", id=match.id), look.say("seal", seal=match.seal))
    return lines(*map(small, [*lacking, identity]))

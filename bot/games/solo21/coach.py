"""Solo21's hints and reviews, in words."""

from bot.coach.screens import mistake_buttons
from bot.common.screen import Look, Screen, heading, lines, small
from bot.table.screens.registration import Advice
from bot.table.service.table import Sight
from engine.coach.solo21 import Hint, Mistake, Review

MISTAKES_WITH_BUTTONS = 3


def advice(hint: Hint, sight: Sight, look: Look) -> Advice:
    odds = look.say("solo21-odds", reveal=hint.reveal, skip=hint.skip, bust=round(100 * hint.bust_chance))
    return Advice(hint.move, look.say(f"button-{hint.move}"), odds)


def report(found: Review, sight: Sight, look: Look) -> Screen:
    say = look.say
    head = heading(say("review-title", game=say("choice-solo21")))
    if not found.decisions:
        return Screen(head, body=say("review-nothing"))
    best, numbered = found.decisions - len(found.mistakes), list(enumerate(found.mistakes, 1))
    share = round(100 * best / found.decisions)
    body = lines(
        say("review-choices", best=best, decisions=found.decisions, share=share),
        say("review-expected", score=found.score, expected=found.expected),
        say("review-lost", points=found.lost_to_choices),
        say("review-abandoned", points=found.abandoned) if found.abandoned else None,
        say("review-lucky" if found.luck >= 0 else "review-unlucky", points=abs(found.luck)),
        say("review-deck", best=found.deck_best),
        *(_mistake(number, mistake, look) for number, mistake in numbered),
    )
    costliest = sorted(sorted(numbered, key=lambda pair: -pair[1].cost)[:MISTAKES_WITH_BUTTONS])
    rows = [
        mistake_buttons(number, sight.match.id, mistake.moves_before, say) for number, mistake in costliest
    ]
    return Screen(head, body=body, rows=rows, footnote=small(say("review-exact")))


def _mistake(number: int, mistake: Mistake, look: Look) -> str:
    view, hand = mistake.view, mistake.view.current
    assert hand is not None
    totals = {"own": hand.player_total, "opposing": hand.opponent_total}
    return look.say(
        "solo21-mistake",
        number=number,
        hand=view.hand_number,
        played=mistake.played,
        cost=mistake.cost,
        **totals,
    )

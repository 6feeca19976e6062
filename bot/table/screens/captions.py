"""The lines of small print round a table's picture. Each is cut to a phone's width, so that none wraps."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from bot.common.fitting import NAME_WIDTHS, first_that_fits, fits, with_names_clipped
from bot.common.marks import SEAT_MARKS
from bot.common.names import MARKS_ONLY, member_name, seat_name
from bot.common.screen import Look, bold, dotted, relative
from bot.common.words import Words
from bot.table.screens import controls
from bot.table.screens.addons import Additions
from bot.table.screens.endings import cut_short, title, verdict
from bot.table.service.table import Sight
from storage.models.match import Match, Status


def two_lines(sight: Sight, added: Additions, say: Words) -> list[str]:
    """The title and who sits where; or a line for each side, if their names or ratings need the room."""
    match = sight.match
    names = (title(match, say), say(f"choice-{match.game}"))
    heading = first_that_fits(dotted(bold(name), unranked(match, say)) for name in names)
    if match.is_solitaire:
        return [heading, with_names_clipped(partial(seating, match, say))]
    if not added.ratings and fits(everybody := seating(match, say)):
        return [heading, everybody]
    return [first_that_fits(_side(sight, added, side, say)) for side in range(len(match.scores))]


def one_line(sight: Sight, added: Additions, say: Words) -> str:
    """For a table that has room for no more: what is played and by whom, and at the end who won."""
    match = sight.match
    if match.status is not Status.OPEN:
        return status(sight, added, say)
    player = partial(seat_name, match, next(iter(match.players), 0), say)
    level = say(f"choice-{match.level}") if match.level else None
    whole = dotted(bold(title(match, say)), unranked(match, say), player())
    game = dotted(bold(say(f"choice-{match.game}")), unranked(match, say), level)
    return whole if fits(whole) else with_names_clipped(lambda width: dotted(game, player(width=width)))


def unranked(match: Match, say: Words) -> str | None:
    """Only while the match is open, since its ending explains why it was unranked."""
    return say("unranked") if match.status is Status.OPEN and not match.ranked else None


def status(sight: Sight, added: Additions, say: Words) -> str:
    """Whose turn it is and until when, or how the match ended."""
    match = sight.match
    if match.status is not Status.OPEN:
        whole = " ".join(filter(None, [bold(verdict(match, say)), cut_short(match, say)]))
        return whole if fits(whole) else with_names_clipped(lambda width: bold(verdict(match, say, width)))
    clock = controls.clock(sight, added, say)
    # A table with a hand has no room for the "as of" line of `limits`, so its age is said here.
    has_age = match.tokens_only and sight.seat is not None
    age = say("as-of-short", when=relative(match.changed_at)) if has_age else None
    if sight.seat == match.turn:
        own = dotted(bold(say("own-turn")), clock, added.progress)
        return dotted(own, age) if age and fits(dotted(own, age)) else own
    return with_names_clipped(
        lambda width: dotted(
            say("turn-of", name=seat_name(match, match.turn, say, width=width)), age or clock
        )
    )


def limits(sight: Sight, look: Look) -> list[str]:
    """What the bot can't do for this table. With only tokens, it may be unable to show the next move."""
    match, say = sight.match, look.say
    key = "lacking-in-chat" if match.tokens_only else "lacking"
    lacking = [say(key, permission=say(f"permission-{name}")) for name in look.lacking]
    if not match.tokens_only or sight.seat is not None:
        return lacking
    when = relative(match.changed_at)
    return [say("as-of" if match.status is Status.OPEN else "as-it-ended", when=when), *lacking]


def seating(match: Match, say: Words, width: float | None = None) -> str:
    if match.is_solitaire:
        return member_name(match, 0, say, width)
    seats = [seat for side in range(len(match.scores)) for seat in match.side(side)]
    unnamed = [seat for seat in seats if match.seats[seat].level and not match.seats[seat].user_id]
    computers = "".join(SEAT_MARKS[seat] for seat in unnamed)
    members = (_marked(match, seat, say, width) for seat in seats if seat not in unnamed)
    return dotted(*members, computers and f"{computers} {say('computer')}")


def _side(sight: Sight, added: Additions, side: int, say: Words) -> Iterator[str]:
    """Ever shorter ways to name a side's players, with what the match did to their ratings."""
    match, seats = sight.match, sight.match.side(side)
    changes = added.ratings
    # These lines replace the title, so the second says whether the match is unranked.
    stakes = unranked(match, say) if side else None

    def player(seat: int, width: float | None, brief: bool) -> str:
        if seat not in changes:
            return _marked(match, seat, say, width)
        name = f"{SEAT_MARKS[seat]} {member_name(match, seat, say, width)}"
        return changes[seat].brief(name) if brief else changes[seat].whole(name)

    whole = dotted(*(player(seat, None, False) for seat in seats), stakes)
    ranks = (changes[seat].rank for seat in seats if seat in changes)
    shorter = (
        dotted(*(player(seat, width, True) for seat in seats), stakes) for width in filter(None, NAME_WIDTHS)
    )
    return chain([dotted(whole, *ranks), whole], shorter)


def _marked(match: Match, seat: int, say: Words, width: float | None) -> str:
    name = seat_name(match, seat, say, width=width)
    if match.seats[seat].level and match.seats[seat].user_id and width != MARKS_ONLY:
        name = say("computer-for", name=member_name(match, seat, say, width))
    return f"{SEAT_MARKS[seat]} {name}"

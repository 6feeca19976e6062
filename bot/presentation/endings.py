"""What a match is called, and how it ended."""

from bot.presentation.names import seat_name
from bot.presentation.screen import bold, dotted, lines, small
from bot.presentation.words import Words
from bot.services.ratings import MATCHES_A_PAIR_A_DAY
from bot.services.table import Sight, is_ranked
from engine.games import GAMES
from storage.match import Ending, Match, Mode, Status
from storage.results import Result


def title(match: Match, say: Words) -> str:
    if match.mode is Mode.DAILY:
        return say("daily-title", day=match.day.isoformat())
    return dotted(
        say(f"choice-{match.game}"),
        say(f"choice-{match.level}") if match.level else None,
        say("practice") if match.mode is Mode.PRACTICE else None,
    )


def scoreline(match: Match, say: Words, *, markdown: bool = True) -> str:
    seats = range(GAMES[match.game].seats)
    return " – ".join(f"{seat_name(match, n, say, markdown=markdown)} {match.seats[n].score}" for n in seats)


def ending(sight: Sight, say: Words) -> str:
    match = sight.match
    if match.status is Status.CANCELLED:
        return bold(say("ended-by-admin"))
    cut_short = match.ending is not Ending.PLAYED_OUT
    if match.winner is None:
        verdict, quitter = say("final-score", points=match.seats[0].score), 0
    else:
        winner, quitter = match.winner, 1 - match.winner
        scores = {"won": match.seats[winner].score, "lost": match.seats[quitter].score}
        verdict = say("winner-early" if cut_short else "winner", name=seat_name(match, winner, say), **scores)
    cause = say(f"ending-{match.ending}", name=seat_name(match, quitter, say)) if cut_short else None
    return lines(bold(verdict), cause, _on_the_boards(sight, say))


def _on_the_boards(sight: Sight, say: Words) -> str:
    match = sight.match
    if match.voided:
        return small(say("match-void"))
    if not is_ranked(match):
        return small(say("unranked-practice" if match.mode is Mode.PRACTICE else "unranked-target"))
    if any(result.surplus for result in sight.results):
        return small(say("unranked-surplus", matches=MATCHES_A_PAIR_A_DAY))
    changes = [_change(result, seat_name(match, result.seat, say), say) for result in sight.results]
    unmoved = any(changes) and all(result.rating_before == result.rating_after for result in sight.results)
    return lines(*changes, small(say("rating-unmoved")) if unmoved else None)


def _change(result: Result, name: str, say: Words) -> str | None:
    before, after = result.rating_before, result.rating_after
    if before is None or after is None:
        return None
    rating = say("rating-change", name=name, before=before, after=after, change=f"{after - before:+}")
    if result.rank_after is None:
        return rating
    if result.rank_before in (None, result.rank_after):
        return dotted(rating, say("rank", rank=result.rank_after))
    return dotted(rating, say("rank-change", before=result.rank_before, after=result.rank_after))

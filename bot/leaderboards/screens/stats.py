"""One player's figures: every board in a few lines, and one of them with its chart and its rivals."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot import art
from bot.common.games import Games
from bot.common.names import plain
from bot.common.periods import ALL_TIME, season_period
from bot.common.screen import (
    Look,
    Menu,
    Option,
    Picture,
    Screen,
    bold,
    dotted,
    heading,
    lines,
    paragraphs,
    picture,
    small,
)
from bot.common.words import Words
from bot.leaderboards import actions
from bot.leaderboards.screens.boards import board_name, figure, provisional_note, record, won_and_lost
from bot.leaderboards.service.boards import Board, Career, boards_of
from bot.leaderboards.service.ratings import START
from storage.results import Rivalry
from storage.standings import Measure

RIVALS_SHOWN = 5


class StatsAddon:
    async def section(self, guild_id: int, user_id: int, say: Words) -> str:
        """What another feature says at the top of a member's page."""
        return ""


def stats(
    career: Career,
    more: Sequence[str],
    chosen: str | None,
    recounts: Mapping[str, int],
    reader_id: int,
    games: Games,
    look: Look,
) -> Screen:
    """Unless a board is `chosen`, the one in full is the rated board most played."""
    say, chart = look.say, None
    sections = list(more)
    played = [board for board in boards_of(games) if (board.key, ALL_TIME) in career.standings]
    rated = [board for board in played if career.ratings.get(board.key) and board.key not in recounts]
    rated.sort(key=lambda board: (board.key != chosen, -career.standings[board.key, ALL_TIME].played))
    for board in [*rated[:1], *(board for board in played if board not in rated[:1])]:
        name, rivals = bold(board_name(board, say)), _rivals(career, board, reader_id)
        if board.key in recounts:
            sections.append(lines(name, say("recount-progress", percent=recounts[board.key])))
        elif board in rated[:1]:
            chart, curve = _chart(career.ratings[board.key], board, look)
            against = _head_to_head(career, rivals, say)
            season = _standing(career, board, season_period(career.season), say)
            figures = _figures(career, board, say)
            sections.append(lines(name, season, figures, None if chart else curve, against))
        else:
            against = lines(*(small(say("against", rivalry=_rivalry(rival, say))) for rival in rivals[:1]))
            sections.append(lines(name, _figures(career, board, say), against))
    options = [
        Option(
            board_name(board, say),
            _standing(career, board, ALL_TIME, say),
            actions.StatsPage(member=career.person.id, board=board.key),
        )
        for board in rated[1:]
    ]
    return Screen(
        head=heading(say("stats-title", name=plain(career.person.name, say))),
        picture=chart,
        body=paragraphs(*sections) or say("no-games-yet"),
        rows=[Menu(say("stats-pick"), options)] if options else [],
        footnote=small(dotted(say("stats-note"), provisional_note(career.standings.values(), say))),
    )


def _chart(after_each: Sequence[int], board: Board, look: Look) -> tuple[Picture | None, str]:
    ratings, say = [START, *after_each], look.say
    figures = {"first": ratings[0], "last": ratings[-1], "low": min(ratings), "high": max(ratings)}
    # As text, because a rating takes no thousands separator.
    curve = say("rating-curve", matches=len(after_each), **{key: str(one) for key, one in figures.items()})
    name = board_name(board, say)
    return picture(look, partial(art.rating_chart, ratings, look.theme, say, name), f"{name}. {curve}"), curve


def _figures(career: Career, board: Board, say: Words) -> str:
    totals = record(career.standings[board.key, ALL_TIME], board, say)
    return lines(_standing(career, board, ALL_TIME, say), small(totals))


def _standing(career: Career, board: Board, period: str, say: Words) -> str:
    """The rating and rank in a period, after its name. Empty if there is neither."""
    standing, rank = career.standings.get((board.key, period)), career.ranks.get((board.key, period))
    is_rated = standing is not None and standing.rating is not None
    figures = dotted(
        say("rating", rating=figure(standing, Measure.RATING, say)) if standing and is_rated else None,
        say("rank", rank=rank) if rank else None,
    )
    name = say("choice-all") if period == ALL_TIME else say("season-number", season=career.season)
    return figures and f"{name}: {figures}"


def _rivals(career: Career, board: Board, reader_id: int) -> list[Rivalry]:
    """Whoever looks at another's page is most curious about their own matches with them."""
    rivals = [rival for rival in career.rivalries if rival.board == board.key]
    return sorted(rivals, key=lambda rival: rival.opponent_id != reader_id)[:RIVALS_SHOWN]


def _head_to_head(career: Career, rivals: Sequence[Rivalry], say: Words) -> str:
    title = small(say("head-to-head", name=plain(career.person.name, say)))
    return lines(title, *(_rivalry(rival, say) for rival in rivals))


def _rivalry(rival: Rivalry, say: Words) -> str:
    name = f"{say('computer')} ({say(f'choice-{rival.level}')})" if rival.level else plain(rival.name, say)
    return f"{name}: {won_and_lost(rival.wins, rival.draws, rival.losses, say)}"

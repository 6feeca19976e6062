"""The leaderboards, and the page of matches now running."""

from bot.presentation.actions import BoardPage
from bot.presentation.endings import scoreline
from bot.presentation.names import plain
from bot.presentation.screen import (
    Button,
    Row,
    Screen,
    Tone,
    bold,
    dotted,
    heading,
    lines,
    pager,
    relative,
    small,
)
from bot.presentation.words import Words
from bot.services.boards import Page, Period, Ranked, Sort, sorts_for
from bot.services.ratings import DAILY_BOARD, GAMES_FOR_AN_AVERAGE, PROVISIONAL_BELOW
from storage.match import Match
from storage.standings import Measure, Standing

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
RACE_LENGTH = 10


def board(asked: BoardPage, measure: Measure, page: Page, current_season: int, say: Words) -> Screen:
    asked = asked.model_copy(update={"page": page.number})
    listed = [line(ranked, measure, say) for ranked in page.lines] or [say("board-empty", game=asked.game)]
    own = lines(small(say("your-place")), line(page.own, measure, say)) if page.own else None
    turning = pager(say, lambda number: _with(asked, page=number), page.number, page.number + 1 < page.pages)
    if page.own_page not in (None, page.number):
        turning.append(Button(say("button-find-me"), _with(asked, page=page.own_page)))
    provisional = any(_is_provisional(ranked.standing) for ranked in [*page.lines, page.own] if ranked)
    notes = dotted(
        say("page-of", page=page.number + 1, pages=page.pages),
        say("players", players=page.players),
        say("provisional-note", matches=PROVISIONAL_BELOW) if provisional else None,
        say("average-note", games=GAMES_FOR_AN_AVERAGE) if measure is Measure.AVERAGE else None,
    )
    return Screen(
        head=heading(dotted(_title(asked, say), _period(asked, current_season, say))),
        body=lines(*listed) + "\n\n" + (own or small(say("not-on-board"))),
        rows=[turning, _sorts(asked, say), *_periods(asked, current_season, say)],
        footnote=small(notes),
    )


def live(asked: BoardPage, matches: list[Match], has_more: bool, say: Words) -> Screen:
    turning = pager(say, lambda number: _with(asked, page=number), asked.page, has_more)
    return Screen(
        head=heading(_title(asked, say)),
        body=lines(*[_race(match, say) for match in matches] or [say("live-empty")]),
        rows=[turning, _sorts(asked, say)],
    )


def line(ranked: Ranked, measure: Measure, say: Words) -> str:
    standing = ranked.standing
    score = say(f"measure-{measure}", value=standing.score(measure))
    mark = "?" if measure is Measure.RATING and _is_provisional(standing) else ""
    place = MEDALS.get(ranked.rank, "")
    headline = f"`#{ranked.rank}` {place}{bold(plain(ranked.name, say))} · {score}{mark}"
    return lines(headline, None if standing.board == DAILY_BOARD else small(record(standing, say)))


def record(standing: Standing, say: Words) -> str:
    feats = say("feats", board=standing.board, count=standing.feats)
    if standing.wins is None:
        average = say("measure-average", value=standing.points / standing.played)
        return dotted(say("games", games=standing.played), say("best", points=standing.best), average, feats)
    return dotted(
        say("won-lost", wins=standing.wins, losses=standing.losses),
        say("points", points=standing.points),
        feats,
        say("winning-streak" if standing.streak > 0 else "losing-streak", length=abs(standing.streak)),
        say("provisional") if _is_provisional(standing) else None,
    )


def _is_provisional(standing: Standing) -> bool:
    return standing.rating is not None and standing.played < PROVISIONAL_BELOW


def _race(match: Match, say: Words) -> str:
    target = match.target or 1
    done = min(RACE_LENGTH, RACE_LENGTH * max(seat.score for seat in match.seats) // target)
    progress = "▰" * done + "▱" * (RACE_LENGTH - done)
    where = dotted(say("first-to", target=target), f"<#{match.channel_id}>", relative(match.changed_at))
    return lines(bold(scoreline(match, say)), small(f"{progress} {where}"))


def _title(asked: BoardPage, say: Words) -> str:
    return dotted(say(f"choice-{asked.game}"), say(f"choice-{asked.sort}"))


def _period(asked: BoardPage, current_season: int, say: Words) -> str | None:
    if asked.sort is Sort.DAILY:
        return None
    if asked.period is Period.SEASON:
        return say("season-number", season=asked.season or current_season)
    return say(f"choice-{asked.period}")


def _sorts(asked: BoardPage, say: Words) -> list[Button]:
    return [
        _tab(say(f"choice-{sort}"), _with(asked, sort=sort, page=0), sort is asked.sort)
        for sort in sorts_for(asked.game)
    ]


def _periods(asked: BoardPage, current_season: int, say: Words) -> list[Row]:
    if asked.sort is Sort.DAILY:
        return []
    season = asked.season or current_season
    tabs = [
        _tab(
            say(f"choice-{period}"),
            _with(asked, period=period, season=0, page=0),
            period is asked.period and season == current_season,
        )
        for period in Period
    ]
    if asked.period is Period.SEASON and season > 1:
        earlier = _with(asked, season=season - 1, page=0)
        tabs.append(Button(say("season-number", season=season - 1), earlier))
    return [tabs]


def _tab(label: str, leads_to: BoardPage, selected: bool) -> Button:
    return Button(label, leads_to, Tone.MAIN if selected else Tone.PLAIN)


def _with(asked: BoardPage, **changes: object) -> BoardPage:
    return asked.model_copy(update=changes)

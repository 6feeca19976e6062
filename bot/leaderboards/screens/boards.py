"""The leaderboards, and the page of matches now running."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.common.caller import Caller
from bot.common.games import Games, HostedGame
from bot.common.names import plain, seat_name, side_name
from bot.common.screen import (
    Button,
    Menu,
    Option,
    Screen,
    Tone,
    bold,
    dotted,
    heading,
    lines,
    pager,
    paragraphs,
    relative,
    small,
)
from bot.common.words import Words
from bot.leaderboards.actions import BoardPage
from bot.leaderboards.service.boards import AddedSort, Board, LivePage, Page, Period, Ranked, Sort, Sorts
from bot.leaderboards.service.tally import GAMES_FOR_AN_AVERAGE
from engine.game import Game
from storage.models.match import Match
from storage.standings import Measure, Standing

MEDAL_EMOJI = {1: "🥇", 2: "🥈", 3: "🥉"}
OWN_MARK = "👈"
PROVISIONAL_BELOW = 10
PROGRESS_BAR_LENGTH = 10


class Listing(NamedTuple):
    body: str
    notes: str
    page: int
    has_more: bool


class CupsBoard(AddedSort):
    """For the feature that runs tournaments, which ranks their results itself."""

    def sort_for(self, game: HostedGame) -> Sort | None:
        return None if game.is_solitaire else Sort.CUPS

    async def listing(self, caller: Caller, form: Game, asked: BoardPage, say: Words) -> Listing:
        raise NotImplementedError


def cups(asked: BoardPage, listed: Listing, reader: Caller, games: Games, sorts: Sorts, say: Words) -> Screen:
    return Screen(
        head=board_title(asked, reader.server.season, games, say),
        body=listed.body,
        rows=[
            _pager(asked, listed.page, listed.has_more, say),
            _sorts(asked, sorts.of(games[asked.game]), say),
            _periods(asked, reader.server.season, say),
            _forms(asked, games, sorts, say),
        ],
        footnote=small(listed.notes),
    )


def board(
    asked: BoardPage, page: Page, reader: Caller, today: date | None, games: Games, sorts: Sorts, say: Words
) -> Screen:
    """`today` is given only for a daily deal's board, and is the day of the deal now being played."""
    asked, season = _with(asked, page=page.number), reader.server.season
    turning = _pager(asked, page.number, page.number + 1 < page.pages, say)
    if page.own_page not in (None, page.number):
        turning.append(Button(say("button-find-me"), _with(asked, page=page.own_page)))
    body, notes = listing(asked, page, games, say)
    own_place = _own_place(page, _board_of(asked, games), say)
    return Screen(
        head=board_title(asked, season, games, say),
        body=paragraphs(body, small(say("off-the-boards")) if reader.blocked else own_place),
        rows=[
            turning,
            _sorts(asked, sorts.of(games[asked.game]), say),
            _days(asked, today, say) if today else _periods(asked, season, say),
            _forms(asked, games, sorts, say),
        ],
        footnote=small(notes),
    )


def being_recounted(page: Screen, percent: int, say: Words) -> Screen:
    return page._replace(footnote=lines(page.footnote, small(say("recount-progress", percent=percent))))


def board_title(asked: BoardPage, current_season: int, games: Games, say: Words) -> str:
    return heading(dotted(_title(asked, games, say), _period(asked, current_season, say)))


def listing(asked: BoardPage, page: Page, games: Games, say: Words) -> tuple[str, str]:
    """A page's lines, and the notes that explain them."""
    shown, measure = _board_of(asked, games), page.measure
    listed = [_line(ranked, shown, measure, say, own=_is_own(ranked, page)) for ranked in page.lines]
    rows = [ranked.standing for ranked in [*page.lines, page.own] if ranked]
    notes = dotted(
        say("page-of", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
        say("players", players=page.players) if page.players else None,
        provisional_note(rows, say) if measure is Measure.RATING else None,
        next((say("medal-note", matches=row.played + row.missing) for row in rows if row.missing), None),
        say("average-note", games=GAMES_FOR_AN_AVERAGE) if measure is Measure.AVERAGE else None,
    )
    empty = say("board-was-empty") if asked.day or asked.season else _how_to_play(shown, say)
    return lines(*listed) or empty, notes


def live(asked: BoardPage, running: LivePage, games: Games, sorts: Sorts, say: Words) -> Screen:
    turning = _pager(asked, running.number, running.has_more, say)
    body = lines(
        *[_live_match(match, say) for match in running.matches] or [say("live-empty", game=asked.game)]
    )
    if running.invitations:
        invitations = (_invitation(match, games, say) for match in running.invitations)
        body += "\n\n" + lines(bold(say("live-invitations")), *invitations)
    return Screen(
        head=heading(_title(asked, games, say)),
        body=body,
        rows=[turning, _sorts(asked, sorts.of(games[asked.game]), say), _forms(asked, games, sorts, say)],
    )


def day_name(day: date, say: Words) -> str:
    """Not a timestamp, which would be another day for a reader in another zone."""
    return say("day-name", day=day.day, month=day.month, year=str(day.year))


def board_name(board: Board, say: Words) -> str:
    game = say(f"choice-{board.form.name}")
    return dotted(
        game, say("partners") if board.form.seats > 2 else None, say("choice-daily") if board.daily else None
    )


def _line(ranked: Ranked, board: Board, measure: Measure, say: Words, *, own: bool) -> str:
    standing = ranked.standing
    score = figure(standing, measure, say)
    name = bold(plain(ranked.name, say))
    parts = [
        f"`#{ranked.rank}`",
        MEDAL_EMOJI.get(ranked.medal or 0),
        dotted(name, score),
        OWN_MARK if own else None,
    ]
    missing = say("to-qualify", matches=standing.missing) if standing.missing else None
    details = None if board.daily else small(dotted(record(standing, board, say, without=measure), missing))
    return lines(" ".join(filter(None, parts)), details)


def record(standing: Standing, board: Board, say: Words, without: Measure | None = None) -> str:
    """A standing's figures, leaving out the one that is shown beside the name."""
    feats = say(f"feats-{board.form.name}", count=standing.feats) if standing.feats else None
    if standing.wins is None:
        average = say("measure-average", value=standing.points / standing.played)
        return dotted(
            say("games", games=standing.played),
            None if without is Measure.BEST else say("best", points=standing.best),
            None if without is Measure.AVERAGE else average,
            feats,
        )
    streak = say("winning-streak" if standing.streak > 0 else "losing-streak", length=abs(standing.streak))
    return dotted(
        won_and_lost(standing.wins, standing.draws, standing.losses, say),
        None if without is Measure.POINTS else say("points", points=standing.points),
        feats,
        streak if abs(standing.streak) > 1 else None,
    )


def won_and_lost(wins: int, draws: int, losses: int, say: Words) -> str:
    return say("won-drawn-lost" if draws else "won-lost", wins=wins, draws=draws, losses=losses)


def figure(standing: Standing, measure: Measure, say: Words) -> str:
    mark = "?" if measure is Measure.RATING and _is_provisional(standing) else ""
    return say(f"measure-{measure}", value=standing.score(measure)) + mark


def provisional_note(shown: Iterable[Standing], say: Words) -> str | None:
    return say("provisional-note", matches=PROVISIONAL_BELOW) if any(map(_is_provisional, shown)) else None


def _is_provisional(standing: Standing) -> bool:
    return standing.rating is not None and standing.played < PROVISIONAL_BELOW


def _is_own(ranked: Ranked, page: Page) -> bool:
    return page.own is not None and page.own.standing.user_id == ranked.standing.user_id


def _own_place(page: Page, board: Board, say: Words) -> str:
    """Where the reader stands, unless the page already shows it."""
    if page.own is None:
        return small(say("not-on-board")) if page.lines else ""
    if any(_is_own(ranked, page) for ranked in page.lines):
        return ""
    return lines(small(say("your-place")), _line(page.own, board, page.measure, say, own=True))


def _how_to_play(board: Board, say: Words) -> str:
    game = board.form.name
    if board.daily:
        return dotted(f"`/{game} daily`", say(f"command-{game}-daily"))
    return say("board-empty", game=game)


def _live_match(match: Match, say: Words) -> str:
    scores = [f"{side_name(match, side, say)} {bold(str(score))}" for side, score in enumerate(match.scores)]
    bar = None
    if match.target:
        done = min(PROGRESS_BAR_LENGTH, PROGRESS_BAR_LENGTH * max(match.scores) // match.target)
        bar = f"{'▰' * done}{'▱' * (PROGRESS_BAR_LENGTH - done)} {say('first-to', target=match.target)}"
    return lines(" – ".join(scores), small(dotted(bar, f"<#{match.channel_id}>", relative(match.changed_at))))


def _invitation(match: Match, games: Games, say: Words) -> str:
    game = board_name(Board(games[match.game].form_of(match)), say)
    free = say("live-seats", seats=sum(seat.is_free for seat in match.seats))
    clock = say(f"choice-clock-{match.pace}")
    return lines(dotted(seat_name(match, 0, say), game, match.link), small(dotted(free, clock)))


def _board_of(asked: BoardPage, games: Games) -> Board:
    return Board(games[asked.game].form(asked.seats), daily=asked.sort is Sort.DAILY)


def _title(asked: BoardPage, games: Games, say: Words) -> str:
    return dotted(board_name(Board(games[asked.game].form(asked.seats)), say), say(f"choice-{asked.sort}"))


def _period(asked: BoardPage, current_season: int, say: Words) -> str | None:
    if asked.sort is Sort.DAILY:
        return day_name(date.fromordinal(asked.day), say) if asked.day else None
    if asked.period is Period.SEASON:
        return say("season-number", season=asked.season or current_season)
    return say(f"choice-{asked.period}")


def _pager(asked: BoardPage, page: int, has_more: bool, say: Words) -> list[Button]:
    return pager(say, lambda number: _with(asked, page=number), page, has_more)


def _forms(asked: BoardPage, games: Games, sorts: Sorts, say: Words) -> Menu | list[Button]:
    """The other games' boards, in the same period and, where they have it, the same order."""
    options = []
    for form in games.forms:
        if form is not games[asked.game].form(asked.seats):
            offered = sorts.of(games[form.name])
            sort = asked.sort if asked.sort in offered else offered[0]
            leads_to = _with(asked, game=form.name, seats=form.seats, sort=sort, page=0, day=0)
            options.append(Option(board_name(Board(form), say), "", leads_to))
    return Menu(say("board-pick"), options) if options else []


def _sorts(asked: BoardPage, offered: list[Sort], say: Words) -> list[Button]:
    return [
        _tab(say(f"choice-{sort}"), _with(asked, sort=sort, page=0, day=0), sort is asked.sort)
        for sort in offered
    ]


def _periods(asked: BoardPage, current_season: int, say: Words) -> list[Button]:
    season = asked.season or current_season
    selected = asked.period if season == current_season else None
    tabs = [
        _tab(say(f"choice-{period}"), _with(asked, period=period, season=0, page=0), period is selected)
        for period in Period
    ]
    if asked.period is Period.SEASON and season > 1:
        earlier = _with(asked, season=season - 1, page=0)
        tabs.append(Button(say("season-number", season=season - 1), earlier))
    return tabs


def _days(asked: BoardPage, today: date, say: Words) -> list[Button]:
    now = today.toordinal()
    shown = asked.day or now
    earlier = say("button-yesterday" if shown == now else "button-day-before")
    return [
        Button(earlier, _with(asked, day=max(1, shown - 1), page=0)),
        _tab(say("button-today"), _with(asked, day=0, page=0), shown == now),
    ]


def _tab(label: str, leads_to: BoardPage, selected: bool) -> Button:
    return Button(label, leads_to, Tone.MAIN if selected else Tone.PLAIN)


def _with(asked: BoardPage, **changes: object) -> BoardPage:
    return asked.model_copy(update=changes)

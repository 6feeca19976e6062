"""Weeks, seasons and standing boards as they are posted. They give dates, since they are read later too."""

from collections.abc import Sequence

from bot.common.fitting import clipped, in_one_message
from bot.common.games import Games
from bot.common.names import plain
from bot.common.questions import question
from bot.common.screen import (
    Button,
    Screen,
    Tone,
    bold,
    channel_links,
    dotted,
    heading,
    lines,
    paragraphs,
    small,
)
from bot.common.words import Words
from bot.leaderboards import actions
from bot.leaderboards.screens.boards import MEDAL_EMOJI, board_name, board_title, day_name, listing
from bot.leaderboards.service.boards import MEDALS, Board, DailyBoards, Page, Sort, main_measure
from bot.leaderboards.service.podiums import Podium
from bot.leaderboards.service.seasons import Season
from bot.leaderboards.service.standing_boards import StandingBoard
from bot.leaderboards.service.weeks import WeekRecap
from bot.table.actions import StartGame
from engine.game import Game
from storage.highlights import Total
from storage.servers import Server
from storage.standings import Measure

PODIUMS_ROOM = 3000  # The rest of a message is for the other news.


def week(recap: WeekRecap, games: Games, say: Words) -> Screen:
    named, notes = {form.key: board_name(Board(form), say) for form in games.forms}, []
    if climb := recap.climb:
        climber = bold(plain(climb.name, say))
        notes.append(say("recap-climb", name=climber, gain=climb.amount, game=named[climb.board]))
    if upset := recap.upset:
        winner = f"{bold(plain(upset.winner, say))} ({upset.winners_rating})"
        loser = f"{bold(plain(upset.loser, say))} ({upset.losers_rating})"
        notes.append(say("recap-upset", winner=winner, loser=loser, game=named[upset.board]))
    dailies = (_daily_totals(form, totals, say) for form, totals in recap.dailies.items())
    # Only three lines each, to leave room for the rest of the week's news.
    shortened = [podium.cut_to(MEDALS) for podium in recap.podiums]
    return Screen(
        head=heading(say("recap-week", monday=day_name(recap.monday, say))),
        body=paragraphs(podiums(shortened, say), *dailies, lines(*notes)),
    )


def season(closed: Season, say: Words) -> Screen:
    return Screen(
        head=heading(say("season-over", season=closed.number)),
        body=podiums(closed.podiums, say),
        footnote=small(say("season-begins", season=closed.number, next=closed.number + 1)),
    )


def podiums(shown: Sequence[Podium], say: Words) -> str:
    def named(podium: Podium, width: float | None) -> str:
        name = dotted(bold(board_name(Board(podium.form), say)), say("players", players=podium.players))
        return lines(name, places_of(podium, say, width))

    return in_one_message(lambda width: paragraphs(*(named(podium, width) for podium in shown)), PODIUMS_ROOM)


def standing_board(
    board: StandingBoard, page: Page, server: Server, games: Games, dailies: Sequence[DailyBoards], say: Words
) -> Screen:
    game = games[board.game]
    asked = actions.BoardPage(
        game=board.game, sort=board.sort, period=board.period, season=0, page=0, seats=board.seats
    )
    body, notes = listing(asked, page, games, say)
    is_on = game.name not in server.games_off
    is_here = server.plays_in(board.channel_id, None)
    play = [daily.play_button(game.name, say) for daily in dailies if game.daily]
    if board.sort is not Sort.DAILY:
        start = StartGame(game=game.name, seats=board.seats)
        play.insert(0, Button(say("button-play-now"), start, Tone.GOOD))
    elsewhere = None if is_here else say("refusal-wrong-channel", channels=channel_links(server.channels[:3]))
    return Screen(
        head=board_title(asked, server.season, games, say),
        body=body,
        rows=[[*(play if is_on and is_here else []), Button(say("button-my-place"), asked)]],
        footnote=lines(small(dotted(notes, say("board-standing"))), small(elsewhere)),
    )


def places_of(podium: Podium, say: Words, width: float | None = None) -> str:
    measure = main_measure(podium.form)
    places = []
    for line in podium.lines:
        name = clipped(line.name, width) if line.name and width else line.name
        places.append(
            _place(line.rank, name, say(f"measure-{measure}", value=line.standing.score(measure)), say)
        )
    nobody = say("podium-unqualified" if measure is Measure.RATING else "podium-empty")
    return lines(*places, small(say("podium-more", more=podium.more)) if podium.more else None) or nobody


def _daily_totals(form: Game, totals: Sequence[Total], say: Words) -> str:
    amounts = [total.amount for total in totals]
    places = (
        _place(amounts.index(amount) + 1, name, say("measure-points", value=amount), say)
        for name, _, amount in totals
    )
    return lines(dotted(bold(board_name(Board(form, daily=True), say)), say("recap-daily-total")), *places)


def _place(rank: int, name: str | None, score: str, say: Words) -> str:
    return f"{MEDAL_EMOJI[rank]} {dotted(bold(plain(name, say)), score)}"


def ask_to_close(season: Season, channel_id: int | None, say: Words) -> Screen:
    """`channel_id` is where it would be announced, if not here."""
    if not season.podiums:
        where = say("season-empty")
    elif channel_id:
        where = say("season-podium-there", channel=f"<#{channel_id}>")
    else:
        where = say("season-podium-here")
    text = say("season-question", season=season.number, next=season.number + 1, podium=where)
    return question(lines(text, podiums(season.podiums, say)), actions.CloseSeason(season=season.number), say)

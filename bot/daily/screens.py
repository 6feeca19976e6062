"""What the daily deal shows: its part of a table, a shared result, and its announcement."""

from dataclasses import dataclass
from datetime import date

from bot.announcements.service import Writer
from bot.common.caller import Callers
from bot.common.games import Games, HostedGame
from bot.common.names import plain
from bot.common.screen import (
    Button,
    Look,
    Screen,
    Tone,
    bold,
    dotted,
    heading,
    lines,
    paragraphs,
    relative,
    small,
)
from bot.common.words import Words
from bot.daily import actions
from bot.daily.service.deals import DAILY, Daily
from bot.daily.service.recaps import DAILY_TOPIC, DayRecap, DayRecaps
from bot.leaderboards.actions import BoardPage
from bot.leaderboards.screens.announcements import places_of
from bot.leaderboards.screens.boards import board_name, day_name
from bot.leaderboards.service.boards import Board, DailyBoards, Period, Sort
from bot.table.screens.addons import Additions, Addon
from bot.table.screens.endings import title
from bot.table.screens.next_steps import is_first_game
from bot.table.screens.registration import registration_of
from bot.table.service.modes import mode_of
from bot.table.service.table import Sight
from storage.daily import Deal
from storage.models.match import Status
from storage.notices import Purpose
from storage.servers import Server


@dataclass
class DailyAddon(Addon, DailyBoards):
    _daily: Daily

    def add_to(self, added: Additions, sight: Sight, say: Words) -> Additions:
        match = sight.match
        if mode_of(match) is not DAILY:
            more = self.ways_in(sight.game, say) if is_first_game(sight) and match.is_solitaire else []
            return added._replace(offers=[*added.offers, *(one._replace(tone=Tone.GOOD) for one in more)])
        if match.status is Status.OPEN and match.deadline:
            note = say("note-daily-grace") if match.move_count == 0 else None
            return added._replace(note=note, clock=say("clock-daily", when=relative(match.deadline)))
        if match.status is not Status.FINISHED or match.voided or match.announced:
            return added
        share = Button(say("button-share"), actions.Share(match=match.id), Tone.MAIN)
        return added._replace(offers=[share, *added.offers])

    async def post(self, purpose: Purpose, sight: Sight, look: Look) -> Screen | None:
        if purpose is not Purpose.SHARE:
            return None
        return shared(sight, await self._daily.streak(sight.match), look)

    def ways_in(self, game: HostedGame, say: Words) -> list[Button]:
        if not game.daily:
            return []
        return [Button(say("button-play-daily"), actions.StartDaily(game=game.name), Tone.MAIN)]

    async def deal(self, game: HostedGame) -> Deal:
        return await self._daily.deal(game)

    def play_button(self, game: str, say: Words) -> Button:
        return _play_button(game, say)


@dataclass
class DayWriter(Writer):
    topic = DAILY_TOPIC
    _callers: Callers
    _games: Games
    _recaps: DayRecaps

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen | None:
        game, day = subject.split()
        recap = await self._recaps.recap(guild_id, self._games.named(game), date.fromisoformat(day))
        return recap and announcement(recap, await self._callers.server(guild_id), look.say)


def announcement(recap: DayRecap, server: Server, say: Words) -> Screen:
    form = recap.podium.form
    streaks = ", ".join(
        say("recap-streak", name=bold(plain(name, say)), days=days) for days, name in recap.streaks
    )
    more = lines(
        None if recap.best_play is None else say("recap-best-play", points=recap.best_play),
        say("recap-streaks", streaks=streaks) if streaks else None,
    )
    board = BoardPage(
        game=form.name, sort=Sort.DAILY, period=Period.SEASON, season=0, page=0, day=recap.day.toordinal()
    )
    play = [] if form.name in server.games_off else [_play_button(form.name, say)]
    return Screen(
        head=heading(dotted(board_name(Board(form, daily=True), say), day_name(recap.day, say))),
        body=paragraphs(places_of(recap.podium, say), more),
        rows=[[*play, Button(say("button-full-board"), board)]],
        footnote=small(say("players", players=recap.podium.players)),
    )


def shared(sight: Sight, streak: int, look: Look) -> Screen:
    draw = registration_of(sight.game).shared
    if draw is None or sight.match.voided:
        return Screen(small(dotted(title(sight.match, look.say), look.say("match-void"))))
    screen = draw(sight, streak, registration_of(sight.game).look(look))
    return screen._replace(rows=[*screen.rows, [_play_button(sight.match.game, look.say)]])


def _play_button(game: str, say: Words) -> Button:
    return Button(say("button-play-todays"), actions.StartDaily(game=game), Tone.GOOD)

"""What tournaments add to other features' screens."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.announcements.service import Writer
from bot.common.caller import Caller
from bot.common.occasions import Occasions
from bot.common.screen import Look, Screen
from bot.common.words import Words
from bot.home.waiting import Errand, Waiting
from bot.leaderboards.screens.stats import StatsAddon
from bot.table.screens.addons import Additions, Addon
from bot.table.service.table import Sight
from bot.tournaments.screens import personal, posts
from bot.tournaments.service.forfeits import awaits_arrival
from bot.tournaments.service.store import (
    MOST_UNDER_WAY,
    TOURNAMENT_FINISHED,
    TOURNAMENT_OPENED,
    TournamentStore,
)
from storage.models.tournament import TournamentStage


@dataclass
class OpeningWriter(Writer):
    topic = TOURNAMENT_OPENED
    _store: TournamentStore

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen | None:
        return posts.announced_open(await self._store.get(guild_id, subject), look.say)


@dataclass
class FinishWriter(Writer):
    topic = TOURNAMENT_FINISHED
    _store: TournamentStore

    async def write(self, guild_id: int, subject: str, look: Look) -> Screen:
        return posts.announced_finished(await self._store.get(guild_id, subject), look.say)


@dataclass
class TournamentsAddon(Addon, StatsAddon, Occasions, Waiting):
    _store: TournamentStore

    def add_to(self, added: Additions, sight: Sight, say: Words) -> Additions:
        return added._replace(note=say("note-awaits-arrival")) if awaits_arrival(sight.match) else added

    async def section(self, guild_id: int, user_id: int, say: Words) -> str:
        won = await self._store.titles(guild_id, user_id)
        return posts.titles_won(won, say) if won else ""

    async def names(self, guild_id: int, ids: Collection[str], say: Words) -> dict[str, str]:
        titles = await self._store.titles_by_id(guild_id, ids)
        return {key: posts.title(one, say) for key, one in titles.items()}

    async def errands(self, caller: Caller, say: Words) -> list[Errand]:
        cups = await self._store.listed(caller.guild_id, [TournamentStage.OPEN], MOST_UNDER_WAY)
        return [errand for cup in cups for errand in personal.errands(cup, caller.person.id, say)]

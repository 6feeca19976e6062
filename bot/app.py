"""The bot, and the one list of its features."""

from random import SystemRandom

import discord

from bot import (
    admin,
    announcements,
    challenges,
    coach,
    daily,
    discord_io,
    emoji,
    guide,
    history,
    home,
    leaderboards,
    privacy,
    signals,
    table,
    tournaments,
)
from bot.discord_io.client import Bot, ShardedBot
from bot.discord_io.clock import utc_now
from bot.discord_io.feature import Feature, games_of, services_of
from bot.discord_io.live_messages import Pacing
from bot.discord_io.permissions import PERMISSIONS
from bot.games import briscola, mariaccia, scopa, scopone, solo21
from bot.guide.screens import Links
from bot.settings import Settings, load_settings
from bot.upkeep import Upkeep
from storage.db.database import Database
from storage.shards import Shards

# Each may import only those before it. The first game is the default one.
FEATURES = (
    discord_io.FEATURE,
    emoji.FEATURE,
    table.FEATURE,
    challenges.FEATURE,
    signals.FEATURE,
    announcements.FEATURE,
    leaderboards.FEATURE,
    daily.FEATURE,
    history.FEATURE,
    home.FEATURE,
    coach.FEATURE,
    guide.FEATURE,
    admin.FEATURE,
    tournaments.FEATURE,
    privacy.FEATURE,
    mariaccia.FEATURE,
    briscola.FEATURE,
    scopa.FEATURE,
    scopone.FEATURE,
    solo21.FEATURE,
)
GAMES = games_of(FEATURES)


def create_bot(settings: Settings | None = None, *, paced: bool = True, daily_backups: bool = False) -> Bot:
    """The client, from the environment. It needs no token, and is ready after its `setup_hook`.

    Without `paced`, public tables are edited at every move, which only a simulated Discord allows.
    """
    settings = settings or load_settings()
    total = settings.shard_count or 1
    features, database = [*FEATURES, Feature(services=[Upkeep])], Database(settings.database_url)
    services = services_of(features, database, utc_now, SystemRandom(), settings.timezone)
    services.give(Upkeep, Upkeep(database.path, settings.backup_days, daily_backups))
    services.give(Shards, Shards(total, tuple(settings.shard_ids or range(total))))
    services.give(Links, Links(settings.support_url, settings.privacy_url))
    services.give(Pacing, Pacing(is_on=paced))
    if settings.shard_count is None:
        return Bot(services)
    return ShardedBot(services, shard_count=total, shard_ids=settings.shard_ids)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)

"""Spares each test the work that would come out the same in all of them. Benchmarks take none of these."""

from functools import cache
from importlib import import_module
from random import Random
from types import SimpleNamespace

from cachetools import LRUCache, cached
from discord import Client, Intents
from discord.app_commands import Command, Group, tree
from sqlalchemy import inspect

from bot.app import GAMES
from bot.art import emoji
from bot.common import services
from bot.common.games import Games
from bot.discord_io import command_tree, scheduler
from bot.discord_io.routes import Routes
from bot.games.scopa.picture import table_picture
from bot.games.solo21.picture import solo21_table
from bot.games.tricks.picture import TrickTable
from storage.ops import migrate, sqlite_file
from tests.support import schema

_PICTURES = LRUCache(1000)
_NEW_DATABASE = []


def build_commands_once(patch):
    """Bots with the same features share their commands, which then serve whichever bot was asked."""
    build, built = command_tree.Commands.__init__, {}

    def remembered(commands, client, services):
        games = services[Games].values()
        key = (*(route.handler for route in services[Routes].commands), *map(id, games))
        if key not in built:
            built[key] = object.__new__(command_tree.Commands)
            build(built[key], Client(intents=Intents(guilds=True)), services)
            built[key]._dispatcher = _AnyDispatcher()
            built[key].games = games  # So that no other game gets one of their ids.
        with patch.context() as briefly:
            briefly.setattr(command_tree, "specs_of", lambda *_: ())
            build(commands, client, services)
        for command in built[key].get_commands():
            commands.add_command(command)

    patch.setattr(command_tree.Commands, "__init__", remembered)


class _AnyDispatcher:
    def __getattr__(self, name):
        return lambda interaction, work: getattr(interaction.client.tree._dispatcher, name)(interaction, work)


def translate_commands_once(patch):
    """discord.py asks for each text in thirty languages, and then parses Discord's echo of them all."""
    translated = {}

    def remembering(translate):
        async def remembered(command, commands, translator):
            key = command, commands.allowed_installs.user
            if key not in translated:
                translated[key] = await translate(command, commands, translator)
            return translated[key]

        return remembered

    for kind in (Command, Group):
        patch.setattr(kind, "get_translated_payload", remembering(kind.get_translated_payload))
    patch.setattr(tree, "AppCommand", lambda data, state: SimpleNamespace(name=data["name"]))


def inspect_classes_once(patch):
    patch.setattr(services, "signature", cache(services.signature))
    patch.setattr(scheduler, "getmembers", cache(scheduler.getmembers))


def inspect_the_empty_file_once(patch):
    """A start opens its database three times to look at it, and most tests begin with the same one."""

    def remembering(look):
        of_the_empty_file = cached({}, key=lambda path: None)(look)
        return lambda path: (of_the_empty_file if schema.is_the_empty_file(path) else look)(path)

    for name in ("revision_of", "applications_of"):
        patch.setattr(sqlite_file, name, remembering(getattr(sqlite_file, name)))


def read_emoji_once(patch):
    patch.setattr(emoji, "_read", cache(emoji._read))


def migrate_from_nothing_once(patch):
    """A later SQLite database with no tables is given the statements that describe the first."""
    upgrade = migrate._upgrade

    def remembered(connection):
        if connection.dialect.name != "sqlite" or inspect(connection).get_table_names():
            return upgrade(connection)
        for statement in _NEW_DATABASE:
            connection.exec_driver_sql(statement)
        if not _NEW_DATABASE:
            upgrade(connection)
            _begin, *_NEW_DATABASE[:], _commit = connection.connection.driver_connection.iterdump()
        return None

    patch.setattr(migrate, "_upgrade", remembered)


def draw_each_table_once(patch):
    """Tests have the same seed, so they are dealt the same cards."""
    drawn = cached(_PICTURES, key=lambda table: (type(table), table.scene, table.canvas.theme))
    patch.setattr(TrickTable, "png", drawn(TrickTable.png))
    for game, draw in (("solo21", solo21_table), ("scopa", table_picture)):
        patch.setattr(import_module(f"bot.games.{game}.position"), draw.__name__, cached(_PICTURES)(draw))


def find_few_puzzles(patch):
    """Finding one takes longer than most tests, so each draw is one of three."""
    game = GAMES["mariaccia"]
    rules = game.puzzles
    of_seed = cache(lambda seed: rules.new(Random(seed)))
    patch.setitem(vars(game), "puzzles", rules._replace(new=lambda random: of_seed(random.randrange(3))))

"""Which handler serves which command or button, and how its answer appears."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import discord
from discord.app_commands import Choice

from bot.common.actions import Action
from bot.common.games import HostedGame
from bot.discord_io.answer import ReplyMode
from bot.discord_io.request import Reply, Request, is_on_private

Handler = Callable[..., Awaitable[Reply]]
Suggester = Callable[[Request, str], Awaitable[list[Choice[str]]]]
ReplyRule = ReplyMode | Callable[[discord.Interaction], ReplyMode]

# Begins the name of a command that each game has. Its handler takes the game after the request.
EACH_GAME = "{game}"

H = TypeVar("H", bound=Handler)


class CommandRoute(NamedTuple):
    name: str
    reply_mode: ReplyMode
    handler: Handler  # Its parameters after the request are the command's options.
    suggesters: dict[str, Suggester]
    offered: Callable[[HostedGame], bool]  # Which games have it, or are among its `game` option's choices.


class ButtonRoute(NamedTuple):
    reply_mode: ReplyRule
    handler: Callable[[Request, Any], Awaitable[Reply]]


class Routes:
    def __init__(self, *parts: "Routes") -> None:
        self.commands: list[CommandRoute] = []
        self.buttons: dict[type[Action], ButtonRoute] = {}
        # The groups of commands that only servers have, each with the permissions that it needs by default.
        self.server_groups: dict[str, discord.Permissions | None] = {}
        # The commands about a server. A member's own install offers neither these nor those groups.
        self.server_commands: set[str] = set()
        for part in parts:
            self.commands += part.commands
            self.buttons |= part.buttons
            self.server_groups |= part.server_groups
            self.server_commands |= part.server_commands

    def command(
        self,
        name: str,
        reply_mode: ReplyMode,
        offered: Callable[[HostedGame], bool] = lambda game: True,
        **suggesters: Suggester,
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.commands.append(CommandRoute(name, reply_mode, handler, suggesters, offered))
            return handler

        return add

    def button(self, action: type[Action], reply_mode: ReplyRule) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.buttons[action] = ButtonRoute(reply_mode, handler)
            return handler

        return add


def own_page(interaction: discord.Interaction) -> ReplyMode:
    """Updates the page for the member who asked for it, and gives anybody else a private copy."""
    origin = interaction.message.interaction_metadata if interaction.message else None
    is_theirs = is_on_private(interaction) or (origin is not None and origin.user.id == interaction.user.id)
    return ReplyMode.UPDATE if is_theirs else ReplyMode.PRIVATE


def beside(interaction: discord.Interaction) -> ReplyMode:
    """A new message, as private as the one that was pressed."""
    return ReplyMode.PRIVATE if is_on_private(interaction) else ReplyMode.PUBLIC

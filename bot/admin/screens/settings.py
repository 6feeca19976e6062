"""A server's settings, and what stops them from working."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.common.caller import Caller
from bot.common.screen import Screen, bold, channel_links, dated, heading, lines, paragraphs, small
from bot.common.words import Words, choice_name
from storage.servers import Server


class Problems(NamedTuple):
    """What keeps the bot from posting announcements, editing boards, or passing the champion's role on."""

    is_absent: bool = False  # The server added the commands without the bot user.
    announcements: Sequence[str] | None = ()  # The permissions lacking there. None if the channel is gone.
    boards: Sequence[int] = ()  # The channels of those that can't be edited.
    champion_role: str | None = None
    is_role_owed: bool = False  # A champion is without it.
    roles_to_take: Sequence[tuple[int, str | None]] = ()  # From earlier champions, with what is in the way.


def overview(
    server: Server,
    zone: str,
    season_ends: datetime | None,
    games: Iterable[str],
    notes: Iterable[str],
    say: Words,
) -> Screen:
    games_on = [say(f"choice-{game}") for game in games if game not in server.games_off]
    off = bold(say("setting-off"))
    ends = say("settings-season-ends", season=server.season, when=dated(season_ends)) if season_ends else None
    body = paragraphs(
        lines(*notes),
        say(
            "settings-play",
            games=", ".join(games_on) or say("no-games-on"),
            level=say(f"choice-{server.level}"),
            minutes=server.turn_limit,
            channels=channel_links(server.channels) or say("all-channels"),
            threads=say("setting-on" if server.threads else "setting-off"),
        ),
        say(
            "settings-look", language=choice_name(server.language, say), theme=choice_name(server.theme, say)
        ),
        lines(say("settings-calendar", zone=f"`{zone}`", length=say(f"choice-{server.season_length}")), ends),
        say(
            "settings-club",
            channel=channel_links([server.announcements]) if server.announcements else off,
            role=f"<@&{server.champion_role}>" if server.champion_role else off,
        ),
    )
    return Screen(heading(say("settings-title")), body=body, footnote=small(say("settings-note")))


def consequences(old: Server, new: Server, say: Words) -> Iterator[str]:
    """What a change does that its option's name does not say."""
    if old.turn_limit != new.turn_limit:
        yield say("changed-turn-limit")
    if old.channels and not new.channels:
        yield say("changed-no-channels")
    if new.channels and not old.channels:
        yield say("changed-first-channel")
    if old.timezone != new.timezone:
        yield say("changed-timezone")
    if new.champion_role and not new.champion_season and not old.champion_role:
        yield say("changed-champion-role")


def problem_lines(server: Server, found: Problems, say: Words) -> Iterator[str]:
    if found.is_absent:
        yield f"❌ {say('check-absent')}"
    if found.announcements is None:
        yield f"❌ {say('check-announcements-gone')}"
    elif found.announcements:
        lacking = ", ".join(bold(say(f"permission-{name}")) for name in found.announcements)
        yield f"❌ {say('check-announcements', channel=f'<#{server.announcements}>', permissions=lacking)}"
    if found.boards:
        yield f"❌ {say('check-boards', channels=channel_links(found.boards))}"
    if found.champion_role:
        yield f"❌ {say('check-champion-role', why=say(f'refusal-role-{found.champion_role}'))}"
    elif found.is_role_owed:
        yield f"❌ {say('check-role-owed')} {say('check-role-retried')}"
    for role_id, obstacle in found.roles_to_take:
        why = say(f"refusal-role-{obstacle}") if obstacle else say("check-role-retried")
        yield f"❌ {say('check-role-kept', role=f'<@&{role_id}>', why=why)}"


def check(caller: Caller, granted: Mapping[str, bool], found: Problems, say: Words) -> Screen:
    """`granted` says, for each permission that the bot uses, whether it has it here."""

    def verdict(name: str) -> str:
        permission = bold(say(f"permission-{name}"))
        return f"✅ {permission}" if granted[name] else f"❌ {permission}: {say(f'without-{name}')}"

    problems = list(problem_lines(caller.server, found, say))
    can_be_granted = not all(granted.values()) or found.announcements or found.boards
    elsewhere = say("refusal-wrong-channel", channels=channel_links(caller.server.channels))
    body = lines(
        *map(verdict, granted),
        *problems,
        say("check-how") if can_be_granted else None if problems else say("check-fine"),
        None if caller.in_play_channel else elsewhere,
    )
    return Screen(heading(say("check-title")), body=body)

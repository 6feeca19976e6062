"""What the tests need of simcord's private parts: true races, and other locales."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult

COMMAND, COMPONENT, BUTTON = 2, 3, 2


def idle_briefly(seconds=0.001):
    """How often simcord looks whether the bot has finished. Its own choice is 50 ms."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = seconds


def send_press(env, member, message, button_id):
    """A press that nothing waits for, of any id, whether or not the message still has it."""
    backend = env.backend
    record, payload = interactions.base_payload(
        backend,
        type=COMPONENT,
        channel_id=message.channel_id,
        guild_id=member.guild.id if hasattr(member, "guild") else None,
        user_id=member.id,
        data={"custom_id": button_id, "component_type": BUTTON},
    )
    stored = backend.get_message(message.channel_id, message.id)
    payload["message"] = dict(serializers.message_payload(backend, stored))
    record.source_message_id = message.id
    backend.emit("INTERACTION_CREATE", payload)
    return InteractionResult(env, record)


def send_command(env, member, channel, name):
    """A command with no options, that nothing waits for."""
    command, *within = name.split()
    data = {"id": "1", "name": command, "type": 1, "options": [{"name": one, "type": 1} for one in within]}
    record, payload = interactions.base_payload(
        env.backend,
        type=COMMAND,
        channel_id=channel.id,
        guild_id=member.guild.id,
        user_id=member.id,
        data=data,
    )
    env.backend.emit("INTERACTION_CREATE", payload)
    return InteractionResult(env, record)


async def acknowledged(env, member, message, button_id):
    """A press, awaited only until Discord hears back, while other work may go on."""
    result = send_press(env, member, message, button_id)
    await until(lambda: result.acknowledged)
    return result


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (simcord offers nothing to wait on)
            await asyncio.sleep(0.005)


@contextmanager
def payloads_with(**fields):
    """Interactions sent meanwhile carry these fields, such as `locale="it"`."""
    original = interactions.base_payload

    def changed(*arguments, **options):
        record, payload = original(*arguments, **options)
        return record, payload | fields

    with patch.object(interactions, "base_payload", changed):
        yield


def dispatch(env, event):
    """An event of the gateway's connection, which simcord never loses."""
    with env._bot_scope():
        env.bot.dispatch(event)


def as_the_bot(env):
    """Within it, both clocks are the bot's. In `time_context`, the date would seem to have jumped."""
    return env._bot_scope()

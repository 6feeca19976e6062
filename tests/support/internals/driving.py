"""Doing what simcord's members can't: true races, other locales, slow requests and lost connections."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from simcord import interactions
from simcord.backend import serializers
from simcord.http.client import FakeHTTPClient
from simcord.results import InteractionResult

COMMAND, COMPONENT, BUTTON = 2, 3, 2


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
    with patch.object(env, "defers_in_real_time", True, create=True):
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


@contextmanager
def slow_requests(env, ending, seconds):
    """Each POST to such a path sleeps first, as discord.py does after a 429. Gives those cancelled."""
    request, acquire, cancelled = FakeHTTPClient.request, asyncio.Lock.acquire, []

    async def slowly(client, route, **options):
        if route.method == "POST" and route.url.endswith(ending):
            try:
                await asyncio.sleep(seconds)
            except asyncio.CancelledError:
                cancelled.append(route.url)
                raise
        return await request(client, route, **options)

    def is_held(lock):
        return lock.locked() and asyncio.current_task() in env._work.tasks

    async def in_turn(lock):
        # Otherwise simcord will not move its clock on while a task queues behind the sleeper.
        waiting = acquire(lock)
        return await (env.external_wait(waiting, reason="a lock") if is_held(lock) else waiting)

    with patch.object(FakeHTTPClient, "request", slowly), patch.object(asyncio.Lock, "acquire", in_turn):
        yield cancelled


def set_thread(env, thread, **state):
    """`archived` or `locked`, as by a moderator or by Discord itself."""
    env.backend.edit_channel(thread.id, {}, thread_metadata=state)


def is_archived(env, thread):
    return env.backend.get_channel(thread.id).thread_metadata.archived

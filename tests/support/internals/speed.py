"""Makes simcord quick, and blind to a slow machine."""

import asyncio
import copy
import itertools
import marshal
import weakref
from types import SimpleNamespace

import simcord
import simcord._runtime
import simcord.components
import simcord.env
import simcord.gateway
import simcord.results
from simcord.http import router
from simcord.http.router import RequestContext
from simcord.http.routes.commands import _bulk_upsert_commands

from bot.discord_io.answer import Answer

_SETTLE = simcord.Env._settle_internal


def idle_briefly(seconds=0.001):
    """How often simcord looks whether the bot has finished. Its own choice is 50 ms."""
    _SETTLE.__kwdefaults__["idle"] = seconds


def ignore_a_slow_machine(patch):
    """simcord fires a timer after so many real seconds too, and its clock then leaps to that moment."""
    schedule = simcord.Env._schedule_timer

    def scheduled(env, timer, callback, *rest):
        schedule(env, timer, callback, *rest)
        if getattr(callback, "__func__", None) is Answer.defer and not vars(env).get("defers_in_real_time"):
            timer.real_handle.cancel()

    def settled(env, *, timeout=None, **options):
        # simcord allows a start five seconds whatever `settle_timeout` is.
        return _SETTLE(env, timeout=timeout and max(timeout, env.settle_timeout), **options)

    patch.setattr(simcord.Env, "_schedule_timer", scheduled)
    patch.setattr(simcord.Env, "_settle_internal", settled)


def register_commands(env, payloads):
    """With no request, each of whose stages would copy them all."""
    _bulk_upsert_commands(RequestContext(env.backend, args={}, json=payloads), None)


def copy_payloads_quickly(patch):
    """simcord copies each payload several times, and `deepcopy` looks for cycles that JSON can't have."""
    for module in (simcord.components, simcord.results):
        patch.setattr(module, "deepcopy", _copied)
    for module in (simcord.gateway, router):
        patch.setattr(module, "copy", SimpleNamespace(deepcopy=_copied))


def _copied(value):
    try:
        return marshal.loads(marshal.dumps(value))
    except ValueError:
        return copy.deepcopy(value)


def forget_callbacks_once_run(patch):
    """simcord's record of each callback is in a cycle with its handle, and these are most of the garbage."""
    timer = simcord._runtime._CallbackRecord
    patch.setattr(timer, "__eq__", object.__eq__)  # Removing a record compares it with each earlier one.

    def record(handle, when, label):
        return _SoonRecord(label) if when is None else timer(handle, when, label)

    patch.setattr(simcord._runtime, "_CallbackRecord", record)


class _SoonRecord:
    """The loop holds the handle until the callback has run or been cancelled."""

    when = real_handle = _handle = None

    def __init__(self, label):
        self.label = label

    @property
    def handle(self):
        return self._handle and self._handle()

    @handle.setter
    def handle(self, handle):
        self._handle = weakref.ref(handle)


def look_when_idle(patch):
    """simcord looks whether the bot has finished at set intervals. This looks when the loop is idle."""

    async def wait(work, *, timeout, return_when=asyncio.ALL_COMPLETED):  # noqa: ASYNC109
        loop = asyncio.get_running_loop()
        if return_when == asyncio.FIRST_COMPLETED and loop._ready:
            return await _until_idle(loop)
        if not all(isinstance(one, asyncio.Task) for one in work):
            timeout = max(timeout, 0.05)  # Each look takes the interpreter from the thread at work.
        return await asyncio.wait(work, timeout=timeout, return_when=return_when)

    patch.setattr(simcord.env, "asyncio", SimpleNamespace(**vars(asyncio) | {"wait": wait}))


def _until_idle(loop):
    if not isinstance(loop._selector.select, _Watch):
        loop._selector.select = _Watch(loop._selector.select)
    loop._selector.select.waiting.append(idle := loop.create_future())
    return idle


class _Watch:
    """Wakes those who wait when the loop is about to sleep. A bot that never rests must not hang them."""

    def __init__(self, select):
        self.waiting, self._select, self._turns = [], select, itertools.count(1)

    def __call__(self, timeout):
        if not self.waiting or (timeout == 0 and next(self._turns) % 1000):
            return self._select(timeout)
        while self.waiting:
            if not (idle := self.waiting.pop()).cancelled():
                idle.set_result(None)
        return self._select(0)

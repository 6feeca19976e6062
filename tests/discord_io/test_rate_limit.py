"""Those who wait for a locked database keep nobody else from a page."""

import asyncio

from bot.discord_io import rate_limit
from bot.discord_io.rate_limit import AT_ONCE, RateLimit


async def admitted_while_all_wait(at_table):
    """The order in which a page, and the last of too many who never finish, are let in."""
    limit, order, everybody = RateLimit(), [], asyncio.Event()

    async def wait(name, user_id, at_table):
        async with limit.admit(user_id, at_table=at_table):
            order.append(name)
            if len(order) == AT_ONCE + 2:
                everybody.set()
            await everybody.wait()

    stuck = [wait("stuck", user_id, at_table) for user_id in range(AT_ONCE + 1)]
    async with asyncio.timeout(30):
        await asyncio.gather(*stuck, wait("page", -1, at_table=False))
    return order[AT_ONCE:]


async def test_a_page_does_not_queue_behind_presses(monkeypatch):
    monkeypatch.setattr(rate_limit, "SLOT_SECONDS", 0.02)
    assert await admitted_while_all_wait(at_table=True) == ["page", "stuck"]


async def test_the_slots_of_those_who_only_wait_lapse(monkeypatch):
    monkeypatch.setattr(rate_limit, "SLOT_SECONDS", 0.02)
    assert await admitted_while_all_wait(at_table=False) == ["stuck", "page"]

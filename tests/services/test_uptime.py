"""Giving time back after an outage."""

import asyncio
from contextlib import asynccontextmanager

from storage.database import StorageUnavailable


async def test_all_who_wait_for_a_silent_database_share_one_time_out(league, monkeypatch):
    attempts = []

    @asynccontextmanager
    async def silent():
        attempts.append(await asyncio.sleep(0))
        raise StorageUnavailable("it did not answer in time")
        yield

    league.uptime.interrupted()
    with monkeypatch.context() as outage:
        outage.setattr(league.database, "read", silent)
        failures = await asyncio.gather(
            *(league.uptime.catch_up() for _ in range(20)), return_exceptions=True
        )

    assert len(attempts) == 1
    assert {type(failure) for failure in failures} == {StorageUnavailable}
    await league.uptime.catch_up()

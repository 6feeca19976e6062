import math
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.monitoring import Metrics, Monitor
from storage.database import StorageUnavailable


async def three_games():
    return 3


async def an_outage():
    raise StorageUnavailable("disk I/O error")


@asynccontextmanager
async def page(path, metrics=None, connected=True, count_open=three_games):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    monitor = Monitor(metrics or Metrics(), lambda: connected, count_open)
    async with (
        monitor.serving("127.0.0.1", port),
        aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response,
    ):
        yield response


async def scrape(**situation):
    async with page("/metrics", **situation) as response:
        families = text_string_to_metric_families(await response.text())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


async def test_metrics_give_presses_time_to_answer_errors_and_live_games():
    metrics = Metrics()
    metrics.answered("press", 0.25)
    metrics.answered("press", 0.5)
    metrics.failed("busy")
    values = await scrape(metrics=metrics)
    assert values["mariaccia_interactions_total", "press"] == 2
    assert values["mariaccia_answer_seconds_sum", "press"] == 0.75
    assert values["mariaccia_errors_total", "busy"] == 1
    assert values["mariaccia_errors_total", "error"] == 0
    assert values["mariaccia_live_games",] == 3


async def test_metrics_are_still_served_while_the_database_is_out():
    values = await scrape(count_open=an_outage)
    assert math.isnan(values["mariaccia_live_games",])


@pytest.mark.parametrize(
    ("situation", "status", "body"),
    [
        ({}, 200, {"discord": True, "database": True}),
        ({"connected": False}, 503, {"discord": False, "database": True}),
        ({"count_open": an_outage}, 503, {"discord": True, "database": False}),
    ],
)
async def test_health_needs_both_discord_and_the_database(situation, status, body):
    async with page("/health", **situation) as response:
        assert (response.status, await response.json()) == (status, body)

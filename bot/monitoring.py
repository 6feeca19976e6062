"""What an operator can watch: Prometheus metrics, and the optional server for them and for health."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from storage.database import StorageUnavailable

INTERACTIONS = ("press", "command", "autocomplete")
FAILURES = ("error", "storage", "busy")
# The bot defers at 1.5 s, and Discord gives up at 3 s.
ANSWER_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self._interactions = Counter(
            "mariaccia_interactions", "Interactions answered.", ["kind"], registry=self.registry
        )
        self._answer_seconds = Histogram(
            "mariaccia_answer_seconds",
            "Time from an interaction's arrival to its answer.",
            ["kind"],
            buckets=ANSWER_SECONDS,
            registry=self.registry,
        )
        self._errors = Counter(
            "mariaccia_errors", "Interactions that were not carried out.", ["kind"], registry=self.registry
        )
        self.live_games = Gauge("mariaccia_live_games", "Unfinished games.", registry=self.registry)
        ProcessCollector(registry=self.registry)
        # A series that first appears at 1 hides that first event from Prometheus's rate().
        for kind in INTERACTIONS:
            self._interactions.labels(kind)
            self._answer_seconds.labels(kind)
        for kind in FAILURES:
            self._errors.labels(kind)

    def answered(self, kind: str, seconds: float) -> None:
        self._interactions.labels(kind).inc()
        self._answer_seconds.labels(kind).observe(seconds)

    def failed(self, kind: str) -> None:
        self._errors.labels(kind).inc()


class Monitor:
    """Answers /health and /metrics."""

    def __init__(
        self, metrics: Metrics, connected: Callable[[], bool], count_open: Callable[[], Awaitable[int]]
    ) -> None:
        self._metrics = metrics
        self._connected = connected
        self._count_open = count_open

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._scrape)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        checks = {"discord": self._connected(), "database": await self._count_live_games()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _scrape(self, _: web.Request) -> web.Response:
        await self._count_live_games()
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _count_live_games(self) -> bool:
        """Whether the database answered. The other metrics matter most when it doesn't."""
        try:
            self._metrics.live_games.set(await self._count_open())
        except StorageUnavailable:
            self._metrics.live_games.set(float("nan"))
            return False
        return True

import asyncio
from datetime import UTC, datetime, timedelta

import aiohttp
import discord
import pytest

from bot.cli.playground import playground
from bot.cli.simcord_internals import PHONE_STYLE
from tests.support import internals
from tests.support.loopback_discord import until
from tests.support.shown import Shown

pytestmark = pytest.mark.usefixtures("empty_surroundings")


@pytest.fixture(autouse=True)
def quickly(errors):
    internals.idle_briefly()


async def typed(preview, text):
    """Anna's command, sent as chat, and its answer."""
    return Shown(preview.env, await preview.viewers[0].send(preview.channel, text))


async def test_it_serves_on_loopback_today_and_leaves_nothing_behind(monkeypatch, sqlite_url, tmp_path):
    monkeypatch.setenv("DATABASE_URL", sqlite_url)
    async with playground() as preview:
        assert preview.url.startswith("http://127.0.0.1:")
        async with aiohttp.request("GET", preview.url) as response:
            assert "Viewing as" in await response.text()
        assert [viewer.name for viewer in preview.viewers] == ["Anna", "Bruno", "Carla", "Dario", "Admin"]
        assert abs(preview.env.now() - datetime.now(UTC)) < timedelta(minutes=1)
        database = preview.env.bot.services.database.path
        assert database.exists()
    assert not database.parent.exists()
    assert list(tmp_path.iterdir()) == []


async def test_it_opens_on_the_welcome_from_which_a_card_is_two_clicks_away():
    async with playground() as preview:
        [posted] = preview.channel.history()
        welcome, anna = (
            Shown(preview.env, preview.env.backend.get_message(preview.channel.id, posted.id)),
            preview.viewers[0],
        )
        table = Shown(preview.env, (await anna.click(welcome, label="Learn")).response)
        before = table.moves
        await anna.click(table, custom_id=before[0].id)
        assert table.moves != before


async def test_a_fast_clock_makes_an_invitation_lapse_with_nobody_pressing():
    async with playground(speed=3600) as preview:
        invitation = await typed(preview, "/mariaccia challenge")
        # It may have lapsed already.
        assert any("|accept|" in str(request.json) for request in preview.env.http_requests)
        await until(lambda: "Accept" not in invitation.labels)


async def test_a_distant_timer_holds_no_press_up():
    async with playground() as preview:
        rung = asyncio.Event()

        async def set_a_timer(*_):
            asyncio.get_running_loop().call_later(30, rung.set)

        preview.env.bot.on_interaction = set_a_timer
        await typed(preview, "/help")
        assert not rung.is_set()
        await preview.env.run_clock(timedelta(seconds=30))
        assert rung.is_set()


async def test_kept_games_go_on_in_the_next_run_whose_clock_does_not_go_back(file):
    async with playground(keep=file) as preview:
        await preview.env.run_clock(timedelta(hours=2))
        table = await typed(preview, "/Solo21  play ")
        moves, left_at = table.moves, preview.env.now()
    async with playground(keep=file) as preview:
        assert preview.env.now() >= left_at - timedelta(minutes=1)
        [opening] = preview.channel.history(viewer=preview.viewers[0])
        assert opening.components
        assert (await typed(preview, "/resume")).moves == moves


async def test_chat_stays_chat():
    async with playground() as preview:
        said = await preview.viewers[0].send(preview.channel, "/shrug")
        assert isinstance(said, discord.Message) and said.content == "/shrug"


def test_a_real_database_is_not_played_in(refusal, filled_file, monkeypatch):
    monkeypatch.setattr("bot.cli.playground.start_logging", lambda *_: None)
    before = filled_file.read_bytes()
    assert "not a playground's database" in refusal("playground", "--keep", filled_file)
    assert filled_file.read_bytes() == before


@pytest.mark.parametrize("speed", ["0", "nan", "inf", "fast"])
def test_a_speed_that_no_clock_has_is_refused(mariaccia, speed):
    result = mariaccia("playground", "--speed", speed)
    assert (result.exit_code, "--speed" in result.stderr) == (2, True)


class Tab:
    """What the page asks of its server. It shows what it last read, however far behind that is."""

    def __init__(self, preview):
        self._origin, capability = preview.url.split("/#")
        self._headers, self._sent = {"X-Simcord-Capability": capability}, 0

    async def _ask(self, method, path, body=None):
        async with aiohttp.request(method, self._origin + path, json=body, headers=self._headers) as response:
            return await response.json()

    async def open(self):
        self.shown = await self._ask("POST", "/api/pages", {})
        self._headers["X-Simcord-Context"] = self.shown["context"]["id"]
        return self

    async def read(self):
        self.shown = await self._ask("GET", "/api/state")

    async def send(self, kind, **body):
        """Whether it was taken."""
        envelope = {
            "protocol_version": 3,
            "sequence": self._sent + 1,
            "request_id": f"request-{self._sent}",
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
        }
        taken = not (await self._ask("POST", "/api/action", envelope | body | {"kind": kind}))["rejected"]
        self._sent += taken
        return taken

    async def press(self, message_id, label):
        def buttons(parts):
            for part in parts:
                yield part
                yield from buttons(part.get("components", []))

        parts = buttons(self.shown["messages"][message_id]["components"])
        [key] = [part["control_key"] for part in parts if part.get("label") == label]
        return await self.send("click", target_id=message_id, control_key=key)


async def test_a_tab_scrolls_to_the_answer_to_its_command_or_press():
    async with playground() as preview:
        tab = await Tab(preview).open()
        [welcome] = tab.shown["timeline"]
        for act in (lambda: tab.send("send_message", content="/help"), lambda: tab.press(welcome, "Learn")):
            before = tab.shown["timeline"]
            assert await act()
            await tab.read()
            assert tab.shown["timeline"] == [*before, tab.shown["targetId"]]


async def test_a_tab_that_is_behind_is_refused_only_a_press_on_a_message_that_has_changed():
    async with playground() as preview:
        tab = await Tab(preview).open()
        await tab.send("send_message", content="/solo21 play")
        await tab.read()
        welcome, table = tab.shown["timeline"]

        assert await tab.press(table, "Reveal")
        assert not await tab.press(table, "Reveal")
        assert await tab.press(welcome, "Learn")
        assert await tab.send("send_message", content="/help")


async def test_the_composer_is_kept_to_the_width_of_the_page():
    async with (
        playground() as preview,
        aiohttp.request("GET", preview.url.split("#")[0] + "preview.css") as css,
    ):
        assert (await css.text()).endswith(PHONE_STYLE)

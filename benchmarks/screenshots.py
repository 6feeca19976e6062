"""Plays in the playground with Chromium, by typing and clicking, and saves what it shows.

make screenshots                        the two pictures in docs/images
make screenshots ARGS="--all FOLDER"    also each stage of each game, at desktop and phone width
"""

import argparse
import asyncio
import re
import shutil
import sys
from io import BytesIO
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image, ImageOps
from playwright.async_api import async_playwright, expect

from bot.cli.simulated_discord import playground

IMAGES = Path(__file__).parents[1] / "docs" / "images"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Tall, so that no message is cut off by the page's own scrolling.
PHONE = {"width": 430, "height": 1500}
DESKTOP = {"width": 1280, "height": 1500}
# The message alone is then as wide as a phone.
PHONE_MESSAGE = {"width": 500, "height": 1500}
# Chromium draws without a GPU, so a small window plays faster.
WHILE_PLAYING = {"width": 500, "height": 600}
MARGIN = 24
# Chosen for the positions that they lead to.
MARIACCIA_SEED, SOLO21_SEED = 192, 107

CARD = re.compile(r"^[A-E] ")
MARRIAGE = re.compile(r"^[A-E]\+[A-E] ")


class Tab:
    """One member's view of the playground."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    @classmethod
    async def open(cls, browser, url, member, folder):
        tab = cls(await browser.new_page(viewport=WHILE_PLAYING, device_scale_factor=2), folder)
        tab.page.set_default_timeout(120_000)
        await tab.page.goto(url)
        await tab.settle()
        await tab.page.get_by_label("Viewing as").select_option(label=member)
        await tab.settle()
        return tab

    async def settle(self):
        while not await self.page.evaluate("window.simcordPreview?.ready && !simcordPreview.pendingAction"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def say(self, command, **options):
        """Type a command, and return its answer."""
        await self.page.get_by_role("textbox", name="Message").press_sequentially(f"/{command}")
        await self.page.get_by_role("option").filter(has_text=command).first.wait_for()
        await self.page.keyboard.press("Enter")
        for name, value in options.items():
            if not await self.page.get_by_role("option", name=name).is_visible():
                await self.page.get_by_role("button", name=re.compile(r"^\+\d")).click()
            await self.page.get_by_role("option", name=name).click()
            await self.page.keyboard.type(value)
            await self.page.locator("#channel-composer").get_by_role("option", name=value).click()
        await self.click(self.page.get_by_role("button", name="Send"))
        return await self.latest()

    async def click(self, button):
        before = await self.page.evaluate("simcordPreview.lastAction?.sequence")
        await button.click()
        while before == await self.page.evaluate("simcordPreview.lastAction?.sequence"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await self.settle()

    async def latest(self, having=""):
        message = self.page.locator(".channel-message", has_text=having).last
        message_id = await message.get_attribute("data-message-id")
        return self.page.locator(f'.channel-message[data-message-id="{message_id}"]')

    async def resize(self, viewport):
        await self.page.set_viewport_size(viewport)
        await asyncio.sleep(0.5)  # The page reports a new size after a pause.
        await self.settle()

    async def picture(self, message, viewport):
        await self.resize(viewport)
        await self.page.mouse.move(0, 0)
        await self.page.evaluate("document.activeElement.blur()")
        png = await message.screenshot()
        await self.resize(WHILE_PLAYING)
        return png

    async def save_for_docs(self, name, message):
        png = await self.picture(message.locator(".message-components"), PHONE_MESSAGE)
        picture = Image.open(BytesIO(png)).convert("RGB")
        picture = ImageOps.expand(picture, MARGIN, fill=picture.getpixel((picture.width - 1, 0)))
        IMAGES.mkdir(exist_ok=True)
        small = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(IMAGES / f"{name}.png", optimize=True)

    async def save_stage(self, name, message):
        if self.folder is None:
            return
        print(name, flush=True)
        for device, viewport in (("desktop", DESKTOP), ("phone", PHONE)):
            (self.folder / f"{name}-{device}.png").write_bytes(await self.picture(message, viewport))


def buttons(message, label):
    return message.locator('.component-button:enabled:not([aria-disabled="true"])', has_text=label)


async def next_move(table):
    """A marriage, or else the first card allowed, or None."""
    for label in (MARRIAGE, CARD):
        if await buttons(table, label).count():
            return buttons(table, label).first
    return None


async def play_mariaccia(tab):
    stages = {
        "marriage-on-offer": r"[A-E]\+[A-E] ",
        "last-five-tricks": r"Last five tricks.*Your answer.*must",
        "end-of-deal": r"End of deal",
    }
    for_docs = ("Briscola: [A-Z]", "Your answer", r"[A-E]\+[A-E] ")
    table = await tab.say("mariaccia play")
    await tab.save_stage("first-lead", table)
    while move := await next_move(table):
        text = await table.inner_text()
        for name in [name for name, sign in stages.items() if re.search(sign, text, re.DOTALL)]:
            await tab.save_stage(name, table)
            del stages[name]
        if for_docs and all(re.search(sign, text) for sign in for_docs):
            await tab.save_for_docs("mariaccia", table)
            for_docs = None
            if tab.folder is None:
                return
        await tab.click(move)
    await expect(table).to_contain_text("wins")
    await tab.save_stage("end-of-match", table)
    if stages or for_docs:
        sys.exit(
            f"This match never showed {', '.join(stages) or 'the position for the docs'}; change its seed"
        )


async def play_solo21(tab):
    table = await tab.say("solo21 play")
    presses = 0
    while await buttons(table, "Reveal").count():
        if presses == 5:
            await tab.save_for_docs("solo21", table)
            await tab.save_stage("solo21-choice", table)
        await tab.click(buttons(table, "Reveal"))
        presses += 1
    await tab.save_stage("solo21-result", table)


async def play_duel(anna, bruno):
    public = await anna.say("mariaccia challenge", opponent="Bruno", target="101")
    await bruno.click(buttons(bruno.page, "Accept"))
    hands = {}
    for tab in (anna, bruno):
        await tab.click(buttons(tab.page, "My hand").first)
        hands[tab] = await tab.latest("Resign")
    presses = 0
    async with asyncio.timeout(900):
        while not await buttons(public, "Rematch").count():
            await asyncio.sleep(0.1)
            for tab, hand in hands.items():
                if move := await next_move(hand):
                    await tab.click(move)
                    presses += 1
                    if presses == 13:
                        await asyncio.sleep(1)  # The other tab asks for news twice a second.
                        await anna.save_stage("duel-public-table", public)
                        await anna.save_stage("duel-hand", hands[anna])
    await anna.save_stage("duel-result", public)


async def main(folder):
    executable = next(filter(None, map(shutil.which, BROWSERS)), None) or sys.exit("Install Chromium first")
    chance = Random(MARIACCIA_SEED)
    with patch("bot.app.SystemRandom", lambda: chance):
        async with async_playwright() as playwright, playground() as preview:
            browser = await playwright.chromium.launch(executable_path=executable, args=FLAGS)
            anna = await Tab.open(browser, preview.url, "Anna", folder)
            await play_mariaccia(anna)
            chance.seed(SOLO21_SEED)
            await play_solo21(anna)
            if folder:
                await play_duel(anna, await Tab.open(browser, preview.url, "Bruno", folder))
                await anna.save_stage("leaderboard", await anna.say("leaderboard"))
            await browser.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--all", type=Path, metavar="FOLDER", dest="folder")
    folder = parser.parse_args().folder
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(folder))

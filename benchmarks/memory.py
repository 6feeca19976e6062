"""The bot's memory as games are opened and then finished: `python -m benchmarks.memory`.

Each game is opened by command and has one press. simcord's logs and messages are dropped as they come,
and its members are all made before the first figure. Linux only.
"""

import asyncio
import gc
import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from prometheus_client import ProcessCollector

from benchmarks.wall_clock import forget_messages
from bot.discord_io import scheduler
from bot.settings import url_of_file
from bot.table.service.matches import Matches
from tests.support.club import open_club

STEPS = (1_000, 5_000, 10_000)


def report(stage):
    gc.collect()
    figures = {metric.name: metric.samples[0].value for metric in ProcessCollector(registry=None).collect()}
    resident = figures["process_resident_memory_bytes"] / 2**20
    print(f"| {stage} | {resident:.0f} | {sys.getallocatedblocks():,} |", flush=True)


async def measure(database_url):
    # Each `/resume` retires a table whose message has been dropped, and the bot would warn of every one.
    logging.getLogger(scheduler.__name__).setLevel(logging.ERROR)
    async with open_club(database_url, watched=False) as club:
        members = [club.member(f"Player {number}") for number in range(STEPS[-1])]
        await club.env.settle()
        forget_messages(club.env)
        print("| games | resident, MB | Python objects |\n|---|---|---|")
        report("none")
        for opened, member in enumerate(members, 1):
            table = await club.say(member, "mariaccia play" if opened % 2 else "solo21 play")
            await club.play(member, table, presses=1)
            forget_messages(club.env)
            if opened in STEPS:
                report(f"{await club.services[Matches].count_open():,} open")
        for member in members:
            table = await club.say(member, "resume")
            await club.press_id(member, table, f"1|resign|{table.match_id}")
            forget_messages(club.env)
        report(f"{await club.services[Matches].count_open():,} open, {len(members):,} finished")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(measure(url_of_file(Path(folder, "memory.db"))))

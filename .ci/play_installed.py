"""Opens both games on the installed bot, which takes its migrations, art and locales."""

import asyncio
import sys

import simcord

import bot.app


async def open_both_games():
    client = bot.app.create_bot()
    async with simcord.run(client, settle_timeout=60) as env:
        try:
            guild = env.create_guild()
            channel = guild.create_text_channel("cards")
            member = guild.add_member(env.create_user("Anna"))
            for command in ("mariaccia play", "solo21 play"):
                table = (await member.slash(channel, command)).response
                assert table.attachments, f"/{command} showed no picture"
                print(f"/{command} shows a table")
        finally:
            await client.close()


assert bot.app.__file__.startswith(sys.prefix), "this is the checkout, not the installed package"
asyncio.run(open_both_games())

"""Threads, forum posts and permissions, which simcord offers only through its backend."""

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

MEMBER_OVERWRITE = 1


def thread_in(club, parent):
    """In a forum, this is a post."""
    thread = club.env.backend.create_thread(parent.id, "a thread", club.anna.id)
    return ChannelHandle(club.env, club.guild, thread)


async def deny_the_bot(club, *permissions):
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    backend = club.env.backend
    overwrite = Overwrite(target_id=backend.bot_user.id, type=MEMBER_OVERWRITE, allow=0, deny=denied)
    backend.set_overwrite(club.channel.id, overwrite)
    await club.env.settle()

"""What the bot may do where it stands."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)
VIEW_CHANNEL, ATTACH_FILES = "view-channel", "attach-files"


def granted(permissions: discord.Permissions, channel: object, *, threads: bool = False) -> dict[str, bool]:
    """The permissions that the bot uses in this kind of channel, and whether it has each."""
    used, in_thread = {VIEW_CHANNEL: permissions.view_channel}, isinstance(channel, discord.Thread)
    if not in_thread:
        used["send-messages"] = permissions.send_messages
    if threads and not in_thread:
        used["create-threads"] = permissions.create_public_threads
    if threads or in_thread:
        used["send-in-threads"] = permissions.send_messages_in_threads
    used[ATTACH_FILES] = permissions.attach_files
    return {name: held or permissions.administrator for name, held in used.items()}


def has_only_tokens(interaction: discord.Interaction) -> bool:
    """Whether it came through a member's own install, from a chat or a server that has not added the app."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return not (interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id))


def is_muted(interaction: discord.Interaction) -> bool:
    """Whether Discord makes every answer to it private."""
    is_external = interaction.guild_id is not None and has_only_tokens(interaction)
    return is_external and not interaction.permissions.use_external_apps


def granted_for(interaction: discord.Interaction, *, threads: bool = False) -> dict[str, bool]:
    """A direct message has no permissions to lack."""
    if not interaction.guild_id:
        return {}
    if has_only_tokens(interaction):
        return {ATTACH_FILES: interaction.app_permissions.attach_files}
    return granted(interaction.app_permissions, interaction.channel, threads=threads)


def granted_in(
    guild: discord.Guild | None, channel_id: int | None, *, threads: bool = False
) -> dict[str, bool]:
    """From discord.py's cache, for a request with no interaction. Empty if the channel is not in it."""
    channel = guild.get_channel_or_thread(channel_id or 0) if guild else None
    if channel is None or channel.guild.me is None:
        return {}
    if is_hidden(channel):
        return {VIEW_CHANNEL: False}
    return granted(channel.permissions_for(channel.guild.me), channel, threads=threads)


def granted_since(interaction: discord.Interaction) -> dict[str, bool]:
    """For a later edit of a reply: from the cache, or else as the interaction gave them."""
    held = granted_in(interaction.guild, interaction.channel_id)
    return held if held.get(VIEW_CHANNEL) else granted_for(interaction)


def is_hidden(channel: discord.abc.GuildChannel | discord.Thread | None) -> bool:
    """Of a channel that the bot can't view, Discord sends one made-up overwrite in place of the real ones."""
    return channel is None or not channel.permissions_for(channel.guild.me).view_channel


def lacking(held: dict[str, bool]) -> list[str]:
    """The permissions without which not even text can be posted."""
    return [name for name, has in held.items() if not has and name != ATTACH_FILES]


def lacking_in(guild: discord.Guild, channel_id: int) -> list[str] | None:
    """None if there is no such channel."""
    held = granted_in(guild, channel_id)
    return lacking(held) if held else None

"""A small bot that reports what discord.py makes of the rig, for the rig's own tests."""

import os
import socket
import time

import discord
from discord import app_commands, ui

SHARDS = os.environ.get("PROBE_SHARDS")
sharding = {"shard_ids": [int(SHARDS)], "shard_count": 2} if SHARDS else {}
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None, **sharding)
tree = app_commands.CommandTree(client)
guild_events = []


@tree.command(description="Who is asking, and where")
async def where(interaction: discord.Interaction):
    channel = interaction.channel
    facts = {
        "roles": [role.name for role in interaction.user.roles],
        "may_send": interaction.app_permissions.send_messages,
        "parent": getattr(channel, "parent_id", None),
        "owner": getattr(channel, "owner_id", None),
        "shard": interaction.guild.shard_id,
        "guilds": len(client.guilds),
        "events": guild_events,
        "pid": os.getpid(),
        "folder": os.listdir(),  # noqa: PTH208
        "database": os.environ.get("TABLESIDE_DB"),
        "token": os.environ["DISCORD_TOKEN"],
    }
    await interaction.response.send_message(repr(facts))


@tree.command(description="Post in the channel, or edit a post")
async def post(interaction: discord.Interaction, edit: str = ""):
    try:
        if edit:
            await interaction.channel.get_partial_message(int(edit)).edit(content="edited")
        else:
            await interaction.channel.send("posted")
    except discord.HTTPException as error:
        await interaction.response.send_message(str(error.code), ephemeral=True)
    else:
        await interaction.response.send_message("done", ephemeral=True)


@tree.command(description="Answer with this many characters")
async def say(interaction: discord.Interaction, length: int):
    await interaction.response.send_message("x" * length)


@tree.command(description="Spend CPU time on another thread")
async def burn(interaction: discord.Interaction, seconds: float):
    def spin():
        until = time.thread_time() + seconds
        while time.thread_time() < until:
            pass

    await client.loop.run_in_executor(None, spin)
    await interaction.response.send_message("done")


@tree.command(description="Look up a host name")
async def resolve(interaction: discord.Interaction, host: str):
    try:
        socket.getaddrinfo(host, 80)
    except socket.gaierror as error:
        await interaction.response.send_message(error.strerror)
    else:
        await interaction.response.send_message("found")


class Upload(ui.Modal, title="Upload"):
    name = ui.Label(text="Name", component=ui.TextInput(max_length=10))
    file = ui.Label(text="File", component=ui.FileUpload())

    async def on_submit(self, interaction):
        await interaction.response.defer(thinking=True)
        file = await self.file.component.values[0].to_file(filename=self.name.component.value)
        await interaction.edit_original_response(attachments=[file])


@tree.command(description="Send a file back under a new name")
async def rename(interaction: discord.Interaction):
    await interaction.response.send_modal(Upload())


def record(event):
    async def listener(_guild):
        guild_events.append(event)

    setattr(client, f"on_guild_{event}", listener)


@client.event
async def setup_hook():
    await tree.sync()


if __name__ == "__main__":
    if "WIRE_PORT" not in os.environ:
        raise SystemExit("Run this under the rig.")
    for name in ("join", "remove", "unavailable"):
        record(name)
    client.run(os.environ["DISCORD_TOKEN"])

"""The speed floor: discord.py answering with a screen, with no rules and no storage.

`/go` and every click get the screen, built afresh from ui objects; `/go what:` autocompletes. By default the
screen has 15 components and there are 25 choices. FLOOR_SCREEN and FLOOR_CHOICES name JSON files that replace
them with a message's `components` and an autocomplete's `choices`, and `/load` does the same while it runs.

Run it only under the rig, which points it at loopback.
"""

import json
import os
from pathlib import Path

import discord
from discord import app_commands, ui


def row(*components):
    return {"type": 1, "components": components}


BUTTONS = [{"type": 2, "style": 2, "label": f"B{n}", "custom_id": f"b{n}"} for n in range(7)]
OPTIONS = [{"label": f"Option {n}", "value": f"Option {n}"} for n in range(10)]
PANEL = [
    {"type": 10, "content": "## Title"},
    {"type": 10, "content": "lorem ipsum " * 30},
    {"type": 14},
    row({"type": 3, "custom_id": "s", "options": OPTIONS}),
    row(*BUTTONS[:5]),
    row(*BUTTONS[5:]),
]
answers = {
    "screen": [{"type": 17, "components": PANEL}],
    "choices": [{"name": f"Choice {n}", "value": str(n)} for n in range(25)],
}


def emoji(data):
    return discord.PartialEmoji.from_dict(data["emoji"]) if data.get("emoji") else None


def button(data):
    return ui.Button(
        style=discord.ButtonStyle(data["style"]),
        label=data.get("label"),
        custom_id=data.get("custom_id"),
        url=data.get("url"),
        emoji=emoji(data),
        disabled=data.get("disabled", False),
    )


def option(data):
    return discord.SelectOption(
        label=data["label"],
        value=data["value"],
        description=data.get("description"),
        emoji=emoji(data),
        default=data.get("default", False),
    )


def select(kind, data, **extra):
    return kind(
        custom_id=data["custom_id"],
        placeholder=data.get("placeholder"),
        min_values=data.get("min_values", 1),
        max_values=data.get("max_values", 1),
        disabled=data.get("disabled", False),
        **extra,
    )


BUILDERS = {
    1: lambda c: ui.ActionRow(*map(build, c["components"])),
    2: button,
    3: lambda c: select(ui.Select, c, options=[option(o) for o in c["options"]]),
    5: lambda c: select(ui.UserSelect, c),
    6: lambda c: select(ui.RoleSelect, c),
    7: lambda c: select(ui.MentionableSelect, c),
    8: lambda c: select(ui.ChannelSelect, c),
    9: lambda c: ui.Section(*map(build, c["components"]), accessory=build(c["accessory"])),
    10: lambda c: ui.TextDisplay(c["content"]),
    11: lambda c: ui.Thumbnail(c["media"]["url"]),
    12: lambda c: ui.MediaGallery(*(discord.MediaGalleryItem(item["media"]["url"]) for item in c["items"])),
    14: lambda c: ui.Separator(
        visible=c.get("divider", True), spacing=discord.SeparatorSpacing(c.get("spacing", 1))
    ),
    17: lambda c: ui.Container(*map(build, c["components"]), accent_colour=c.get("accent_color")),
}


def build(component):
    return BUILDERS[component["type"]](component)


def screen():
    view = ui.LayoutView(timeout=None)
    for component in answers["screen"]:
        view.add_item(build(component))
    view.stop()
    return view


client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = app_commands.CommandTree(client)


@tree.command(description="Show the screen")
async def go(interaction: discord.Interaction, what: str = ""):
    await interaction.response.send_message(view=screen(), ephemeral=True)


@go.autocomplete("what")
async def suggest(interaction: discord.Interaction, typed: str):
    return [app_commands.Choice(name=choice["name"], value=choice["value"]) for choice in answers["choices"]]


@tree.command(description='Take a new "screen" or "choices" from a JSON object')
async def load(interaction: discord.Interaction, file: discord.Attachment):
    answers.update(json.loads(await file.read()))
    await interaction.response.send_message(view=screen(), ephemeral=True)


@client.event
async def setup_hook():
    await tree.sync()


@client.event
async def on_interaction(interaction):
    if interaction.type is discord.InteractionType.component:
        await interaction.response.edit_message(view=screen())


if __name__ == "__main__":
    if "WIRE_PORT" not in os.environ:
        raise SystemExit("Run this under the rig.")
    for name in answers:
        if path := os.environ.get(f"FLOOR_{name.upper()}"):
            answers[name] = json.loads(Path(path).read_bytes())
    client.run(os.environ["DISCORD_TOKEN"])

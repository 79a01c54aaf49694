"""Slash command options that several cogs take."""

from discord import app_commands

from bot.cog import suggests
from bot.interactions.asker import Asker
from rules.catalogue import systems

Typed = app_commands.Range[str, 1, 100]
"""A name, as typed or as autocomplete offered it."""


def games() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=system.name, value=system.id) for system in systems().values()]


async def _class_names(asker: Asker) -> list[str]:
    """Of the game in the `system` option, or else of the one that the command is named after."""
    interaction = asker.interaction
    if not (
        system := systems().get(interaction.namespace.system or getattr(interaction.command, "name", ""))
    ):
        return []
    content = await asker.bot.library.content(system, asker.table)
    return sorted(entry.name for entry in system.classes(content).values())


suggest_classes = suggests(_class_names)

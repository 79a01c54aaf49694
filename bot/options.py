"""Slash command options that several cogs take."""

from discord import app_commands

from rules.catalogue import systems

Typed = app_commands.Range[str, 1, 100]
"""A name, as typed or as autocomplete offered it."""


def games() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=system.name, value=system.id) for system in systems().values()]

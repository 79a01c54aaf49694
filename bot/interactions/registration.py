"""Registers the slash commands with Discord, but only when they differ from what it has."""

import logging
from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

_DAILY_LIMIT = 30034
_COMPARED = (
    *("name", "description", "type", "value", "required", "autocomplete", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
)


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    ours = {command.name: _outline(command.to_dict(tree)) for command in tree.get_commands()}
    theirs = {command.name: _outline(command.to_dict()) for command in await tree.fetch_commands()}
    if ours == theirs:
        return
    try:
        await tree.sync()
    except (discord.HTTPException, discord.RateLimited) as refusal:
        if not theirs or getattr(refusal, "code", _DAILY_LIMIT) != _DAILY_LIMIT:
            raise
        log.warning("Discord takes no more new commands today; the next start will try again")
    else:
        log.info("Registered %d commands with Discord", len(ours))


def _outline(command: Mapping[str, Any]) -> dict[str, Any]:
    """Discord adds ids and defaults of its own, so only what we set is compared."""
    outline = {key: command[key] for key in _COMPARED if command.get(key)}
    return outline | {
        key: [_outline(part) for part in command.get(key) or ()] for key in ("options", "choices")
    }

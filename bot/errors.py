"""The one error boundary, for commands, clicks, forms and autocomplete."""

import logging
import sqlite3

import discord

from bot.screens.kit import notice
from bot.store.characters import Damaged
from rules.mistake import Mistake

log = logging.getLogger(__name__)

_UNANSWERABLE = {10062, 10015, 40060, 50027}
"""Discord's codes for an interaction that has expired or has had its answer."""
_STORAGE_FAULTS = {
    sqlite3.SQLITE_FULL: "the bot's disk is full",
    sqlite3.SQLITE_IOERR: "the bot cannot write to its disk",
    sqlite3.SQLITE_BUSY: "another program has locked the bot's database",
    sqlite3.SQLITE_READONLY: "the bot's database is read-only",
}


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Tells the user, in private, what went wrong."""
    if isinstance(error, discord.HTTPException) and error.code in _UNANSWERABLE:
        log.warning("Interaction %s could not be answered: %s", interaction.id, error)
        return
    view = notice(_explain(error, reference=f"{interaction.id:x}"))
    try:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        elif interaction.response.is_done():
            await interaction.followup.send(view=view, ephemeral=True)
        else:
            await interaction.response.send_message(view=view, ephemeral=True)
    except discord.HTTPException as refusal:
        log.warning("Interaction %s could not be told of its error: %s", interaction.id, refusal)


def _explain(error: BaseException, reference: str) -> str:
    if isinstance(error, Mistake):
        return str(error)
    if isinstance(error, sqlite3.Error) and (
        fault := _STORAGE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    ):
        log.error("Not saved: %s (%s)", fault, error)
        return f"That was not saved, because {fault}. Try again, and tell whoever hosts the bot."
    if isinstance(error, discord.DiscordServerError):
        log.warning("Discord failed, reference %s: %s", reference, error)
        return "Discord had trouble showing that. What you did was saved, so look before you repeat it."
    log.error("Failed, reference %s", reference, exc_info=error)
    if isinstance(error, Damaged):
        return f"{error} Whoever hosts the bot can restore it from a backup. Reference {reference}."
    return f"Sorry, that went wrong on our side. Reference {reference}."

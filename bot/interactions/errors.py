"""The one error boundary, for commands, clicks, forms and autocomplete."""

import logging
import sqlite3

import discord
from discord import ui

from bot.interactions.reply import Reply
from bot.screens.kit import DANGER, button, notice, rows, screen
from bot.screens.text import plain, small
from bot.store.damage import Damaged
from rules.mistake import Mistake

log = logging.getLogger(__name__)

_STORAGE_FAULTS = {
    sqlite3.SQLITE_FULL: "the bot's disk is full",
    sqlite3.SQLITE_IOERR: "the bot's disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked the bot's database",
    sqlite3.SQLITE_READONLY: "the bot's database is read-only",
    sqlite3.SQLITE_CORRUPT: "the bot's database file is damaged",
}
_REFUSALS = {
    40005: "That file is larger than Discord allows in this server.",
    200000: "This server's AutoMod blocked the answer, perhaps for a name in it. Any change was saved.",
    50001: "Tableside needs the View Channel permission here to show that. Any change was saved.",
    50013: "Tableside needs the Send Messages and Attach Files permissions here. Any change was saved.",
    50083: "That cannot be shown while this thread is archived. Any change was saved.",
    160005: "That cannot be shown while this thread is locked. Any change was saved.",
}


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Tells the user, in private, what went wrong."""
    view, reply = _explain(error, reference=f"{interaction.id:x}"), Reply.to(interaction)
    try:
        if interaction.type is discord.InteractionType.autocomplete:
            await reply.suggest([])
        else:
            await reply.tell(view)
    except discord.HTTPException as refusal:
        log.warning("Interaction %s could not be told of its error: %s", interaction.id, refusal)


def _explain(error: BaseException, reference: str) -> ui.LayoutView:
    if isinstance(error, Mistake):
        return notice(str(error))
    if isinstance(error, sqlite3.Error) and (
        fault := _STORAGE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    ):
        log.error("Not saved: %s (%s)", fault, error)
        return notice(f"That was not saved, because {fault}. Try again, and tell whoever hosts the bot.")
    if isinstance(error, discord.HTTPException) and error.code in _REFUSALS:
        log.info("Discord refused the answer to %s: %s", reference, error)
        return notice(_REFUSALS[error.code])
    log.error("Failed, reference %s", reference, exc_info=error)
    if isinstance(error, Damaged):
        return screen(
            plain(str(error)),
            small(f"Whoever hosts the bot may have a backup. Reference {reference}."),
            *rows([button(*error.remedy, DANGER) if error.remedy else None]),
        )
    return notice(f"Sorry, that went wrong on our side. Reference {reference}.")

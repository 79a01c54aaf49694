"""The bot itself."""

import asyncio
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import discord
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands

from bot.asker import Asker
from bot.errors import report
from bot.library import Library
from bot.locks import Locks
from bot.router import Router
from bot.settings import Settings
from bot.store.database import Database
from bot.store.tables import Tables
from bot.sync import sync_if_changed
from rules.dice import Dice, RandomDice

GROUPS = {
    "chargen": "Make a character",
    "character": "Manage your characters",
    "fight": "Run a fight",
    "gm": "Tools for the GM",
    "pack": "Your own classes, skills, gear and tables",
    "table": "This channel's campaign",
}
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Tree(app_commands.CommandTree["Tableside"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, getattr(error, "original", error))


class Tableside(commands.AutoShardedBot):
    db: Database
    tables: Tables
    library: Library

    def __init__(self, settings: Settings, dice: Dice | None = None, **sharding: Any) -> None:  # noqa: ANN401
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **sharding,
        )
        self.settings = settings
        self.dice = dice or RandomDice()
        self.router = Router()
        self.locks = Locks()
        self._seen: FIFOCache[int, None] = FIFOCache(maxsize=4096)
        self._under_way: set[asyncio.Task[Any]] = set()

    async def setup_hook(self) -> None:
        self.db = await Database.open(self.settings.db)
        self.tables = Tables(self.db)
        self.library = Library(self.db, self.tables, self.settings.packs_off)
        # By name, because imports go from the cogs to the bot and never back.
        for module in iter_modules(import_module("cogs").__path__, "cogs."):
            await self.load_extension(module.name)
        await sync_if_changed(self.tree)

    async def close(self) -> None:
        """Finishes what is under way first."""
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=5)
        await super().close()
        if db := vars(self).pop("db", None):
            await db.close()

    def command_group(self, name: str) -> app_commands.Group:
        group = self.tree.get_command(name)
        if not isinstance(group, app_commands.Group):
            self.tree.add_command(group := app_commands.Group(name=name, description=GROUPS.get(name, name)))
        return group

    def admit(self, interaction: discord.Interaction) -> bool:
        """Lets each interaction in once: a resumed connection can deliver one again."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        self.finish_before_closing()
        return True

    def finish_before_closing(self) -> None:
        """Makes `close` wait for the task that calls this."""
        if task := asyncio.current_task():
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CLICKS or not self.admit(interaction):
            return
        try:
            handler, arguments = self.router.route(str(dict(interaction.data or {}).get("custom_id")))
            await handler(await Asker.of(interaction), *arguments)
        except Exception as error:  # noqa: BLE001
            await report(interaction, error)

"""Tables: a channel's GMs, house rules and packs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from cachetools import LRUCache
from pydantic import Field, JsonValue

from bot.locks import Locks
from bot.store.database import Database, Statement
from rules.wizard import Stored

SERVER = 0
"""The id of the table that every channel without one of its own belongs to."""


class PackLabel(Stored):
    id: int
    system: str
    title: str


class TableSettings(Stored):
    gm_users: list[int] = Field(default_factory=list)
    gm_roles: list[int] = Field(default_factory=list)
    house_rules: dict[str, dict[str, JsonValue]] = Field(default_factory=dict)
    """By system."""
    banned_classes: dict[str, list[str]] = Field(default_factory=dict)
    """By system."""
    most_attempts: int | None = None
    only_gms_edit_numbers: bool = False
    packs: list[PackLabel] = Field(default_factory=list)
    """In the order that they are layered. The server's lie under every other table's."""


@dataclass
class Table:
    guild_id: int
    id: int = SERVER
    name: str = "the server's table"
    settings: TableSettings = field(default_factory=TableSettings)


class Tables:
    """Every interaction needs its table, so a guild's are cached. All changes go through `editing`."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks = Locks()
        self._cache: LRUCache[int, dict[int, Table]] = LRUCache(maxsize=2048)

    async def of(self, guild_id: int) -> dict[int, Table]:
        if (tables := self._cache.get(guild_id)) is None:
            async with self._locks(guild_id):
                tables = self._cache[guild_id] = await self._load(guild_id)
        return tables

    @asynccontextmanager
    async def editing(
        self, guild_id: int, table_id: int, also: list[Statement] | None = None
    ) -> AsyncIterator[Table]:
        """Gives the table, or a new one, and commits it on the way out, with whatever is then in `also`."""
        async with self._locks(guild_id):
            table = (await self._load(guild_id)).get(table_id) or replace(Table(guild_id), id=table_id)
            yield table
            self._cache.pop(guild_id, None)
            row = (guild_id, table_id, table.name, table.settings.to_json())
            await self._db.commit(Statement("REPLACE INTO tables VALUES (?, ?, ?, ?)", row), *also or ())

    def forget(self, guild_id: int) -> None:
        """For when a guild's rows have been erased."""
        self._cache.pop(guild_id, None)

    async def _load(self, guild_id: int) -> dict[int, Table]:
        rows = await self._db.read("SELECT id, name, settings FROM tables WHERE guild_id = ?", guild_id)
        found = {
            id_: Table(guild_id, id_, name, TableSettings.model_validate_json(text))
            for id_, name, text in rows
        }
        return {SERVER: Table(guild_id)} | found

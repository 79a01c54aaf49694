"""The events in history that can still be taken back. One event can touch several characters."""
# ruff: noqa: S608 - what is spliced in is a constant

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.characters import Character
from bot.store.database import Database, Statement
from bot.store.tables import Table

_OPEN = "history.guild_id = ? AND user_id = ? AND changes IS NOT NULL AND NOT is_undone"


class Event(NamedTuple):
    user_id: int
    id: int


class Part(NamedTuple):
    """What an event did to one character."""

    character_id: int
    story: list[str]
    changes: dict[str, int]


async def parts(db: Database, guild_id: int, event: Event) -> list[Part]:
    """Empty once it has been undone."""
    query = f"SELECT character_id, story, changes FROM history WHERE {_OPEN} AND id = ?"
    rows = await db.read(query, guild_id, *event)
    return [Part(id_, story.splitlines(), json.loads(changes)) for id_, story, changes in rows]


async def latest(db: Database, table: Table, user_id: int) -> Event | None:
    rows = await db.read(
        "SELECT history.id FROM history CROSS JOIN characters"
        " ON characters.guild_id = history.guild_id AND characters.id = character_id"
        f" WHERE {_OPEN} AND table_id = ? AND NOT is_deleted ORDER BY history.id DESC LIMIT 1",
        table.guild_id,
        user_id,
        table.id,
    )
    return Event(user_id, rows[0][0]) if rows else None


def mark_undone(guild_id: int, event: Event) -> Statement:
    return Statement(f"UPDATE history SET is_undone = 1 WHERE {_OPEN} AND id = ?", (guild_id, *event))


async def since(db: Database, character: Character, event: Event) -> dict[int, dict[str, int]]:
    """The amounts of each later event that still stands, by id, oldest first."""
    rows = await db.read(
        "SELECT id, changes FROM history WHERE guild_id = ? AND character_id = ? AND id > ?"
        " AND changes IS NOT NULL AND NOT is_undone ORDER BY id",
        character.guild_id,
        character.id,
        event.id,
    )
    return {id_: json.loads(changes) for id_, changes in rows}


def restate(character: Character, event_id: int, changes: Mapping[str, int]) -> Statement:
    return Statement(
        "UPDATE history SET changes = ? WHERE guild_id = ? AND character_id = ? AND id = ?",
        (json.dumps(changes), character.guild_id, character.id, event_id),
    )

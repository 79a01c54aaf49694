"""The text of uploaded packs. A table's settings say which it uses."""

from bot.store.database import Database, Statement
from rules.mistake import Mistake


async def text(db: Database, guild_id: int, pack_id: int) -> str:
    rows = await db.read("SELECT text FROM packs WHERE guild_id = ? AND id = ?", guild_id, pack_id)
    if not rows:
        raise Mistake("This table's packs have just changed. Try that again.")
    return str(rows[0][0])


async def sizes(db: Database, guild_id: int) -> dict[int, int]:
    """In bytes, by id."""
    rows = await db.read("SELECT id, length(CAST(text AS BLOB)) FROM packs WHERE guild_id = ?", guild_id)
    return {row[0]: row[1] for row in rows}


def save(guild_id: int, pack_id: int, text: str) -> Statement:
    return Statement("INSERT INTO packs VALUES (?, ?, ?)", (guild_id, pack_id, text))


def delete(guild_id: int, pack_id: int) -> Statement:
    return Statement("DELETE FROM packs WHERE guild_id = ? AND id = ?", (guild_id, pack_id))

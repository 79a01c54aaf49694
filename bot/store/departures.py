"""The servers that the bot has been removed from."""

from bot.store.database import Database, Statement


async def guilds(db: Database) -> list[int]:
    return [guild_id for (guild_id,) in await db.read("SELECT guild_id FROM departures")]


async def since(db: Database, guild_id: int) -> int | None:
    """In Unix time."""
    rows = await db.read("SELECT since FROM departures WHERE guild_id = ?", guild_id)
    return rows[0][0] if rows else None


def mark(guild_id: int, now: int) -> Statement:
    return Statement("REPLACE INTO departures VALUES (?, ?)", (guild_id, now))


def cancel(guild_id: int) -> Statement:
    return Statement("DELETE FROM departures WHERE guild_id = ?", (guild_id,))

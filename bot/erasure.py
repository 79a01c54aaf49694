"""Erasing a person who asks, and a server that the bot left long ago."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import TypeVar

from pydantic import JsonValue

from bot.client import Tableside
from bot.store import departures, erasing
from bot.store.holdings import PEOPLE, Holdings, holdings
from bot.store.ids import seconds

log = logging.getLogger(__name__)

T = TypeVar("T")

DAYS_KEPT = 30
_SECONDS_KEPT = DAYS_KEPT * 24 * 60 * 60


async def erase_person(bot: Tableside, user_id: int, guild_id: int | None) -> int:
    """In one server, or with None in all. Returns how many. If it is cut short, asking again finishes it."""
    guild_ids = {guild_id} if guild_id else await _look(bot, lambda held: held.guilds_of(user_id))
    columns = await _look(bot, lambda held: held.columns(*PEOPLE))
    for each in guild_ids:
        await _erase_rows(bot, each, user_id, columns)
        await _leave_boards(bot, each, user_id)
        await _stand_down(bot, each, user_id)
    await bot.db.commit(erasing.FLUSH)
    return len(guild_ids)


async def _erase_rows(bot: Tableside, guild_id: int, user_id: int, columns: list[tuple[str, str]]) -> None:
    """Under each row's lock, or a change that was under way would save it again."""
    async with bot.locks("player", guild_id, user_id), AsyncExitStack() as held:
        for key in await erasing.owned(bot.db, guild_id, user_id):
            await held.enter_async_context(bot.locks(*key))
        await bot.db.commit(*erasing.person(guild_id, user_id, columns))


async def _leave_boards(bot: Tableside, guild_id: int, user_id: int) -> None:
    for board_id in await erasing.boards_naming(bot.db, guild_id, user_id):
        async with bot.locks("board", board_id):
            state = _without(json.loads(await erasing.board_state(bot.db, guild_id, board_id)), user_id)
            await bot.db.commit(erasing.set_board_state(guild_id, board_id, json.dumps(state)))


def _without(data: JsonValue, user_id: int) -> JsonValue:
    """Whatever is keyed by their id or lists it goes, and any other mention becomes nobody."""
    if isinstance(data, dict):
        return {key: _without(value, user_id) for key, value in data.items() if key != str(user_id)}
    if isinstance(data, list):
        return [_without(item, user_id) for item in data if item != user_id]
    if isinstance(data, str):
        return data.replace(str(user_id), str(erasing.NOBODY))
    return erasing.NOBODY if data == user_id else data


async def _stand_down(bot: Tableside, guild_id: int, user_id: int) -> None:
    for known in (await bot.tables.of(guild_id)).values():
        if user_id in known.settings.gm_users:
            async with bot.tables.editing(guild_id, known.id) as table:
                table.settings.gm_users = [other for other in table.settings.gm_users if other != user_id]


async def sweep(bot: Tableside, now: int) -> None:
    """Notes which servers have gone or come back, and erases those gone for `DAYS_KEPT` days.

    Discord lists a server that is in an outage, so only one that is not listed at all has gone.
    """
    for guild_id in await _look(bot, Holdings.guilds) - {guild.id for guild in bot.guilds}:
        if _has_gone(bot, guild_id):
            await _age(bot, guild_id, now)
    for guild_id in await departures.guilds(bot.db):
        if bot.get_guild(guild_id):
            await bot.db.commit(departures.cancel(guild_id))
    await bot.db.commit(erasing.FLUSH)


def _has_gone(bot: Tableside, guild_id: int) -> bool:
    """Only the process that is connected to a server's shard can tell."""
    shard = bot.get_shard((guild_id >> 22) % (bot.shard_count or 1))
    return bot.is_ready() and shard is not None and not shard.is_closed() and not bot.get_guild(guild_id)


async def _age(bot: Tableside, guild_id: int, now: int) -> None:
    since = await departures.since(bot.db, guild_id)
    if since is None:
        await bot.db.commit(departures.mark(guild_id, now))
    elif now - since >= _SECONDS_KEPT:
        # A server can go on using the commands with no bot among its members.
        last_used = seconds(await _look(bot, lambda held: held.last_id(guild_id)))
        columns = await _look(bot, lambda held: held.columns("guild_id"))
        if now - last_used >= _SECONDS_KEPT and _has_gone(bot, guild_id):
            await bot.db.commit(*erasing.guild(guild_id, columns))
            bot.tables.forget(guild_id)
            log.info("Erased server %d, which removed the bot over %d days ago", guild_id, DAYS_KEPT)


async def _look(bot: Tableside, read: Callable[[Holdings], T]) -> T:
    def in_thread() -> T:
        with holdings(bot.settings.db) as held:
            return read(held)

    return await asyncio.to_thread(in_thread)

"""What a running bot does in the background. Each keeps its slow part off the event loop."""

import asyncio
import gc
import logging
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime

from bot.client import Tableside
from bot.hosting.daily import back_up_daily, delete_old_copies
from bot.hosting.health import PULSE_SECONDS, pulse
from bot.settings import Settings
from bot.store.trimming import trim
from rules.catalogue import systems
from rules.mistake import Mistake

log = logging.getLogger(__name__)

_HOUR = 60 * 60


async def warm_packs(bot: Tableside) -> None:
    for system in systems().values():
        await bot.library.layered(system, guild_id=0, pack_ids=())


async def keep_pulse(bot: Tableside) -> None:
    while True:
        open_shards = sum(not shard.is_closed() for shard in bot.shards.values())
        connected = open_shards == len(bot.shard_ids or range(bot.shard_count or 1))
        with suppress(OSError):  # the health check reports the missing pulse
            await asyncio.to_thread(pulse, bot.settings.db, connected=connected)
        await asyncio.sleep(PULSE_SECONDS)


async def settle_in(bot: Tableside) -> None:
    """Waits for the connection to settle, so as not to compete with the first answers."""
    await bot.wait_until_ready()
    log.info("Connected as %s. Servers: %d", bot.user, len(bot.guilds))
    await warm_packs(bot)


async def keep_pauses_short(bot: Tableside) -> None:
    """The garbage collector searches the code and the list of servers once an hour, and not every time."""
    await bot.wait_until_ready()
    while True:
        gc.freeze()
        await asyncio.sleep(_HOUR)
        gc.unfreeze()
        gc.collect()


async def keep_backups(bot: Tableside) -> None:
    await bot.wait_until_ready()
    while True:
        await asyncio.to_thread(tend_backups, bot.settings, datetime.now(UTC))
        await asyncio.sleep(_HOUR)


async def keep_trim(bot: Tableside) -> None:
    await bot.wait_until_ready()
    while True:
        try:
            await trim(bot.db, bot.settings.db)
        except sqlite3.Error as error:
            log.error("Old rolls, boards and history could not be cleared, and will be tomorrow: %s", error)
        await asyncio.sleep(24 * _HOUR)


def tend_backups(settings: Settings, now: datetime) -> None:
    failed = False
    try:
        if settings.daily_backups and (made := back_up_daily(settings.db, now)):
            log.info("Backed up to %s", made)
    except (Mistake, OSError) as error:
        failed = True
        log.error("The daily backup failed, and will be tried again in an hour: %s", str(error))
    try:
        delete_old_copies(settings.db, now, settings.backup_days, spare_newest=failed)
    except OSError as error:
        log.error("Old backups could not be deleted: %s", error)

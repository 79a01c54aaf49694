"""What a running bot does in the background. Each keeps its slow part off the event loop."""

import asyncio
import logging
from contextlib import suppress

from bot.client import Tableside
from bot.hosting.health import PULSE_SECONDS, pulse
from rules.catalogue import systems

log = logging.getLogger(__name__)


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

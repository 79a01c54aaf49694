"""One person or one server floods the bot, while someone in another server goes on playing."""

import asyncio

from tests.support.files import crowded
from tests.support.process import concluded, said
from tests.wire.rig.result import DEADLINE

FLOODS = {
    "/roll": ("roll", {"what": "1d20"}),
    "quick": ("chargen rifts", {"quick": True}),
    "/gm npc": ("gm npc", {"system": "rifts", "count": 25}),
    "/odds": ("odds", {"what": "140d6"}),
    "PDF": ("character export", {}),
    "/pack add": ("pack add", {}),
}


async def seated(wire, name, guild):
    user = wire.user(name, roles=["GM"], guild=guild)
    await concluded(await user.slash("chargen rifts", quick=True))
    return user


async def flood(users, name, times, per_second):
    """Sends without waiting for answers. Returns them all."""
    command, options = FLOODS[name]
    options = {"file": ("large.yaml", crowded(2000).encode())} if command == "pack add" else options

    async def send(number):
        await asyncio.sleep(number / per_second)
        return await concluded(await users[number % len(users)].slash(command, **options), patience=600)

    return await asyncio.gather(*map(send, range(times)))


async def play_on(user, flooding):
    """A bystander's latencies, for as long as the flood lasts."""
    latencies = []
    while not flooding.done():
        result = await (user.slash("sheet") if len(latencies) % 2 else user.slash("roll", what="strike"))
        latencies.append(result.latency or DEADLINE)
        await asyncio.sleep(0.02)
    return latencies


def turned_away(results):
    return [result for result in results if "That was not done" in said(result)]

"""What ten times the data costs, and how often an answer goes to the database."""

import sys
from contextlib import AsyncExitStack
from itertools import count

from tests.bench.everyday import ACTIONS
from tests.bench.population import PARTY, VETERAN, populate
from tests.bench.stage import BOT, MANY_GUILDS, Row, cost, database, medians, running, seated

SAME = 1.15
"""Two runs on the same data can differ by nearly this much."""
ROUNDS, TIMES = 9, 12
MIX = [
    *ACTIONS.values(),
    lambda user: user.slash("damage", amount="1"),
    lambda user: user.slash("undo"),
    lambda user: user.slash("character history"),
    lambda user: user.autocomplete("sheet", "character", "k"),
]


async def growth(folder):
    few = MANY_GUILDS // 10
    cases = {
        "characters, 10,000 to 100,000": [
            (few, database(folder, few)),
            (MANY_GUILDS, database(folder, MANY_GUILDS)),
        ],
        "characters at one table, 10 to 100": [
            (1, populate(folder / f"party-{n}.db", 1, party=PARTY * n)) for n in (1, 10)
        ],
        "history, 1,000 to 10,000 events each": [
            (1, populate(folder / f"history-{n}.db", 1, events=n)) for n in (1000, 10_000)
        ],
    }
    for case, sizes in cases.items():
        small, large = await _compare(sizes)
        figure = f"{small:.2f} to {large:.2f} ms: {large / small:.2f}×"
        yield Row(f"Ten times the {case}", figure, f"the same, within {SAME - 1:.0%}", large <= SAME * small)


async def _compare(sizes):
    async with AsyncExitStack() as stack:
        wires = [await stack.enter_async_context(running(BOT, guilds, db)) for guilds, db in sizes]
        turns = {wire: count() for wire in wires}

        def mix(wire):
            users = [seated(wire, VETERAN, next(turns[wire]) % len(wire.guilds)) for _ in range(TIMES)]
            return (action(user) for user in users for action in MIX)

        return medians([[(await cost(wire, mix(wire)))[0] for wire in wires] for _ in range(ROUNDS)])


async def trips(folder):
    """Each is asked in a guild that the bot has not yet heard from, and then again."""
    counting = (sys.executable, "-m", "tests.bench.counting_bot", "run")
    async with running(counting, len(ACTIONS), database(folder, len(ACTIONS))) as wire:
        cold, warm = [], []
        for guild, action in enumerate(ACTIONS.values()):
            for counts in (cold, warm):
                start = len(wire.log)
                await cost(wire, [action(seated(wire, VETERAN, guild))])
                counts.append(wire.log[start:].partition("<answer>")[0].count("<trip>"))
    figure = f"{max(warm)} warm, {max(cold)} cold"
    yield Row("Database round trips before a check or sheet", figure, "2", max(cold + warm) <= 2)

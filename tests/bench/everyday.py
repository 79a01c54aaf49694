"""CPU for what players do most: /sheet, /roll and autocomplete."""

from itertools import count

from tests.bench.population import NOVICE, PACK_ENTRIES, VETERAN
from tests.bench.stage import MANY_GUILDS, Row, add_large_pack, cost, medians, seated, side_by_side

ROUNDS, TIMES = 5, 60
ACTIONS = {
    "`/sheet`": lambda user: user.slash("sheet"),
    "`/roll` of a skill": lambda user: user.slash("roll", what="language: native"),
    "`/roll` of dice": lambda user: user.slash("roll", what="2D6+3"),
    "`/roll` autocomplete": lambda user: user.autocomplete("roll", "what", "s"),
}


async def everyday(folder):
    async with side_by_side(folder, 1) as bots:
        veteran = seated(bots[0], VETERAN)
        for name in ACTIONS:
            yield await _row(bots, name, "warm, level 15, 1 guild", lambda: veteran)
    async with side_by_side(folder, MANY_GUILDS) as bots:
        wire, guilds = bots[0], count()
        novice, gm = seated(wire, NOVICE), seated(wire, VETERAN, MANY_GUILDS - 1, gm=True)
        await add_large_pack(gm)
        cases = {
            "warm, level 1": lambda: novice,
            f"warm, level 15, {PACK_ENTRIES:,}-entry pack": lambda: gm,
            "cold, level 1": lambda: seated(wire, NOVICE, next(guilds) % MANY_GUILDS),
            "cold, level 15": lambda: seated(wire, VETERAN, next(guilds) % MANY_GUILDS),
        }
        for case, someone in cases.items():
            for name in ACTIONS:
                yield await _row(bots, name, case, someone)


async def _row(bots, name, case, someone):
    """The bots take turns, so that whatever else the machine is doing falls on all alike."""
    (wire, plain, copying), rounds = bots, []
    for _ in range(ROUNDS):
        ours, last = await cost(wire, (ACTIONS[name](someone()) for _ in range(TIMES)))
        await copying.copy(last)
        rounds.append((ours, await plain.cost(last.kind, TIMES), await copying.cost(last.kind, TIMES)))
    ours, floor, same = medians(rounds)
    figure = f"{ours:.2f} ms: {ours / floor:.2f}× floor, {ours / same:.1f}× same screen"
    return Row(f"{name}, {case}", figure, "2× floor", ours <= 2 * floor)

"""On the real process: leaving servers, and heavy work beside other people's clicks."""

import asyncio
import sqlite3
import sys
from contextlib import closing

from tests.support.files import crowded, unzipped
from tests.support.process import until
from tests.wire.rig import Wire
from tests.wire.rig.world import shard_of

RUN = [sys.executable, "-m", "bot", "run"]
MONTH = 31 * 24 * 60 * 60


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "tableside.db", isolation_level=None)) as connection:
        return {row[0] for row in connection.execute(statement)}


async def test_only_a_server_that_removed_the_bot_loses_its_data(tmp_path):
    def marked():
        return sql(tmp_path, "SELECT guild_id FROM departures")

    def held():
        return sql(tmp_path, "SELECT guild_id FROM rolls")

    async with Wire(RUN, cwd=tmp_path, guilds=8) as wire:
        ours, others = (
            [n for n, id_ in enumerate(wire.guilds) if shard_of(id_, 2) == shard] for shard in (0, 1)
        )
        outage, returns, returns_offline, removed = ours
        for index in range(8):
            await wire.user("ann", guild=index).slash("roll", what="1d6")
        await wire.remove_guild(outage, unavailable=True)
        for index in (returns, returns_offline, removed):
            await wire.remove_guild(index)
        await until(lambda: len(marked()) == 3)
        await wire.add_guild(returns)
        await until(lambda: marked() == {wire.guilds[returns_offline], wire.guilds[removed]})

        # A month passes with the bot off. It comes back on half of the shards.
        await wire.kill()
        sql(tmp_path, f"UPDATE departures SET since = since - {MONTH}")
        sql(tmp_path, f"UPDATE rolls SET id = id - {MONTH * 10**6}")
        await wire.add_guild(returns_offline)
        await wire.remove_guild(returns)
        await wire.remove_guild(others[0])
        await wire.spawn([*RUN, "--shards", "0/2"], takes=[0])
        await until(lambda: marked() == {wire.guilds[returns]})
        assert held() == set(wire.guilds) - {wire.guilds[removed]}

        # The connection drops, and the bot is removed before it is back.
        wire.world.removed.add(wire.guilds[returns_offline])
        await wire.disconnect(4000)
        await until(lambda: len(marked()) > 1)
        assert marked() == {wire.guilds[returns], wire.guilds[returns_offline]}
        assert not wire.violations
    assert "ERROR" not in wire.log


async def test_others_are_answered_while_a_pack_is_checked(tmp_path):
    async with Wire(RUN, cwd=tmp_path) as wire:
        gm, ann = wire.user("gm", roles=["GM"]), wire.user("ann")
        await ann.slash("chargen rifts", quick=True, name="李小龍")
        file = ("guilds.yaml", crowded(500, classes=20).encode())
        checking = asyncio.create_task(gm.slash("pack add", file=file))
        await until(lambda: any(message.loading for message in wire.messages.values()))
        again, rolled = await asyncio.gather(gm.slash("pack add", file=file), ann.slash("roll", what="1d6"))
        assert not checking.done()
        assert "Another pack is being checked" in again.message.text
        assert "1D6" in rolled.message.text
        adding = await checking
        assert "Added Guilds" in adding.message.text
        assert b"Craft 499" in adding.message.files["report.txt"]

        printing, exporting = await asyncio.gather(ann.slash("character export"), gm.slash("table export"))
        assert printing.message.files["character.pdf"].startswith(b"%PDF")
        assert "packs/01-guilds.yaml" in unzipped(*exporting.message.files.values())
        assert not wire.violations
    assert "ERROR" not in wire.log

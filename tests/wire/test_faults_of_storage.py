"""A full disk and a locked database."""

import asyncio
import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.process import database, rigged, said, shown, sql, told


@pytest.fixture
async def wire(tmp_path):
    async with rigged(tmp_path) as running:
        await told(await running.user("gm").slash("chargen rifts", quick=True, name="Kira"), "Kira")
        yield running
    assert not running.violations
    assert "Failed, reference" not in running.log


def awards(wire):
    return [story for (story,) in sql(wire, "SELECT story FROM history WHERE story LIKE 'Awarded%'")]


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
async def test_a_full_disk(wire):
    gm = wire.user("gm", roles=["GM"])
    opened = await gm.slash("chargen rifts")
    wizard, before = await shown(opened), said(opened)

    roomy = resource.prlimit(wire.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(wire.process.pid, resource.RLIMIT_FSIZE, (4096, roomy[1]))
    await told(await gm.slash("gm award", amount=1), "not saved, because the bot's disk is full")
    await told(await gm.click(wizard, "Roll attributes"), "not saved")
    await told(await gm.slash("sheet"), "Kira")
    await told(await gm.slash("roll", what="1d20 luck"), "luck")

    resource.prlimit(wire.process.pid, resource.RLIMIT_FSIZE, roomy)
    await told(await gm.slash("chargen rifts"), before)
    await told(await gm.slash("gm award", amount=2), "2 XP")
    await wire.restart()
    assert awards(wire) == ["Awarded 2 XP"]
    assert sql(wire, "PRAGMA integrity_check") == [("ok",)]


async def test_a_locked_database_answers_every_writer(wire):
    gm = wire.user("gm", roles=["GM"])
    with closing(sqlite3.connect(database(wire), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        apart = [wire.user(f"player {n}").slash("chargen rifts") for n in range(30)]
        in_line = [gm.slash("gm award", amount=1) for _ in range(3)]
        *writers, reader = await asyncio.gather(*apart, *in_line, gm.slash("sheet"))
        for writer in writers:
            await told(writer, "another program has locked")
        await told(reader, "Kira")
    await told(await gm.slash("gm award", amount=2), "2 XP")
    assert awards(wire) == ["Awarded 2 XP"]
    assert not sql(wire, "SELECT * FROM drafts")

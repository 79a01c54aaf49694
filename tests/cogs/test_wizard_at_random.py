"""Any sequence of offered answers ends in a legal character, or on a screen that says what is missing.

The people in these tests check every screen and form against Discord's limits as they go.
"""

from random import Random

import pytest

from bot.store import drafts, seats
from bot.store.tables import SERVER
from tests.support.games import assert_sound, every_class, every_game
from tests.support.monkey import fiddle

ENDINGS = ("Finish", "Yes, start over", "Enter an existing")


async def table_of(server):
    return (await server.bot.tables.of(server.guild.id))[SERVER]


async def fiddle_then_finish(server, system, random, taps, avoid=ENDINGS):
    ann = server.ann
    for _ in range(taps):
        await fiddle(ann, random, avoid)
    if "Keep going" in ann.screen.buttons:
        await ann.tap("Keep going")
    for _ in range(3):
        if "Fill the rest" in ann.screen.buttons:
            await ann.tap("Fill the rest")
    if "Finish" not in ann.screen.buttons:
        _, _, what = ann.screen.text.partition("This part is up to you:")
        assert ":" in what, ann.screen
        return
    await ann.tap("Finish")
    assert_sound(system, (await seats.active(server.bot.db, await table_of(server), ann.id)).record)


@every_class
async def test_reopening_a_filled_draft(server, system, class_id):
    await server.ann.slash(f"chargen {system.id}")
    row = await drafts.of_player(server.bot.db, await table_of(server), server.ann.id, system)
    row.text = row.draft().model_validate({"wish": {"character_class": class_id, "waived": True}}).to_json()
    await server.bot.db.commit(drafts.save(row))
    await server.ann.slash(f"chargen {system.id}")
    await server.ann.tap("Fill the rest")
    await fiddle_then_finish(server, system, Random(class_id), taps=25)


@every_game
@pytest.mark.parametrize("seed", range(3))
async def test_from_the_first_screen(server, system, seed):
    await server.ann.slash(f"chargen {system.id}")
    await fiddle_then_finish(server, system, Random(seed), taps=80, avoid=(*ENDINGS, "Fill the rest"))


@every_game
@pytest.mark.parametrize("seed", range(2))
async def test_entering_a_paper_character(server, system, seed):
    await server.ann.slash(f"chargen {system.id}")
    await server.ann.tap("Enter an existing character")
    await fiddle_then_finish(server, system, Random(seed), taps=40, avoid=(*ENDINGS, "Back"))

"""How many interactions a character takes, from /chargen to Finish."""

import pytest

from rules.catalogue import systems
from tests.support.wizard_player import play_by_hand

AVERAGE_DICE = [4, 5, 4] * 8


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "most"), [("rifts-d6", 19), ("eternal-soldier", 19), ("ranger", 35)])
async def test_every_choice_by_hand(server, game, most, seed):
    await server.ann.slash(f"chargen {game}")
    await play_by_hand(server.ann, systems()[game], seed)
    await server.ann.tap("Finish")
    assert server.ann.interactions <= most


@pytest.mark.parametrize("seed", range(5))
async def test_a_headhunter_with_every_pick_by_hand(server, seed):
    await server.ann.slash("chargen rifts")
    server.dice.next = list(AVERAGE_DICE)
    wants = {"race": ["human"], "class": ["headhunter"]}
    await play_by_hand(server.ann, systems()["rifts"], seed, wants=wants, roll_tables=True)
    assert "Headhunter" in await server.ann.tap("Finish")
    assert server.ann.interactions <= 30


async def test_picking_a_class_and_letting_the_bot_fill_the_rest(server):
    ann = server.ann
    await ann.slash("chargen rifts")
    server.dice.next = list(AVERAGE_DICE)
    await ann.tap("Roll attributes")
    await ann.tap("No psionics")
    await ann.pick("Headhunter")
    await ann.tap("Fill the rest")
    assert "Headhunter" in await ann.tap("Finish")

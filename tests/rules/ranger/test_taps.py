import pytest

from rules.ranger import SYSTEM
from tests.support.wizard_player import play_by_hand


@pytest.mark.parametrize("reroll", ["two", "one"])
async def test_every_choice_by_hand_takes_at_most_35_interactions(server, reroll):
    await server.ann.slash("chargen ranger")
    await play_by_hand(server.ann, SYSTEM, seed=1, wants={"reroll": [reroll]})
    await server.ann.tap("Finish")
    assert server.ann.interactions <= 35

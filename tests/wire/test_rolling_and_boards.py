"""On the real process: crowds, crashes, slow sums, deleted messages and lost permissions."""

import asyncio

from tests.support.process import sql, until
from tests.wire.rig import SEND_MESSAGES


def results(wire, board):
    return {line for line in wire.messages.current(board).text.splitlines() if line.startswith("🎲")}


async def test_twenty_double_taps_at_once_and_a_kill_9(wire):
    gm, players = wire.user("gm", roles=["GM"]), [wire.user(f"player{n}") for n in range(22)]
    for player in players:
        await player.slash("chargen rifts", quick=True, name=player.name)
    board = (await gm.slash("gm roll", what="perception")).message
    await players[0].click(board, "Roll")
    first = results(wire, board)
    await wire.restart()

    wire.delay, calls = 0.3, wire.http_calls
    taps = await asyncio.gather(*(player.click(board, "Roll") for player in players[:21] * 2))
    assert all(tap.type for tap in taps)  # each had its answer within the three seconds
    await until(lambda: len(results(wire, board)) == 21)
    assert first < (crowd := results(wire, board))
    assert wire.http_calls - calls < len(taps) + 10

    wire.delay = 0
    await asyncio.sleep(0.7)
    await wire.restart()
    rest = await gm.click(board, "Roll for the rest")
    assert len(rest.calls) == 1
    assert crowd < results(wire, board)
    assert sql(wire, "SELECT count(*), count(DISTINCT user_id) FROM rolls") == [(22, 22)]


async def test_a_rush_of_wizard_steps_takes_few_edits(wire):
    board = (await wire.user("gm", roles=["GM"]).slash("gm chargen", system="rifts")).message
    wire.delay, calls = 0.3, wire.http_calls
    await asyncio.gather(*(wire.user(f"player{n}").click(board, "Start") for n in range(20)))
    await until(lambda: "0 of 20 finished" in wire.messages.current(board).text)
    assert wire.http_calls - calls <= 20 + 8


async def test_a_board_that_cannot_be_edited_says_why(wire):
    gm = wire.user("gm", roles=["GM"])

    async def close(board):
        tools = (await gm.click(board, "GM tools")).message
        closed = await gm.click(tools, "Close the call")
        await until(lambda: closed.followups)
        return closed.followups[0].text

    old = (await gm.slash("gm chargen", system="rifts")).message
    wire.delete((await gm.slash("gm chargen", system="rifts")).message)
    assert "has been deleted" in await close(old)

    await wire.set_bot_permissions(gm.channel, SEND_MESSAGES)
    called = await gm.slash("gm chargen", system="rifts")
    await until(lambda: called.followups)
    assert "View Channel" in called.followups[0].text
    assert "View Channel" in await close(called.message)


async def test_a_queue_of_heavy_odds_holds_up_nobody(wire):
    ann = wire.user("ann")
    *counted, roll = await asyncio.gather(
        *(ann.slash("odds", what="140d6") for _ in range(6)), ann.slash("roll", what="1d20")
    )
    assert all(answer.type for answer in (*counted, roll))
    await until(lambda: all("490 on average" in answer.message.text for answer in counted))
    assert all(answer.message.ephemeral for answer in counted)

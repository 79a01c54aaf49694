"""The rig itself, as discord.py sees it."""

import ast
import asyncio
import json
import sys
from pathlib import Path

import pytest
import pytest_asyncio

from tests.support.process import until
from tests.wire.rig import FLOOR_BOT, MEMBER, SEND_MESSAGES, Fault, Route, Wire, WireError
from tests.wire.rig.limits import V2, check_choices, check_commands, check_message, check_modal

pytestmark = pytest.mark.asyncio(loop_scope="module")
PROBE_BOT = (sys.executable, str(Path(__file__).parent / "rig" / "probe_bot.py"))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def probe():
    async with Wire(PROBE_BOT, guilds=4, shards=2, roles=["GM", "Bard"]) as wire:
        yield wire


@pytest.fixture
def wire(probe):
    yield probe
    violations, probe.violations = probe.violations, []
    assert not violations


async def where(user):
    return ast.literal_eval((await user.slash("where")).message.text)


def statuses(result):
    return [call.status for call in result.calls]


async def test_members_have_their_roles(wire):
    assert (await where(wire.user("ann", roles=["Bard", "GM"])))["roles"] == ["@everyone", "GM", "Bard"]


async def test_a_thread_has_a_parent_and_an_owner(wire):
    ann = wire.user("ann", channel=1)
    thread = await wire.create_thread(ann)
    facts = await where(wire.user("bob", thread=thread))
    assert (facts["parent"], facts["owner"]) == (ann.channel, ann.id)


async def test_a_modal_carries_text_and_files_both_ways(wire):
    ann = wire.user("ann")
    opened = await ann.slash("rename")
    with pytest.raises(WireError, match="does not accept 11 characters"):
        await ann.submit(opened, {"Name": "x" * 11})
    result = await ann.submit(opened, {"Name": "new.txt", "File": [("old.txt", b"dice")]})
    assert result.message.files == {"new.txt": b"dice"}


async def test_a_missing_permission_shows_and_refuses(wire):
    ann = wire.user("ann", channel=2)
    await wire.set_bot_permissions(ann.channel, MEMBER & ~SEND_MESSAGES)
    assert (await where(ann))["may_send"] is False
    assert (await ann.slash("post")).message.text == "50013"
    await wire.set_bot_permissions(ann.channel, 0)
    assert (await ann.slash("post")).message.text == "50001"
    assert (await wire.user("ann").slash("post")).message.text == "done"


async def test_a_deleted_message_cannot_be_edited(wire):
    ann = wire.user("ann", guild=1)
    await ann.slash("post")
    (posted,) = [message for message in wire.visible(ann) if message.text == "posted"]
    wire.inject(Route.CHANNEL_EDIT, Fault.unknown_message())
    assert (await ann.slash("post", edit=posted["id"])).message.text == "10008"
    assert (await ann.slash("post", edit=posted["id"])).message.text == "done"
    wire.delete(posted)
    assert (await ann.slash("post", edit=posted["id"])).message.text == "10008"


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (Fault.rate_limit(0.01), [429, 200]),
        (Fault.server_error(502), [502, 200]),
        (Fault.server_error(502, applied=True), [502, 400]),
        (Fault.unknown_interaction(), [404]),
    ],
)
async def test_injected_faults_are_not_violations(wire, fault, expected):
    injection = wire.inject(Route.CALLBACK, fault)
    result = await wire.user("ann").slash("say", length=1)
    await until(lambda: len(result.calls) == len(expected))
    assert (statuses(result), injection.hits) == (expected, 1)


async def test_slowness_counts_towards_the_deadline(wire):
    wire.inject(Route.CALLBACK, Fault.slow(0.2))
    assert (await wire.user("ann").slash("say", length=1)).latency >= 0.2


async def test_an_event_delivered_twice_is_answered_once(wire):
    result = await wire.user("ann").slash("say", length=1)
    await wire.redeliver(result)
    await until(lambda: len(result.calls) == 2)
    assert statuses(result) == [200, 400]


async def test_a_payload_over_a_limit_is_a_violation_even_after_a_fault(wire):
    wire.inject(Route.CALLBACK, Fault.rate_limit(0.01))
    asking = asyncio.create_task(wire.user("ann").slash("say", length=2001))
    await until(lambda: wire.violations)
    asking.cancel()
    assert "length 2001, allowed 0-2000" in wire.violations.pop()


async def test_removal_differs_from_an_outage(wire):
    await wire.remove_guild(2, unavailable=True)
    await wire.add_guild(2)
    await wire.remove_guild(2)
    ann = wire.user("ann")  # on the same shard, so her command follows those events
    assert (await where(ann))["events"] == ["unavailable", "remove"]
    newcomer = wire.user("bob", guild=await wire.add_guild(), roles=["GM"])
    assert (await where(newcomer))["roles"] == ["@everyone", "GM"]


async def test_cpu_time_covers_other_threads(wire):
    before = wire.usage().cpu
    await wire.user("ann").slash("burn", seconds=0.05)
    assert wire.usage().cpu - before >= 0.05


async def test_the_bot_can_look_up_only_loopback(wire):
    ann = wire.user("ann")
    assert "only loopback" in (await ann.slash("resolve", host="127.0.0.2")).message.text
    assert (await ann.slash("resolve", host="127.0.0.1")).message.text == "found"


async def test_one_process_opens_every_shard(wire):
    shards = [(await where(wire.user("ann", guild=guild)))["shard"] for guild in (0, 1)]
    assert sorted(shards) == [0, 1]


async def test_processes_share_the_guilds_and_none_of_the_developers_settings(monkeypatch, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=private")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "private")
    monkeypatch.setenv("TABLESIDE_DB", "private.db")
    async with Wire(PROBE_BOT, env={"PROBE_SHARDS": "0"}, takes=[0], guilds=6) as wire:
        second = await wire.spawn(PROBE_BOT, env={"PROBE_SHARDS": "1"}, takes=[1])
        users = [wire.user("ann", guild=guild) for guild in (0, 1)]
        seen = [await where(user) for user in users]
        assert {(s["shard"], s["pid"], s["guilds"]) for s in seen} == {
            (0, wire.process.pid, 3),
            (1, second.pid, 3),
        }
        assert (seen[0]["folder"], seen[0]["database"]) == ([], None)
        assert seen[0]["token"].endswith("not-a-real-token")

        await second.kill()
        lost = [(await user.slash("where")).lost for user in users]
        assert lost == [s["shard"] == 1 for s in seen]
        assert not wire.violations


@pytest.mark.parametrize(
    ("refusal", "complaint", "identifies"), [(401, "LoginFailure", 0), (4004, "4004", 1)]
)
async def test_a_refused_token_stops_the_bot(refusal, complaint, identifies):
    async with Wire(FLOOR_BOT, autostart=False) as wire:
        wire.refuse_token = refusal
        await wire.process.launch()
        assert await wire.process.wait() == 1
    assert complaint in wire.log
    assert (wire.identifies, wire.violations) == (identifies, [])


async def test_the_floor_bot_repeats_a_screen_while_the_rig_forgets_old_ones():
    button = {"type": 2, "style": 1, "label": "Roll", "custom_id": "roll", "disabled": False, "id": 3}
    section = {"type": 9, "components": [{"type": 10, "content": "Prowl"}], "accessory": button}
    answers = {"screen": [section], "choices": [{"name": "Prowl", "value": "prowl"}]}
    async with Wire(FLOOR_BOT, quiet=0, history=10) as wire:
        ann = wire.user("ann")
        first = (await ann.slash("load", file=("answers.json", json.dumps(answers).encode()))).message
        assert (await ann.autocomplete("go", "what", "p")).choices == answers["choices"]
        await asyncio.gather(*(ann.slash("go") for _ in range(30)))
        assert (len(wire.messages), len(wire.interactions.results)) == (10, 10)
        clicked = (await ann.click(first, "Roll")).message
        assert (clicked.text, clicked.controls) == ("Prowl", [button])
        assert not wire.violations


@pytest.mark.parametrize(
    ("check", "payload", "breach"),
    [
        (check_message, {}, "empty message"),
        (check_message, {"flags": V2, "components": [{"type": 14}] * 41}, "length 41, allowed 1-40"),
        (
            check_message,
            {"flags": V2, "components": [{"type": 10, "content": "x" * 2001}] * 2},
            "length 4002",
        ),
        (check_modal, {"title": "x" * 46, "components": [{"type": 10, "content": "x"}]}, "length 46"),
        (check_choices, {"choices": [{"name": "x", "value": "x"}] * 26}, "length 26, allowed 0-25"),
        (check_commands, [{"name": "Roll", "description": "x"}], "bad command or option name"),
    ],
)
async def test_limits_name_the_breach(check, payload, breach):
    (found,) = check(payload)
    assert breach in found

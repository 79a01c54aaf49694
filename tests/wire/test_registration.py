import discord


async def test_a_restart_registers_no_commands_and_asks_only_to_hear_of_servers(wire):
    assert wire.syncs == 1
    await wire.restart()
    assert (await wire.user("ann").slash("help")).message
    assert (wire.syncs, wire.intents) == (1, discord.Intents(guilds=True).value)

import re

from rules.catalogue import systems


async def test_help_is_one_short_private_screen_that_names_every_game(server):
    screen = await server.ann.slash("help")
    assert screen.private
    assert len(screen.text) < 700
    for system in systems().values():
        assert system.name in screen


async def test_the_commands_in_help_exist(server):
    named = set(re.findall(r"`/([a-z ]+)`", (await server.ann.slash("help")).markdown))
    assert len(named) > 10
    assert named - {"pack add", "privacy"} <= {
        command.qualified_name for command in server.bot.tree.walk_commands()
    }

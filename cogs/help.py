"""/help"""

import discord

from bot.client import Tableside
from bot.cog import Cog, command
from bot.interactions.asker import Asker
from bot.screens.help import help_screen
from rules.catalogue import systems


class Help(Cog):
    @command("help")
    async def help(self, interaction: discord.Interaction) -> None:
        """How to start playing, or running a game"""
        await (await Asker.of(interaction)).tell(help_screen(systems().values()))


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Help(bot))

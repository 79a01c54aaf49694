"""/sheet"""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.characters import roster
from bot.client import Tableside
from bot.cog import Cog, command, handles, suggests
from bot.interactions.asker import Asker
from bot.interactions.options import Name
from bot.screens.sheet import BROWSE, SHARE, Spot, card, sheet_screen, value_screen
from bot.store import seats
from bot.store.characters import Character
from rules.mistake import Mistake


async def _whose(asker: Asker, name: str | None, player: discord.abc.Snowflake | None) -> Character:
    if name or player is None or player.id == asker.id:
        return await roster.find(asker, name)
    if character := await seats.active(asker.db, asker.table, player.id):
        return character
    raise Mistake("That player has no active character at this table.")


async def _labels(asker: Asker) -> Iterable[str]:
    options = asker.interaction.namespace
    return roster.require_control(asker, await _whose(asker, options.character, options.player)).sheet.values


class Sheets(Cog):
    @command("sheet")
    @app_commands.autocomplete(character=roster.suggest_known, find=suggests(_labels))
    async def sheet(
        self,
        interaction: discord.Interaction,
        character: Name | None = None,
        player: discord.User | None = None,
        find: Name | None = None,
        share: bool = False,
    ) -> None:
        """Look at a character sheet

        Args:
            character: Which character, if not your active one
            player: Whose active character to look at
            find: One thing on the sheet, shown with its working
            share: Post it for the whole channel
        """
        asker = await Asker.of(interaction)
        found = await _whose(asker, character, player)
        if find:
            view = value_screen(found, roster.require_control(asker, found).sheet.find(find))
        elif roster.controls(asker, found):
            view = sheet_screen(found, shared=share)
        else:
            view = card(found)
        await asker.send(view, public=share)

    @handles(BROWSE)
    async def browse(
        self, asker: Asker, character_id: int, tab: str, page: int, working: int, _letter: str
    ) -> None:
        character = await roster.load_own(asker, character_id)
        await asker.show(sheet_screen(character, Spot(tab, page, working)))

    @handles(SHARE)
    async def share(self, asker: Asker, character_id: int, tab: str, page: int, working: int) -> None:
        character = await roster.load_own(asker, character_id)
        await asker.post(sheet_screen(character, Spot(tab, page, working), shared=True))


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Sheets(bot))

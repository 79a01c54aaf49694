"""/help"""

from collections.abc import Iterable

from discord import ui

from bot.screens.kit import screen
from bot.screens.text import plain
from rules.names import either
from rules.system import AnySystem

_PLAYERS = """### To play
1. `/chargen` makes a character. Add `quick` to get one at once.
2. `/sheet` shows it, with the working.
3. `/roll` takes dice, or anything on your sheet.
-# Then: `/damage` `/heal` `/undo` `/character advance` `/character edit`"""

_GMS = """### To run a game
You need Manage Server, or a role named GM.
1. `/table rules` sets house rules.
2. `/gm chargen` calls for characters.
3. `/gm roll` has everyone roll.
4. `/gm npc` makes foes for `/fight start`.
-# Then: `/gm party` `/gm award` `/pack add`, and `/table create` for a second campaign"""


def help_screen(games: Iterable[AnySystem]) -> ui.LayoutView:
    names = either((plain(game.name) for game in games), "and")
    return screen(
        f"## Tableside\nCharacters and dice for {names}.",
        _PLAYERS,
        _GMS,
        "-# Every tap is saved. `/privacy` says what is kept.",
    )

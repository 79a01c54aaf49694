"""/pack add, list, remove and example"""

from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands

from bot.client import Tableside
from bot.cog import Cog, command, handles, suggests
from bot.interactions.asker import Asker
from bot.interactions.files import require_size, text_of
from bot.interactions.options import Name, games
from bot.screens import packs as screens
from bot.screens.reports import Report, refused
from bot.store.tables import SERVER, PackLabel, Table
from bot.table import uploads
from rules.catalogue import find_system, systems
from rules.mistake import Mistake
from rules.names import resolve, shorten
from rules.packs import MOST_BYTES, Content, Entry, example, kinds_of
from rules.system import AnySystem


def _tables(asker: Asker) -> list[Table]:
    """Those whose packs apply here, the lowest first."""
    return [asker.tables[id_] for id_ in dict.fromkeys((SERVER, asker.table.id))]


async def _removable(asker: Asker) -> dict[str, tuple[Table, PackLabel]]:
    found: dict[str, tuple[Table, PackLabel]] = {}
    for table in reversed(_tables(asker)):
        for label in table.settings.packs if asker.runs(table.id) else ():
            where = ", server" if table is not asker.table else ""
            name = f"{shorten(label.title, 65)} ({systems()[label.system].name}{where})"
            found[name if name not in found else f"{name} #{len(found)}"] = table, label
    return found


async def _examples(asker: Asker, system: AnySystem) -> Content:
    """A table's own packs may hold a GM's secrets, so players get only what is built in."""
    if asker.is_gm:
        return await asker.bot.library.content(system, asker.table, with_banned=True)
    return await asker.bot.library.layered(system, asker.guild_id, ())


def _kinds(content: Content) -> dict[str, str]:
    """Those that have entries, by label, with classes first."""
    kinds = sorted(kinds_of(type(content)), key=lambda kind: kind != "classes")
    return {kind.replace("_", " "): kind for kind in kinds if getattr(content, kind)}


def _entries(content: Content, kind: str | None) -> dict[str, tuple[str, Entry]]:
    kinds = _kinds(content)
    found: dict[str, tuple[str, Entry]] = {}
    for label in [resolve(kind, kinds, "kind of entry")] if kind else kinds:
        for entry in getattr(content, kinds[label]).values():
            told_apart_by = entry.id if kind else label
            name = f"{entry.name} ({told_apart_by})" if entry.name in found else entry.name
            found[name] = kinds[label], entry
    return found


async def _kind_names(asker: Asker) -> Iterable[str]:
    system = asker.interaction.namespace.system
    return _kinds(await _examples(asker, find_system(system))) if system else ()


async def _entry_names(asker: Asker) -> Iterable[str]:
    options = asker.interaction.namespace
    if not options.system:
        return ()
    return _entries(await _examples(asker, find_system(options.system)), options.kind)


class Packs(Cog):
    @command("pack add")
    async def add(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        scope: Literal["this table", "the whole server"] = "this table",
    ) -> None:
        """Add your own classes, skills, gear or tables from a file

        Args:
            file: A YAML or JSON pack. /pack example gives one to start from
            scope: Who gets it, if not just this table
        """
        asker = await Asker.of(interaction)
        table_id = asker.table.id if scope == "this table" else SERVER
        _require_gm(asker, table_id)
        require_size(file, MOST_BYTES, "A pack")
        async with uploads.one_at_a_time(asker):
            await asker.reply.acknowledge()
            try:
                report = screens.added(await uploads.add(asker, table_id, await text_of(file)))
            except Mistake as mistake:
                report = refused("That pack was not added", mistake)
        await asker.tell(*report)

    @command("pack list")
    async def list_(self, interaction: discord.Interaction) -> None:
        """See the packs that this table uses"""
        asker = await Asker.of(interaction)
        await asker.tell(screens.list_screen(_tables(asker)))

    @handles(screens.LIST)
    async def turn_page(self, asker: Asker, table_id: int, page: int) -> None:
        await asker.show(screens.list_screen(_tables(asker.at(table_id)), page))

    @command("pack remove")
    @app_commands.autocomplete(pack=suggests(_removable))
    async def remove(self, interaction: discord.Interaction, pack: Name) -> None:
        """Take a pack out. Characters made with it stay as they are

        Args:
            pack: Which one
        """
        asker = await Asker.of(interaction)
        asker.require_gm()
        removable = await _removable(asker)
        table, label = removable[resolve(pack, removable, "pack that you can remove")]
        async with uploads.one_at_a_time(asker):
            report = await asker.patiently(_remove(asker, table, label))
        await asker.tell(*report)

    @command("pack example")
    @app_commands.choices(system=games())
    @app_commands.autocomplete(kind=suggests(_kind_names), entry=suggests(_entry_names))
    async def example_(
        self,
        interaction: discord.Interaction,
        system: str,
        kind: Name | None = None,
        entry: Name | None = None,
    ) -> None:
        """Get any class, skill or table as a commented file to edit

        Args:
            system: Which game
            kind: Classes, skills, tables and so on
            entry: Which one to start from
        """
        asker, game = await Asker.of(interaction), find_system(system)
        content = await asker.patiently(_examples(asker, game))
        entries = _entries(content, kind)
        of_kind, found = entries[resolve(entry, entries, "entry") if entry else next(iter(entries))]
        text = example(content, of_kind, found.id, game.id)
        await asker.tell(*screens.example_report(game, found, text))


def _require_gm(asker: Asker, table_id: int) -> None:
    asker.require_gm()
    if not asker.runs(table_id):
        raise Mistake("Only a GM of the whole server can add a pack for all of it. Add it for this table.")


async def _remove(asker: Asker, table: Table, label: PackLabel) -> Report:
    try:
        return screens.removed(label, await uploads.remove(asker, table.id, label))
    except Mistake as mistake:
        return refused("That pack was not removed", mistake)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Packs(bot))

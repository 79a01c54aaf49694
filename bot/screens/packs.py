"""What /pack shows."""

from collections.abc import Iterator, Sequence

from discord import ui

from bot.interactions.files import pack_file
from bot.interactions.router import Action
from bot.screens.kit import screen
from bot.screens.paging import text_page
from bot.screens.reports import Report, handing_over, listing
from bot.screens.text import plain, small
from bot.store.ids import seconds
from bot.store.tables import SERVER, PackLabel, Table
from bot.table.uploads import Added
from rules.catalogue import systems
from rules.packs import Entry
from rules.system import AnySystem

LIST = Action("pack.list")
"""Table, then page."""

_UNCHANGED = "Finished characters stay as they are."


def added(upload: Added) -> Report:
    pack, system = upload.pack, upload.system
    lines = [
        f"{verb} {kind.replace('_', ' ')} ({len(entries):,}): {', '.join(entry.name for entry in entries)}"
        for verb, by_kind in {"Adds": pack.added, "Replaces": pack.replaced, "Bans": pack.banned}.items()
        for kind, entries in by_kind.items()
    ]
    done = "Added" if upload.is_new else "Updated"
    heading = f"## {done} {plain(pack.title)}\n{system.name}, for {_scope(upload.table)}."
    updating = small(f"{_UNCHANGED} “Update from packs” in `/character edit` brings one up to date.")
    return listing(heading, lines or ["It changes nothing yet."], updating, colour=system.colour)


def removed(label: PackLabel, text: str) -> Report:
    said = f"Removed **{plain(label.title)}**. {_UNCHANGED} `/pack add` with this file puts it back."
    return handing_over(said, pack_file(label.title, text), systems()[label.system].colour)


def example_report(system: AnySystem, entry: Entry, text: str) -> Report:
    said = f"**{plain(entry.name)}** as a pack. Edit it in any text editor, then upload it with `/pack add`."
    return handing_over(said, pack_file(entry.name, text), system.colour)


def list_screen(tables: Sequence[Table], page: int = 0) -> ui.LayoutView:
    """`tables` ends with the one that is being asked about."""
    lines = list(_by_table(tables))
    if not lines:
        return screen(
            "## Packs\nThere are none here yet. A pack holds your own classes, skills, gear and tables. "
            "`/pack example` gives one to edit, and a GM uploads it with `/pack add`."
        )
    text, pages = text_page(lines, page, lambda to: LIST(tables[-1].id, to))
    return screen(
        f"## Packs\n{text}",
        small("Where two have the same entry, the one lower down wins."),
        *pages,
    )


def _by_table(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        if table.settings.packs:
            yield f"### For {_scope(table)}"
        for label in table.settings.packs:
            yield f"**{plain(label.title)}** · {systems()[label.system].name} · <t:{seconds(label.id)}:d>"


def _scope(table: Table) -> str:
    return "the whole server" if table.id == SERVER else plain(table.name)

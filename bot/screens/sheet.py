"""A character's sheet, one of its values, and its public card."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from discord import ButtonStyle, ui

from bot.interactions.router import Action
from bot.screens.kit import PRIMARY, SECONDARY, Button, Item, button, handle, rows, screen
from bot.screens.paging import pager
from bot.screens.text import PAGE, fit, paginate, plain, size, small
from bot.screens.values import pool_line, run_on, section_lines, value_line, values_line, working_lines
from bot.store.characters import Character, Origin
from rules.sheet import OVERVIEW, Sheet, Value

BROWSE = Action("sheet")
"""Character, then a `Spot`, then a letter that keeps two buttons to one spot apart."""
SHARE = Action("sheet.share")
"""Character, then a `Spot`."""
TRACK = Action("sheet.track")
"""Character, then one of `TRACKING`, in lower case."""
TRACKING = ("Damage", "Heal", "Spend", "Rest")


class Spot(NamedTuple):
    """A place in a sheet."""

    tab: str = handle(OVERVIEW)
    page: int = 0
    working: int = 0


def open_sheet(character: Character, style: ButtonStyle = SECONDARY) -> Button:
    return button("Open sheet", BROWSE(character.id, *Spot(), "t"), style)


def heading(sheet: Sheet, footnote: str = "") -> Item | str:
    condition = f" · **{plain(sheet.condition)}**" if sheet.condition else ""
    summary = fit(plain(sheet.summary), 200) + condition
    text = f"## {plain(sheet.name or 'Unnamed')}\n{summary}\n{small(footnote)}".rstrip()
    return ui.Section(text, accessory=ui.Thumbnail(sheet.portrait)) if sheet.portrait else text


def browser(sheet: Sheet, spot: Spot, link: Callable[[Spot, str], str], room: int = PAGE) -> list[Item | str]:
    """One page of one tab, and the buttons that lead to the others."""
    tab = next((name for name in sheet.tabs if handle(name) == spot.tab), OVERVIEW)
    pages = _pages(sheet, tab, bool(spot.working), room)
    spot = spot._replace(page=min(spot.page, len(pages) - 1))
    tabs = [button(name, link(Spot(handle(name), 0, spot.working), "t")) for name in sheet.tabs]
    tabs[list(sheet.tabs).index(tab)].style = PRIMARY
    toggle = link(spot._replace(page=0, working=int(not spot.working)), "w")
    return [
        pages[spot.page] or "Nothing here yet.",
        *pager(spot.page, len(pages), lambda page: link(spot._replace(page=page), "p")),
        ui.Separator(),
        *rows([*tabs, button("Hide working" if spot.working else "Show working", toggle)], width=3),
    ]


@lru_cache(maxsize=32)
def _pages(sheet: Sheet, tab: str, working: bool, room: int) -> Sequence[str]:
    """A sheet never changes, and a player looks at one several times running."""
    pools = {pool.label: pool for pool in sheet.pools()}
    lines = list(section_lines(sheet.tab(tab), pools, working=working))
    if tab == OVERVIEW:
        listed = {value.label for section in sheet.tab(tab) for value in section.values}
        if others := [pool_line(pool) for label, pool in pools.items() if pool.spent and label not in listed]:
            lines.append(run_on(others))
    return paginate(lines, room)


def sheet_screen(
    character: Character,
    spot: Spot = Spot(),
    *,
    shared: bool = False,
    news: str = "",
    offer: Sequence[Item] = (),
) -> ui.LayoutView:
    """`news` is what has just happened to the character, and `offer` any buttons that go with it."""
    sheet, news = character.sheet, fit(news, 600)
    tracking = [
        button(name, TRACK(character.id, name.lower()))
        for name in TRACKING
        if name != "Rest" or character.system.play.rests
    ]
    told: list[Item | str] = [news, *offer, ui.Separator()]
    return screen(
        heading(sheet, _byline(character) if shared else ""),
        *(told if news else []),
        *browser(sheet, spot, lambda to, letter: BROWSE(character.id, *to, letter), PAGE - size(news)),
        *([] if shared else rows([*tracking, button("Share", SHARE(character.id, *spot))], width=3)),
        colour=character.system.colour,
    )


def value_screen(character: Character, value: Value) -> ui.LayoutView:
    sheet = character.sheet
    pool = next((pool for pool in sheet.pools() if pool.label == value.label), None)
    pages = paginate([value_line(value, pool), *working_lines(value)])
    tab = next(name for name in sheet.tabs if any(value in section.values for section in sheet.tab(name)))
    label = f"Open {tab}" if len(pages) == 1 else f"Read all of it in {tab}"
    return screen(
        f"{small(plain(character.name))}\n{pages[0]}",
        *rows([button(label, BROWSE(character.id, *Spot(handle(tab)), "t"))]),
        colour=character.system.colour,
    )


def card(character: Character) -> ui.LayoutView:
    """What the whole table may see."""
    public = [section for section in character.sheet.tab(OVERVIEW) if section.public]
    return screen(
        heading(character.sheet),
        fit("\n".join(values_line(section.values) for section in public), PAGE),
        small(_byline(character)),
        *rows([open_sheet(character)]),
        colour=character.system.colour,
    )


def _byline(character: Character) -> str:
    player = "NPC" if character.is_npc else f"<@{character.owner_id}>"
    return " · ".join([player, character.system.name, *origin_marks(character.origin)])


def origin_marks(origin: Origin) -> list[str]:
    marks = {
        f"Attempt {origin.attempt}": origin.attempt,
        "Quick": origin.quick,
        f"Re-rolled {origin.rerolls}× to qualify for the class": origin.rerolls,
        f"Re-rolled {origin.granted_rerolls}× by leave of the GM": origin.granted_rerolls,
        "Minimums waived by the GM": origin.waived,
        "Entered by hand": origin.copied,
        "Imported": origin.imported,
        f"Moved from {plain(origin.moved_from)}": origin.moved_from,
    }
    return [mark for mark, applies in marks.items() if applies]

"""What goes where on a printed sheet. A game's own tabs, sections and pools decide it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.record import Record
from rules.sheet import BY_HAND, EDITED, OVERVIEW, Section, Sheet, Value
from rules.system import AnySystem

_LONGEST_FIGURE = 22
"""Text up to this long stands beside its label like a number."""
_LONGEST_IN_A_COLUMN = 70
_LONGEST_ON_A_TILE = 7


@dataclass(frozen=True)
class Line:
    label: str
    figure: str
    brief: str
    detail: str
    by_hand: bool

    @property
    def is_wide(self) -> bool:
        return len(self.detail) > _LONGEST_IN_A_COLUMN or "\n" in self.detail


@dataclass(frozen=True)
class Block:
    """A section: short lines for columns, then long ones, then a note that they all share."""

    title: str
    short: list[Line]
    wide: list[Line]
    note: str


@dataclass(frozen=True)
class Part:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Tracker:
    """A box to write in. One without a maximum counts up."""

    label: str
    figure: str
    maximum: int | None
    spent: int
    detail: str


@dataclass(frozen=True)
class Layout:
    game: str
    colour: str
    name: str
    summary: str
    condition: str
    tiles: list[Line]
    trackers: list[Tracker]
    parts: list[Part]
    by_hand: bool


def lay_out(system: AnySystem, record: Record) -> Layout:
    """Each value is printed once, although the overview repeats some."""
    sheet = system.sheet(record)
    trackers = list(_trackers(system, sheet))
    tiles = _tiles(sheet)
    placed = {each.label for each in (*trackers, *tiles)}
    later = {value.label for tab in list(sheet.tabs)[1:] for part in sheet.tab(tab) for value in part.values}
    parts = (
        Part(tab, list(_blocks(sheet.tab(tab), placed | later if tab == OVERVIEW else placed)))
        for tab in sheet.tabs
    )
    return Layout(
        game=system.name,
        colour=f"#{system.colour:06x}",
        name=sheet.name,
        summary=sheet.summary,
        condition=sheet.condition,
        tiles=[_line(value) for value in tiles],
        trackers=trackers,
        parts=[part for part in parts if part.blocks],
        by_hand=any(map(_is_by_hand, sheet.values.values())),
    )


def _tiles(sheet: Sheet) -> Sequence[Value]:
    """The section that opens the sheet, if it is a row of numbers."""
    first = next(iter(sheet.tab(OVERVIEW)), None)
    if first and first.compact and all(0 < len(value.shown) <= _LONGEST_ON_A_TILE for value in first.values):
        return first.values
    return ()


def _trackers(system: AnySystem, sheet: Sheet) -> Iterator[Tracker]:
    pools = {pool.label: pool for pool in sheet.pools()}
    for label, pool in pools.items():
        yield Tracker(label, f"{pool.maximum:,}", pool.maximum, pool.spent, _about(sheet.values, label))
    for label in system.play.awards:
        if label in sheet.values and label not in pools:
            yield Tracker(label, sheet.values[label].shown, None, 0, _about(sheet.values, label))


def _about(values: Mapping[str, Value], label: str) -> str:
    return _joined(values[label].brief, values[label].note) if label in values else ""


def _blocks(sections: Sequence[Section], placed: set[str]) -> Iterator[Block]:
    for section in sections:
        values = [value for value in section.values if value.label not in placed]
        notes = {value.note for value in values}
        shared = notes.pop() if len(notes) == 1 and len(values) > 1 else ""
        lines = [_line(value, section.title, with_note=not shared) for value in values]
        if lines:
            short = [line for line in lines if not line.is_wide]
            yield Block(section.title, short, [line for line in lines if line.is_wide], shared)


def _line(value: Value, title: str = "", *, with_note: bool = True) -> Line:
    """The note on a number that is worked out belongs with its working, which is not printed."""
    label = value.label
    if title and label.startswith(f"{title} "):
        label = label.removeprefix(f"{title} ").capitalize()
    note = value.note if with_note and not value.terms else ""
    if len(value.shown) > _LONGEST_FIGURE or "\n" in value.shown:
        return Line(label, "", "", _joined(value.shown, value.brief, note), _is_by_hand(value))
    if len(value.shown) + len(value.brief) > _LONGEST_FIGURE:
        return Line(label, value.shown, "", _joined(value.brief, note), _is_by_hand(value))
    return Line(label, value.shown, value.brief, note, _is_by_hand(value))


def _is_by_hand(value: Value) -> bool:
    return not {BY_HAND, EDITED}.isdisjoint(value.marks)


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))

"""A sheet's values as lines of Markdown."""

from collections.abc import Iterable, Iterator, Mapping

from bot.screens.text import plain, small
from rules.sheet import Pool, Section, Value


def value_line(value: Value, pool: Pool | None = None) -> str:
    label, brief = plain(value.label), f" {plain(value.brief)}" if value.brief else ""
    if isinstance(value.amount, str):
        gap = "\n" if "\n" in value.amount else " " if value.amount else ""
        line = f"**{label}**{gap}{plain(value.amount)}{brief}" if value.amount or brief else label
    elif pool and pool.spent:
        line = f"{label} **{pool.left:,}**/{pool.maximum:,}{brief}"
    else:
        line = f"{label} **{plain(value.shown)}**{brief}"
    return f"{line} *({', '.join(marks)})*" if (marks := value.marks) else line


def working_lines(value: Value) -> list[str]:
    house = "House content" if value.entry and value.entry.house else ""
    return [plain(line) for line in (value.working and f"= {value.working}", value.note, house) if line]


def pool_line(pool: Pool) -> str:
    return f"{plain(pool.label)} **{pool.left:,}**/{pool.maximum:,}"


def run_on(lines: Iterable[str]) -> str:
    """Several to a line, each kept whole when a phone wraps it."""
    return " · ".join(line.replace(" ", "\u00a0") if len(line) < 36 else line for line in lines)


def section_lines(
    sections: Iterable[Section], pools: Mapping[str, Pool] | None = None, *, working: bool = False
) -> Iterator[str]:
    """With `pools`, by label, a value shows what is left of it."""
    pools = pools or {}
    for section in sections:
        lines = [value_line(value, pools.get(value.label)) for value in section.values]
        if working:
            explained = (small("\n".join(working_lines(value))) for value in section.values)
            lines = [f"{line}\n{why}".rstrip() for line, why in zip(lines, explained, strict=True)]
        elif section.compact:
            lines = [run_on(lines)]
        # Joined to its first line, so that a heading never ends a page.
        yield f"### {plain(section.title)}\n{lines[0]}"
        yield from lines[1:]

"""Two ways through a list that is too long for one screen."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.screens.kit import MOST_OPTIONS, Item, button, pager, rows
from bot.screens.text import PAGE, paginate

T = TypeVar("T")

LAST = 999
"""Stands for the last part, however many there are."""


def page_of(
    items: Sequence[T], page: int, custom_id: Callable[[int], str], size: int = MOST_OPTIONS
) -> tuple[Sequence[T], list[Item]]:
    """The items on one page, or on the last if the list has shrunk, and the buttons to the others."""
    pages = max(1, -(-len(items) // size))
    page = min(page, pages - 1)
    return items[page * size : (page + 1) * size], pager(page, pages, custom_id)


def part_of(
    lines: Iterable[str],
    part: int,
    custom_id: Callable[[int, int], str],
    stretches: tuple[int | None, int, int | None],
    labels: tuple[str, str] = ("‹ Back", "More ›"),
) -> list[Item | str]:
    """For a list that is read a stretch at a time, where one stretch may still need several screens.

    `stretches` names the one before, this one and the next. `custom_id` takes a stretch and a part.
    """
    before, here, after = stretches
    parts = paginate(lines, PAGE)
    part = min(part, len(parts) - 1)
    back = (here, part - 1) if part else (before, LAST)
    on = (here, part + 1) if part + 1 < len(parts) else (after, 0)
    buttons = (
        button(label, custom_id(stretch, to))
        for label, (stretch, to) in zip(labels, (back, on), strict=True)
        if stretch is not None
    )
    return [parts[part].rstrip(), *rows(buttons)]

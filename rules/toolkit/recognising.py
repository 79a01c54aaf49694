"""Finding the entry that a written name stands for."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from rules.names import fold, slug
from rules.packs import Entry

E = TypeVar("E", bound=Entry)

_SHORTEST_ABBREVIATION = 3


def recognise(name: str, entries: Mapping[str, E]) -> E | None:
    """The entry of that name, in any word order: `Basic Radio` is `Radio: Basic`. Never a near miss."""
    words = sorted(fold(name).split())
    named = (entry for entry in entries.values() if sorted(fold(entry.name).split()) == words)
    return next(named, None) or entries.get(slug(name))


def recognise_abridged(name: str, entries: Mapping[str, E]) -> E | None:
    """Also the only entry that the name is short for, word by word: `Land Nav.` or `Basic Math`."""
    if entry := recognise(name, entries):
        return entry
    words = sorted(fold(name).split())
    meant = [entry for entry in entries.values() if _abridges(words, sorted(fold(entry.name).split()))]
    return meant[0] if len(meant) == 1 else None


def _abridges(written: Sequence[str], full: Sequence[str]) -> bool:
    return len(written) == len(full) and all(
        word in (whole, f"{whole}s", f"{whole}ing")
        or (len(word) >= _SHORTEST_ABBREVIATION and whole.startswith(word))
        for word, whole in zip(written, full, strict=True)
    )

"""Finding the entry that a written name stands for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from rules.names import fold, slug
from rules.packs import Entry

E = TypeVar("E", bound=Entry)

_SHORTEST_ABBREVIATION = 3


def recognise(name: str, entries: Mapping[str, E]) -> E | None:
    """The entry of that name, in any word order: `Basic Radio` is `Radio: Basic`. Never a near miss."""
    words = _words(name)
    named = (entry for entry in entries.values() if _words(entry.name) == words)
    return next(named, None) or entries.get(slug(name))


def recognise_abridged(name: str, entries: Mapping[str, E]) -> E | None:
    """Also the only entry that the name is short for, word by word: `Land Nav.` or `Basic Math`."""
    if entry := recognise(name, entries):
        return entry
    words = _words(name)
    meant = [entry for entry in entries.values() if _abridges(words, _words(entry.name))]
    return meant[0] if len(meant) == 1 else None


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    """Without "and", since `&` folds to nothing."""
    return tuple(sorted(word for word in fold(name).replace("armour", "armor").split() if word != "and"))


def _abridges(written: Sequence[str], full: Sequence[str]) -> bool:
    return len(written) == len(full) and all(
        word in (whole, f"{whole}s", f"{whole}ing")
        or (len(word) >= _SHORTEST_ABBREVIATION and whole.startswith(word))
        for word, whole in zip(written, full, strict=True)
    )

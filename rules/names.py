"""Matching names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from rules.mistake import Mistake

MOST_DIGITS = 9
_SILENT = re.compile(r"[.'’‘`ʼ\u0300-\u036f]")
_NUMBER = re.compile(r"([+-]?)\s*(\d{1,3}(?:[, ]\d{3})+|\d+)\s*%?", re.ASCII)
_DASHES = str.maketrans("−–—", "---")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name without its case, accents and punctuation: `P.S.` is `ps`, and `O’Neil` is `oneil`."""
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", name).casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()
    return " ".join(words) or name.strip()


@lru_cache(maxsize=8192)
def _unspaced(name: str) -> str:
    return fold(name).replace(" ", "")


def slug(name: str) -> str:
    """The id that a name stands for: `Radio: Basic` is `radio_basic`."""
    return fold(name).replace(" ", "_")


def search(typed: str, names: Iterable[str], limit: int = 25) -> list[str]:
    """The names that someone typing this may mean, likeliest first."""
    wanted, names = fold(typed), list(names)
    first = wanted.partition(" ")[0]  # every kind of match holds it, so most names are passed over at once
    found: dict[str, None] = {}
    for matching in _matches(wanted, {name: fold(name) for name in names if first in _unspaced(name)}):
        found |= dict.fromkeys(matching)
        if len(found) >= limit:
            break
    if found:
        return list(found)[:limit]
    from rapidfuzz import fuzz, process

    folded = {name: fold(name) for name in names}
    close = process.extract(wanted, folded, scorer=fuzz.ratio, score_cutoff=70, limit=limit)
    return [name for _, _, name in close]


def resolve(typed: str, names: Iterable[str], what: str) -> str:
    """The one name that was meant. A doubtful match is a question back, never a guess."""
    names = list(names)
    if typed in names:
        return typed
    matches = _matches(fold(typed), {name: fold(name) for name in names})
    likeliest = next(filter(None, islice(matches, _SURE_ENOUGH)), [])
    if len(likeliest) == 1:
        return likeliest[0]
    if near := search(typed, names, limit=4):
        raise Mistake(f"No {what} is called “{shorten(typed, 60)}”. Did you mean {either(near)}?")
    listed = f" Use {either(names)}." if 0 < len(names) <= _FEW else ""
    raise Mistake(f"No {what} is called “{shorten(typed, 60)}”.{listed}")


_FEW = 8
_SURE_ENOUGH = 3
"""Of the ways to match, how many count as naming something."""


def _matches(wanted: str, folded: Mapping[str, str]) -> Iterator[list[str]]:
    """The names that are the same, that start so, that have words which start so, and that hold it."""
    unspaced = wanted.replace(" ", "")
    yield [name for name, plain in folded.items() if plain.replace(" ", "") == unspaced]
    yield [name for name, plain in folded.items() if plain.startswith(wanted)]
    having = list(folded)
    for word in wanted.split():
        having = [name for name in having if f" {word}" in f" {folded[name]}"]
    yield having
    yield [name for name, plain in folded.items() if wanted in plain]


def whole_number(typed: str, what: str, low: int | None = None, high: int | None = None) -> int:
    """Reads `12`, `+10%`, `−3` or `1,000`. `what` names the number in the complaint."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", typed).translate(_DASHES).strip())
    digits = re.sub(r"\D", "", found[2]) if found else ""
    if not found or len(digits) > MOST_DIGITS:
        raise Mistake(f"{what} should be a whole number, not “{shorten(typed, 40)}”.")
    number = int(found[1] + digits)
    if low is not None and number < low:
        raise Mistake(f"{what} should be at least {low:,}, not {number:,}.")
    if high is not None and number > high:
        raise Mistake(f"{what} should be at most {high:,}, not {number:,}.")
    return number


def either(names: Iterable[str], word: str = "or") -> str:
    """`A, B or C`."""
    *rest, last = names
    return f"{', '.join(rest)} {word} {last}" if rest else last


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"

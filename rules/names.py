"""Matching names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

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


def slug(name: str) -> str:
    """The id that a name stands for: `Radio: Basic` is `radio_basic`."""
    return fold(name).replace(" ", "_")


def search(typed: str, names: Iterable[str], limit: int = 25) -> list[str]:
    """The names that someone typing this may mean, likeliest first."""
    wanted = fold(typed)
    folded = {name: fold(name) for name in names}
    ranks = {name: rank for name, plain in folded.items() if (rank := _rank(wanted, plain)) is not None}
    if ranks:
        return sorted(ranks, key=ranks.__getitem__)[:limit]
    close = process.extract(wanted, folded, scorer=fuzz.ratio, score_cutoff=70, limit=limit)
    return [name for _, _, name in close]


def resolve(typed: str, names: Iterable[str], what: str) -> str:
    """The one name that was meant. A doubtful match is a question back, never a guess."""
    names = list(names)
    if typed in names:
        return typed
    wanted = fold(typed)
    ranks = {name: rank for name in names if (rank := _rank(wanted, fold(name))) is not None}
    best = min(ranks.values(), default=None)
    likeliest = [name for name, rank in ranks.items() if rank == best and rank <= _WORDS]
    if len(likeliest) == 1:
        return likeliest[0]
    if near := search(typed, names, limit=4):
        raise Mistake(f"No {what} is called “{shorten(typed, 60)}”. Did you mean {either(near)}?")
    raise Mistake(f"No {what} is called “{shorten(typed, 60)}”.")


_SAME, _START, _WORDS, _INSIDE = range(4)


def _rank(wanted: str, name: str) -> int | None:
    if wanted.replace(" ", "") == name.replace(" ", ""):
        return _SAME
    if name.startswith(wanted):
        return _START
    if all(f" {word}" in f" {name}" for word in wanted.split()):
        return _WORDS
    return _INSIDE if wanted in name else None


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

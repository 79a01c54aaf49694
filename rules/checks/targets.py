"""Targets and modifiers, read as people type them."""

import re
from collections.abc import Mapping

from rules.dice import Formula
from rules.dice.parse import Parser, plain
from rules.mistake import Mistake
from rules.names import either, resolve, search, shorten, whole_number

_PERCENT_SIGN = re.compile(r"(?<=[0-9])\s*%(?!\s*[0-9,])")


def read_modifier(typed: str) -> Formula:
    """`+2`, `- 2`, `-15%`, `+2 -1` or `+1D4`."""
    try:
        return Formula(Parser(_PERCENT_SIGN.sub("", plain(typed)), known=()).whole())
    except Mistake as mistake:
        raise Mistake(f"The modifier should be such as +2 or -15%. {mistake}") from None


def read_target(typed: str, difficulties: Mapping[str, int]) -> int:
    """`15`, `15+`, `45%`, or the name of a difficulty."""
    if not difficulties or any(map(str.isdigit, typed)):
        return whole_number(typed.strip().removesuffix("+"), "The target")
    if not search(typed, difficulties):
        raise Mistake(
            f"The target should be a number, {either(difficulties)}, not “{shorten(typed.strip(), 40)}”."
        )
    return difficulties[resolve(typed, difficulties, "difficulty")]


def or_more(target: int | None, difficulty: str = "") -> str:
    if target is None:
        return ""
    return f"{target:,} or more ({difficulty})" if difficulty else f"{target:,} or more"

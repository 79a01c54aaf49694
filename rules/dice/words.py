"""Dice that are partly written in words."""

import re

from rules.dice.parse import mistake_at

_SIGNS = {"plus": "+", "minus": "-", "times": "×", "divided by": "/"}
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_COUNT = rf"(?:[0-9]+|{'|'.join(_COUNTS)})\b"
_END = r"(?:low(?:est)?|worst|high(?:est)?|best)\b"
_SIGN = re.compile(rf"(?<=[0-9)d]) ({'|'.join(_SIGNS)}) (?=\S)", re.IGNORECASE)
_KEEP = re.compile(
    rf"(?<=[0-9]),? (?P<open>\()?(?P<verb>drop|keep|take)(?: the)?(?: (?P<before>{_COUNT}))? "
    rf"(?P<end>{_END})(?: (?P<after>{_COUNT}))?(?(open)\))",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(
    rf"\b(?:drop|keep|re-?roll)(?: the| any| all)? (?:{_COUNT}|{_END}|ones|1s)"
    r"|\b(?:under|over|below|above) [0-9]|\bvs\.? (?:hard|normal|medium|average)$",
    re.IGNORECASE,
)


def in_symbols(text: str) -> str:
    """`4d6 drop the lowest plus 2` is `4d6dl1+2`."""
    return _SIGN.sub(lambda found: _SIGNS[found[1].lower()], _KEEP.sub(_keep_rule, text))


def refuse_instructions(text: str, start: int) -> None:
    """Words from `start` on that ask for something, which a label would silently ignore."""
    if found := _INSTRUCTION.search(text, start):
        problem = "Write this as in 4d6kh3, d20 <= 12 or 2d6 vs 8, or start a label with #"
        raise mistake_at(text, found.start(), problem)


def _keep_rule(found: re.Match[str]) -> str:
    verb = "d" if found["verb"].lower() == "drop" else "k"
    end = "l" if found["end"].lower().startswith(("low", "worst")) else "h"
    count = (found["before"] or found["after"] or "1").lower()
    return f"{verb}{end}{_COUNTS.get(count, count)}"

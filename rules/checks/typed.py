"""Whatever someone types as dice, with its label and unit."""

import re
from collections.abc import Mapping

from rules.checks.check import Check
from rules.checks.die_codes import PIPS_PER_DIE, dice_and_flat
from rules.checks.over import RollOver
from rules.checks.percentile import D100, Percentile
from rules.checks.under import RollUnder
from rules.checks.units import MEGA_DAMAGE, SDC, WRITTEN_MEGA, WRITTEN_SDC
from rules.checks.wild import DIFFICULTIES, DieCode
from rules.dice import Formula
from rules.dice.formula import NO_NAMES
from rules.dice.parse import Parser, check_length, mistake_at, plain
from rules.dice.words import in_symbols, refuse_instructions

_DIE_CODE = re.compile(r"[0-9]+\s*d(?!\w|\s*[0-9%])(?:\s*[+-]\s*[0-9]+(?:\s*d\b)?)*", re.IGNORECASE)
_UNIT = rf"(?:({WRITTEN_MEGA})|{WRITTEN_SDC})"
_UNIT_FIRST = re.compile(rf"^{_UNIT}(?:[\s,:]+|$)", re.IGNORECASE)
_UNIT_LAST = re.compile(rf"[\s,]+\(?{_UNIT}\)?$|^\((?:{_UNIT})\)$", re.IGNORECASE)
_LABEL_START = re.compile(r"[\s,:]+(?![\s,:])(?:\(?[^\W\d]|[\"'\[@<]|[^\x00-\x7f])")
_AT_OR_UNDER = re.compile(
    r"1?d([1-9][0-9]{0,2}|%) ?(?:<=|≤|under) ?([0-9]{1,4}) ?%?(?: ([^0-9]*))?", re.IGNORECASE
)
_MORE_DICE = re.compile(r"(?:[+*/]|[<>≤≥]=?)\s*[0-9]|(?<!\w)(?:[-x]\s*[0-9]|[0-9]*d[0-9%])", re.IGNORECASE)
_TARGET = re.compile(
    r"([^#]*[^#\s])(?:\s+(?:vs?\.?|versus|against|target|dc)|\s*(?:>=|≥))\s*"
    rf"([0-9]+\s?[%+]?|{'|'.join(DIFFICULTIES)})",
    re.IGNORECASE,
)
# Elsewhere a bare number may be a bonus, but after a Horror Factor or a save it is what must be reached.
_HORROR_FACTOR = re.compile(r"([^#]*\b(?:horror(?: factor)?|h\.?f\.?))(?: of|:)? ?([0-9]+)", re.IGNORECASE)
_SAVE = re.compile(r"(save [^#0-9]*[^\W\d]) ([0-9]{2})", re.IGNORECASE)
_CHANCE = re.compile(r"([0-9]{1,3})? ?%|percentile", re.IGNORECASE)


def split_target(typed: str) -> tuple[str, str]:
    """`1d20+3 vs 12` is a roll and its target, and so is `45%`."""
    if found := _CHANCE.fullmatch(typed := typed.strip()):
        return "1D100", found[1] or ""
    found = _TARGET.fullmatch(typed) or _HORROR_FACTOR.fullmatch(typed) or _SAVE.fullmatch(typed)
    return (found[1], found[2]) if found else (typed, "")


def read_with_target(typed: str, names: Mapping[str, int]) -> Check:
    what, target = split_target(typed)
    return read_roll(what, names)[0].adjusted(target=target)


def read_roll(text: str, names: Mapping[str, int] = NO_NAMES) -> tuple[Check, str]:
    """`1D20+4 perception`, `3D6x10 MD` or `4D+2`, as a check and its label.

    `names` maps slugs to the numbers that the roll may use. Anything after a `#` is a label.
    """
    check_length(text.strip())
    text, _, remark = (part.strip() for part in text.partition("#"))
    text = in_symbols(text)
    check: Check
    if under := _AT_OR_UNDER.fullmatch(text):
        check, label = RollUnder(int(under[1].replace("%", "100")), int(under[2])), under[3] or ""
    elif code := _DIE_CODE.match(plain(text)):
        dice, flat = dice_and_flat(code[0])
        check, label = DieCode(dice * PIPS_PER_DIE, bonus=flat), _label(text, code.end())
    else:
        over, label = read_amount(text, names)
        check = Percentile() if over.formula == D100 and not over.unit else over
    return check, " ".join(f"{label} {remark}".split())


def read_amount(text: str, names: Mapping[str, int] = NO_NAMES) -> tuple[RollOver, str]:
    """`3D6x10 MD`, `12 md` or `40`, as a plain roll with its `unit`, and its label."""
    text = text.strip()
    tree, rest = Parser(text, known=names).start()
    formula = Formula(tree)
    formula.span(names)  # refuses now what could not be rolled later
    label, unit = _label(text, len(text) - len(rest)), ""
    if found := _UNIT_FIRST.match(label) or _UNIT_LAST.search(label):
        unit = MEGA_DAMAGE if any(found.groups()) else SDC
        label = label[: found.start()] + label[found.end() :]
    return RollOver(formula, unit=unit, names={name: names[name] for name in formula.names}), label


def _label(text: str, start: int) -> str:
    rest = plain(text[start:])
    if rest.strip(" .") and not (_LABEL_START.match(rest) or _UNIT_FIRST.match(rest)):
        at = len(text) - len(rest.lstrip())
        raise mistake_at(text, at, "Expected +, -, × or /, or a space and a label, here")
    # In `1D20 sword +1`, the +1 may or may not be meant to count.
    if found := _MORE_DICE.search(plain(text), start):
        problem = "Put dice and numbers before the label, or start the label with #"
        raise mistake_at(text, found.start(), problem)
    refuse_instructions(text, start)
    return text[start:].lstrip(" ,:.").strip()

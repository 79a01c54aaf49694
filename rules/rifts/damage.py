"""Damage as it is typed and written."""

import re

from rules.checks import MEGA_DAMAGE, SDC
from rules.dice import Formula
from rules.packs import Units

_MEGA, _SDC = r"m\.?d\.?(?:c\.?)?|mega(?:[ -]?damage)?", r"s\.?d\.?c\.?"
_UNIT = re.compile(rf"\s*(?:(?P<mega>{_MEGA})|{_SDC})\s*$", re.IGNORECASE)
DAMAGE_UNITS = Units({_MEGA: {"mega": True}, _SDC: {"mega": False}})
"""In a pack, `damage: 2D6 MD` sets `mega` too."""


def unit_of(mega: bool) -> str:
    return MEGA_DAMAGE if mega else SDC


def read_damage(typed: str) -> tuple[Formula, bool | None]:
    """The dice of `3D6x10 MD`, and whether it is mega-damage, if it says."""
    unit = _UNIT.search(typed[-40:])
    if not unit:
        return Formula.parse(typed), None
    return Formula.parse(typed.removesuffix(unit[0])), bool(unit["mega"])

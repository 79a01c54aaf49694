"""Damage as it is typed and written."""

import re

from rules.checks.units import MEGA_DAMAGE, SDC, WRITTEN_MEGA, WRITTEN_SDC
from rules.dice import Formula
from rules.packs import Units

_UNIT = re.compile(rf"\s*(?:(?P<mega>{WRITTEN_MEGA})|{WRITTEN_SDC})\s*$", re.IGNORECASE)
DAMAGE_UNITS = Units({WRITTEN_MEGA: {"mega": True}, WRITTEN_SDC: {"mega": False}})
"""In a pack, `damage: 2D6 MD` sets `mega` too."""


def unit_of(mega: bool) -> str:
    return MEGA_DAMAGE if mega else SDC


def read_damage(typed: str) -> tuple[Formula, bool | None]:
    """The dice of `3D6x10 MD`, and whether it is mega-damage, if it says."""
    unit = _UNIT.search(typed[-40:])
    if not unit:
        return Formula.parse(typed), None
    return Formula.parse(typed.removesuffix(unit[0])), bool(unit["mega"])

"""Finds the games, so that adding one touches no other file."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import rules
from rules.mistake import Mistake
from rules.names import either, resolve, shorten
from rules.system import AnySystem


@cache
def systems() -> Mapping[str, AnySystem]:
    """Every package in `rules` that exports a `SYSTEM`, by id."""
    packages = (import_module(found.name) for found in iter_modules(rules.__path__, "rules.") if found.ispkg)
    return {package.SYSTEM.id: package.SYSTEM for package in packages if hasattr(package, "SYSTEM")}


def find_system(typed: str) -> AnySystem:
    try:
        return systems()[resolve(typed, systems(), "game")]
    except Mistake:
        raise Mistake(f"No game is called “{shorten(typed, 60)}”. Use {either(systems())}.") from None

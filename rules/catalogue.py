"""Finds the games, so that adding one touches no other file."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import rules
from rules.names import resolve
from rules.system import AnySystem


@cache
def systems() -> Mapping[str, AnySystem]:
    """Every package in `rules` that exports a `SYSTEM`, by id."""
    packages = (import_module(found.name) for found in iter_modules(rules.__path__, "rules.") if found.ispkg)
    return {package.SYSTEM.id: package.SYSTEM for package in packages if hasattr(package, "SYSTEM")}


def find_system(typed: str) -> AnySystem:
    return systems()[resolve(typed, systems(), "game")]

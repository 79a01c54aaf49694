"""Caches of what a game works out from a table's content, which must not outlive that content for long."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def indexed(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function that takes a `Content`."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _clearers.append(cached.cache_clear)
        return cast("Callable[P, T]", cached)

    return decorate


def forget_indexes() -> None:
    """Lets go of content that is no longer in use. The rest is indexed again when next asked for."""
    for clear in _clearers:
        clear()

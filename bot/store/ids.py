"""Row ids: the microsecond of creation. Only one process writes to a guild, so they are unique there."""

import time

_last = 0


def new_id() -> int:
    global _last  # noqa: PLW0603
    _last = max(_last + 1, time.time_ns() // 1000)
    return _last


def seconds(row_id: int) -> int:
    """When the row was made, in Unix time."""
    return row_id // 1_000_000

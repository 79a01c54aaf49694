"""Long work in Python, kept from holding up other people's clicks."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A click takes the GIL back dozens of times, and by default waits 5 ms for a busy thread each time.
_TURN_SECONDS = 0.0005

_benches = ThreadPoolExecutor(2, "workshop", sys.setswitchinterval, (_TURN_SECONDS,))


async def in_workshop(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Two jobs run at once, and the rest wait their turn."""
    return await asyncio.get_running_loop().run_in_executor(_benches, work, *arguments)

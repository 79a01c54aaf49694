"""Ctrl-C and SIGTERM, as a request to stop that can safely be repeated."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any


async def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Cancels the work at the first signal, and waits for it to tidy up."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    def on_signal(*_: object) -> None:
        if not task.done():
            loop.call_soon_threadsafe(stop)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, on_signal)  # Windows has no loop.add_signal_handler
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()

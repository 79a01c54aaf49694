"""A limit on work, for content that nobody has vouched for. It counts calls, so every machine agrees."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import CO_GENERATOR
from types import FrameType


class TooMuchWork(Exception):
    pass


class WorkLimit:
    """One allowance, which several pieces of work can draw on."""

    def __init__(self, calls: int) -> None:
        self.left = calls

    @contextmanager
    def spent(self, most: int) -> Iterator[None]:
        """Stops the work inside, on this thread, once it has made `most` calls or used what is left."""
        left = allowed = min(most, self.left)

        def count(frame: FrameType, event: str, _arg: object) -> None:
            nonlocal left
            if event != "call":
                return
            left -= 1
            # Python swallows an exception from a generator that is being discarded.
            if left < 0 and not frame.f_code.co_flags & CO_GENERATOR:
                raise TooMuchWork

        before = sys.getprofile()
        sys.setprofile(count)
        try:
            yield
        finally:
            sys.setprofile(before)
            self.left -= allowed - left

"""Trouble on Discord's side, staged by a test."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from tests.wire.rig.errors import Refused


class Route(StrEnum):
    """Patterns for "METHOD path". Any other regular expression serves as well."""

    ANY = ""
    CALLBACK = r"POST interactions/"
    FOLLOWUP = r"POST webhooks/"
    EDIT_RESPONSE = r"PATCH webhooks/"
    CHANNEL_SEND = r"POST channels/\d+/messages"
    CHANNEL_EDIT = r"PATCH channels/\d+/messages/"
    SYNC = r"PUT applications/.*commands"


@dataclass(frozen=True)
class Fault:
    status: int | None = None
    code: int = 0
    text: str = ""
    retry_after: float | None = None
    delay: float = 0.0
    applied: bool = False
    release: asyncio.Event | None = None

    @classmethod
    def rate_limit(cls, retry_after):
        return cls(429, text="You are being rate limited.", retry_after=retry_after)

    @classmethod
    def server_error(cls, status=502, *, applied=False):
        """With `applied`, the call takes effect and only its reply fails."""
        return cls(status, text="Server error", applied=applied)

    @classmethod
    def unknown_interaction(cls):
        return cls(404, 10062, "Unknown interaction")

    @classmethod
    def unknown_message(cls):
        return cls(404, 10008, "Unknown Message")

    @classmethod
    def slow(cls, seconds):
        """The call takes effect this much later, which counts towards the deadline."""
        return cls(delay=seconds)

    @classmethod
    def held(cls, release):
        """The call takes effect, but the bot hears nothing back until the event is set."""
        return cls(release=release)

    def refusal(self):
        extra = {} if self.retry_after is None else {"retry_after": self.retry_after, "global": False}
        return Refused(self.status, self.code, self.text, staged=True, **extra)


@dataclass
class Injection:
    """A fault waiting on a route. `hits` counts the calls that met it."""

    route: str
    fault: Fault
    times: int | None  # None: until cancelled
    when: Callable[[], bool] | None = None  # asked for each call; None: always
    hits: int = 0

    def cancel(self):
        self.times = self.hits

    def catches(self, method, path):
        if self.hits == self.times or not re.match(self.route, f"{method} {path}"):
            return False
        if self.when and not self.when():
            return False
        self.hits += 1
        return True

"""A loopback stand-in for Discord that drives a discord.py bot, as a real process, from the outside.

    async with Wire([sys.executable, "-m", "mybot"], env={"DB": "x.db"}) as wire:
        ann, gm = wire.user("ann"), wire.user("gm", roles=["GM"], permissions=MEMBER | MANAGE_GUILD)
        r = await ann.slash("sheet", character="Kira")  # r.latency, r.calls, r.message.text, r.message.files
        r = await ann.click(r.message, "Edit")          # by label, placeholder or custom_id
        await wire.restart()                            # SIGKILL; messages and commands stay
        wire.inject(Route.CALLBACK, Fault.rate_limit(0.1))
        r = await ann.submit(r, {"Name": "Kai", "Portrait": [("me.png", b"...")]})
        assert not wire.violations

The bot must read its token from `token_var` and honour PYTHONPATH (no python -I, -E or -S). One that does not
is NOT redirected, so it is given no token and, unless `cwd` is set, an empty folder with no `.env` to read.

Not modelled: Discord's own rate limits (inject them), RESUME, message events, archived threads, emoji checks.
"""

import sys
from pathlib import Path

from tests.wire.rig.errors import WireError
from tests.wire.rig.faults import Fault, Route
from tests.wire.rig.messages import Message
from tests.wire.rig.permissions import (
    ADMINISTRATOR,
    ATTACH_FILES,
    EMBED_LINKS,
    MANAGE_CHANNELS,
    MANAGE_GUILD,
    MEMBER,
    READ_HISTORY,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
)
from tests.wire.rig.result import Result
from tests.wire.rig.user import User
from tests.wire.rig.wire import Wire

FLOOR_BOT = (sys.executable, str(Path(__file__).with_name("floor_bot.py")))

__all__ = [
    "ADMINISTRATOR",
    "ATTACH_FILES",
    "EMBED_LINKS",
    "FLOOR_BOT",
    "MANAGE_CHANNELS",
    "MANAGE_GUILD",
    "MEMBER",
    "READ_HISTORY",
    "SEND_IN_THREADS",
    "SEND_MESSAGES",
    "VIEW_CHANNEL",
    "Fault",
    "Message",
    "Result",
    "Route",
    "User",
    "Wire",
    "WireError",
]

"""The real bot, printing a mark for each trip to the database and each answer. Run it only under the rig."""

import os

from discord import InteractionResponse

from bot.cli import app
from bot.store.database import Database


def mark(owner, name, text):
    method = getattr(owner, name)

    def marked(*arguments, **options):
        print(text)
        return method(*arguments, **options)

    setattr(owner, name, marked)


if __name__ == "__main__":
    if "WIRE_PORT" not in os.environ:
        raise SystemExit("Run this under the rig.")
    for name in ("read", "commit"):
        mark(Database, name, "<trip>")
    for name in ("send_message", "autocomplete"):
        mark(InteractionResponse, name, "<answer>")
    app()

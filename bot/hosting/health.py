"""Healthy means connected, with a database that can be written. A file says so, and no port is opened."""

import sqlite3
import time
from pathlib import Path

from bot.hosting.backup import connect
from bot.hosting.claim import beside, is_claimed
from rules.mistake import Mistake

PULSE_SECONDS = 2
STALE_SECONDS = 30


def pulse(db: Path, *, connected: bool) -> None:
    file = beside(db, ".connected")
    if connected:
        file.touch()
    else:
        file.unlink(missing_ok=True)


def require_health(db: Path) -> None:
    if not is_claimed(db):
        raise Mistake(f"No Tableside is running on {db}.")
    try:
        silence = time.time() - beside(db, ".connected").stat().st_mtime
    except FileNotFoundError:
        raise Mistake("Tableside is running, but is not connected to Discord.") from None
    if silence > STALE_SECONDS:
        raise Mistake(f"Tableside is running, but has shown no sign of life for {silence:.0f} seconds.")
    try:
        _rewrite_version(db)
    except sqlite3.Error as error:
        raise Mistake(f"The database at {db} cannot be written ({error}).") from None


def _rewrite_version(db: Path) -> None:
    """A real write that changes nothing. Taking the lock alone would not notice a full disk."""
    with connect(db) as file:
        file.execute("BEGIN IMMEDIATE")
        [version] = file.execute("PRAGMA user_version").fetchone()
        file.execute(f"PRAGMA user_version = {version}")
        file.commit()

"""A backup each day. Every automatic copy is deleted by age, so that erased data does not live on in one."""

import re
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from bot.hosting.backup import UNFINISHED, back_up

_FOLDER = "backups"


def back_up_daily(db: Path, now: datetime) -> Path | None:
    """Returns the new backup, or None if today has one."""
    db = db.resolve()
    today = db.parent / _FOLDER / f"{db.name}.{now:%Y-%m-%d}"
    if today.exists():
        return None
    today.parent.mkdir(exist_ok=True)
    back_up(db, today)
    return today


def delete_old_copies(db: Path, now: datetime, days: int, *, spare_newest: bool = False) -> None:
    """Only what Tableside made unasked. `spare_newest` is for when no new backup could be made."""
    db = db.resolve()
    daily = _named(db.parent / _FOLDER, db.name, r"\d{4}-\d\d-\d\d")
    copies = [
        *(daily[:-1] if spare_newest else daily),
        *_named(db.parent, db.name, r"before-(v\d+|restore[-\d]*)(-wal|-shm|-journal)?"),
        *_named(db.parent, db.name, f".*{re.escape(UNFINISHED)}"),
        *_named(db.parent / _FOLDER, db.name, f".*{re.escape(UNFINISHED)}"),
    ]
    oldest = (now - timedelta(days=days)).timestamp()
    for copy in copies:
        if copy.stat().st_mtime > oldest:
            continue
        if copy.is_dir():
            shutil.rmtree(copy)
        else:
            copy.unlink()


def _named(folder: Path, name: str, ending: str) -> list[Path]:
    return sorted(
        file for file in folder.glob("*") if re.fullmatch(rf"{re.escape(name)}\.{ending}", file.name)
    )

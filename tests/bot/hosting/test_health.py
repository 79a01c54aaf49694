import os
import time

import pytest

from bot.hosting.claim import claim
from bot.hosting.health import pulse, require_health
from rules.mistake import Mistake
from tests.bot.hosting.databases import dump, make, read


@pytest.fixture
def db(tmp_path):
    db = make(tmp_path / "t.db")
    with claim(db):
        pulse(db, connected=True)
        yield db


def test_the_check_changes_nothing(db):
    before = dump(db), read(db, "PRAGMA user_version")
    require_health(db)
    assert (dump(db), read(db, "PRAGMA user_version")) == before


def test_disconnected(db):
    pulse(db, connected=False)
    with pytest.raises(Mistake, match="not connected"):
        require_health(db)


def test_hung(db):
    os.utime(f"{db}.connected", (time.time() - 60,) * 2)
    with pytest.raises(Mistake, match="no sign of life"):
        require_health(db)


def test_read_only(db):
    with db.open("r+b") as file:  # a write version from the future makes a file read-only, even to root
        file.seek(18)
        file.write(b"\x03")
    with pytest.raises(Mistake, match="cannot be written"):
        require_health(db)


def test_a_deleted_database_is_not_made_again(db):
    db.unlink()
    with pytest.raises(Mistake, match="cannot be written"):
        require_health(db)
    assert not db.exists()


def test_a_link_to_a_claimed_database_is_claimed_too(db, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.hosting.claim._PATIENCE", 0)
    (link := tmp_path / "link.db").symlink_to(db)
    with pytest.raises(Mistake, match="already running"), claim(link):
        pass

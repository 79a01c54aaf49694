import os
from datetime import UTC, datetime, timedelta

import pytest

from bot.hosting.chores import tend_backups
from bot.settings import Settings
from tests.bot.hosting.databases import make, names, run

NEW_YEAR = datetime(2020, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def db(tmp_path):
    return make(tmp_path / "t.db")


def tend(db, day, **settings):
    """Lives through a day in January, dating new files by it. Returns the backups that are left."""
    now = NEW_YEAR + timedelta(days=day - 1)
    tend_backups(Settings.model_construct(db=db, **settings), now)
    for file in db.parent.rglob("*"):
        os.utime(file, (min(file.stat().st_mtime, now.timestamp()),) * 2)
    return sorted(db.parent.glob("backups/t.db.*"))


def test_erased_data_is_in_no_backup_a_week_later(db):
    tend(db, 1)
    run(db, "DELETE FROM characters WHERE name = 'Moss'")
    for day in range(1, 8):
        left = tend(db, day)
    assert [file.name for file in left] == [f"t.db.2020-01-0{day}" for day in range(1, 8)]
    assert names(left[0]) == ["Kira", "Moss"]
    assert [names(file) for file in tend(db, 8)] == [["Kira"]] * 7


def test_other_automatic_copies_age_out_but_a_persons_files_stay(db, tmp_path):
    ours = ["t.db.before-v2", "t.db.before-restore-20200101-120000-5", "backups/t.db.2020-01-01.x.unfinished"]
    theirs = ["t.db.mine", "backups/tableside-20200101-120000.db", "backups/other.db.2020-01-01"]
    (tmp_path / "backups").mkdir()
    for name in ours + theirs:
        (tmp_path / name).touch()
    for day, expected in {1: ours + theirs, 7: ours + theirs, 8: theirs}.items():
        assert not set(tend(db, day, daily_backups=False)) - {tmp_path / ours[-1]}
        assert [name for name in ours + theirs if (tmp_path / name).exists()] == expected


def test_the_last_good_backup_stays_while_no_new_one_can_be_made(db, caplog):
    tend(db, 1)
    tend(db, 2)
    db.write_bytes(b"ruined" * 1000)
    assert [file.name for file in tend(db, 20)] == ["t.db.2020-01-02"]
    assert "The daily backup failed" in caplog.text

import pytest

from tests.bot.hosting.databases import FIRST, make, names


def test_a_backup_names_itself(tableside, tmp_path):
    make(tmp_path / "tableside.db")
    result = tableside("backup", "--guild", FIRST)
    [file] = tmp_path.glob(f"tableside-{FIRST}-*.db")
    assert (result.stdout, names(file)) == (f"Backed up to {file.name}\n", ["Kira"])


@pytest.mark.parametrize(("shards", "expected"), [("0/2", ["Kira"]), ("1/2", ["Moss"])])
def test_a_database_is_split_by_shard(tableside, tmp_path, shards, expected):
    make(tmp_path / "all.db", version=1)
    assert (
        tableside("restore", "all.db", "--shards", shards).stdout == "Restored 1 server into tableside.db.\n"
    )
    assert names(tmp_path / "tableside.db") == expected


def test_guild_zero_does_not_mean_everything(tableside, tmp_path):
    make(tmp_path / "all.db", version=1)
    assert "holds nothing" in tableside("restore", "all.db", "--guild", 0).output

import json

import pytest
from jsonschema import Draft7Validator

from rules.catalogue import systems

PACK = "pack: Ours\nsystem: Rifts\nclasses:\n  Marshal:\n    extends: headhunter\n"


def test_packs_are_checked_in_order(tableside, tmp_path):
    (tmp_path / "a.yaml").write_text(PACK, "utf-8-sig")
    (tmp_path / "b.yaml").write_text("pack: Bans\nsystem: rifts\nban:\n  classes: [Marshal]\n")
    result = tableside("check", "a.yaml", "b.yaml")
    assert result.exit_code == 0
    assert "Adds classes: Marshal" in result.stdout
    assert "Bans classes: Marshal" in result.stdout
    assert tableside("check", "b.yaml").exit_code == 1


def test_a_mistake_names_its_file_and_line(tableside, tmp_path):
    (tmp_path / "a.yaml").write_text(PACK.replace("headhunter", "headhnuter"))
    result = tableside("check", "a.yaml")
    assert result.exit_code == 1
    assert result.output.startswith("a.yaml cannot be used.\nLine 5")


def test_a_missing_file(tableside):
    assert tableside("check", "a.yaml").output == "Cannot use a.yaml: No such file or directory.\n"


@pytest.mark.parametrize("game", systems())
def test_the_schema_judges_a_pack(tableside, game):
    judge = Draft7Validator(json.loads(tableside("schema", game).stdout))
    assert judge.is_valid({"pack": "Ours", "system": game})
    assert not judge.is_valid({"pack": "Ours", "system": game, "skils": {}})

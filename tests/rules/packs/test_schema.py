import pytest
import yaml
from jsonschema import Draft7Validator

from rules.packs import example, schema
from tests.rules.packs.skirmish import CORE, CORE_TEXT, HEAD, Skirmish

EDITOR = Draft7Validator(schema(Skirmish))


def test_it_is_a_schema_with_descriptions():
    Draft7Validator.check_schema(EDITOR.schema)
    assert "What each later level adds." in str(EDITOR.schema)


@pytest.mark.parametrize(
    "text",
    [
        CORE_TEXT,
        example(CORE, "callings", "scout", "skirmish"),
        HEAD + "callings: {A: {extends: Scout, skills: {Prowl: null, radio: +10%}}}\nban: {skills: Prowl}",
    ],
)
def test_it_accepts_good_packs(text):
    EDITOR.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "body", ["skils: {}", "skills: {A: {bsae: 1}}", "skills: {A: {base: 99}}", "skills: {A: {base: x}}"]
)
def test_it_marks_mistakes(body):
    assert not EDITOR.is_valid(yaml.safe_load(HEAD + body))

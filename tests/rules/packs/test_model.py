from pydantic import Field

from rules.packs import Content, Entry, Model, Number, layer


class Branch(Model):
    sizes: dict[str, Number] = Field({}, description="An empty default, which becomes a factory.")
    branches: tuple["Branch", ...] = ()


class Tree(Entry):
    trunk: Branch


class Wood(Content):
    trees: dict[str, Tree] = Field({})


def test_an_empty_default_is_not_shared_and_not_stored():
    assert Branch().sizes is not Branch().sizes
    assert Branch(sizes={}).model_dump_json(exclude_defaults=True) == "{}"


def test_a_model_may_hold_itself():
    text = "pack: A\nsystem: wood\ntrees: {Oak: {trunk: {branches: {sizes: {a: +1}}}}}"
    assert layer(Wood(), text, "wood").content.trees["oak"].trunk == Branch(branches=[Branch(sizes={"a": 1})])

"""What the tests that run over every game share."""

import pytest

from rules.catalogue import systems

every_game = pytest.mark.parametrize("system", systems().values(), ids=list(systems()))
_CLASSES = [
    (system, id_) for system in systems().values() for id_ in system.classes(system.built_in()) or [""]
]
every_class = pytest.mark.parametrize(
    ("system", "class_id"), _CLASSES, ids=[f"{system.id}-{id_}".rstrip("-") for system, id_ in _CLASSES]
)


def assert_sound(system, record):
    """A finished record is stored whole, needs no more dice, and each total is the sum of its working."""
    stored = system.record.model_validate_json(record.to_json())
    assert stored.to_json() == record.to_json()
    sheet = system.sheet(stored)
    assert sheet.name
    assert {label: value.shown for label, value in sheet.values.items()} == {
        label: value.shown for label, value in system.sheet(record).values.items()
    }
    for value in sheet.values.values():
        assert not value.terms or value.amount == sum(term.amount for term in value.terms), value
    return sheet

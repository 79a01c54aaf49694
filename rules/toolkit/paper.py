"""The forms that copy in an old paper sheet."""

from collections.abc import Iterable, Mapping, Sequence

from rules.record import Record
from rules.sheet import BY_HAND, PLAIN, Unit
from rules.toolkit.pasted import read_number
from rules.wizard import Blank, Form, Wizard

_BLANKS_IN_A_FORM = 5


def list_blank(key: str, label: str, example: str, hint: str = "") -> Blank:
    return Blank(key, label, long=True, most=4000, example=example, hint=hint)


def copy_numbers(record: Record, numbers: Mapping[str, int]) -> None:
    """Makes the sheet show exactly these, by label."""
    for label, number in numbers.items():
        record.set_by_hand(label, int(number), BY_HAND)


def ask_numbers(
    wizard: Wizard,
    key: str,
    title: str,
    labels: Sequence[str],
    unit: Unit = PLAIN,
    *,
    optional: Iterable[str] = (),
    low: int | None = None,
    high: int | None = None,
) -> dict[str, int]:
    """A blank for each label, in as many forms as that takes. Gives the numbers typed so far."""
    optional = frozenset(optional)

    def read(texts: Mapping[str, str]) -> dict[str, int]:
        return {label: read_number(label, it, unit, low=low, high=high) for label, it in texts.items() if it}

    numbers: dict[str, int] = {}
    for start in range(0, len(labels), _BLANKS_IN_A_FORM):
        some = labels[start : start + _BLANKS_IN_A_FORM]
        blanks = [Blank(label, label, required=label not in optional, most=20) for label in some]
        heading = title if len(some) == len(labels) else f"{some[0]} to {some[-1]}"
        numbers |= wizard.enter(f"{key}/{start}", Form(heading, blanks, read)) or {}
    return numbers

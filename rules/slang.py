"""What players call the things on a sheet, when they do not use its labels."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from rules.mistake import Mistake
from rules.names import fold, resolve, search

_MEANINGS = {
    "agl": "agility",
    "ammo": "shots",
    "apm": "attacks per melee",
    "armor": "armour",
    "attack": "strike",
    "dmg": "damage",
    "h2h": "hand to hand",
    "hf": "horror factor",
    "hp": "hit points",
    "hth": "hand to hand",
    "money": "credits",
    "roll with punch": "roll with impact",
    "save vs spell": "save vs magic",
    "save vs spells": "save vs magic",
    "soak": "resist damage",
    "to hit": "strike",
}
_SLANG = re.compile(rf"\b(?:{'|'.join(_MEANINGS)})\b")
_SAVE = re.compile(r"^(?:save|sv)(?: (?:vs?|versus|against))? (.+)|(.+) (?:save|sv)$")


def understand(typed: str, labels: Iterable[str], what: str) -> str:
    """The label that was meant. `climb` is Climbing, and not Climbing (second roll) beside it."""
    labels = dict.fromkeys(labels)
    main = [label for label in labels if " (" not in label or label.partition(" (")[0] not in labels]
    for reading, among in product(_readings(typed), (labels, main)):
        with suppress(Mistake):
            return resolve(reading, among, what)
    # The refusal names what is close, so it goes by the first reading that is close to anything.
    return resolve(next((each for each in _readings(typed) if search(each, labels)), typed), labels, what)


def _readings(typed: str) -> Iterator[str]:
    yield typed
    yield (spelt_out := _SLANG.sub(lambda found: _MEANINGS[found[0]], fold(typed)))
    if found := _SAVE.match(spelt_out):
        against = found[1] or found[2]
        yield from (f"save vs {against}", f"{against} save")

"""Proving a pack, by making characters from it before anyone depends on it."""

from collections.abc import Iterator

from pydantic import ValidationError

from rules.dice import RandomDice
from rules.mistake import Mistake
from rules.packs import Entry, Layered, PackMistakes, Problem, layer
from rules.progress import generate
from rules.system import C, R, System
from rules.wizard import Wish

MOST_CLASSES = 300
"""In one pack. Each takes a character or more to prove, so this bounds the time."""
_CHARACTERS = 24
"""Shared among a pack's classes, each of which gets at least one."""
_MOST_EACH = 4
_SETS_OF_DICE = 30


def prove(system: System[R, C], content: C, text: str) -> Layered[C]:
    """Lays a pack over content, or raises a Mistake. The same pack always gets the same verdict."""
    pack = layer(content, text, system.id)
    written = (*pack.added.get("classes", ()), *pack.replaced.get("classes", ()))
    classes = [entry for entry in written if not entry.banned]
    if len(classes) > MOST_CLASSES:
        raise Mistake(f"A pack can hold at most {MOST_CLASSES} classes. Split it into several.")
    if problems := list(_class_problems(system, pack, classes)):
        raise PackMistakes(problems)
    # With its built-in packs switched off, a game may have been unable to make anyone before.
    if (reason := why_unplayable(system, pack.content)) and not why_unplayable(system, content):
        raise Mistake(f"With this pack, no character could be finished {reason}")
    return pack


def why_unplayable(system: System[R, C], content: C) -> str:
    """Empty if quick characters can be made. Otherwise a level and a reason, such as "at level 2. …"."""
    return _failure(system, content, "", _MOST_EACH)


def _class_problems(system: System[R, C], pack: Layered[C], classes: list[Entry]) -> Iterator[Problem]:
    for entry in classes:
        count = max(1, min(_MOST_EACH, _CHARACTERS // len(classes)))
        if reason := _failure(system, pack.content, entry.id, count):
            sentence = f"A character of this class could not be finished {reason}"
            yield Problem(pack.lines["classes", entry.id], f"classes > {entry.name}", sentence)


def _failure(system: System[R, C], content: C, class_id: str, count: int) -> str:
    """The top level comes first, since the way there passes through every other."""
    for seed in range(count):
        level = 1 if seed % 2 else system.top_level
        wish = Wish(character_class=class_id, level=level, waived=True)
        try:
            _make_and_use(system, content, wish, seed)
        except (Mistake, ValidationError) as error:
            reason = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
            where = f"at level {level}" if system.top_level > 1 else "by the rules"
            return f"{where}. {reason.removeprefix('This character is not finished. ').rstrip('.')}."
    return ""


def _make_and_use(system: System[R, C], content: C, wish: Wish, seed: int) -> None:
    made, _ = generate(system, content, RandomDice(seed), wish, most=_SETS_OF_DICE)
    record = system.record.model_validate_json(made.to_json())
    sheet = system.sheet(record)
    sheet.pools()
    system.play.fighter(record, sheet)

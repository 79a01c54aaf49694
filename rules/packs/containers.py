"""Lists, mappings and alternatives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from rules.mistake import Mistake
from rules.names import slug
from rules.packs.model import Place
from rules.packs.nodes import Node
from rules.packs.problems import quoted
from rules.packs.reading import BAD, JsonSchema, Position, Reading, Shape
from rules.packs.scalars import Words, described, validated

NULL: JsonSchema = {"type": "null"}


def pairs_of(node: Node) -> tuple[tuple[Node, Node], ...]:
    if isinstance(node.value, tuple):
        return node.value
    if node.empty or node.value == []:
        return ()
    raise Mistake(f"This should be keys with values, each written “key: value”, not {described(node)}.")


def twice(key: Node, first_line: int) -> str:
    return f"{quoted(key.value)} is already given on line {first_line}. Keep one of them."


@dataclass
class Listing(Shape):
    item: Shape
    written_as = list

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        nodes = [item for item in (node.value if isinstance(node.value, list) else [node]) if not item.empty]
        items = [reading.read(self.item, item, (*place, Position(at))) for at, item in enumerate(nodes)]
        return BAD if any(item is BAD for item in items) else items

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        item = self.item.schema(definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}


@dataclass
class Keyed(Shape):
    """A mapping. It merges into the one that it inherits, where `null` takes a key out."""

    key: Shape
    value: Shape
    written_as = tuple

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        merged = dict(base) if isinstance(base, dict) else {}
        inherited = {_identity(key): key for key in merged}
        before = len(reading.problems)
        for written, key_node, value_node in self._distinct(node, place, reading):
            key = inherited.get(_identity(written), written)
            if value_node.value is None and base is not None:
                merged.pop(key, None)
            else:
                here = (*place, key_node.value if key is BAD else key)
                reading.lines[here] = key_node.line
                under = self.value.under(key, key_node, merged.get(key))
                merged[key] = reading.read(self.value, value_node, here, under)
        return merged if len(reading.problems) == before else BAD

    def _distinct(self, node: Node, place: Place, reading: Reading) -> Iterator[tuple[object, Node, Node]]:
        lines: dict[object, int] = {}
        for key_node, value_node in pairs_of(node):
            key = reading.read(self.key, key_node, place)
            if key is not BAD and _identity(key) in lines:
                reading.report(place, twice(key_node, lines[_identity(key)]), key_node.line)
            lines.setdefault(_identity(key), key_node.line)
            yield key, key_node, value_node

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {
            "type": "object",
            "propertyNames": self.key.schema(definitions),
            "additionalProperties": {"anyOf": [self.value.schema(definitions), NULL]},
        }


def _identity(key: object) -> object:
    """Two keys with one slug are one key, though `lore_*` is not `lore`."""
    return (slug(key), key.endswith("*")) if isinstance(key, str) else key


@dataclass
class Nullable(Shape):
    shape: Shape

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        return None if node.empty else self.shape.read(node, place, reading, base)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return self.shape.schema(definitions)


@dataclass
class Either(Shape):
    """A union: the first member that reads cleanly, or else the complaints of the likeliest."""

    members: list[Shape]

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        def unlikeliness(member: Shape) -> tuple[bool, bool]:
            return not isinstance(node.value, member.written_as), isinstance(member, Words)

        misfits = []
        for member in sorted(self.members, key=unlikeliness):
            trial = reading.trial()
            if (value := trial.read(member, node, place, base)) is not BAD:
                return value
            misfits.append((unlikeliness(member), len(trial.problems), member))
        *_, likeliest = min(misfits, key=lambda misfit: misfit[:2])
        return reading.read(likeliest, node, place, base)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {"anyOf": [member.schema(definitions) for member in self.members]}


class Shorthand(Shape):
    """A container that a game's own validator can spell out from a shorter form."""

    def __init__(self, shape: Shape, spell_out: TypeAdapter[Any]) -> None:
        self.shape, self.spell_out, self.written_as = shape, spell_out, shape.written_as

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        if not node.empty and (full := validated(self.spell_out, node.plain())) != node.plain():
            node = Node.of(full, node.line)
        return self.shape.read(node, place, reading, base)

    def under(self, key: object, written: Node, base: object) -> object:
        return self.shape.under(key, written, base)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {"anyOf": [self.shape.schema(definitions), {"type": ["string", "number", "array"]}]}

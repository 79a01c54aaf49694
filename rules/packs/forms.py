"""A model as it is written: named fields, laid over those that it inherits."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from pydantic import BaseModel, ValidationError

from rules.names import slug
from rules.packs.containers import NULL, Nullable, pairs_of, twice
from rules.packs.fields import Units
from rules.packs.model import Entry, Place
from rules.packs.nodes import Node
from rules.packs.problems import nearest, quoted
from rules.packs.reading import BAD, JsonSchema, Reading, Shape, squash
from rules.packs.wording import in_plain_words


class Keys:
    """The keys that may stand in one mapping, however they are spelt."""

    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` maps each key, as it is best written, to what it stands for."""
        self.names = names
        self._spellings = {squash(word): name for key, name in names.items() for word in (name, key)}

    def find(self, key: Node) -> str | None:
        return self.names.get(str(key.value)) or self._spellings.get(squash(str(key.value)[:100]))

    def read(self, node: Node, place: Place, reading: Reading) -> Iterator[tuple[str, Node | None]]:
        """Each name with its value. A misspelt key gives the name that was meant, and None."""
        lines: dict[str, int] = {}
        for key, value in pairs_of(node):
            name, written = self.find(key), str(key.value)
            if name is None:
                hint = reading.advice(written, self.names)
                reading.report(place, f"{quoted(written)} is not a key here.{hint}", key.line)
                if meant := nearest(written, self.names):
                    yield self.names[meant], None
            elif name in lines:
                reading.report(place, twice(key, lines[name]), key.line)
            else:
                lines[name] = reading.lines[*place, name] = key.line
                yield name, value


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    return {name: field.description for name, field in model.model_fields.items() if field.description}


def given(model: object) -> dict[str, object]:
    """What another inherits from a model: the fields that it was given, and defaults to merge into."""
    if not isinstance(model, BaseModel):
        return {}
    fields = {name: getattr(model, name) for name in type(model).model_fields}
    return {
        name: value
        for name, value in fields.items()
        if name in model.model_fields_set or (isinstance(value, dict | BaseModel) and value)
    }


class Seed(dict[str, object]):
    """The fields that an entry has before its own are read."""

    partial = False
    """Whether the entry that it extends is unreadable, so that nobody can tell what is missing."""


class Form(Shape):
    written_as = tuple

    def __init__(self, model: type[BaseModel], field_shapes: Callable[[], dict[str, Shape]]) -> None:
        self.model = model
        self._field_shapes = field_shapes  # put off, since a model may hold itself

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return self._field_shapes()

    @cached_property
    def units(self) -> dict[str, Units]:
        fields = self.model.model_fields.items()
        return {name: mark for name, field in fields for mark in field.metadata if isinstance(mark, Units)}

    @cached_property
    def keys(self) -> Keys:
        """Those that a pack may use."""
        hidden = {"typed"} if issubclass(self.model, Entry) else set()
        return Keys({key: name for key, name in self.stored_keys.names.items() if name not in hidden})

    @cached_property
    def stored_keys(self) -> Keys:
        return Keys({self.model.model_fields[name].alias or name: name for name in self.shapes})

    def under(self, key: object, written: Node, base: object) -> object:
        if base is None and issubclass(self.model, Entry):
            name = " ".join(str(written.value).split())
            return Seed(id=slug(name if key is BAD else str(key)), name=name)
        return base

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        data = dict(base) if isinstance(base, Seed) else given(base if type(base) is self.model else None)
        before = len(reading.problems)
        reported = set()
        for name, value in (self.stored_keys if reading.is_stored else self.keys).read(node, place, reading):
            if value is not None and value.empty and self._left_out(name, value, data):
                continue
            here = (*place, name)
            if value is not None and isinstance(value.value, str) and name in self.units:
                text, implied = self.units[name].split(value.value)
                value = Node(text, value.line)  # noqa: PLW2901
                data.update(implied)
            read = BAD if value is None else reading.read(self.shapes[name], value, here, data.get(name))
            if read is BAD:
                reported.add(name)
            else:
                data[name] = read
        if isinstance(base, Seed) and base.partial:
            return BAD
        if "id" not in data and "name" in data and issubclass(self.model, Entry):
            data["id"] = slug(str(data["name"]))
        return self._build(data, place, reading, reported, sound=len(reading.problems) == before)

    def _left_out(self, name: str, value: Node, data: dict[str, object]) -> bool:
        """An empty value is no value. `null` also drops the inherited one, or is None if that may be."""
        if value.value is None:
            if isinstance(self.shapes[name], Nullable):
                return False
            if name not in ("id", "name"):
                data.pop(name, None)
        return True

    def _build(
        self, data: dict[str, object], place: Place, reading: Reading, reported: set[str], *, sound: bool
    ) -> object:
        try:
            model = self.model.model_validate(data, by_name=True)
        except ValidationError as invalid:
            for error in invalid.errors(include_url=False):
                where = tuple(self.keys.names.get(str(part), part) for part in error["loc"][:1])
                # A rule about the whole model cannot be judged while a part of it is unread.
                if where[0] not in reported if where else sound:
                    reading.report((*place, *where, *error["loc"][1:]), in_plain_words(error))
            return BAD
        return model if sound else BAD

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        title = re.sub(r"\W+", "_", f"{self.model.__module__}.{self.model.__name__}")
        if title not in definitions:
            definitions[title] = {}
            definitions[title] = self.definition(definitions)
        return {"$ref": f"#/definitions/{title}"}

    def definition(self, definitions: JsonSchema) -> JsonSchema:
        """Nothing is required, because any field may be inherited."""
        about = descriptions(self.model)
        properties = {
            key: {"anyOf": [self.shapes[name].schema(definitions), NULL]}
            | ({"description": about[name]} if name in about else {})
            for key, name in self.keys.names.items()
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}

"""Single values, read as people write them."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.mistake import Mistake
from rules.names import either, slug, whole_number
from rules.packs.fields import LONGEST_TEXT, Refers, Uses
from rules.packs.model import Place
from rules.packs.nodes import Node
from rules.packs.problems import advice, quoted
from rules.packs.reading import JsonSchema, Reading, Shape, squash
from rules.packs.wording import in_plain_words

_SPACES = re.compile(r"[ \t\xa0]+")
_TRUTHS = dict.fromkeys(["yes", "y", "true", "on", "1"], True) | dict.fromkeys(
    ["no", "n", "false", "off", "0"], False
)
_WRITTEN = {"type": ["string", "number"]}


def described(node: Node) -> str:
    if node.empty:
        return "empty"
    if isinstance(node.value, str):
        return quoted(node.value)
    return "a list" if isinstance(node.value, list) else "keys with values"


def text_of(node: Node, expected: str, longest: int = LONGEST_TEXT) -> str:
    match node.value:
        case str(text) if text:
            pass
        case tuple([(Node(str(before)), Node(str(after)))]):  # `Radio: Basic`, written without quotes
            text = f"{before}: {after}".strip()
        case _:
            raise Mistake(f"This should be {expected}, not {described(node)}.")
    if len(text) > longest:
        raise Mistake(f"This should be at most {longest:,} characters long, not {len(text):,}.")
    return text


def validated(adapter: TypeAdapter[Any], value: object) -> Any:  # noqa: ANN401
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        raise Mistake(in_plain_words(error.errors()[0])) from None


@dataclass
class Words(Shape):
    longest: int
    one_line: bool = False
    slugged: bool = False
    caseless: bool = False

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> str:
        if node.value == "" and not (self.one_line or self.slugged):
            return ""
        text = text_of(node, "text", self.longest)
        if self.slugged:
            return slug(text)
        if self.caseless:
            return text.casefold()
        if reading.is_stored:
            return text
        return " ".join(text.split()) if self.one_line else _SPACES.sub(" ", text)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {**_WRITTEN, "maxLength": self.longest}


@dataclass
class Reference(Shape):
    refers: Refers

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> str:
        return reading.refer(
            text_of(node, f"the name of one of the {either(self.refers.kinds)}"), self.refers
        )

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {**_WRITTEN, "title": f"The name or id of one of the {either(self.refers.kinds)}"}


@dataclass
class WholeNumber(Shape):
    low: int | None
    high: int | None

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> int:
        return whole_number(text_of(node, "a whole number"), "This", self.low, self.high)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        bounds = {"minimum": self.low, "maximum": self.high}
        return {"type": ["integer", "string"], "pattern": r"^\s*[-+−–]?[\d, ]+%?\s*$"} | {
            word: bound for word, bound in bounds.items() if bound is not None
        }


class Decimal(Shape):
    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> float:
        text = text_of(node, "a number")
        try:
            number = float(re.sub(r",(?=\d{3})|[\s%]", "", text).replace("−", "-"))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise Mistake(f"This should be a number, such as 2 or 0.5, not {quoted(text)}.")
        return number

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return dict(_WRITTEN)


class YesOrNo(Shape):
    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> bool:
        truth = _TRUTHS.get(text_of(node, "yes or no").casefold())
        if truth is None:
            raise Mistake(f"This should be yes or no, not {described(node)}.")
        return truth

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return {"enum": [True, False, "yes", "no"]}


@dataclass
class Choice(Shape):
    options: Mapping[str, object]

    @cached_property
    def _spellings(self) -> dict[str, object]:
        """An option that has a label on the sheet can be written as that too."""
        labels = {option.label: option for option in self.options.values() if hasattr(option, "label")}
        return {squash(word): option for word, option in {**labels, **self.options}.items()} | {
            **self.options
        }

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        text = text_of(node, self._expected)
        for spelling in text, squash(text):
            if spelling in self._spellings:
                return self._spellings[spelling]
        raise Mistake(f"{quoted(text)} is not a choice here.{reading.advice(text, self.options)}")

    @cached_property
    def _expected(self) -> str:
        return either(self.options)

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        # Editors offer the first, and the second lets other spellings through.
        return {"anyOf": [{"enum": list(self.options)}, {"type": ["string", "number", "boolean"]}]}


@dataclass
class SelfReading(Shape):
    """A type that reads its own text, such as a formula or a span."""

    adapter: TypeAdapter[Any]
    uses: Uses | None = None

    def read(self, node: Node, place: Place, reading: Reading, base: object = None) -> object:
        value = validated(self.adapter, text_of(node, "a single value"))
        if self.uses and (unknown := sorted(value.names.difference(self.uses.names))):
            hint = advice(unknown[0], self.uses.names) or " Use only dice and numbers."
            raise Mistake(f"This formula cannot use {quoted(unknown[0])}.{hint}")
        return value

    def schema(self, definitions: JsonSchema) -> JsonSchema:
        return dict(_WRITTEN)

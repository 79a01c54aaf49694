"""From a field's annotation to the shape that reads it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator, TypeAdapter, WrapValidator
from pydantic.fields import FieldInfo

from rules.dice import KeptDice
from rules.packs.containers import Either, Keyed, Listing, Nullable, Shorthand
from rules.packs.fields import LONGEST_TEXT, ONE_LINE, Caseless, Key, Refers, Slugged, Uses
from rules.packs.forms import Form
from rules.packs.reading import Shape
from rules.packs.scalars import Choice, Decimal, Reference, SelfReading, WholeNumber, Words, YesOrNo

Marks = tuple[Any, ...]
MarkT = TypeVar("MarkT")


@cache
def form_of(model: type[BaseModel]) -> Form:
    return Form(model, lambda: dict(_field_shapes(model)))


def shape_of(annotation: object, marks: Marks = ()) -> Shape:
    if annotation is KeptDice:
        return shape_of(dict[Key, list[int]])
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(args[0], (*_flat(args[1:]), *marks))
    if isinstance(annotation, TypeVar):
        return shape_of(annotation.__bound__, marks)
    if origin in (Union, UnionType):
        members = [shape_of(member, marks) for member in args if member is not NoneType]
        shape = members[0] if len(members) == 1 else Either(members)
        return Nullable(shape) if NoneType in args else shape
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        validators = annotation.__pydantic_decorators__.model_validators.values()
        own = [BeforeValidator(validator.func) for validator in validators if validator.info.mode == "before"]
        return _with_shorthand(form_of(annotation), (*own, *marks))
    if isinstance(origin, type) and issubclass(origin, Collection):
        return _with_shorthand(_container(origin, args), marks)
    return _scalar(annotation, marks)


def _field_shapes(model: type[BaseModel]) -> Iterator[tuple[str, Shape]]:
    model.model_rebuild()
    validators = model.__pydantic_decorators__.field_validators.values()
    for name, field in model.model_fields.items():
        own = [
            BeforeValidator(v.func) for v in validators if v.info.mode == "before" and name in v.info.fields
        ]
        yield name, shape_of(field.annotation, (*_flat(field.metadata), *own))


def _container(origin: type, args: tuple[object, ...]) -> Shape:
    if issubclass(origin, Mapping):
        return Keyed(shape_of(args[0]), shape_of(args[1]))
    return Listing(shape_of(args[0]))


def _with_shorthand(shape: Shape, marks: Marks) -> Shape:
    validators = [mark for mark in marks if isinstance(mark, BeforeValidator)]
    return Shorthand(shape, _adapter(Any, validators)) if validators else shape


def _scalar(annotation: object, marks: Marks) -> Shape:
    if refers := _mark(marks, Refers):
        return Reference(refers)
    if any(isinstance(mark, BeforeValidator | PlainValidator | WrapValidator) for mark in marks):
        return SelfReading(_adapter(annotation, marks), _mark(marks, Uses))
    if get_origin(annotation) is Literal:
        return Choice({str(getattr(option, "value", option)): option for option in get_args(annotation)})
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Choice({str(option.value): option for option in annotation})
    if annotation is str:
        longest = _limit(marks, "max_length") or LONGEST_TEXT
        return Words(longest, _limit(marks, "pattern") == ONE_LINE, Slugged in marks, Caseless in marks)
    if annotation is int:
        return WholeNumber(_limit(marks, "ge"), _limit(marks, "le"))
    if annotation in (bool, float):
        return YesOrNo() if annotation is bool else Decimal()
    return SelfReading(_plain_adapter(annotation), _mark(marks, Uses))


def _adapter(annotation: object, marks: Iterable[object]) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[annotation, *marks])  # type: ignore[arg-type]


@cache
def _plain_adapter(annotation: type) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def _flat(marks: Iterable[object]) -> Iterator[object]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _mark(marks: Marks, kind: type[MarkT]) -> MarkT | None:
    return next((mark for mark in marks if isinstance(mark, kind)), None)


def _limit(marks: Marks, name: str) -> Any:  # noqa: ANN401
    """The last word on a constraint, such as `ge`."""
    return next((limit for mark in reversed(marks) if (limit := getattr(mark, name, None)) is not None), None)

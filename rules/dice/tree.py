"""The parts of a dice expression."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class Name:
    slug: str


@dataclass(frozen=True, slots=True)
class Throw:
    """`3D6`, or `4D6dl1`: a `rule` keeps or drops the highest or lowest `chosen` dice."""

    count: int
    sides: int
    rule: str = ""
    chosen: int = 0

    @property
    def kept(self) -> int:
        return self.chosen if self.rule in ("kh", "kl") else self.count - self.chosen

    @property
    def keeps_highest(self) -> bool:
        return self.rule in ("kh", "dl")


@dataclass(frozen=True, slots=True)
class Negative:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    sign: str  # one of + - × /
    right: "Node"


Leaf: TypeAlias = Number | Name | Throw
Node: TypeAlias = Leaf | Negative | Operation


def leaves(node: Node) -> Iterator[Leaf]:
    """Left to right, which is also the order of throwing."""
    match node:
        case Operation(left, _, right):
            yield from leaves(left)
            yield from leaves(right)
        case Negative(operand):
            yield from leaves(operand)
        case _:
            yield node


def throws(node: Node) -> tuple[Throw, ...]:
    return tuple(leaf for leaf in leaves(node) if isinstance(leaf, Throw))


def plus(left: Node, right: Node) -> Node:
    """One flat sum: `1D20` plus `-1D4 + 2` is `1D20 - 1D4 + 2`."""
    match right:
        case Operation(first, "+" | "-" as sign, second):
            return Operation(plus(left, first), sign, second)
        case Negative(operand):
            return Operation(left, "-", operand)
    return Operation(left, "+", right)


def first_term(node: Node) -> tuple[Node, Node]:
    """A sum's first term, and what is added to it."""
    if isinstance(node, Operation) and node.sign in "+-":
        first, rest = first_term(node.left)
        return first, Operation(rest, node.sign, node.right)
    return node, Number(0)

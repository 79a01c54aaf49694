"""Tree to number."""

import operator
from collections.abc import Callable, Mapping
from typing import TypeAlias

from rules.dice.limits import LARGEST_RESULT
from rules.dice.source import Dice
from rules.dice.tree import Name, Negative, Node, Number, Operation, Throw
from rules.mistake import Mistake

Thrown: TypeAlias = list[list[int]]
Evaluator: TypeAlias = Callable[[Dice, Mapping[str, int], Thrown], int]

OPERATIONS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}


def evaluator(node: Node) -> Evaluator:
    """A function that totals the tree, and appends the faces of each throw to its last argument.

    A sheet works out the same formulas again and again, so the tree is walked only once.
    """
    match node:
        case Number(value):
            return lambda dice, names, thrown: value
        case Name(slug):
            return lambda dice, names, thrown: names[slug]
        case Throw():
            return _thrower(node)
        case Negative(operand):
            inner = evaluator(operand)
            return lambda dice, names, thrown: -inner(dice, names, thrown)
        case Operation(left, sign, right):
            first, apply, second = evaluator(left), OPERATIONS[sign], evaluator(right)
            return lambda dice, names, thrown: apply(first(dice, names, thrown), second(dice, names, thrown))


def _thrower(throw: Throw) -> Evaluator:
    def total(dice: Dice, names: Mapping[str, int], thrown: Thrown) -> int:
        faces = dice.roll(throw.count, throw.sides)
        thrown.append(faces)
        return sum(kept_and_dropped(throw, faces)[0] if throw.rule else faces)

    return total


def kept_and_dropped(throw: Throw, faces: list[int]) -> tuple[list[int], list[int]]:
    """The kept faces stay in the order thrown."""
    dropped = sorted(faces, reverse=throw.keeps_highest)[throw.kept :] if throw.rule else []
    kept = list(faces)
    for face in dropped:
        kept.remove(face)
    return kept, dropped


def span(node: Node, names: Mapping[str, int]) -> tuple[int, int]:
    """The lowest and highest totals. Refuses a tree that could not be totalled."""
    match node:
        case Number(value):
            ends = [value]
        case Name(slug):
            ends = [names[slug]]
        case Throw():
            ends = [node.kept, node.kept * node.sides]
        case Negative(operand):
            ends = [-end for end in span(operand, names)]
        case Operation(left, sign, right):
            firsts, seconds = span(left, names), span(right, names)
            if sign == "/" and 0 in seconds:
                raise Mistake("That roll divides by zero.")
            ends = [OPERATIONS[sign](first, second) for first in firsts for second in seconds]
    if max(map(abs, ends)) > LARGEST_RESULT:
        raise Mistake(f"That roll is too big: a result can be at most {LARGEST_RESULT:,}.")
    return min(ends), max(ends)

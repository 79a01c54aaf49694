"""Dice plus a bonus, at or over a target: strikes, saves, damage and initiative."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from rules.checks.check import Outcome, verdict
from rules.checks.targets import or_more, read_modifier, read_target
from rules.dice import Dice, Formula, Odds, Rolled
from rules.dice.evaluate import kept_and_dropped
from rules.dice.odds import Spread, spread_of
from rules.dice.show import added
from rules.dice.tree import Number, Operation, Throw, first_term, plus

D20 = 20


@dataclass(frozen=True, slots=True)
class RollOver:
    """With no target it is a plain roll.

    `critical` is the lowest natural D20 that makes a hit critical; a natural 20 then always hits.
    `names` gives the numbers that the formula's names stand for.
    """

    formula: Formula
    bonus: int = 0
    target: int | None = None
    critical: int | None = None
    unit: str = ""
    difficulties: Mapping[str, int] = field(default_factory=dict, hash=False)
    names: Mapping[str, int] = field(default_factory=dict, hash=False)

    def adjusted(self, modifier: str = "", target: str = "") -> Self:
        check = replace(self, target=read_target(target, self.difficulties)) if target.strip() else self
        if not modifier.strip():
            return check
        extra = read_modifier(modifier)
        if extra.constant is None:
            return replace(check, formula=Formula(plus(self.formula.tree, extra.tree)))
        return replace(check, bonus=self.bonus + extra.constant)

    def roll(self, dice: Dice) -> Outcome:
        rolled = self.formula.roll(dice, self.names)
        total = rolled.total + self.bonus
        natural = self._natural(rolled)
        margin = total - (self.target or 0)
        if natural == D20 and self.target is not None:
            margin = max(margin, 0)
        success = None if self.target is None else margin >= 0
        critical = natural is not None and natural >= (self.critical or D20) and success is not False
        return Outcome(
            dice=f"{rolled.shown}{added(self.bonus)} {self.unit}".rstrip(),
            total=total,
            against=self._against(),
            success=success,
            verdict="Critical hit" if critical else verdict(success),
            margin=margin,
            critical=critical,
            note=f"Natural {natural}." if critical else "",
            faces=rolled.faces,
        )

    def odds(self) -> Odds:
        spread = spread_of(Operation(self.formula.tree, "+", Number(self.bonus)), self.names)
        chance = None if self.target is None else self._chance(spread, self.target)
        return Odds.of(spread, chance, self._against())

    def _chance(self, spread: Spread, target: int) -> Fraction:
        chance: Fraction = spread.probability(">=", target)
        if d20 := self._d20():
            rest = spread_of(first_term(self.formula.tree)[1], self.names)
            falls_short = rest.probability("<", target - self.bonus - D20)
            chance += spread_of(d20, self.names).probability(D20) * falls_short
        return chance

    def _d20(self) -> Throw | None:
        """The die that can be a critical: the D20 that the formula starts with."""
        if self.critical is None:
            return None
        first, _ = first_term(self.formula.tree)
        return first if isinstance(first, Throw) and (first.kept, first.sides) == (1, D20) else None

    def _natural(self, rolled: Rolled) -> int | None:
        return sum(kept_and_dropped(d20, rolled.thrown[0])[0]) if (d20 := self._d20()) else None

    def _against(self) -> str:
        named = (name for name, number in self.difficulties.items() if number == self.target)
        return or_more(self.target, next(named, ""))

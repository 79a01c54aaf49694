"""One die, at or under a number: percentile skills and attribute saves."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from rules.checks.check import Outcome, verdict
from rules.checks.targets import read_modifier, read_target
from rules.dice import Dice, Odds
from rules.dice.odds import spread_of
from rules.dice.show import added
from rules.dice.tree import Number, Operation, Throw
from rules.mistake import Mistake


@dataclass(frozen=True, slots=True)
class RollUnder:
    """The `modifier` adds to the chance, or with `modifier_on_die` to the die, where a plus hurts."""

    sides: int
    chance: int
    modifier_on_die: bool = False
    top_fails: bool = False
    modifier: int = 0

    def adjusted(self, modifier: str = "", target: str = "") -> Self:
        extra = read_modifier(modifier).constant if modifier.strip() else 0
        if extra is None:
            raise Mistake("This roll's modifier should be a number, such as +2 or -15%, with no dice.")
        chance = read_target(target, {}) if target.strip() else self.chance
        return replace(self, chance=chance, modifier=self.modifier + extra)

    def roll(self, dice: Dice) -> Outcome:
        [face] = dice.roll(1, self.sides)
        success = face <= self._best_face()
        margin = self._limit() - face - self._on_die()
        notes = [self._modifier_note()] if self.modifier else []
        if margin >= 0 and not success:
            margin = -1  # a failure never outranks a success
            notes.append(f"A {face} always fails.")
        return Outcome(
            dice=f"1D{self.sides} [{face}]{added(self._on_die())}",
            total=face + self._on_die(),
            against=self._against(),
            success=success,
            verdict=verdict(success),
            margin=margin,
            note=" ".join(notes),
            faces=((self.sides, face),),
        )

    def odds(self) -> Odds:
        spread = spread_of(Operation(Throw(1, self.sides), "+", Number(self._on_die())), {})
        return Odds.of(spread, Fraction(max(self._best_face(), 0), self.sides), self._against())

    def _on_die(self) -> int:
        return self.modifier if self.modifier_on_die else 0

    def _limit(self) -> int:
        return self.chance if self.modifier_on_die else self.chance + self.modifier

    def _best_face(self) -> int:
        """The highest face that succeeds."""
        return min(self._limit() - self._on_die(), self.sides - 1 if self.top_fails else self.sides)

    def _percent(self) -> str:
        return "%" if self.sides == 100 else ""

    def _against(self) -> str:
        return f"{self._limit():,}{self._percent()} or under"

    def _modifier_note(self) -> str:
        if self.modifier_on_die:
            return "The modifier goes on the die, so a plus makes a save harder."
        percent = self._percent()
        return f"{self.chance:,}{percent}{added(self.modifier)}{percent} modifier."

"""The rules stop at creation, so all of this is a house rule: named counters, and a simple fight."""

from collections.abc import Mapping
from typing import ClassVar

from rules.checks import Outcome, RollOver
from rules.dice import Dice, Formula
from rules.play import Attack, Defence, Effect, Fighter, Hit, Play, find_pool, roll_amount
from rules.ranger.record import XP, RangerRecord
from rules.ranger.sheet.figures import INITIATIVE, is_exhausted, skill_label
from rules.ranger.stats import Stat
from rules.sheet import Sheet

UNARMED_DAMAGE = "1D6"


class RangerPlay(Play[RangerRecord]):
    awards: ClassVar[Mapping[str, str]] = {"XP": XP.SHARED.value} | {
        pool.label: pool.value for pool in (XP.STATS, XP.SKILLS)
    }
    bystander: ClassVar[Fighter] = Fighter(RollOver(Formula.parse("1D100 + 43")))
    """Has average Reactions."""

    def damage(self, record: RangerRecord, sheet: Sheet, hit: Hit, dice: Dice) -> Effect:
        """A counter stops at zero, and what that means is for the GM to say."""
        counter, (points, shown) = find_pool(sheet, hit.kind), roll_amount(hit.amount, dice)
        taken = min(points, max(counter.left, 0))
        story = [*shown, f"{counter.label} −{points:,}"]
        if points and points >= counter.left:
            story.append(f"No {counter.label} left.")
        return Effect({counter.id: taken}, story)

    def heal(self, record: RangerRecord, sheet: Sheet, amount: str, pool: str, dice: Dice) -> Effect:
        """Counts up from zero, whatever was taken beyond a maximum that has since fallen."""
        counter, effect = find_pool(sheet, pool), super().heal(record, sheet, amount, pool, dice)
        beyond = record.tracks.get(counter.id, 0) - counter.spent
        return Effect({counter.id: effect.changes[counter.id] - beyond}, effect.story)

    def spend(self, record: RangerRecord, sheet: Sheet, amount: str, pool: str, dice: Dice) -> Effect:
        """The first counter is for damage, so the obvious one is the second."""
        others = [counter.label for counter in sheet.pools()[1:]]
        return super().spend(record, sheet, amount, pool or next(iter(others), ""), dice)

    def fighter(self, record: RangerRecord, sheet: Sheet) -> Fighter:
        checks = sheet.rollable
        labelled = ((skill_label(record, skill), skill) for skill in record.skills.values())
        skills = {label: skill for label, skill in labelled if label in checks}
        best_first = sorted(skills.items(), key=lambda pair: -sheet.values[pair[0]].number)
        attacks = [
            Attack(label, checks[label], str(skill.damage), ranged=skill.ranged)
            for label, skill in best_first
            if skill.damage
        ]
        defences = [
            Defence(label, checks[label], against_ranged=skill.ranged)
            for label, skill in best_first
            if skill.defence
        ]
        agility = checks[Stat.AGILITY.label]
        return Fighter(
            checks[INITIATIVE],
            attacks=attacks or [Attack("Unarmed", agility, UNARMED_DAMAGE)],
            defences=defences or [Defence(Stat.AGILITY.label, agility)],
            is_down=any(map(is_exhausted, sheet.pools()[:1])),
        )

    def stops(self, strike: Outcome, defence: Outcome) -> bool:
        """A defence has to succeed, and by at least as much as the attack did."""
        return bool(defence.success) and defence.margin >= strike.margin

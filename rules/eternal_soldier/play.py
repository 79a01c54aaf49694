"""Wounds, exertion and fights."""

from collections.abc import Sequence
from typing import ClassVar

from rules.checks import Outcome
from rules.dice import Dice
from rules.eternal_soldier.checks import AT_LEAST, LEAST_DAMAGE, save, turns
from rules.eternal_soldier.content import Statistic
from rules.eternal_soldier.house_rules import Stun
from rules.eternal_soldier.record import EXERTION, STAYING_UP, WOUNDS, EternalSoldierRecord
from rules.eternal_soldier.sheet.body import EXERTION_RATES, Condition, condition
from rules.eternal_soldier.sheet.figures import STAY_UP, Figures
from rules.mistake import Mistake
from rules.play import Attack, Defence, Effect, Fighter, Hit, Play, find_pool, roll_amount
from rules.sheet import Sheet

_AVERAGE_AGILITY = 10
_DOWN = (Condition.UNCONSCIOUS, Condition.DEAD)


class EternalSoldierPlay(Play[EternalSoldierRecord]):
    rests: ClassVar[Sequence[str]] = ("Breathers",)
    bystander: ClassVar[Fighter] = Fighter(_AVERAGE_AGILITY)

    def damage(self, record: EternalSoldierRecord, sheet: Sheet, hit: Hit, dice: Dice) -> Effect:
        points, shown = roll_amount(hit.amount, dice)
        if shown and points < LEAST_DAMAGE:
            points, shown = LEAST_DAMAGE, [*shown, AT_LEAST]
        story, changes = [*shown, f"Hit Points −{points:,}"], {WOUNDS: points}
        figures = Figures(record)
        before, left = figures.condition, figures.hit_points_left - points
        if not points or before is Condition.DEAD:
            return Effect(changes, story)
        after = condition(left, figures.hit_points.number)
        if after is Condition.DEAD:
            return Effect(changes | _standing(record, up=False), [*story, "Dead."], kills=True)
        if before is Condition.UNCONSCIOUS:
            return Effect(changes, [*story, "Still unconscious."])
        if after is Condition.UNCONSCIOUS:
            up, line = _try_to_stay_up(figures, left, dice)
            changes |= _standing(record, up=up)
            story.append(line)
            if not up:
                return Effect(changes, story)
        return Effect(changes, [*story, *_stun(figures, points, dice)])

    def heal(self, record: EternalSoldierRecord, sheet: Sheet, amount: str, pool: str, dice: Dice) -> Effect:
        healing, figures = super().heal(record, sheet, amount, pool, dice), Figures(record)
        left = figures.hit_points_left - healing.changes.get(WOUNDS, 0)
        if figures.condition is Condition.CONSCIOUS or left <= 0:
            return healing
        story = [
            *healing.story,
            "Comes round." if figures.condition in _DOWN else "Needs no more Will saves.",
        ]
        return Effect({**healing.changes, **_standing(record, up=False)}, story)

    def spend(self, record: EternalSoldierRecord, sheet: Sheet, amount: str, pool: str, dice: Dice) -> Effect:
        """Exertion is the obvious pool. Hit Points that are spent wound like any others."""
        if not pool and not record.rules.exertion:
            raise Mistake("This table does not count Exertion. Use /damage for Hit Points.")
        found = find_pool(sheet, pool or "Exertion")
        if found.id == WOUNDS:
            return self.damage(record, sheet, Hit(amount), dice)
        return super().spend(record, sheet, amount, found.label, dice)

    def uses(self, record: EternalSoldierRecord, sheet: Sheet) -> Sequence[str]:
        stay_up = [STAY_UP] if sheet.condition == Condition.STAYING_UP else []
        return [*stay_up, *(EXERTION_RATES if record.rules.exertion else ())]

    def use(self, record: EternalSoldierRecord, sheet: Sheet, what: str, dice: Dice) -> Effect:
        if what not in self.uses(record, sheet):
            return super().use(record, sheet, what, dice)
        if what == STAY_UP:
            figures = Figures(record)
            up, line = _try_to_stay_up(figures, figures.hit_points_left, dice)
            return Effect(_standing(record, up=up), [line])
        rate = max(sheet.values[what].number, 0)
        spent = min(rate, max(find_pool(sheet, "Exertion").left, 0))
        tired = ["Exertion has run out. The GM says what follows."] if spent < rate else []
        return Effect({EXERTION: spent}, [f"{what} for 50 segments: Exertion −{spent:,}", *tired])

    def rest(self, record: EternalSoldierRecord, sheet: Sheet, way: str, periods: int, dice: Dice) -> Effect:
        if not record.rules.exertion:
            return super().rest(record, sheet, way, periods, dice)
        spent = record.tracks.get(EXERTION, 0)
        if not spent:
            raise Mistake(f"{record.name} has no Exertion to get back. Hit Points come back with /heal.")
        return Effect({EXERTION: -spent}, [f"Exertion +{spent:,} (house rule)"])

    def fighter(self, record: EternalSoldierRecord, sheet: Sheet) -> Fighter:
        figures = Figures(record)
        chances = {id_: figures.attack(item).number for id_, item in record.gear.items() if item.damage}
        attacks = [
            Attack(
                weapon.name,
                figures.skill_roll(chances[id_]),
                figures.damage(weapon, weapon.damage).shown,
                ranged=weapon.ranged,
            )
            for id_ in sorted(chances, key=lambda id_: -chances[id_])
            if (weapon := record.gear[id_]).damage
        ]
        defences = [
            Defence(value.label, value.check, against_ranged=defends == "all")
            for id_, value in sorted(figures.skills.items(), key=lambda pair: -pair[1].number)
            if value.check and (defends := record.skills[id_].skill.defends)
        ]
        return Fighter(figures.initiative().number, 1, attacks, defences, figures.condition in _DOWN)

    def stops(self, strike: Outcome, defence: Outcome) -> bool:
        return turns(strike, defence)


def _standing(record: EternalSoldierRecord, *, up: bool) -> dict[str, int]:
    change = int(up) - record.tracks.get(STAYING_UP, 0)
    return {STAYING_UP: change} if change else {}


def _will(figures: Figures) -> int:
    return figures.save(Statistic.WILL).number


def _try_to_stay_up(figures: Figures, left: int, dice: Dice) -> tuple[bool, str]:
    """The line gives only the die, since the plus would give away the Hit Points left."""
    outcome = save(_will(figures), plus=-left).roll(dice)
    result = "stays up for 10 segments" if outcome.success else "falls unconscious"
    return bool(outcome.success), f"Will save 1D20 [{outcome.faces[0][1]}]: {result}."


def _stun(figures: Figures, points: int, dice: Dice) -> list[str]:
    """A segment for each point, less the margin of a Will roll where the table makes one."""
    rule, segments, rolled = figures.record.rules.stun, points, ""
    if rule is Stun.OFF:
        return []
    if rule is Stun.BY_WILL:
        outcome = save(_will(figures)).roll(dice)
        segments, rolled = points - outcome.margin, f"Will roll {outcome.dice}. "
    if segments <= 0:
        return [f"{rolled}Not stunned."]
    return [f"{rolled}Stunned for {segments:,} segment{'' if segments == 1 else 's'}."]

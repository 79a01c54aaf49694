"""An Eternal Soldier character's sheet."""

from dataclasses import replace
from functools import cached_property, partial

from rules.dice import Formula
from rules.dice.show import added
from rules.eternal_soldier.body import HIT_POINTS, POUNDS, Body, Condition
from rules.eternal_soldier.checks import LEAST_DAMAGE, Damage, SkillRoll, save
from rules.eternal_soldier.content import EternalSoldierContent, Gear, Skill, Statistic
from rules.eternal_soldier.record import EXERTION, WOUNDS, XP, EternalSoldierRecord, Training
from rules.names import slug
from rules.sheet import BONUS, OVERVIEW, PERCENT, Pool, Section, Sheet, Term, Value

STAY_UP = "Stay up"
POINTS_TO_SPEND = "Points to spend"
_BEST_SKILLS = 4
_SAVES_AT_A_GLANCE = (Statistic.CONSTITUTION, Statistic.WILL, Statistic.AGILITY)


def draw_sheet(record: EternalSoldierRecord) -> Sheet:
    summary = record.race.name if record.race else "New character"
    if not record.statistics:
        return Sheet(summary, {OVERVIEW: tuple})
    soldier = Soldier(record)
    tabs = {OVERVIEW: soldier.overview, "Saves": soldier.saves_tab, "Body": soldier.body_tab}
    tabs |= {"Skills": soldier.skills_tab, "Equipment": soldier.equipment_tab}
    if record.age or (record.race and record.race.abilities):
        tabs["Background"] = soldier.background_tab
    key_labels = [HIT_POINTS, "Initiative", *(f"{statistic} save" for statistic in _SAVES_AT_A_GLANCE)]
    return Sheet(summary, dict(tabs), soldier.pools, soldier.condition.value, key_labels)


def untrained(sheet: Sheet, name: str, content: EternalSoldierContent) -> SkillRoll | None:
    """Anyone can try a skill from its base, which an easy task's modifier may lift."""
    skill = next((skill for skill in content.skills.values() if slug(skill.name) == slug(name)), None)
    return SkillRoll(100, skill.base, top_fails=True) if skill and not skill.races else None


def check_names(content: EternalSoldierContent) -> list[str]:
    return [*(f"{statistic} save" for statistic in Statistic), *(s.name for s in content.skills.values())]


class Soldier(Body):
    """A body with skills and equipment."""

    def pools(self) -> list[Pool]:
        counted = {WOUNDS: self.hit_points}
        if self.record.rules.exertion:
            counted[EXERTION] = self.exertion()
        return [
            Pool(track, value.label, int(value.amount), self.record.tracks.get(track, 0))
            for track, value in counted.items()
        ]

    def overview(self) -> list[Section]:
        health = [self.hit_points, *([self.exertion()] if self.record.rules.exertion else [])]
        if self.condition is Condition.STAYING_UP:
            health.append(self.stay_up())
        best = sorted(self.skills.values(), key=lambda value: -int(value.amount))[:_BEST_SKILLS]
        return [
            Section("Statistics", list(self.statistics.values()), compact=True, public=True),
            Section("Health", health, compact=True, public=True),
            Section("Speed and load", [self.initiative(), self.movement(), self.carry], compact=True),
            Section("Best skills", best, compact=True),
        ]

    def saves_tab(self) -> list[Section]:
        return [
            Section("Saves", [self.save(statistic) for statistic in Statistic], compact=True),
            Section("Bonuses", [self.bonus(statistic) for statistic in Statistic], compact=True),
            Section("Wounds", self.thresholds(), compact=True),
        ]

    def body_tab(self) -> list[Section]:
        return [
            Section("Lifting", self.lifting()),
            Section("Jumping", self.jumps()),
            Section("Exertion rates", self.exertion_rates()),
        ]

    def skills_tab(self) -> list[Section]:
        groups: dict[str, list[Value]] = {}
        for id_, value in sorted(self.skills.items(), key=lambda pair: pair[1].label):
            groups.setdefault(self.record.skills[id_].skill.group, []).append(value)
        sections = [Section(f"{group} skills", groups[group]) for group in sorted(groups)]
        return [*sections, Section("Experience", [self.points_to_spend()])]

    def equipment_tab(self) -> list[Section]:
        gear = self.record.gear.values()
        weapons = [
            value
            for item in gear
            if item.damage
            for value in (self.attack(item), self.damage(item, item.damage))
        ]
        carried = [
            Value(item.name, POUNDS.show(item.weight) if item.weight else "", note=item.note, entry=item)
            for item in gear
            if not item.damage
        ]
        money = self.record.value("Money", [], note="The GM decides what there is and what it costs.")
        return [
            Section("Weapons", weapons),
            Section("Gear", carried),
            Section("Load and money", [self.load(), money], compact=True),
        ]

    def background_tab(self) -> list[Section]:
        race, age = self.record.race, self.record.age
        abilities = race.abilities.items() if race else ()
        return [
            Section("Abilities", [Value(name, effect, entry=race) for name, effect in abilities]),
            Section("Background", [Value("Age", age)] if age else []),
        ]

    def stay_up(self) -> Value:
        will, below = int(self.save(Statistic.WILL).amount), max(-self.hit_points_left, 0)
        brief = f"{BONUS.show(below)} on the die"
        note = "Due every 10 segments. Rolling it with /spend also records the result."
        return Value(STAY_UP, will, check=save(will, below), brief=brief, note=note)

    @cached_property
    def skills(self) -> dict[str, Value]:
        return {id_: self._skill(training) for id_, training in self.record.skills.items()}

    def _skill(self, training: Training) -> Value:
        skill, level = training.skill, training.level
        aptitude = skill.aptitude(self.scores)
        terms = [Term(level * aptitude, f"from level {level} × aptitude {aptitude}", house=True)]
        if base := self.record.skill_base(skill):
            race = self.record.race
            giver = race if race and skill.id in race.skill_bases else skill
            terms.insert(0, Term(base, "base" if giver is skill else f"{giver.name} base", giver.house))
        return self.record.value(
            skill.name,
            terms,
            PERCENT,
            check=partial(self.skill_roll, skill=skill),
            brief=f"level {level}",
            note=f"Aptitude comes from {', '.join(skill.statistics)}.",
            entry=skill,
        )

    def skill_roll(self, chance: int, skill: Skill | None = None) -> SkillRoll:
        rules = self.record.rules
        contested = rules.defence_by_difference and skill is not None and skill.defends is not None
        return SkillRoll(100, chance, top_fails=rules.hundred_fails, must_beat_attack=contested)

    def points_to_spend(self) -> Value:
        record = self.record
        terms = [
            Term(record.points_given, "to start with", house=True),
            Term(record.tracks.get(XP, 0), "XP"),
            Term(-record.points_spent, "spent"),
        ]
        return record.value(POINTS_TO_SPEND, terms)

    def attack(self, weapon: Gear) -> Value:
        skill = self.skills.get(weapon.skill or "")
        term = Term(int(skill.amount), skill.label) if skill else Term(0, "untrained")
        value = self.record.value(f"{weapon.name} attack", [term], PERCENT, check=self.skill_roll)
        return value if skill else replace(value, brief="untrained")

    def damage(self, weapon: Gear, dice: Formula) -> Value:
        bonus, notes = 0, [weapon.note]
        if self.record.rules.strength_damage and not weapon.ranged:
            bonus = self.strength_bonus.amount
            notes.append(f"{dice} with {BONUS.show(bonus)} {self.strength_bonus.source} (house rule).")
        if dice.constant is None:
            shown = f"{dice}{added(bonus)}"
        else:
            shown = str(max(dice.constant + bonus, LEAST_DAMAGE))
        note = " ".join(notes).strip()
        return Value(f"{weapon.name} damage", shown, check=Damage(dice, bonus), note=note, entry=weapon)

    def load(self) -> Value:
        terms = [Term(item.weight, item.name) for item in self.record.gear.values()]
        load = self.record.value("Load", terms, POUNDS)
        return (
            replace(load, brief="slows you down") if float(load.amount) > float(self.carry.amount) else load
        )

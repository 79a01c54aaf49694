"""Learning skills: the list, and typing in skills and levels."""

import re
from collections.abc import Callable, Mapping

from rules.eternal_soldier.body import HIT_POINTS
from rules.eternal_soldier.content import MOST_WEIGHTS, EternalSoldierContent, Skill, Statistic
from rules.eternal_soldier.house_rules import TOP_SKILL_LEVEL
from rules.eternal_soldier.record import EternalSoldierRecord
from rules.mistake import Mistake
from rules.names import resolve, slug
from rules.packs import allowed
from rules.paper import read_lines
from rules.wizard import Blank, Form, Option

_TAKEN = {slug(label) for label in (*Statistic, HIT_POINTS, "Exertion", "Initiative", "Movement", "Carry")}


def open_skills(record: EternalSoldierRecord, content: EternalSoldierContent) -> dict[str, Skill]:
    """What this character's race can learn."""
    race = record.race.id if record.race else ""
    return {id_: s for id_, s in allowed(content.skills).items() if not s.races or race in s.races}


def take_inborn_skills(record: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    """A skill with a base can be used without a level in it, so it belongs on the sheet."""
    for skill in open_skills(record, content).values():
        if record.skill_base(skill):
            record.train(skill, 0)


def describe_skill(skill: Skill) -> Option:
    return Option(skill.name, ", ".join(skill.statistics), skill.group)


def read_statistics(typed: str) -> tuple[Statistic, ...]:
    """`DEX, INT`, or `strength and agility`."""
    words = [word for word in re.findall(r"\w+", typed) if word.casefold() != "and"]
    if not 0 < len(words) <= MOST_WEIGHTS:
        raise Mistake(f"A skill draws on 1 to {MOST_WEIGHTS} statistics, such as DEX, INT.")
    return tuple(Statistic(resolve(word, Statistic, "statistic")) for word in words)


def own_skill(name: str, statistics: tuple[Statistic, ...]) -> Skill:
    if slug(name) in _TAKEN:
        raise Mistake(f"{name} is already a number on the sheet. Give the skill another name.")
    return Skill(id=slug(name), name=name, statistics=statistics, typed=True)


def own_skill_form(record: EternalSoldierRecord, content: EternalSoldierContent) -> Form[Skill]:
    known = [training.skill for training in record.skills.values()]

    def read(texts: Mapping[str, str]) -> Skill:
        skill = own_skill(texts["name"], read_statistics(texts["statistics"]))
        if any(skill.id in (other.id, slug(other.name)) for other in (*known, *content.skills.values())):
            raise Mistake(f"There is already a skill called {skill.name}.")
        return skill

    hint = "Their mean is the aptitude. Repeat one to give it more weight."
    blanks = [
        Blank("name", "Skill", required=True, example="Tanning", most=60),
        Blank("statistics", "Statistics that it draws on", required=True, example="DEX, INT", hint=hint),
    ]
    return Form("A skill of your own", blanks, read)


def levels_form(
    title: str, skills: Mapping[str, Skill], check: Callable[[dict[str, int]], None] = lambda _: None
) -> Form[dict[str, int]]:
    """Any number of skills and their levels, in one blank. `check` raises `Mistake`."""

    def read(texts: Mapping[str, str]) -> dict[str, int]:
        if not texts["levels"]:
            return {}
        ids, levels = {skill.name: id_ for id_, skill in skills.items()}, {}
        for name, numbers in read_lines(texts["levels"]):
            if len(numbers) != 1 or not 0 <= numbers[0] <= TOP_SKILL_LEVEL:
                raise Mistake(f"Give {name} a level from 0 to {TOP_SKILL_LEVEL}, such as “{name} 3”.")
            levels[ids[resolve(name, ids, "skill")]] = numbers[0]
        check(levels)
        return levels

    blank = Blank("levels", "Skills and their levels", example="Pistol 3, Dodge 2", most=2000, long=True)
    return Form(title, [blank], read)

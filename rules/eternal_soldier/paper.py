"""Copying in a character from an old sheet, with no dice."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rules.eternal_soldier.body import HIT_POINTS, Body
from rules.eternal_soldier.content import (
    HIGHEST_STATISTIC,
    EternalSoldierContent,
    Gear,
    Race,
    Skill,
    Statistic,
)
from rules.eternal_soldier.gear import ask_gear
from rules.eternal_soldier.house_rules import TOP_SKILL_LEVEL
from rules.eternal_soldier.record import EternalSoldierRecord, Origin
from rules.eternal_soldier.skills import own_skill, read_statistics, take_inborn_skills
from rules.eternal_soldier.steps import ask_race
from rules.identity import ask_identity
from rules.mistake import Mistake
from rules.names import shorten, slug, whole_number
from rules.paper import Line, ask_numbers, read_lines, recognise
from rules.sheet import BY_HAND
from rules.wizard import Blank, Form, Wizard

_BRACKETED = re.compile(r"(?P<name>.+?)\s*\((?P<statistics>[^()]*)\)")
_OWN_RACE = Form(
    "Another race",
    [Blank("name", "Race", required=True, most=60)],
    lambda texts: Race(id=slug(texts["name"]), name=texts["name"], typed=True),
)


class _CopiedSkill(NamedTuple):
    skill: Skill
    percentage: int | None = None
    level: int | None = None


class _Lists(NamedTuple):
    skills: list[_CopiedSkill]
    gear: list[Gear]
    points: int
    money: int


def copy(wizard: Wizard, record: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    wizard.page("Statistics", help="Type the numbers from your sheet. Hit Points can be left empty.")
    record.race = ask_race(wizard, content, _OWN_RACE)
    labels = [*(statistic.value for statistic in Statistic), HIT_POINTS]
    numbers = ask_numbers(
        wizard, "statistics", "Statistics", labels, optional=[HIT_POINTS], low=1, high=HIGHEST_STATISTIC
    )
    if all(statistic in numbers for statistic in Statistic):
        record.statistics = {statistic: Origin(copied=numbers[statistic]) for statistic in Statistic}
    if HIT_POINTS in numbers:
        record.set_by_hand(HIT_POINTS, numbers[HIT_POINTS], BY_HAND)

    wizard.page("Skills", "Skills and belongings", help="Paste your lists, one to a line or with commas.")
    take_inborn_skills(record, content)
    lists = wizard.enter("lists", _lists_form(content)) or _Lists([], [], 0, 0)
    _copy_skills(record, lists.skills)
    record.points_given = lists.points
    if lists.money:
        record.set_by_hand("Money", lists.money, BY_HAND)

    wizard.page("Equipment", "Weapons and name", help="Pick or type in weapons, so that they can be rolled.")
    ask_gear(wizard, record, content)
    record.gear |= {item.id: item for item in lists.gear if item.id not in record.gear}
    ask_identity(wizard, record, content.tables)


def _lists_form(content: EternalSoldierContent) -> Form[_Lists]:
    def read(texts: Mapping[str, str]) -> _Lists:
        return _Lists(
            [_read_skill(line, content) for line in read_lines(texts["skills"])],
            [_read_gear(line, content) for line in read_lines(texts["gear"])],
            whole_number(texts["points"] or "0", "Unspent XP", low=0),
            whole_number(texts["money"] or "0", "Money", low=0),
        )

    hint = "Pistol 45%/3 gives the level too. A new skill can name its statistics: Tanning (DEX, INT) 30%."
    blanks = [
        Blank("skills", "Skills", example="Pistol 45%, Dodge 36%", hint=hint, most=4000, long=True),
        Blank("gear", "Belongings", example="Rope, Arrows 20", most=4000, long=True),
        Blank("points", "Unspent XP", most=20),
        Blank("money", "Money", most=20),
    ]
    return Form("Skills and belongings", blanks, read)


def _read_skill(line: Line, content: EternalSoldierContent) -> _CopiedSkill:
    if len(line.numbers) > 2 or any(not 0 <= level <= TOP_SKILL_LEVEL for level in line.numbers[1:]):
        raise Mistake(f"{line.name} takes a percentage, then perhaps a level up to {TOP_SKILL_LEVEL}: 45%/3.")
    name, statistics = _split_statistics(line.name)
    skill = recognise(name, content.skills)
    if skill is None:
        skill = own_skill(name, statistics or (Statistic.INTELLIGENCE,))
    elif statistics:
        skill = skill.model_copy(update={"statistics": statistics, "typed": True})
    return _CopiedSkill(skill, *line.numbers)


def _split_statistics(text: str) -> tuple[str, tuple[Statistic, ...]]:
    """Brackets hold statistics, or else part of the name, as in `Language (French)`."""
    found = _BRACKETED.fullmatch(text)
    try:
        return (found["name"], read_statistics(found["statistics"])) if found else (text, ())
    except Mistake:
        return text, ()


def _read_gear(line: Line, content: EternalSoldierContent) -> Gear:
    name = shorten(f"{line.name} × {line.numbers[0]:,}" if line.numbers else line.name, 80)
    return recognise(name, content.gear) or Gear(id=slug(name), name=name, typed=True)


def _copy_skills(record: EternalSoldierRecord, skills: list[_CopiedSkill]) -> None:
    """Without a level, a skill has as many as its percentage would pay for."""
    if not record.statistics:
        return
    scores = Body(record).scores
    for skill, percentage, level in skills:
        earned = (
            1 if percentage is None else (percentage - record.skill_base(skill)) // skill.aptitude(scores)
        )
        record.train(skill, min(max(earned, 0), TOP_SKILL_LEVEL) if level is None else level)
        if percentage is not None:
            record.set_by_hand(skill.name, percentage, BY_HAND)

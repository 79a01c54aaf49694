"""Spending Character Points between adventures: one pip in any one thing each time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.checks import die_code
from rules.dice import shuffled
from rules.mistake import Mistake
from rules.names import slug
from rules.rifts_d6.content import RiftsD6Content, Skill
from rules.rifts_d6.figures import Figures
from rules.rifts_d6.record import RiftsD6Record, Training
from rules.rifts_d6.terms import CHARACTER_POINTS, D
from rules.rifts_d6.typed import skill_form
from rules.sheet import Value
from rules.wizard import Choose, Form, Option, Wizard

SPECIAL_COST = 2
"""Psionics and magic cost this many times an ordinary skill."""


class Pip(NamedTuple):
    id: str
    value: Value
    rate: int
    """Character Points for each whole die that it has now."""
    group: str
    skill: Skill | None = None

    @property
    def cost(self) -> int:
        return self.rate * max(self.value.number // D, 1)

    def offer(self) -> Option:
        return Option(
            self.value.label, f"{self.value.shown} to {die_code(self.value.number + 1)}", self.group
        )


def advance(wizard: Wizard, record: RiftsD6Record, content: RiftsD6Content) -> None:
    figures = Figures(record)
    points = figures.pool(figures.character_points).left
    pips = {pip.id: pip for pip in _pips(figures, content)}
    if points < (cheapest := min(pip.cost for pip in pips.values())):
        raise Mistake(
            f"The cheapest improvement costs {cheapest}, and {record.name} has {max(points, 0)} "
            f"{CHARACTER_POINTS}. The GM awards more with /gm award."
        )
    known, form = list(record.skills), skill_form(content)

    def read(texts: Mapping[str, str]) -> Pip:
        skill = form.read(texts)
        if skill.id in pips:
            raise Mistake(f"You have {skill.name} already. Pick it from the list.")
        return _skill_pip(figures, skill, figures.skill(skill), "New skills")

    wizard.page("Improve", help="Each pick adds one pip, and three pips make a die. What is left is kept.")
    question = Choose(
        f"improve/{record.points_invested}",
        "Improvements",
        pips,
        Pip.offer,
        budget=points,
        cost=lambda pip: pip.cost,
        unit=CHARACTER_POINTS,
        optional=True,
        prefer=lambda dice: [*shuffled(dice, known), *pips],
        write_in=Form(form.title, form.blanks, read),
    )
    question.must_pick = True
    for pip in wizard.choose(question):
        if pip.skill:
            record.skills.setdefault(pip.id, Training(skill=pip.skill))
        record.improved[pip.id] = record.improved.get(pip.id, 0) + 1
        record.points_invested += pip.cost


def _pips(figures: Figures, content: RiftsD6Content) -> Iterator[Pip]:
    record, rules = figures.record, figures.record.rules
    for id_, known in record.skills.items():
        yield _skill_pip(figures, known.skill, figures.skills[id_], "Your skills")
    for category, value in figures.categories.items():
        yield Pip(slug(category), value, rules.skill_cost * SPECIAL_COST, "Psionics")
    for attribute, value in figures.attributes.items():
        yield Pip(slug(attribute), value, rules.attribute_cost, "Attributes")
    opened = {*figures.character_class.skills, *figures.character_class.base_skills}
    for id_, skill in content.open_skills.items():
        if id_ not in record.skills and (not skill.special or id_ in opened):
            yield _skill_pip(figures, skill, figures.skill(skill), f"New {skill.attribute or 'other'} skills")


def _skill_pip(figures: Figures, skill: Skill, value: Value, group: str) -> Pip:
    rate = figures.record.rules.skill_cost * (SPECIAL_COST if skill.special else 1)
    return Pip(skill.id, value, rate, group, skill)

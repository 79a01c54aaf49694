"""Changing a finished ranger's skills, gear and counters, free of XP."""

from collections.abc import Mapping
from operator import itemgetter

from rules.editing import ask_additions, ask_removals
from rules.identity import ask_identity
from rules.names import slug
from rules.ranger.content import Content, Skill
from rules.ranger.formulas import read_counters
from rules.ranger.house_rules import LONGEST_COUNTERS
from rules.ranger.ledger import Ledger
from rules.ranger.record import Correction, Ranger
from rules.ranger.skill_list import SkillList
from rules.sheet import EDITED
from rules.wizard import Blank, Form, Option, Wizard

STEPS = ("Skills", "Gear and counters", "Name")


def edit(wizard: Wizard, record: Ranger, content: Content) -> None:
    wizard.page("Skills", help="A skill added here starts at rank 1, and costs no XP.")
    _edit_skills(wizard, record, content)
    wizard.page("Gear and counters")
    _edit_gear(wizard, record)
    _edit_counters(wizard, record)
    wizard.page("Name")
    ask_identity(wizard, record, content.tables)


def _edit_skills(wizard: Wizard, record: Ranger, content: Content) -> None:
    ranks, skills = Ledger(record).ranks, SkillList(record, content)
    skills.learn(ranks)

    def offer(skill: Skill) -> Option:
        return Option(skill.name, skill.stat.label if skill.stat else "", skills.category_name(skill))

    held = {id_: skill.name for id_, skill in record.skills.items() if ranks[id_]}
    lacking = {id_: skill for id_, skill in skills.offered.items() if id_ not in held}
    added = [skill.id for skill in ask_additions(wizard, "skills", lacking, offer, skills.form())]
    removed = {id_: -ranks[id_] for id_ in ask_removals(wizard, "skills", held)}
    skills.learn(added)
    if changes := {id_: 1 for id_ in added if id_ not in held} | removed:
        record.life.append(Correction(source=EDITED, skills=changes))


def _edit_gear(wizard: Wizard, record: Ranger) -> None:
    typed = Form("Gear", [Blank("name", "Item", required=True)], itemgetter("name"))
    added = ask_additions(wizard, "gear", {}, Option, typed)
    removed = ask_removals(wizard, "gear", {slug(item): item for item in record.gear})
    record.gear = list(dict.fromkeys([*(item for item in record.gear if slug(item) not in removed), *added]))


def _edit_counters(wizard: Wizard, record: Ranger) -> None:
    def read(texts: Mapping[str, str]) -> str:
        read_counters(texts["counters"])
        return texts["counters"]

    hint = "Each name = maximum, from numbers and stats. Damage comes off the first."
    blank = Blank("counters", "Counters", hint=hint, most=LONGEST_COUNTERS, default=record.rules.counters)
    if (counters := wizard.enter("counters", Form("Counters", [blank], read))) is not None:
        record.rules = record.rules.model_copy(update={"counters": counters})

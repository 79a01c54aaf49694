"""Adding and removing skills and gear, free of any budget."""

from rules.eternal_soldier.content import EternalSoldierContent
from rules.eternal_soldier.record import EternalSoldierRecord, Training
from rules.eternal_soldier.steps.gear import offer_gear
from rules.eternal_soldier.steps.skills import offer_skill, open_skills
from rules.eternal_soldier.steps.typed import gear_form, levels_form, skill_form
from rules.packs import allowed
from rules.toolkit.identity import ask_identity
from rules.toolkit.lists import revise
from rules.wizard import Wizard

STEPS = ("Skills", "Gear", "Name")


def edit(wizard: Wizard, record: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    wizard.page("Skills", help="A skill added here starts at level 1. Nothing here costs points.")
    offered, form = open_skills(record, content), skill_form(record, content)
    owned = record.known_skills
    skills = revise(wizard, "skills", owned, offered, offer_skill, form)
    record.skills = {
        id_: record.skills.get(id_) or Training(skill=skill, level=1) for id_, skill in skills.items()
    }
    if wizard.numbers_open:
        levels = wizard.enter("levels", levels_form("Set skill levels", owned | skills)) or {}
        for id_ in levels.keys() & skills.keys():
            record.skills[id_].level = levels[id_]

    wizard.page("Gear", help="To change a weapon's dice, type it in again under the same name.")
    record.gear = revise(
        wizard, "gear", record.gear, allowed(content.gear), offer_gear, gear_form(record, content)
    )

    wizard.page("Name")
    ask_identity(wizard, record, content.tables)


def catch_up(old: EternalSoldierRecord, new: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    """Only the skills in which the race has gained a base, so that none that was removed comes back."""
    if not old.race or not new.race:
        return
    for id_, skill in open_skills(new, content).items():
        if id_ in new.race.skill_bases and id_ not in old.race.skill_bases:
            new.skills.setdefault(id_, Training(skill=skill))

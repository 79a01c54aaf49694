"""Changing a finished character's skills, equipment and name, free of any budget."""

from rules.editing import ask_additions, ask_removals
from rules.eternal_soldier.content import EternalSoldierContent
from rules.eternal_soldier.gear import describe_gear, own_gear_form
from rules.eternal_soldier.record import EternalSoldierRecord
from rules.eternal_soldier.skills import describe_skill, levels_form, open_skills, own_skill_form
from rules.identity import ask_identity
from rules.packs import allowed
from rules.wizard import Wizard


def edit(wizard: Wizard, record: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    wizard.page("Skills", help="An added skill starts at level 1. Nothing here costs points.")
    known = {id_: training.skill.name for id_, training in record.skills.items()}
    skills = {id_: skill for id_, skill in open_skills(record, content).items() if id_ not in known}
    for skill in ask_additions(wizard, "skills", skills, describe_skill, own_skill_form(record, content)):
        record.train(skill, 1)
    trained = {id_: training.skill for id_, training in record.skills.items()}
    for id_, level in (wizard.enter("levels", levels_form("Set skill levels", trained)) or {}).items():
        record.skills[id_].level = level
    for id_ in ask_removals(wizard, "skills", known):
        del record.skills[id_]

    wizard.page("Equipment", "Equipment and name")
    owned = {id_: item.name for id_, item in record.gear.items()}
    gear = {id_: item for id_, item in allowed(content.gear).items() if id_ not in owned}
    added = ask_additions(wizard, "gear", gear, describe_gear, own_gear_form(record, content))
    for id_ in ask_removals(wizard, "gear", owned):
        del record.gear[id_]
    record.gear |= {item.id: item for item in added}
    ask_identity(wizard, record, content.tables)

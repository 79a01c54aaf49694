"""Adding and removing skills, powers and gear, free of any budget."""

from rules.packs import allowed
from rules.rifts_d6.content import RiftsD6Content
from rules.rifts_d6.record import RiftsD6Record, Training
from rules.rifts_d6.steps.typed import ITEM_FORM, POWER_FORM, offer_item, offer_power, offer_skill, skill_form
from rules.rifts_d6.terms import Code, D
from rules.toolkit.identity import ask_identity
from rules.toolkit.lists import revise
from rules.wizard import Wizard

STEPS = ("Skills", "Powers and gear", "Name")


def edit(wizard: Wizard, record: RiftsD6Record, content: RiftsD6Content) -> None:
    wizard.page("Skills", help="A skill added here starts 1D above its attribute.")
    owned = {id_: known.skill for id_, known in record.skills.items()}
    skills = revise(wizard, "skills", owned, content.open_skills, offer_skill, skill_form(content))
    for id_ in owned.keys() - skills.keys():
        del record.skills[id_]
        record.improved.pop(id_, None)
    base_skills = record.character_class.base_skills if record.character_class else ()
    for id_, skill in skills.items():
        record.skills.setdefault(id_, Training(skill=skill, allotted=Code(0 if id_ in base_skills else D)))

    wizard.page("Powers and gear")
    record.powers = revise(wizard, "powers", record.powers, allowed(content.powers), offer_power, POWER_FORM)
    record.gear = revise(wizard, "gear", record.gear, allowed(content.gear), offer_item, ITEM_FORM)

    wizard.page("Name")
    ask_identity(wizard, record, content.tables)


def catch_up(old: RiftsD6Record, new: RiftsD6Record, content: RiftsD6Content) -> None:
    """Only what the class has gained, so that nothing that was removed comes back."""
    before, after = old.character_class, new.character_class
    if not before or not after:
        return
    for id_ in after.base_skills:
        if id_ not in before.base_skills and (skill := content.open_skills.get(id_)):
            new.skills.setdefault(id_, Training(skill=skill))
    for id_ in after.gear:
        if id_ not in before.gear and (item := allowed(content.gear).get(id_)):
            new.gear.setdefault(id_, item)

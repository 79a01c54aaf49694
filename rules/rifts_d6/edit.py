"""Adding and removing skills, powers and gear, free of any budget."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.checks import die_code
from rules.editing import ask_additions, ask_removals
from rules.identity import ask_identity
from rules.packs import Entry, allowed
from rules.rifts_d6.content import Item, RiftsD6Content
from rules.rifts_d6.record import RiftsD6Record, Training
from rules.rifts_d6.terms import Code, D
from rules.rifts_d6.typed import ITEM_FORM, POWER_FORM, offer_power, offer_skill, skill_form
from rules.wizard import Form, Option, Wizard

E = TypeVar("E", bound=Entry)

STEPS = ("Skills", "Powers and gear", "Name")


def edit(wizard: Wizard, record: RiftsD6Record, content: RiftsD6Content) -> None:
    wizard.page("Skills", help="A skill added here starts 1D above its attribute.")
    owned = {id_: known.skill for id_, known in record.skills.items()}
    skills = _revise(wizard, "skills", owned, content.open_skills, offer_skill, skill_form(content))
    for id_ in owned.keys() - skills.keys():
        del record.skills[id_]
        record.improved.pop(id_, None)
    base_skills = record.character_class.base_skills if record.character_class else ()
    for id_, skill in skills.items():
        record.skills.setdefault(id_, Training(skill=skill, allotted=Code(0 if id_ in base_skills else D)))

    wizard.page("Powers and gear")
    record.powers = _revise(wizard, "powers", record.powers, allowed(content.powers), offer_power, POWER_FORM)
    record.gear = _revise(wizard, "gear", record.gear, allowed(content.gear), _offer_item, ITEM_FORM)

    wizard.page("Name")
    ask_identity(wizard, record, content.tables)


def _revise(
    wizard: Wizard,
    what: str,
    owned: Mapping[str, E],
    entries: Mapping[str, E],
    offer: Callable[[E], Option],
    write_in: Form[E],
) -> dict[str, E]:
    others = {id_: entry for id_, entry in entries.items() if id_ not in owned}
    added = ask_additions(wizard, what, others, offer, write_in)
    removed = ask_removals(wizard, what, {id_: entry.name for id_, entry in owned.items()})
    return {id_: entry for id_, entry in owned.items() if id_ not in removed} | {new.id: new for new in added}


def _offer_item(item: Item) -> Option:
    codes = [
        f"{die_code(pips)} {what}"
        for pips, what in ((item.damage, "damage"), (item.armour, "armour"))
        if pips
    ]
    group = "Cybernetics" if item.implant else "Weapons" if item.damage else "Equipment"
    return Option(item.name, ", ".join(codes) or item.note, group)

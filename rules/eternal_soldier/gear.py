"""Picking equipment, or typing it in."""

from collections.abc import Iterator, Mapping
from itertools import islice

from rules.dice import Dice, Formula, shuffled
from rules.eternal_soldier.content import EternalSoldierContent, Gear
from rules.eternal_soldier.record import EternalSoldierRecord
from rules.mistake import Mistake
from rules.names import resolve, shorten, slug, whole_number
from rules.packs import allowed
from rules.wizard import Blank, Choose, Form, Option, Wizard

MOST_GEAR = 40
_MELEE, _RANGED = "Melee", "Ranged"


def ask_gear(wizard: Wizard, record: EternalSoldierRecord, content: EternalSoldierContent) -> None:
    """Asks on the current page. The game has no prices, so nothing is paid."""
    gear = allowed(content.gear)
    among = {id_: item for id_, item in gear.items() if not item.innate}
    question = Choose(
        "gear",
        "Equipment",
        among,
        describe_gear,
        budget=MOST_GEAR,
        optional=True,
        prefer=lambda dice: _kit(record, among, dice),
        write_in=own_gear_form(record, content),
    )
    innate = [item for item in gear.values() if item.innate]
    record.gear = {item.id: item for item in (*wizard.choose(question), *innate)}


def _kit(record: EternalSoldierRecord, among: Mapping[str, Gear], dice: Dice) -> Iterator[str]:
    """What goes with the character's skills, and a few odds and ends."""
    items = list(shuffled(dice, list(among.values())))
    for id_, training in record.skills.items():
        if training.level > 1:
            yield from islice((item.id for item in items if item.skill == id_), 1)
    yield from islice((item.id for item in items if not item.damage and item.weight <= 5), 3)


def describe_gear(item: Gear) -> Option:
    parts = [f"{item.damage} damage" if item.damage else "", f"{item.weight:,} lb" if item.weight else ""]
    return Option(item.name, shorten(", ".join(filter(None, parts)), 100), item.group)


def own_gear_form(record: EternalSoldierRecord, content: EternalSoldierContent) -> Form[Gear]:
    known = [training.skill for training in record.skills.values()]

    def read(texts: Mapping[str, str]) -> Gear:
        skill = None
        if texts["skill"]:
            ids = {skill.name: skill.id for skill in (*content.skills.values(), *known)}
            skill = ids[resolve(texts["skill"], ids, "skill")]
        damage = Formula.parse(texts["damage"]) if texts["damage"] else None
        if damage and damage.names:
            raise Mistake("Damage should be dice, such as 1D8+1. The Strength bonus is added for you.")
        if damage and not skill:
            raise Mistake("Name the skill that this weapon is used with, such as Pistol.")
        pounds = texts["weight"].casefold().rstrip(".s").removesuffix("lb").removesuffix("pound")
        return Gear(
            id=slug(texts["name"]),
            name=texts["name"],
            weight=whole_number(pounds or "0", "The weight in pounds", 0, 1_000_000),
            damage=damage,
            skill=skill,
            ranged=texts["reach"] == _RANGED if texts["reach"] else _is_ranged(skill, content),
            typed=True,
        )

    blanks = [
        Blank("name", "Item", required=True, example="Boar spear", most=60),
        Blank("weight", "Weight in pounds", example="6", most=20),
        Blank("damage", "Damage, if it is a weapon", example="1D8+1", most=40),
        Blank("skill", "Skill that it is used with", example="Two-Handed Weapons"),
        Blank(
            "reach", "Melee or ranged", hint="Left empty, it goes by the skill.", choices=(_MELEE, _RANGED)
        ),
    ]
    return Form("Equipment of your own", blanks, read)


def _is_ranged(skill: str | None, content: EternalSoldierContent) -> bool:
    return any(item.ranged and item.skill == skill for item in content.gear.values())

from pydantic import BaseModel

from rules.packs import refreshed
from tests.rules.packs.skirmish import CORE, Calling, Gear, Skill, load


class Known(BaseModel):
    skill: Skill
    bonus: int


class Hero(BaseModel):
    calling: Calling | None = None
    known: dict[str, Known] = {}
    gear: tuple[Gear, ...] = ()


def test_entries_are_updated_wherever_they_stand_unless_typed_or_gone():
    typed = Gear(id="mail", name="Mail", typed=True)
    gone = Gear(id="prowl", name="Prowl")
    known = {"prowl": Known(skill=CORE.skills["prowl"], bonus=5)}
    hero = Hero(known=known, gear=(CORE.armour["mail"], typed, gone))
    fresh = refreshed(hero, load("skills: {Prowl: {base: 60}}\narmour: {Mail: {price: 1}}"))
    assert (fresh.known["prowl"].skill.base, fresh.known["prowl"].bonus) == (60, 5)
    assert fresh.gear == (Gear(id="mail", name="Mail", price=1), typed, gone)
    assert hero.known["prowl"].skill.base == 25


def test_a_stored_record_opens_without_the_packs_that_it_came_from():
    hero = Hero(calling=CORE.callings["scout"])
    assert Hero.model_validate_json(hero.model_dump_json(exclude_defaults=True)) == hero
    assert refreshed(hero, CORE) == hero

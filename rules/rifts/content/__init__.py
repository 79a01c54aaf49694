"""Everything that a Rifts pack can hold."""

from collections.abc import Iterable, Mapping
from typing import cast

from pydantic import Field

from rules.packs import Content, Place, allowed, indexed
from rules.rifts.content.entries import CharacterClass, Experience, Power, Race, Skill, Spell, Style, TalentT
from rules.rifts.content.gear import Armour, GearList, Item, Weapon
from rules.rifts.content.grants import Option
from rules.rifts.content.leanings import Leaning
from rules.toolkit.random_tables import RandomTable, Row


class RiftsContent(Content):
    races: dict[str, Race] = Field(default_factory=dict)
    classes: dict[str, CharacterClass] = Field(default_factory=dict)
    experience: dict[str, Experience] = Field(default_factory=dict)
    skills: dict[str, Skill] = Field(default_factory=dict)
    hand_to_hand: dict[str, Style] = Field(default_factory=dict)
    powers: dict[str, Power] = Field(default_factory=dict)
    spells: dict[str, Spell] = Field(default_factory=dict)
    weapons: dict[str, Weapon] = Field(default_factory=dict)
    armour: dict[str, Armour] = Field(default_factory=dict)
    items: dict[str, Item] = Field(default_factory=dict)
    gear_lists: dict[str, GearList] = Field(default_factory=dict)
    psionics_tables: dict[str, RandomTable[Option]] = Field(default_factory=dict)
    tables: dict[str, RandomTable[Row]] = Field(default_factory=dict)
    leanings: dict[str, Leaning] = Field(default_factory=dict)

    def talents(self, model: type[TalentT]) -> Mapping[str, TalentT]:
        return cast("Mapping[str, TalentT]", self.spells if model is Spell else self.powers)

    def cross_check(self) -> Iterable[tuple[Place, str]]:
        kinds: dict[str, str] = {}
        for kind in ("weapons", "armour", "items", "gear_lists"):
            for entry in getattr(self, kind).values():
                if (first := kinds.setdefault(entry.id, kind)) != kind:
                    yield (kind, entry.id), f"“{entry.name}” is already under {first}. Give it another name."
        for table in self.experience.values():
            if list(table.levels) != sorted(set(table.levels)):
                yield ("experience", table.id, "levels"), "Each level should need more XP than the last."


@indexed(64)
def catalogue(content: RiftsContent) -> Mapping[str, Item]:
    return {**allowed(content.weapons), **allowed(content.armour), **allowed(content.items)}

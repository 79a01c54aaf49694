"""Everything that a Rifts pack can hold."""

from collections.abc import Iterable

from pydantic import Field

from rules.packs import Content, Place
from rules.rifts.content.entries import CharacterClass, Experience, Power, Race, Skill, Spell, Style
from rules.rifts.content.gear import Armour, GearList, Item, Weapon
from rules.rifts.content.grants import Option
from rules.tables import RandomTable, Row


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

    def gear(self, gear_id: str) -> Item | None:
        return self.weapons.get(gear_id) or self.armour.get(gear_id) or self.items.get(gear_id)

    def cross_check(self) -> Iterable[tuple[Place, str]]:
        kinds: dict[str, str] = {}
        for kind in ("weapons", "armour", "items", "gear_lists"):
            for entry in getattr(self, kind).values():
                if (first := kinds.setdefault(entry.id, kind)) != kind:
                    yield (kind, entry.id), f"“{entry.name}” is already under {first}. Give it another name."
        for table in self.experience.values():
            if list(table.levels) != sorted(set(table.levels)):
                yield ("experience", table.id, "levels"), "Each level should need more XP than the last."

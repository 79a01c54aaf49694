"""What a Rifts character stores: choices, and its own copy of each entry that it uses."""

from typing import Literal

from pydantic import ConfigDict, Field

from rules.names import slug
from rules.packs import Key, Number
from rules.record import Copy, Record
from rules.rifts.content.entries import CharacterClass, Experience, Power, Race, Skill, Spell, Style
from rules.rifts.content.gear import Armour, Item, Weapon
from rules.rifts.content.grants import Option
from rules.rifts.house_rules import RiftsRules
from rules.rifts.terms import TOP_LEVEL, Alignment, Attribute, Dice, Level, Stat
from rules.wizard import Stored

SkillKind = Literal["class", "related", "secondary", "paper", "added"]


class Learned(Stored):
    """One pick of a skill. Picking it a second time is another of these, marked `twice`."""

    model_config = ConfigDict(frozen=True)

    skill: Copy[Skill]
    subject: str = ""
    kind: SkillKind = "class"
    bonus: Number = 0
    level: Level = 1
    twice: bool = False

    @property
    def key(self) -> str:
        return skill_key(self.skill, self.subject)


def skill_key(skill: Skill, subject: str) -> str:
    return f"{skill.id}/{slug(subject)}" if subject else skill.id


def skill_label(skill: Skill, subject: str) -> str:
    return f"{skill.name.removesuffix(': Other')}: {subject}" if subject else skill.name


class Given(Stored):
    """Copies of all that the race and class give without a pick, at any level."""

    skills: dict[Key, Copy[Skill]] = Field(default_factory=dict)
    powers: dict[Key, Copy[Power]] = Field(default_factory=dict)
    spells: dict[Key, Copy[Spell]] = Field(default_factory=dict)


class RiftsRecord(Record):
    rules: RiftsRules = RiftsRules()
    level: Level = 1
    starting_xp: Number = 0
    paper_level: int = Field(default=0, ge=0, le=TOP_LEVEL)
    """The level at which it was copied from paper, if it was."""

    race: Copy[Race] | None = None
    has_attributes: bool = False
    arrangement: dict[Attribute, Attribute] = Field(default_factory=dict)
    """Whose roll each attribute took."""
    compensation: dict[Stat, Dice] = Field(default_factory=dict)
    psionics_roll: Copy[Option] | None = None
    character_class: Copy[CharacterClass] | None = None
    experience: Copy[Experience] | None = None
    options: dict[Key, Key] = Field(default_factory=dict)
    """The option taken for each choice, such as a specialty."""
    upgrades: dict[Stat | str, Number] = Field(default_factory=dict)
    """Points bought, by stat or by location."""
    style: Copy[Style] | None = None
    alignment: Alignment | None = None

    given: Given = Field(default_factory=Given)
    forgotten: list[Key] = Field(default_factory=list)
    """Given things that an edit took away, such as `skill/prowl`."""
    skills: list[Learned] = Field(default_factory=list)
    powers: dict[Key, Copy[Power]] = Field(default_factory=dict)
    spells: dict[Key, Copy[Spell]] = Field(default_factory=dict)

    weapons: dict[Key, Copy[Weapon]] = Field(default_factory=dict)
    armour: dict[Key, Copy[Armour]] = Field(default_factory=dict)
    items: dict[Key, Copy[Item]] = Field(default_factory=dict)
    quantities: dict[Key, Number] = Field(default_factory=dict)
    credits_spent: Number = 0
    background: dict[str, str] = Field(default_factory=dict)

    def add_gear(self, gear: Item, count: int = 1) -> None:
        if count <= 0:
            return
        owned = self.quantity(gear.id)
        if isinstance(gear, Weapon):
            self.weapons[gear.id] = gear
        elif isinstance(gear, Armour):
            self.armour[gear.id] = gear
        else:
            self.items[gear.id] = gear
        if owned + count > 1:
            self.quantities[gear.id] = owned + count

    def remove_gear(self, gear_id: str) -> None:
        for owned in (self.weapons, self.armour, self.items, self.quantities):
            owned.pop(gear_id, None)
        self.tracks = {track: n for track, n in self.tracks.items() if not track.endswith(f"/{gear_id}")}

    def quantity(self, gear_id: str) -> int:
        owned = gear_id in self.weapons or gear_id in self.armour or gear_id in self.items
        return self.quantities.get(gear_id, 1) if owned else 0

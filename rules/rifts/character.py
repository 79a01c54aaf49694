"""A record with its sources gathered up: what the sheet, the steps and play all work from."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from math import prod
from typing import TypeVar

from rules.dice import Formula
from rules.names import slug
from rules.rifts import attributes
from rules.rifts.content.effects import Bonuses, Effects
from rules.rifts.content.entries import Power, Spell
from rules.rifts.content.gear import Armour
from rules.rifts.content.grants import Grants, Multiplied
from rules.rifts.content.picks import Talents
from rules.rifts.content.terms import LABELS, Attribute, Stat
from rules.rifts.house_rules import Method
from rules.rifts.known import Known, known_skills
from rules.rifts.record import RiftsRecord
from rules.rifts.sources import Origins, Source
from rules.sheet import BY_HAND, Term, Value

T = TypeVar("T")

INSIDE, WEARING, UNARMOURED = "inside/", "wearing/", "unarmoured"
_D20_SAVES = [
    stat for stat in Stat if stat.startswith("save_") and stat not in (Stat.SAVE_COMA, Stat.SAVE_OTHER)
]


class Character:
    """Everything is worked out when first asked for, so make a new one after changing the record."""

    def __init__(self, record: RiftsRecord) -> None:
        self.record = record
        self.level = record.level
        self.origins = Origins(record)

    def stated(self, read: Callable[[Grants], T | None]) -> tuple[Source[Grants], T] | None:
        """The last word on something that does not add up: the class's, else the race's."""
        for source in reversed(self.origins.all):
            if (found := read(source.gives)) is not None:
                return source, found
        return None

    def multiplier(self, what: Multiplied) -> float:
        return prod(source.gives.multipliers.get(what, 1) for source in self.origins.all)

    @cached_property
    def skills(self) -> dict[str, Known]:
        return known_skills(self.record, self.origins)

    @cached_property
    def training(self) -> list[Source[Effects]]:
        """Skills and hand to hand, as sources."""
        sources: list[Source[Effects]] = [
            Source(f"skill/{key}", known.label, known.skill, known.level, added=known.kind == "added")
            for key, known in self.skills.items()
        ]
        if style := self.record.style:
            sources += [
                Source(f"style/{style.id}/{level}", f"{style.name} {level}", gives, level, style.house)
                for level, gives in sorted(style.at_level.items())
                if level <= self.level
            ]
        return sources

    @cached_property
    def sources(self) -> list[Source[Effects]]:
        return [*self.origins.all, *self.training]

    @cached_property
    def _sources_by_stat(self) -> dict[Stat, list[Source[Effects]]]:
        index: dict[Stat, list[Source[Effects]]] = {}
        for source in self.sources:
            gives = source.gives
            if gives.bonuses or gives.plus_one_at:
                others = _D20_SAVES if Stat.SAVE_OTHER in gives.bonuses else ()
                for stat in {*gives.bonuses, *gives.plus_one_at, *others}:
                    index.setdefault(stat, []).append(source)
        return index

    def has(self, stat: Stat) -> bool:
        return stat in self._sources_by_stat

    def bonuses(self, stat: Stat) -> list[Term]:
        return [
            term for source in self._sources_by_stat.get(stat, ()) for term in self.given_by(source, stat)
        ]

    def given_by(self, source: Source[Bonuses], stat: Stat) -> Iterator[Term]:
        bonuses = source.gives.bonuses
        formula = bonuses.get(stat) or (bonuses.get(Stat.SAVE_OTHER) if stat in _D20_SAVES else None)
        if formula and formula.constant is not None:
            yield Term(formula.constant, source.name, source.house)
        elif formula and (source.added or not self.is_on_paper(stat.label, source.level)):
            yield from self.rolled(f"{source.key}/{stat}", formula, source.name, house=source.house)
        if levels := source.gives.plus_one_at.get(stat):
            yield Term(self.steps(levels, source.level), f"{source.name} levels", source.house)

    def steps(self, levels: tuple[int, ...], since: int) -> int:
        """How many of these levels have been reached, counting from level `since`."""
        return sum(level <= self.level - since + 1 for level in levels)

    def is_on_paper(self, label: str, level: int) -> bool:
        """Whether a number typed from the old sheet already holds the dice of this level."""
        return level <= self.record.paper_level and any(
            adjustment.source == BY_HAND for adjustment in self.record.adjustments.get(label, ())
        )

    def rolled(self, purpose: str, formula: Formula, name: str, *, house: bool = False) -> list[Term]:
        """A formula as terms, with any attribute that it adds shown apart from its dice."""
        names = self.names if formula.names else {}
        total, text, terms = self.record.roll(purpose, formula, names).total, str(formula), []
        first, _, rest = text.partition(" + ") if names else ("", "", "")
        if (used := slug(first)) in names:
            terms, total, text = [Term(names[used], LABELS.get(used, used), house)], total - names[used], rest
        if text:
            terms.append(Term(total, f"{name} ({text})" if formula.has_dice else name, house))
        return terms

    @cached_property
    def attributes(self) -> dict[Attribute, Value]:
        return {attribute: self._attribute(attribute) for attribute in Attribute}

    @cached_property
    def scores(self) -> dict[Attribute, int]:
        return {attribute: value.number for attribute, value in self.attributes.items()}

    @cached_property
    def names(self) -> dict[str, int]:
        """What a formula's names stand for."""
        return {attribute.value: score for attribute, score in self.scores.items()} | {"level": self.level}

    def _attribute(self, attribute: Attribute) -> Value:
        record, stat, note = self.record, Stat(attribute), ""
        fixed = self.stated(lambda gives: gives.attributes_set.get(attribute))
        if fixed:
            terms = [Term(fixed[1], fixed[0].name, fixed[0].house)]
        elif record.paper_level:
            terms = []
        else:
            score = attributes.natural(record, attribute)
            house = record.rules.attribute_method is not Method.IN_ORDER
            terms, note = [Term(score.total, "rolled", house)], f"Rolled {score.shown}."
            if made_up := attributes.compensation(record, stat):
                terms.append(Term(made_up, "low-roll compensation"))
        trained: list[Term] = []
        for source in self._sources_by_stat.get(stat, ()):
            (terms if isinstance(source.gives, Grants) else trained).extend(self.given_by(source, stat))
        floor = self.stated(lambda gives: gives.attribute_floors.get(attribute))
        if floor and not record.paper_level and (short := floor[1] - sum(term.amount for term in terms)) > 0:
            terms.append(Term(short, f"to reach {floor[1]} before skills", house=True))
        if fixed and trained:
            trained = [Term(0, "from skills", house=True)]
        terms += [Term(record.upgrades.get(attribute, 0), "upgrades"), *trained]
        value = record.value(attribute.label, terms, note=note)
        if value.number <= attributes.LOW:
            value.note = f"{note} A low score: the GM may set a penalty.".strip()
        return value

    @cached_property
    def power_terms(self) -> list[Talents[str]]:
        class_powers = (source.gives.class_powers for source in self.origins.all)
        return [*(psionics for _, psionics in self.origins.psionics), *filter(None, class_powers)]

    @cached_property
    def spell_terms(self) -> list[Talents[str]]:
        return [source.gives.magic for source in self.origins.all if source.gives.magic]

    @cached_property
    def powers(self) -> dict[str, Power]:
        return self._given("power", self.power_terms, self.record.given.powers) | self.record.powers

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return self._given("spell", self.spell_terms, self.record.given.spells) | self.record.spells

    def _given(self, kind: str, terms: list[Talents[str]], copies: Mapping[str, T]) -> dict[str, T]:
        ids = (id_ for talents in terms for id_ in talents.known if id_ in copies)
        return {id_: copies[id_] for id_ in ids if f"{kind}/{id_}" not in self.record.forgotten}

    @cached_property
    def suit(self) -> Armour | None:
        """The power armour that the character is in."""
        suits = (armour for armour in self.record.armour.values() if armour.machine)
        return next((suit for suit in suits if self.record.tracks.get(INSIDE + suit.id)), None)

    @cached_property
    def worn(self) -> Armour | None:
        """The body armour that was put on, or else the strongest."""
        tracks = self.record.tracks
        wardrobe = [each for each in self.record.armour.values() if not (each.machine or each.implanted)]
        if tracks.get(UNARMOURED):
            return None
        return max(
            wardrobe,
            key=lambda each: (tracks.get(WEARING + each.id, 0), each.mdc.span()[1] if each.mdc else 0),
            default=None,
        )

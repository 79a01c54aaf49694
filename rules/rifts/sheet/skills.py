"""Skill percentages, and the percentile rolls that are not skills."""

from collections.abc import Iterable, Iterator, Mapping

from rules.checks import RollUnder
from rules.dice import Formula
from rules.packs import Entry, matches
from rules.rifts import attributes
from rules.rifts.character import Character
from rules.rifts.content.entries import Skill
from rules.rifts.content.terms import Attribute, Stat
from rules.rifts.known import NATIVE_LANGUAGE, Known
from rules.rifts.record import SkillKind
from rules.sheet import BONUS, BY_HAND, PERCENT, Section, Term, Value

CAP = 98
_TITLES: dict[SkillKind, str] = {
    "class": "Class skills",
    "related": "Related skills",
    "secondary": "Secondary skills",
    "paper": "Other skills",
    "added": "Added skills",
}


def second_label(label: str) -> str:
    return f"{label} (second roll)"


class Skills:
    def __init__(self, character: Character) -> None:
        self._character = character
        self._known = character.skills
        self._ids = {known.skill.id for known in self._known.values()}
        self._iq = Term(attributes.skill_bonus(character.scores[Attribute.IQ]), "I.Q.")
        self._boosting = [
            source for source in character.sources if source.gives.skill_bonus or source.gives.category_bonus
        ]

    def sections(self) -> list[Section]:
        by_kind: dict[SkillKind, list[Value]] = {kind: [] for kind in _TITLES}
        for known in sorted(self._known.values(), key=lambda known: known.label):
            by_kind[known.kind] += self.values(known)
        hampered = [value for values in by_kind.values() for value in self._in_armour(values)]
        return [
            *(Section(_TITLES[kind], values) for kind, values in by_kind.items()),
            Section("From skills", [*self._parts(), *self._fallbacks()]),
            Section("Special rolls", list(self._special())),
            Section("In armour", hampered),
        ]

    def values(self, known: Known) -> list[Value]:
        skill, label = known.skill, known.label
        if skill.base is None:
            return [self._borrowed(known) or self._unrolled(known)]
        native = self._character.stated(lambda gives: gives.native_language)
        base = native[1] if native and skill.id == NATIVE_LANGUAGE else skill.base
        bases = {label: base} | (
            {} if skill.second_base is None else {second_label(label): skill.second_base}
        )
        more = [self._by_level(skill.per_level, known.level), known.bonus, self._iq, *self._extras(known)]
        return [
            self._percent(name, [Term(start, "base", skill.house), *more], skill)
            for name, start in bases.items()
        ]

    def _percent(self, label: str, terms: list[Term], entry: Entry | None = None) -> Value:
        record = self._character.record
        # A number copied from paper goes on rising with level, so the cap has to count it.
        copied = (each for each in record.adjustments.get(label, ()) if each.source == BY_HAND)
        total = sum(term.amount for term in terms) + sum(each.amount for each in copied if not each.exact)
        is_exact = any(each.exact and each.source == BY_HAND for each in record.adjustments.get(label, ()))
        limit = Term(CAP - total, f"past {CAP}%") if total > CAP else Term(max(-total, 0), "to reach 0%")
        working = terms if is_exact else [*terms, limit]
        return record.value(label, working, PERCENT, check=lambda chance: RollUnder(100, chance), entry=entry)

    def _by_level(self, per_level: int, since: int) -> Term:
        levels = max(self._character.level - since, 0)
        return Term(per_level * levels, f"for {levels} level{'s' * (levels != 1)}")

    def _extras(self, known: Known) -> Iterator[Term]:
        skill = known.skill
        if known.twice:
            yield Term(skill.twice_bonus, "second pick")
        for source in self._boosting:
            gives = source.gives
            boosts = [bonus for ref, bonus in gives.skill_bonus.items() if matches(ref, skill.id)]
            boosts += [
                bonus for category, bonus in gives.category_bonus.items() if category in skill.categories
            ]
            if boosts and gives is not skill:
                yield Term(max(boosts), source.name, source.house)
        for rule in skill.by_attribute:
            if rule.to is None:
                yield Term(rule.amount(self._character.scores[rule.attribute]), rule.attribute.label)
        if skill.helped_by and (helpers := [id_ for id_ in skill.helped_by.any_of if id_ in self._known]):
            yield Term(skill.helped_by.add, self._known[helpers[0]].label)

    def _borrowed(self, known: Known) -> Value | None:
        """Trick Riding rolls as the best Horsemanship."""
        if not known.skill.rolls_as_required:
            return None
        required = (self._known.get(id_) for any_of in known.skill.requires for id_ in any_of)
        values = [self.values(other)[0] for other in required if other and other.skill.base is not None]
        best = max(values, key=lambda value: value.number, default=None)
        return self._percent(known.label, [Term(best.number, best.label)], known.skill) if best else None

    def _unrolled(self, known: Known) -> Value:
        if known.label in self._character.record.adjustments:
            return self._percent(known.label, [], known.skill)
        steps = {stat: self._character.steps(at, known.level) for stat, at in known.skill.with_weapon.items()}
        gives = listed((stat, count) for stat, count in steps.items() if count)
        note = "Given by a house rule." if known.bonus.house else ""
        return Value(known.label, "", brief=gives, note=note, entry=known.skill)

    def _parts(self) -> list[Value]:
        """Rolls such as Sense of Balance. Of two skills that give one, the better counts."""
        best: dict[str, list[Term]] = {}
        for known in self._known.values():
            for name, percent in known.skill.percentiles.items():
                base = Term(percent.base, known.label)
                terms = [base, self._by_level(percent.per_level, known.level), known.bonus, self._iq]
                best[name] = max(best.get(name, terms), terms, key=lambda some: sum(t.amount for t in some))
        return [self._percent(name, terms) for name, terms in best.items()]

    def _fallbacks(self) -> list[Value]:
        copies = self._character.record.given.skills
        flat: dict[str, Term] = {}
        for known in self._known.values():
            for id_, percent in known.skill.fallback.items():
                term = Term(percent, known.label, house=True)
                if id_ not in self._ids and id_ in copies:
                    flat[id_] = max(flat.get(id_, term), term)
        return [self._percent(copies[id_].name, [term], copies[id_]) for id_, term in flat.items()]

    def _special(self) -> Iterator[Value]:
        character = self._character
        for source in character.origins.all:
            for name, percent in source.gives.percentiles.items():
                value = self._percent(
                    name, [Term(percent.base, "base"), self._by_level(percent.per_level, source.level)]
                )
                value.note = "It takes no I.Q. bonus (house rule)."
                yield value
        for label, attribute, chart in (
            ("Trust/intimidate", Attribute.MA, attributes.trust),
            ("Charm/impress", Attribute.PB, attributes.charm),
        ):
            if chance := chart(character.scores[attribute]):
                yield self._percent(label, [Term(chance, attribute.label)])

    def _in_armour(self, values: list[Value]) -> Iterator[Value]:
        armour, calling = self._character.worn, self._character.record.character_class
        if armour is None:
            return
        penalty = armour.penalty_for.get(calling.id, armour.penalty) if calling else armour.penalty
        for value in values:
            if penalty and value.check and isinstance(value.entry, Skill) and value.entry.hampered:
                terms = [Term(value.number, value.label), Term(penalty, armour.name)]
                hampered = self._percent(f"{value.label} in armour", terms)
                value.note = f"{hampered.shown} in {armour.name}."
                yield hampered


def worded(bonuses: Mapping[Stat, Formula]) -> str:
    return listed((stat, dice if dice.constant is None else dice.constant) for stat, dice in bonuses.items())


def listed(bonuses: Iterable[tuple[Stat, int | Formula]]) -> str:
    """Such as `+2 strike, +1D6 damage`."""
    signed = ((stat, BONUS.show(n) if isinstance(n, int) else f"+{n}") for stat, n in bonuses)
    return ", ".join(f"{n} {stat.label if '.' in stat.label else stat.label.lower()}" for stat, n in signed)

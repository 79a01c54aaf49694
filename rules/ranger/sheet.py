"""A ranger's sheet."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from rules.checks import RollOver
from rules.names import slug
from rules.ranger.content import Skill
from rules.ranger.formulas import formula_names, read_counters, read_formula
from rules.ranger.ledger import Ledger
from rules.ranger.record import XP, Correction, Ranger
from rules.ranger.rolls import potential_roll
from rules.ranger.skills import (
    MOVER,
    category_aptitude,
    natural_ability,
    own_aptitude,
    percentile,
    stat_check,
)
from rules.ranger.stats import PAIR_OF, PAIRS, PEAK, ROLLS, Stat, boosted, stat_called
from rules.ranger.story import life_story
from rules.sheet import BONUS, OVERVIEW, PERCENT, Pool, Section, Sheet, Term, Value

INITIATIVE = "Initiative"
CREDITS = "Credits"


def draw_sheet(record: Ranger) -> Sheet:
    summary = f"Ranger, {main.name}" if (main := record.main_training) else "Ranger"
    if record.rolled == "nothing":
        return Sheet(summary, {OVERVIEW: tuple})
    parts = _Parts(record)
    tabs: dict[str, Callable[[], Sequence[Section]]] = {OVERVIEW: parts.overview}
    if any(parts.ledger.ranks.values()):
        tabs["Skills"] = parts.skills
    if record.rolled == "potentials":
        tabs |= {"Potentials": parts.potentials, "Gear": parts.gear}
    if record.age or any(not isinstance(chapter, Correction) for chapter in record.life):
        tabs["Life story"] = partial(life_story, parts.ledger)
    used = parts.pools if record.tracks else []
    return Sheet(
        summary,
        tabs,
        pools=lambda: parts.pools,
        condition=", ".join(f"No {pool.label} left" for pool in used if is_exhausted(pool)),
        key_labels=[Stat.REACTIONS.label, Stat.INTUITION.label, XP.SHARED.label],
    )


def is_exhausted(pool: Pool) -> bool:
    return pool.spent > 0 and pool.left <= 0


def skill_label(record: Ranger, skill: Skill) -> str:
    """Its name, unless a stat or a counter has that already."""
    taken = stat_called(skill.name) or skill.name in (MOVER, INITIATIVE, CREDITS)
    return (
        f"{skill.name} skill" if taken or skill.name in read_counters(record.rules.counters) else skill.name
    )


class _Parts:
    def __init__(self, record: Ranger) -> None:
        self._record = record
        self.ledger = Ledger(record)

    def overview(self) -> list[Section]:
        xp = [self.ledger.xp(pool) for pool in XP] if self._record.stages or self._record.paper else []
        return [
            Section("Stats", list(self._stats.values()), compact=True, public=True),
            Section("Over 100", self._abilities),
            Section("In play", [*self._counters, self._initiative()], compact=True),
            Section("XP", xp, compact=True),
        ]

    def potentials(self) -> list[Section]:
        pairs = [] if self._record.paper else [self._pair(pair.id) for pair in PAIRS]
        return [
            Section("Potentials", [self._potential(stat) for stat in Stat], compact=True),
            Section("Pair rolls", pairs, compact=True),
        ]

    def skills(self) -> list[Section]:
        record = self._record
        aptitudes = [category_aptitude(record, category) for category in record.categories.values()]
        bases = {value.label: value for value in (*self._stats.values(), *self._abilities, *aptitudes)}
        groups: defaultdict[str, list[Value]] = defaultdict(list)
        damage: list[Value] = []
        for skill in sorted(record.skills.values(), key=lambda skill: (skill.category or "~", skill.name)):
            if self.ledger.ranks[skill.id]:
                category = record.categories.get(skill.category or "")
                title = category.name if category else (skill.category or "other").replace("_", " ").title()
                groups[f"{title} skills"].append(self._skill(skill, bases))
                if skill.damage:
                    check = RollOver(skill.damage)
                    damage.append(Value(f"{skill.name} damage", str(skill.damage), check=check, entry=skill))
        return [
            *(Section(title, values) for title, values in groups.items()),
            Section("Damage", damage, compact=True),
            Section("Aptitudes", aptitudes, compact=True),
        ]

    def gear(self) -> list[Section]:
        record = self._record
        packages = (training.package for training in record.trainings)
        terms = [
            Term(package.credits, package.name, package.house) for package in packages if package.credits
        ]
        return [
            Section("Money", [record.value(CREDITS, terms)]),
            Section("Gear", [Value(item, "") for item in record.gear]),
        ]

    @cached_property
    def pools(self) -> list[Pool]:
        ids = ((f"counter/{slug(counter.label)}", counter) for counter in self._counters)
        tracks = self._record.tracks
        return [Pool(id_, counter.label, counter.number, tracks.get(id_, 0)) for id_, counter in ids]

    @cached_property
    def _stats(self) -> dict[Stat, Value]:
        return {stat: self._stat(stat) for stat in Stat}

    def _stat(self, stat: Stat) -> Value:
        record, rolls = self._record, self.ledger.rolls
        value = record.value(stat.label, self.ledger.stat(stat), check=stat_check)
        if record.rolled == "potentials":
            potential = rolls.stat_potential(stat).number
            value.brief = f"{'of' if value.number <= potential else 'past'} {potential}"
        notes = [] if record.paper else [f"Pair {rolls.throws[PAIR_OF[stat].id]}, own {rolls.throws[stat]}."]
        if (amount := value.number) > PEAK:
            notes.append(f"Counts as {boosted(amount)} on rolls.")
        value.note = " ".join(notes)
        return value

    def _potential(self, stat: Stat) -> Value:
        record, pair = self._record, PAIR_OF[stat].id
        value = self.ledger.rolls.stat_potential(stat)
        value.note = f"XP can add {self.ledger.room(stat)} more to its own roll."
        if not record.paper:
            value.note += f" Pair {potential_roll(record, pair)}, own {potential_roll(record, stat)}."
        return value

    def _pair(self, id_: str) -> Value:
        rolls = self.ledger.rolls
        note = f"Rolled {rolls.throws[id_]}. It serves only to work out and raise its two stats."
        return Value(ROLLS[id_], self.ledger.roll(id_), brief=f"of {rolls.potentials[id_]}", note=note)

    @cached_property
    def _abilities(self) -> list[Value]:
        return list(self._over_peak())

    def _over_peak(self) -> Iterator[Value]:
        record = self._record
        over = {stat: value.number - PEAK for stat, value in self._stats.items()}
        for stat, label, use in (
            (Stat.ENDURANCE, "High endurance", "for tiring"),
            (Stat.TOUGHNESS, "Rapid healing", "for healing"),
        ):
            if over[stat] > 0:
                terms = [Term(PEAK + over[stat], stat.label), Term(over[stat], "over 100, counted again")]
                yield record.value(label, terms, check=percentile, brief=use)
        if over[Stat.AGILITY] > 0:
            terms = [Term(over[Stat.AGILITY], "Agility over 100")]
            yield record.value(MOVER, terms, BONUS, brief="on manoeuvring and acrobatics skills")
        if over[Stat.DEXTERITY] > 0:
            yield Value("Ranged attacker", "Attack ranges are divided, by an amount that the GM sets")

    @cached_property
    def _names(self) -> dict[str, int]:
        return formula_names({stat: value.number for stat, value in self._stats.items()})

    @cached_property
    def _counters(self) -> list[Value]:
        record = self._record
        return [
            record.value(name, [Term(max(formula.span(self._names)[0], 0), f"from {formula}", house=True)])
            for name, formula in read_counters(record.rules.counters).items()
        ]

    def _initiative(self) -> Value:
        formula = read_formula(self._record.rules.initiative)
        check = RollOver(formula, names={name: self._names[name] for name in formula.names})
        return Value(INITIATIVE, str(formula), check=check, note="House rule.")

    def _skill(self, skill: Skill, bases: dict[str, Value]) -> Value:
        record, per_rank = self._record, self._record.rules.per_rank
        ranks = self.ledger.rank_terms[skill.id]
        rank = self.ledger.ranks[skill.id]
        terms = [
            *natural_ability(skill, record.categories, bases),
            Term(rank * per_rank, f"rank {rank}", house=True),
            *own_aptitude(record, skill),
        ]
        note = f"Ranks: {Value('', rank, ranks).working}."
        label = skill_label(record, skill)
        return record.value(
            label, terms, PERCENT, check=percentile, brief=f"rank {rank}", note=note, entry=skill
        )

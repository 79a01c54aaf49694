"""Steps 1 to 3: race, attributes, pools and the roll for psionics."""

from collections.abc import Iterator

from rules.dice import Dice, Formula, shuffled
from rules.packs import allowed
from rules.rifts import attributes
from rules.rifts.character import Character
from rules.rifts.content import RiftsContent
from rules.rifts.content.entries import Race
from rules.rifts.house_rules import Method
from rules.rifts.record import RiftsRecord
from rules.rifts.sheet import Tabs
from rules.rifts.sources import Origins
from rules.rifts.steps.calling import ask_options, race_bars
from rules.rifts.steps.given import copy_given
from rules.rifts.steps.names import ATTRIBUTES, POOLS, PSIONICS
from rules.rifts.steps.offering import marked
from rules.rifts.steps.talents import ask_psionics
from rules.rifts.terms import Attribute, Stat
from rules.wizard import Choose, Option, Wizard

HUMAN = "human"


def ask_race(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    races = allowed(content.races)
    wished = content.classes.get(wizard.wish.character_class)
    fitting = [id_ for id_, race in races.items() if not (wished and race_bars(race, wished))]

    def offer(race: Race) -> Option:
        dice = ", ".join(f"{attribute.label} {formula}" for attribute, formula in race.attributes.items())
        barred = wished and race.id not in fitting and f"Cannot be a {wished.name}"
        return Option(race.name, marked(race, barred, dice or "3D6 for every attribute"))

    question = Choose(
        "race",
        "Race",
        races,
        offer,
        default=[HUMAN] if HUMAN in fitting else fitting[:1],
        fills_over_default=HUMAN not in fitting,
        prefer=lambda dice: shuffled(dice, fitting),
    )
    record.race = wizard.choose_one(question)


def ask_attributes(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    wizard.page(ATTRIBUTES, "Race", final="Your race is final once you roll.")
    ask_race(wizard, record, content)
    wizard.roll("attributes", "Roll attributes")
    record.has_attributes = True
    rolls = {attribute: attributes.thrown(record, attribute) for attribute in Attribute}
    wizard.page(
        ATTRIBUTES, shows=lambda: (f"{each.label} {roll.total}: {roll.shown}" for each, roll in rolls.items())
    )
    if record.rules.attribute_method is Method.ARRANGE:
        _arrange(wizard, record, rolls)
    if record.rules.compensation:
        scores = {each: rolls[record.arrangement.get(each, each)].total for each in rolls}
        _compensate(wizard, record, content, scores)


def _arrange(wizard: Wizard, record: RiftsRecord, rolls: dict[Attribute, attributes.Score]) -> None:
    wizard.page(ATTRIBUTES, "Arrange the rolls", help="Give each attribute one of the rolls.")
    movable = {each.value: each for each in rolls if attributes.racial_dice(record, each) == attributes.USUAL}
    arrangement: dict[Attribute, Attribute] = {}

    def ask(attribute: Attribute) -> list[Attribute]:
        used = {roll: f"given to {owner.label}" for owner, roll in arrangement.items()}
        question = Choose(
            f"arrange/{attribute}",
            attribute.label,
            movable,
            lambda roll: Option(str(rolls[roll].total), rolls[roll].shown),
            closed=lambda roll, _: used.get(roll, ""),
            prefer=lambda _: [attribute.value],
        )
        return wizard.choose(question)

    for attribute in movable.values():
        for roll in ask(attribute):
            arrangement[attribute] = roll
    if len(arrangement) == len(movable):
        record.arrangement = arrangement


def _compensate(
    wizard: Wizard, record: RiftsRecord, content: RiftsContent, scores: dict[Attribute, int]
) -> None:
    low = [attribute for attribute, score in scores.items() if score < attributes.LOW]
    if not low:
        return
    wished = content.classes.get(wizard.wish.character_class)
    short = [
        each.value for each, least in (wished.requires if wished else {}).items() if scores[each] < least
    ]

    def ask(key: str, title: str, stats: list[Stat], taken: list[Stat]) -> list[Stat]:
        def prefer(dice: Dice) -> Iterator[str]:
            yield from short
            yield from shuffled(dice, stats)

        def offer(stat: Stat) -> Option:
            return Option(stat.label, "+2" if stat is Stat.PERCEPTION else f"now {scores[Attribute(stat)]}")

        def closed(stat: Stat, _: object) -> str:
            return "it has the first bonus" if stat in taken else ""

        among = {stat.value: stat for stat in stats}
        return wizard.choose(Choose(key, title, among, offer, optional=True, closed=closed, prefer=prefer))

    wizard.page(ATTRIBUTES, "Low-roll compensation", help="A score under 7 earns a bonus.")
    stats = [attribute.stat for attribute in scores if low != [attribute]]
    dice = Formula.parse("1D4 + 3" if len(low) == 1 else "1D4 + 5")
    first = ask("compensation", f"Add {dice} to", stats, [])
    record.compensation = dict.fromkeys(first, dice)
    if len(low) > 1:
        for stat in ask("compensation/second", "Add 3 to another", [*stats, Stat.PERCEPTION], first):
            record.compensation[stat] = Formula.parse("2" if stat is Stat.PERCEPTION else "3")


def show_pools(wizard: Wizard, record: RiftsRecord) -> None:
    def lines() -> Iterator[str]:
        for value in Tabs(record).points.values():
            yield f"{value.label} {value.shown} = {value.working}"

    wizard.page(POOLS, help="Your class and skills may add to these.", shows=lines)


def ask_psionic_birth(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> Origins:
    """A race with psionics of its own, or with none allowed, makes no roll."""
    origins = ask_options(wizard, record, PSIONICS)
    table = content.psionics_tables.get(record.race.psionics_table) if record.race else None
    if table and not table.banned and not origins.psionics:
        wizard.page(
            PSIONICS,
            help="A class with psionics of its own replaces the result.",
            final="Rolling or skipping is final.",
        )
        if wizard.roll("psionics", "Roll for psionics", skip="No psionics"):
            row = record.psionics_roll = table.roll(record.dice.at("psionics"))
            total = record.roll("psionics", table.dice).total if table.dice else None
            wizard.page(
                PSIONICS, shows=lambda: [f"{table.dice} gave {total}: {row.name}" if total else row.name]
            )
            origins = ask_options(wizard, record, PSIONICS)
    copy_given(record, content, origins)
    ask_psionics(wizard, Character(record, origins), content, PSIONICS)
    return origins

"""Making a character, in the seven steps."""

from functools import partial

from rules.dice import shuffled
from rules.names import either, slug
from rules.packs import allowed
from rules.rifts.character import Character
from rules.rifts.content import RiftsContent
from rules.rifts.record import RiftsRecord
from rules.rifts.sources import Origins
from rules.rifts.steps.birth import ask_attributes, ask_psionic_birth, show_pools
from rules.rifts.steps.calling import MOST_REROLLS, ask_class, ask_options, ask_upgrades
from rules.rifts.steps.given import copy_given
from rules.rifts.steps.kit import ask_equipment
from rules.rifts.steps.names import ALIGNMENT, CLASS_AND_SKILLS, ROUNDING_OUT
from rules.rifts.steps.skills import ask_skills, style_alignments
from rules.rifts.steps.talents import ask_magic, ask_psionics
from rules.rifts.steps.taste import taste_of
from rules.rifts.terms import TOP_LEVEL, Alignment
from rules.toolkit.identity import ask_identity
from rules.toolkit.random_tables import RandomTable, Row
from rules.wizard import Choose, Option, Wizard

_NAME_TABLES = ("given_name", "family_name")
ALIGNMENTS = {alignment.name.lower(): alignment for alignment in Alignment}
_NOT_EVIL = ("principled", "scrupulous", "unprincipled", "anarchist")
_OUTLOOKS = {
    Alignment.PRINCIPLED: "Good: keeps to the law and to their word",
    Alignment.SCRUPULOUS: "Good: puts lives before laws",
    Alignment.UNPRINCIPLED: "Selfish: tempted, but comes through",
    Alignment.ANARCHIST: "Selfish: does as they please",
    Alignment.ABERRANT: "Evil: ruthless, with a code",
    Alignment.MISCREANT: "Evil: anything for gain",
    Alignment.DIABOLIC: "Evil: cruel for its own sake",
}


def create(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    ask_attributes(wizard, record, content)
    show_pools(wizard, record)
    birth = ask_psionic_birth(wizard, record, content)
    _ask_class_and_skills(wizard, record, content, birth)
    wizard.page(ALIGNMENT)
    ask_alignment(wizard, record, content)
    ask_equipment(wizard, record, content)
    level = min(wizard.wish.level or record.rules.starting_level, TOP_LEVEL)
    while record.level < level:
        gain_level(wizard, record, content)
    if record.experience:
        record.starting_xp = record.experience.levels[record.level - 1]
    _round_out(wizard, record, content)


def _ask_class_and_skills(wizard: Wizard, record: RiftsRecord, content: RiftsContent, birth: Origins) -> None:
    step = CLASS_AND_SKILLS
    wizard.page(step, "Class")
    calling = ask_class(wizard, record, content, step)
    origins = ask_options(wizard, record, step)
    if origins.class_has_psionics and any(psionics.picks or psionics.known for _, psionics in birth.psionics):
        record.powers = {}
        wizard.page(step, shows=lambda: [f"The {calling.name} class replaces the psionics from step 3."])
    copy_given(record, content, origins)
    ask_upgrades(wizard, Character(record, origins), step)
    _ask_picks(wizard, record, content, origins, step, psionics=origins.class_has_psionics)


def gain_level(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    """Pools, percentages and hand to hand follow from the level. Only the picks need asking for."""
    step = f"Level {record.level + 1}"
    wizard.page(step)
    record.level += 1
    origins = ask_options(wizard, record, step)
    copy_given(record, content, origins)
    _ask_picks(wizard, record, content, origins, step, psionics=True)


def _ask_picks(
    wizard: Wizard, record: RiftsRecord, content: RiftsContent, origins: Origins, step: str, *, psionics: bool
) -> None:
    ask_skills(wizard, Character(record, origins), content, step)
    if psionics:
        ask_psionics(wizard, Character(record, origins), content, step)
    ask_magic(wizard, Character(record, origins), content, step)


def ask_alignment(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    calling, style = record.character_class, record.style
    open_ = style_alignments(calling, style) if calling and style and not record.paper_level else []
    reason = f"{style.name} training needs {either(open_)}" if style and open_ else ""
    question = Choose(
        "alignment",
        "Alignment",
        ALIGNMENTS,
        lambda alignment: Option(alignment.value, _OUTLOOKS[alignment]),
        closed=lambda alignment, _: "" if alignment in open_ else reason,
        prefer=lambda dice: shuffled(dice, taste_of(record, content).alignments or _NOT_EVIL),
    )
    record.alignment = next(iter(wizard.choose(question)), None)


def _round_out(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    wizard.page(ROUNDING_OUT, help="Each of these is optional.")
    unfitting = taste_of(record, content).unfitting if wizard.wish.unattended else {}
    for id_, table in allowed(content.tables).items():
        if id_ not in _NAME_TABLES:
            question = table.question(record, f"table/{id_}", may_pick=record.rules.picking_background)
            if id_ in unfitting:
                question.roll = partial(_fitting_row, record, question.key, table, unfitting[id_])
            for row in wizard.choose(question):
                record.background[table.name] = row.name
    wizard.page(ROUNDING_OUT, "Name")
    ask_identity(wizard, record, content.tables)


def _fitting_row(record: RiftsRecord, key: str, table: RandomTable[Row], unfitting: set[str]) -> str:
    dice = record.dice.at(key)
    for _ in range(MOST_REROLLS):
        if (row := slug(table.roll(dice).name)) not in unfitting:
            break
    return row

"""Copying in a character that already exists on paper."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from rules.mistake import Mistake
from rules.names import slug, whole_number
from rules.packs import allowed
from rules.rifts.character import Character
from rules.rifts.content import RiftsContent, catalogue
from rules.rifts.content.entries import Power, Skill, Spell
from rules.rifts.content.gear import Item
from rules.rifts.content.grants import Option as Variant
from rules.rifts.content.grants import Psionics
from rules.rifts.record import Learned, RiftsRecord, skill_label
from rules.rifts.sheet.combat import POISON_SAVES, ROLL_NAMES
from rules.rifts.sheet.gear import CREDITS
from rules.rifts.sheet.skills import CAP, CHARMS, second_label
from rules.rifts.steps.alignment import ask_alignment
from rules.rifts.steps.birth import ask_race
from rules.rifts.steps.calling import ask_class, ask_options
from rules.rifts.steps.given import copy_given
from rules.rifts.steps.kit import acquire
from rules.rifts.steps.typed import subject_of, typed_gear, typed_skill
from rules.rifts.terms import TOP_LEVEL, Attribute, Stat, Tier
from rules.toolkit.identity import ask_identity
from rules.toolkit.paper import (
    Line,
    ask_numbers,
    copy_numbers,
    list_blank,
    read_lines,
    recognise,
    recognise_abridged,
    split_list,
)
from rules.toolkit.typed import NAME as TYPED_NAME
from rules.toolkit.typed import typed_in
from rules.wizard import Choose, Form, Option, Wizard

T = TypeVar("T", Power, Spell)

WHO, NUMBERS, LISTS, NAME = STEPS = ("Race and class", "Numbers", "Skills, powers and gear", "Name")
_COMBAT = (Stat.ATTACKS, Stat.INITIATIVE, Stat.STRIKE, Stat.PARRY, Stat.DODGE)
_MORE_COMBAT = (Stat.ROLL, Stat.PULL_PUNCH, Stat.DAMAGE, Stat.PERCEPTION, Stat.SAVE_HORROR)
LONGEST_TYPED = TYPED_NAME.most
_OTHER_NUMBERS: dict[str, Sequence[str]] = {
    **{slug(label): [label] for label in (*ROLL_NAMES, *CHARMS, *(stat.label for stat in Stat))},
    "save_vs_horror": [Stat.SAVE_HORROR.label],
    "save_vs_poison": POISON_SAVES,
}
_GEAR = re.compile(
    r"(?:(?P<count>\d{1,4})\s*[x×]?\s+(?!(?:ft|feet|foot|lbs?|m)\b))?(?P<name>.+?)"
    r"(?:(?:\s*[:(]\s*|[\s–-]+(?=\d+d\d|\d+ ?m\.?d\.?c\.?$))(?P<figures>\d[^)]*)\)?)?",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(.+?) \(?[x×] ?(\d{1,4})\)?")
_ONLY_A_BONUS = re.compile(r"(\D+?) ?\(\+ ?\d+ ?%\)")


def copy(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    record.paper_level = 1
    wizard.page(WHO, "Race")
    ask_race(wizard, record, content)
    wizard.page(WHO, "Class")
    ask_class(wizard, record, content, WHO)
    ask_options(wizard, record, WHO)
    wizard.page(WHO, "Level and training")
    _ask_standing(wizard, record, content)
    ask_options(wizard, record, WHO)
    copy_given(record, content)
    wizard.page(NUMBERS, help="Type the totals as they stand. A blank combat number is worked out for you.")
    _ask_numbers(wizard, record)
    wizard.page(LISTS, help="Paste each list, one entry to a line or with commas between.")
    _ask_lists(wizard, record, content)
    wizard.page(NAME)
    ask_identity(wizard, record, content.tables)


def _ask_standing(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    levels = {str(level): level for level in range(1, TOP_LEVEL + 1)}
    usual = str(wizard.wish.level or 1)
    for level in wizard.choose(
        Choose("level", "Level", levels, lambda n: Option(f"Level {n}"), default=[usual])
    ):
        record.level = record.paper_level = level
    if record.experience:
        record.starting_xp = record.experience.levels[record.level - 1]
    styles, start = allowed(content.hand_to_hand), [record.style.id] if record.style else []
    for style in wizard.choose(
        Choose("style", "Hand to hand", styles, lambda it: Option(it.name), default=start)
    ):
        record.style = style
    if not Character(record).origins.psionics:
        tiers = {tier.value: tier for tier in Tier}
        question = Choose(
            "tier", "Psionics", tiers, lambda tier: Option(tier.capitalize()), default=[Tier.NONE.value]
        )
        for tier in wizard.choose(question):
            record.psionics_roll = _psychic(record, content, tier)
    ask_alignment(wizard, record, content)


def _psychic(record: RiftsRecord, content: RiftsContent, tier: Tier) -> Variant | None:
    """The tier's I.S.P. comes from the table that would have been rolled on. Its powers are pasted in."""
    if tier is Tier.NONE:
        return None
    table = content.psionics_tables.get(record.race.psionics_table) if record.race else None
    stated = (row.psionics for row in (table.rows if table else ()) if row.psionics)
    isp = next((psionics.isp for psionics in stated if psionics.tier is tier), None)
    return Variant(name=f"{tier.capitalize()} psychic", psionics=Psionics(tier=tier, isp=isp))


def _ask_numbers(wizard: Wizard, record: RiftsRecord) -> None:
    body = [Stat.MDC] if Character(record).mega_body else [Stat.HIT_POINTS, Stat.SDC]
    attributes = [attribute.label for attribute in Attribute]
    extras = [Stat.PPE.label, Stat.ISP.label, "XP", CREDITS]
    labels = [*attributes, *(stat.label for stat in body), *extras]
    numbers = ask_numbers(wizard, "numbers", "Numbers", labels, optional=extras, low=0)
    record.has_attributes = all(label in numbers for label in attributes)
    record.starting_xp = numbers.pop("XP", record.starting_xp)
    combat = [stat.label for stat in (*_COMBAT, *_MORE_COMBAT)]
    numbers |= ask_numbers(wizard, "combat", "Combat", combat, optional=combat, low=-50, high=500)
    copy_numbers(record, numbers)


def _ask_lists(wizard: Wizard, record: RiftsRecord, content: RiftsContent) -> None:
    def read(
        texts: Mapping[str, str],
    ) -> tuple[list[Line], dict[str, Power], dict[str, Spell], list[tuple[Item, int]]]:
        skills = _read_skills(texts["skills"], content)
        powers = _read_talents(texts["powers"], Power, content.powers, "isp")
        spells = _read_talents(texts["spells"], Spell, content.spells, "ppe")
        return (
            skills,
            powers,
            spells,
            [_read_item(entry, catalogue(content)) for entry in split_list(texts["gear"])],
        )

    blanks = [
        list_blank("skills", "Skills", "Prowl 45%, Language: Spanish 70%, Boxing"),
        list_blank("powers", "Psionic powers", "Sixth Sense, Mind Block"),
        list_blank(
            "spells", "Spells", "Fire Bolt, Sky Lance 12", "Put its cost after one that the packs lack."
        ),
        list_blank("gear", "Gear", "Huntsman, 4 E-Clip, Ion pistol: 2D6 MD"),
    ]
    if lists := wizard.enter("lists", Form("Skills, powers and gear", blanks, read)):
        skills, record.powers, record.spells, gear = lists
        _copy_skills(record, content, skills)
        for item, count in gear:
            if not (record.quantity(item.id) and getattr(item, "mounted", False)):
                acquire(record, content, item, count)


def _read_skills(pasted: str, content: RiftsContent) -> list[Line]:
    for found in filter(None, map(_ONLY_A_BONUS.fullmatch, split_list(pasted))):
        if _skill_called(found[1], content):
            raise Mistake(f"“{found[0]}” gives only a bonus. Give the total, such as {found[1]} 45%.")
    lines = read_lines(pasted)
    for name, numbers in lines:
        if not all(0 <= number <= CAP for number in numbers):
            raise Mistake(f"{name} should be from 0% to {CAP}%.")
    return lines


def _skill_called(name: str, content: RiftsContent) -> tuple[Skill, str] | None:
    """A skill and its subject, as sheets write them: `Pilot Hovercycle`, `Speak American`."""
    for spelling in name, re.sub(r"(?i)^pilot\W+", "", name), re.sub(r"(?i)^speaks?\W+", "Language: ", name):
        if known := recognise_abridged(spelling, content.skills):
            return known, ""
        if spoken := subject_of(spelling, content.skills):
            return spoken
    return None


def _copy_skills(record: RiftsRecord, content: RiftsContent, lines: list[Line]) -> None:
    character = Character(record)
    # A list can also hold numbers that are not skills themselves, such as Sense of Balance or a save.
    listed = filter(None, (recognise_abridged(line.name, content.skills) for line in lines))
    parts = {
        slug(name): [name]
        for gives in (*(s.gives for s in character.sources), *listed)
        for name in gives.percentiles
    }
    styles = {slug(f"Hand to hand {style.name}"): style for style in content.hand_to_hand.values()}
    for name, numbers in lines:
        if slug(name) in styles:
            record.style = styles[slug(name)]
        elif labels := _OTHER_NUMBERS.get(slug(name)) or parts.get(slug(name)):
            copy_numbers(record, dict.fromkeys(labels, numbers[0]) if numbers else {})
        else:
            skill, subject = _skill_called(name, content) or (typed_skill(name, 0 if numbers else None), "")
            record.skills.append(Learned(skill=skill, subject=subject, kind="paper"))
            label = skill_label(skill, subject)
            if not skill.with_weapon:
                copy_numbers(record, dict(zip((label, second_label(label)), numbers, strict=False)))
    copy_given(record, content)


def _read_talents(pasted: str, model: type[T], entries: Mapping[str, T], pool: str) -> dict[str, T]:
    talents = (
        recognise(name, entries) or model.model_validate({**typed_in(name), pool: next(iter(cost), None)})
        for name, cost in read_lines(pasted)
    )
    return {talent.id: talent for talent in talents}


def _read_item(entry: str, known: Mapping[str, Item]) -> tuple[Item, int]:
    if gear := known.get(slug(entry)):
        return gear, 1
    if counted := _COUNT_LAST.fullmatch(entry):
        entry = f"{counted[2]} {counted[1]}"
    found = _GEAR.fullmatch(entry) if len(entry) <= 2 * LONGEST_TYPED else None
    if not found or len(found["name"]) > LONGEST_TYPED:
        raise Mistake(f"“{entry[:40]}…” is too long: gear can have a name of up to {LONGEST_TYPED} letters.")
    name, count = found["name"], whole_number(found["count"] or "1", "A quantity", 1)
    gear = known.get(slug(name)) or known.get(re.sub(r"(?:s|(?:_body)?_armou?r)$", "", slug(name)))
    try:
        written = typed_gear(name, found["figures"] or "")
    except Mistake:  # the brackets held a remark, such as (50 ft)
        written = typed_gear(entry[found.start("name") :][:LONGEST_TYPED], "")
    return _as_written(gear, written) if gear else written, count


def _as_written(gear: Item, written: Item) -> Item:
    """The packs' gear, with the paper's damage or M.D.C. where that differs."""
    if type(gear) is not type(written):
        return gear
    figures = {field: getattr(written, field, None) for field in ("damage", "mdc")}
    changed = {field: it for field, it in figures.items() if it and it != getattr(gear, field)}
    return gear.model_copy(update={**changed, "typed": True}) if changed else gear

"""Reading the skills, powers, spells and gear that are pasted from an old sheet."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rules.mistake import Mistake
from rules.names import fold, slug, whole_number
from rules.rifts.content import RiftsContent, catalogue
from rules.rifts.content.entries import Power, Skill, Spell, TalentT
from rules.rifts.content.gear import Item
from rules.rifts.sheet.skills import CAP
from rules.rifts.steps.typed import subject_of
from rules.rifts.steps.typed_gear import typed_gear
from rules.toolkit.pasted import Line, read_lines, split_list
from rules.toolkit.recognising import recognise, recognise_abridged
from rules.toolkit.typed import NAME, typed_in

_GEAR = re.compile(
    r"(?:(?P<count>\d{1,4})\s*[x×]?\s+(?!(?:ft|feet|foot|inch|lbs?|[cm]?m|gauge|cal|calib(?:re|er))\b))?(?P<name>.+?)"
    r"(?:(?:\s*[:(]\s*|[\s–-]+(?=\d+d\d|\d+ ?m\.?d\.?c\.?$))(?P<figures>\d[^)]*)\)?)?",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(.+?) (?:\(?[x×] ?|\()(\d{1,4})\)?")
_SPEAKS = re.compile(r"^(?:speaks?|languages)\W+", re.IGNORECASE)
_ONLY_A_BONUS = re.compile(r"(\D+?) ?\(\+ ?\d+ ?%\)")


class Lists(NamedTuple):
    skills: list[Line]
    powers: dict[str, Power]
    spells: dict[str, Spell]
    gear: list[tuple[Item, int]]


def read_lists(content: RiftsContent, texts: Mapping[str, str]) -> Lists:
    return Lists(
        _read_skills(texts["skills"], content),
        _read_talents(texts["powers"], Power, content.powers, "isp"),
        _read_talents(texts["spells"], Spell, content.spells, "ppe"),
        [_read_item(entry, catalogue(content)) for entry in split_list(texts["gear"])],
    )


def _read_skills(pasted: str, content: RiftsContent) -> list[Line]:
    for found in filter(None, map(_ONLY_A_BONUS.fullmatch, split_list(pasted))):
        if skill_called(found[1], content):
            raise Mistake(f"“{found[0]}” gives only a bonus. Give the total, such as {found[1]} 45%.")
    lines = read_lines(pasted)
    for name, numbers in lines:
        if not all(0 <= number <= CAP for number in numbers):
            raise Mistake(f"{name} should be from 0% to {CAP}%.")
    return lines


def skill_called(name: str, content: RiftsContent) -> tuple[Skill, str] | None:
    """A skill and its subject, as sheets write them: `Pilot Hovercycle`, `Speak American`."""
    for spelling in name, re.sub(r"(?i)^pilot\W+", "", name), _SPEAKS.sub("Language: ", name):
        if known := recognise_abridged(spelling, content.skills):
            return known, ""
        if spoken := subject_of(spelling, content.skills):
            return spoken
    return None


def bare_subject(name: str, content: RiftsContent, after: Skill | None) -> tuple[Skill, str] | None:
    """`Spanish` alone is the language, but in `Literacy: American, Spanish` it carries on from before."""
    skills = filter(None, (after, *content.skills.values()))
    return next(((skill, it) for skill in skills for it in skill.subjects if fold(it) == fold(name)), None)


def _read_talents(
    pasted: str, model: type[TalentT], entries: Mapping[str, TalentT], pool: str
) -> dict[str, TalentT]:
    talents = {}
    for name, numbers in read_lines(pasted):
        cost = abs(numbers[0]) if numbers else None  # in `Sky Lance -12`, that is a dash
        talent = recognise(name, entries) or model.model_validate({**typed_in(name), pool: cost})
        talents[talent.id] = talent
    return talents


def _read_item(entry: str, known: Mapping[str, Item]) -> tuple[Item, int]:
    if gear := known.get(slug(entry)):
        return gear, 1
    if counted := _COUNT_LAST.fullmatch(entry):
        entry = f"{counted[2]} {counted[1]}"
    found = _GEAR.fullmatch(entry) if len(entry) <= 2 * NAME.most else None
    if not found or len(found["name"]) > NAME.most:
        raise Mistake(f"“{entry[:40]}…” is too long: gear can have a name of up to {NAME.most} letters.")
    name, count = found["name"], whole_number(found["count"] or "1", "A quantity", 1)
    gear = known.get(slug(name)) or known.get(re.sub(r"(?:s|(?:_body)?_armou?r)$", "", slug(name)))
    try:
        written = typed_gear(name, found["figures"] or "")
    except Mistake:  # the brackets held a remark, such as (50 ft)
        written = typed_gear(entry[found.start("name") :][: NAME.most], "")
    return _as_written(gear, written) if gear else written, count


def _as_written(gear: Item, written: Item) -> Item:
    """The packs' gear, with the paper's damage or M.D.C. where that differs."""
    if type(gear) is not type(written):
        return gear
    figures = {field: getattr(written, field, None) for field in ("damage", "mdc")}
    changed = {field: it for field, it in figures.items() if it and it != getattr(gear, field)}
    return gear.model_copy(update={**changed, "typed": True}) if changed else gear

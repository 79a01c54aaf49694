"""Reading the skills, powers, spells and gear that are pasted from an old sheet."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rules.mistake import Mistake
from rules.names import fold, slug, whole_number
from rules.rifts.content import RiftsContent, catalogue
from rules.rifts.content.entries import Power, Skill, Spell, TalentT
from rules.rifts.content.gear import Armour, Item
from rules.rifts.sheet.skills import CAP
from rules.rifts.steps.gear_figures import Figured, figured_gear, is_only_figures, split_figures
from rules.rifts.steps.typed import subject_of
from rules.toolkit.pasted import Line, read_lines, split_list
from rules.toolkit.recognising import recognise, recognise_abridged
from rules.toolkit.typed import NAME, typed_in

_COUNT_FIRST = re.compile(
    r"(\d{1,4})\s*[x×]?\s+(?!(?:ft|feet|foot|inch|lbs?|[cm]?m|gauge|magnum|special|cal|calib(?:re|er))\b)",
    re.IGNORECASE,
)
_BARE_POINTS = re.compile(r"(.+?)[ :(]+((?:\d+ ?/ ?)?\d{2,4}|\d{2,4} ?/ ?\d)\)?")
_COUNT_LAST = re.compile(r"(.+?)(?: \(?[x×] ?| \(|(?<=s): ?)(\d{1,4})\)?")
_SPEAKS = re.compile(r"^(?:speaks?|languages)\W+", re.IGNORECASE)
_LONGER_NAME = re.compile(
    r" ?\(general\)$|(?<=native) (?:tongue|language)$| (?:&|and) weight ?lifting$", re.IGNORECASE
)
_SAVE_TARGET = re.compile(r"(save (?!.*coma)\D+?)[ :=]+\d\d.*", re.IGNORECASE)
_ONLY_A_BONUS = re.compile(r"((?!save)\D+?) ?\(?\+ ?\d+ ?%\)?", re.IGNORECASE)


class Lists(NamedTuple):
    skills: list[Line]
    powers: dict[str, Power]
    spells: dict[str, Spell]
    gear: list[tuple[Figured, int]]


def read_lists(content: RiftsContent, texts: Mapping[str, str]) -> Lists:
    return Lists(
        _read_skills(texts["skills"], content),
        _read_talents(texts["powers"], Power, content.powers, "isp"),
        _read_talents(texts["spells"], Spell, content.spells, "ppe"),
        _read_gear(texts["gear"], content),
    )


def _read_skills(pasted: str, content: RiftsContent) -> list[Line]:
    for found in filter(None, map(_ONLY_A_BONUS.fullmatch, split_list(pasted))):
        raise Mistake(f"“{found[0]}” gives only a bonus. Give the total, such as {found[1]} 45%.")
    for found in filter(None, map(_SAVE_TARGET.fullmatch, split_list(pasted))):
        raise Mistake(f"“{found[0]}” looks like a target. Give the bonus with its sign: {found[1]} +2.")
    lines = read_lines(pasted)
    for name, numbers in lines:
        if not all(0 <= number <= CAP for number in numbers):
            raise Mistake(f"{name} should be from 0% to {CAP}%.")
    return lines


def skill_called(name: str, content: RiftsContent) -> tuple[Skill, str] | None:
    """A skill and its subject, as sheets write them: `Pilot Hovercycle`, `Speak American`."""
    shorter = re.sub(r"(?i)^pilot\W+", "", name), _LONGER_NAME.sub("", name)
    spellings = name, _SPEAKS.sub("Language: ", name), *shorter
    for spelling in spellings:
        if known := recognise_abridged(spelling, content.skills):
            return known, ""
    return next(filter(None, (subject_of(spelling, content.skills) for spelling in spellings)), None)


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


def _read_gear(pasted: str, content: RiftsContent) -> list[tuple[Figured, int]]:
    entries: list[str] = []
    for entry in split_list(pasted):
        if entries and is_only_figures(entry):  # as after the comma in `Plasma rifle 6D6 MD, 1600 ft`
            entries[-1] += f", {entry}"
        else:
            entries.append(entry)
    return [_read_item(entry, content) for entry in entries]


def _read_item(entry: str, content: RiftsContent) -> tuple[Figured, int]:
    if gear := catalogue(content).get(slug(entry)):
        return Figured(gear), 1
    if (suit := _BARE_POINTS.fullmatch(entry)) and _is_armour(suit[1], content):
        entry = f"{suit[1]} {suit[2]} {_unit_of_armour(suit[1], content)}"
    elif counted := _COUNT_LAST.fullmatch(entry):
        entry = f"{counted[2]} {counted[1]}"
    count = _COUNT_FIRST.match(entry)
    name, figures = split_figures(entry[count.end() if count else 0 :][: 3 * NAME.most])
    if len(name) > NAME.most:
        raise Mistake(f"“{entry[:40]}…” is too long: gear can have a name of up to {NAME.most} letters.")
    figured = figured_gear(name, figures, content, _listed(name, content))
    return figured, whole_number(count[1], "A quantity", 1) if count else 1


def _listed(name: str, content: RiftsContent) -> Item | None:
    known = catalogue(content)
    return known.get(slug(name)) or known.get(re.sub(r"(?:s|(?:_body)?_armou?r)$", "", slug(name)))


def _is_armour(name: str, content: RiftsContent) -> bool:
    return isinstance(_listed(name, content), Armour) or fold(name).endswith(("armour", "armor"))


def _unit_of_armour(name: str, content: RiftsContent) -> str:
    if not isinstance(listed := _listed(name, content), Armour):
        raise Mistake(f"Are the points of {name} M.D.C. or S.D.C.? Write which after the number.")
    return "MDC" if listed.mdc else "SDC"

"""Entering a character who already exists on paper."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from operator import itemgetter

from rules.identity import ask_identity
from rules.mistake import Mistake
from rules.names import slug, whole_number
from rules.packs import allowed
from rules.paper import ask_numbers, read_lines
from rules.ranger.content import MOST_CHANGE, Content, Package
from rules.ranger.record import MAIN_TRAINING, XP, Correction, Paper, Ranger, Stage, Training
from rules.ranger.sheet import CREDITS, skill_label
from rules.ranger.skill_list import SkillList
from rules.ranger.stats import LOWEST_STAT, PAIRS, Pair, Stat
from rules.sheet import BY_HAND
from rules.wizard import CLASS, Blank, Choose, Form, Option, Wizard

STEPS = ("Stats", "Skills", "Training", "Name")
HIGHEST_STAT = 999

_STAT = r"([^\s,;/()]+)(?:\s*[/(]\s*([^\s,;/()]+)\s*\)?)?"
_TWO_STATS = re.compile(rf"{_STAT}[\s,;]+{_STAT}")

Numbers = dict[Stat, tuple[int, int | None]]
Skills = dict[str, tuple[int, int | None]]


def copy(wizard: Wizard, record: Ranger, content: Content) -> None:
    paper = record.paper = Paper()
    wizard.page("Stats", help="Two stats to a line, each with its potential if you have it: 45/60, 52/71.")
    for number, pairs in enumerate((PAIRS[:5], PAIRS[5:]), start=1):
        for stat, (amount, potential) in (wizard.enter(f"stats/{number}", _stats_form(pairs)) or {}).items():
            paper.stats[stat] = amount
            if potential is not None:
                paper.potentials[stat] = potential
    if len(paper.stats) == len(Stat):
        record.rolled = "potentials"

    skills = SkillList(record, content)
    wizard.page("Skills", help="Paste your skills with their chances, their ranks or both.")
    listed = wizard.enter("skills", _skills_form(skills)) or {}
    skills.learn(listed)
    paper.skills = list(listed)
    record.life.append(Correction(source=BY_HAND, skills={id_: rank for id_, (rank, _) in listed.items()}))
    for id_, (_, chance) in listed.items():
        if chance is not None:
            record.set_by_hand(skill_label(record, record.skills[id_]), chance, BY_HAND)

    wizard.page("Training", help="Your numbers already include your training, so it adds nothing to them.")
    _ask_training(wizard, record, content)
    labels = [*(pool.label for pool in XP), CREDITS]
    purse = ask_numbers(wizard, "purse", "Unspent XP and money", labels, optional=labels, low=0)
    for label, amount in purse.items():
        record.set_by_hand(label, amount, BY_HAND)

    wizard.page("Name", help="Your life story can go in the notes.")
    ask_identity(wizard, record, content.tables)


def _stats_form(pairs: Sequence[Pair]) -> Form[Numbers]:
    blanks = [
        Blank(pair.id, " and ".join(stat.label for stat in pair.stats), required=True, example="45/60, 52/71")
        for pair in pairs
    ]
    return Form(
        f"{pairs[0].stats[0].label} to {pairs[-1].stats[1].label}", blanks, partial(_read_stats, pairs)
    )


def _read_stats(pairs: Sequence[Pair], texts: Mapping[str, str]) -> Numbers:
    number = partial(whole_number, low=LOWEST_STAT, high=HIGHEST_STAT)
    numbers: Numbers = {}
    for pair in pairs:
        if not (found := _TWO_STATS.fullmatch(texts[pair.id].strip(",; "))):
            first, second = pair.stats
            raise Mistake(f"Give {first.label} and then {second.label}, as 45, 52 or as 45/60, 52/71.")
        for stat, (amount, potential) in zip(pair.stats, (found.group(1, 2), found.group(3, 4)), strict=True):
            limit = number(potential, f"{stat.label} potential") if potential else None
            numbers[stat] = number(amount, stat.label), limit
    return numbers


def _skills_form(skills: SkillList) -> Form[Skills]:
    def read(texts: Mapping[str, str]) -> Skills:
        """Each skill's rank, and its chance if that was given."""
        listed: Skills = {}
        for name, numbers in read_lines(texts["chances"]):
            chance = _only(name, numbers, HIGHEST_STAT)
            listed[skills.named(name, needs_stat=chance is None).id] = 1, chance
        for name, numbers in read_lines(texts["ranks"]):
            id_ = skills.named(name, needs_stat=slug(name) not in listed).id
            listed[id_] = _only(name, numbers, MOST_CHANGE) or 1, listed.get(id_, (1, None))[1]
        return listed

    hint = "A skill that is not on the list takes its stat in brackets."
    blanks = [
        Blank(
            "chances", "Skills with their chances", example="Pistol 65%\nStealth 48%", most=4000, long=True
        ),
        Blank(
            "ranks",
            "Skills with their ranks",
            example="Pistol 4\nBotany (Logic) 2",
            hint=hint,
            most=4000,
            long=True,
        ),
    ]
    return Form("Skills", blanks, read)


def _only(name: str, numbers: Sequence[int], high: int) -> int | None:
    if len(numbers) > 1:
        raise Mistake(f"{name} should have one number. Chances and ranks each have a box of their own.")
    return whole_number(str(numbers[0]), name, 0, high) if numbers else None


def _ask_training(wizard: Wizard, record: Ranger, content: Content) -> None:
    names = {id_: package.name for id_, package in allowed(content.classes).items()}
    typed = Form(MAIN_TRAINING, [Blank("name", "Name", required=True, most=60)], itemgetter("name"))
    for name in wizard.choose(Choose(CLASS, MAIN_TRAINING, names, Option, optional=True, write_in=typed)):
        package = Package(id=slug(name), name=name, typed=True)
        record.life.append(Training(stage=Stage.ADULTHOOD, title=MAIN_TRAINING, package=package))

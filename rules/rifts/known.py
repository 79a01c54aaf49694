"""The skills that a character has, whether given or picked."""

from dataclasses import dataclass
from functools import lru_cache

from rules.rifts.content.entries import Skill
from rules.rifts.record import RiftsRecord, SkillKind, skill_label
from rules.rifts.sources import Origins
from rules.sheet import Term

NATIVE_LANGUAGE = "language_native"


@dataclass(slots=True)
class Known:
    skill: Skill
    label: str
    kind: SkillKind
    level: int
    """When it was learned."""
    bonus: Term
    twice: bool = False


def known_skills(record: RiftsRecord, origins: Origins) -> dict[str, Known]:
    """By key. A skill gained twice keeps the earlier level and the higher bonus."""
    known: dict[str, Known] = {}
    copies, forgotten, is_halved = record.given.skills, record.forgotten, origins.pays_for_major

    def learn(key: str, new: Known) -> None:
        old = known.setdefault(key, new)
        if old is not new:
            old.level, old.bonus = min(old.level, new.level), max(old.bonus, new.bonus)
            old.twice |= new.twice
            return
        for skill_id, bonus in new.skill.skills.items():
            give(skill_id, new.kind, new.level, Term(bonus, new.skill.name))

    def give(skill_id: str, kind: SkillKind, level: int, bonus: Term) -> None:
        if (skill := copies.get(skill_id)) and not (forgotten and f"skill/{skill_id}" in forgotten):
            learn(skill_id, Known(skill, skill.name, kind, level, bonus))

    for source in origins.all:
        halved = is_halved and source.key.startswith("class/")
        if source.gives.native_language is not None:
            give(NATIVE_LANGUAGE, "class", source.level, Term(0, source.name))
        for skill_id, bonus in source.gives.skills.items():
            give(skill_id, "class", source.level, _bonus(bonus, source.name, source.house, halved))
    for pick in record.skills:
        label, term = skill_label(pick.skill, pick.subject), _bonus(pick.bonus, "class", False, is_halved)
        learn(pick.key, Known(pick.skill, label, pick.kind, pick.level, term, pick.twice))
    return known


@lru_cache(maxsize=256)
def _bonus(amount: int, source: str, house: bool, halved: bool) -> Term:
    if halved and amount > 0:
        return Term(amount // 2, f"{source}, halved", house=True)
    return Term(amount, source, house)

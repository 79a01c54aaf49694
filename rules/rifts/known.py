"""The skills that a character has, whether given or picked."""

from dataclasses import dataclass

from rules.rifts.content.entries import Skill
from rules.rifts.record import RiftsRecord, SkillKind, skill_label
from rules.rifts.sources import Origins
from rules.sheet import Term

NATIVE_LANGUAGE = "language_native"


@dataclass(slots=True)
class Known:
    skill: Skill
    subject: str
    kind: SkillKind
    level: int
    """When it was learned."""
    bonus: Term
    twice: bool = False

    @property
    def label(self) -> str:
        return skill_label(self.skill, self.subject)


def known_skills(record: RiftsRecord, origins: Origins) -> dict[str, Known]:
    """By key. A skill gained twice keeps the earlier level and the higher bonus."""
    known: dict[str, Known] = {}

    def learn(key: str, new: Known) -> None:
        old = known.setdefault(key, new)
        if old is not new:
            old.level, old.bonus = min(old.level, new.level), max(old.bonus, new.bonus)
            return
        for skill_id, bonus in new.skill.skills.items():
            give(skill_id, new.kind, new.level, Term(bonus, new.skill.name))

    def give(skill_id: str, kind: SkillKind, level: int, bonus: Term) -> None:
        if (skill := record.given.skills.get(skill_id)) and f"skill/{skill_id}" not in record.forgotten:
            learn(skill_id, Known(skill, "", kind, level, bonus))

    for source in origins.all:
        if source.gives.native_language is not None:
            give(NATIVE_LANGUAGE, "class", source.level, Term(0, source.name))
        for skill_id, bonus in source.gives.skills.items():
            term = Term(bonus, source.name, source.house)
            give(
                skill_id,
                "class",
                source.level,
                _from_class(term, origins) if source.key.startswith("class/") else term,
            )
    for pick in record.skills:
        term = _from_class(Term(pick.bonus, "class"), origins)
        learn(pick.key, Known(pick.skill, pick.subject, pick.kind, pick.level, term))
        known[pick.key].twice |= pick.twice
    return known


def _from_class(bonus: Term, origins: Origins) -> Term:
    if bonus.amount > 0 and origins.pays_for_major:
        return Term(bonus.amount // 2, f"{bonus.source}, halved", house=True)
    return bonus

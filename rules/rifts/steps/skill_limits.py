"""Why a skill cannot be picked, and which ones are worth picking."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from rules.dice import Dice, pick, shuffled
from rules.names import either
from rules.packs import matches
from rules.rifts import attributes
from rules.rifts.character import Character
from rules.rifts.content import RiftsContent
from rules.rifts.content.gear import Weapon
from rules.rifts.content.picks import SkillPicks
from rules.rifts.content.terms import Attribute, Category
from rules.rifts.steps.kit import DEFAULT_WEAPON, choices_for
from rules.rifts.steps.skill_offers import Offer


class Limits:
    """For one question. `earlier` is what the questions above it on the page have picked."""

    def __init__(
        self,
        character: Character,
        content: RiftsContent,
        picks: SkillPicks,
        budget: int,
        among: Mapping[str, Offer],
        earlier: list[Offer],
    ) -> None:
        self._character, self._content, self._picks = character, content, picks
        self._budget, self._among, self._earlier = budget, among, earlier
        self._known = {id_ for key, known in character.skills.items() for id_ in (key, known.skill.id)}
        self._barred = [ref for source in character.origins.all for ref in source.gives.barred_skills]

    @cached_property
    def iq_bonus(self) -> int:
        return attributes.skill_bonus(self._character.scores[Attribute.IQ])

    def closed(self, offer: Offer, others: Sequence[Offer]) -> str:
        beside = [*self._earlier, *others]
        same = [other.twice for other in beside if other.key == offer.key]
        has_it = offer.key in self._character.skills
        if offer.twice in same or (has_it and not offer.twice):
            return "already taken"
        if offer.twice and not (has_it or same):
            return f"needs {offer.label}"
        return self._forbidden(offer) or self._unprepared(offer, beside) or self._crowded(offer, others)

    def _forbidden(self, offer: Offer) -> str:
        skill, calling = offer.skill, self._character.record.character_class
        if any(matches(ref, skill.id) for ref in self._barred):
            return "it does not suit this body (house rule)"
        if offer.named or calling is None:
            return ""
        if skill.classes and calling.id not in skill.classes:
            return "not open to this class"
        if skill.needs_category and skill.needs_category not in calling.related.categories:
            return f"needs a class with {skill.needs_category} skills"
        return ""

    def _unprepared(self, offer: Offer, beside: Sequence[Offer]) -> str:
        if offer.named or not offer.skill.requires:
            return ""
        known = self._known.union(*((other.skill.id, *other.skill.skills) for other in beside))
        skills = self._content.skills
        lacking = [
            either(skills[id_].name if id_ in skills else id_ for id_ in any_of)
            for any_of in offer.skill.requires
            if any_of and known.isdisjoint(any_of)
        ]
        return f"needs {', and '.join(lacking)}" if lacking else ""

    @cached_property
    def _minimums(self) -> list[tuple[Collection[Category], int]]:
        """A minimum asks for no more than is on offer."""
        due = (each for each in self._picks.minimums if self._character.level in each.at)
        return [
            (each.categories, min(each.count, _within(each.categories, self._among.values()))) for each in due
        ]

    def _crowded(self, offer: Offer, others: Sequence[Offer]) -> str:
        for category in offer.categories:
            most = opening.most if (opening := self._picks.categories.get(category)) else None
            if most is not None and _within([category], others) >= most:
                return f"at most {most} from {category}"
        if not self._minimums:
            return ""
        before, after = self._owed(others), self._owed([*others, offer])
        left = self._budget - offer.cost - sum(other.cost for other in others)
        helps = sum(after.values()) < sum(before.values()) and offer.cost == 1
        if after and not helps and left < sum(after.values()):
            return f"the picks left are needed for {either(after, 'and')}"
        return ""

    def _owed(self, picked: Sequence[Offer]) -> dict[str, int]:
        gaps = {
            either(categories): count - _within(categories, picked) for categories, count in self._minimums
        }
        return {name: gap for name, gap in gaps.items() if gap > 0}

    def prefer(self, dice: Dice) -> Iterator[str]:
        """Training in the kit's weapons, then a spread that leans on what the class is good at."""
        trained = self._known | {offer.skill.id for offer in self._earlier}
        for wps in self._kit_proficiencies():
            if trained.isdisjoint(wps) and (useful := [wp for wp in wps if wp in self._among]):
                trained.add(wp := pick(dice, useful))
                yield wp
        plain = {id_: offer for id_, offer in self._among.items() if not offer.twice}
        # One ticket for each skill, however many subjects it has, and more for a better bonus.
        tickets = [
            id_
            for id_, offer in plain.items()
            if not offer.subject or dice.roll(1, len(offer.skill.subjects) or 1) == [1]
            for _ in range(1 + min(max(offer.bonus, 0), 30) // 5 + 3 * bool(offer.skill.bonuses))
        ]
        yield from shuffled(dice, tickets)

    def _kit_proficiencies(self) -> Iterator[list[str]]:
        """The W.P.s that would serve for each gun in the kit, or for the default one."""
        for kit in filter(None, (source.gives.kit for source in self._character.origins.all)):
            lines = [self._weapons(gear_id) for gear_id in kit.gear]
            if kit.weapon_per_wp or not any(lines):
                lines.append(self._weapons(DEFAULT_WEAPON))
            for weapons in lines:
                yield [weapon.wp for weapon in weapons if weapon.wp and weapon.range_ft]

    def _weapons(self, gear_id: str) -> list[Weapon]:
        return [each for each in choices_for(self._content, gear_id).values() if isinstance(each, Weapon)]


def _within(categories: Collection[Category], picked: Collection[Offer]) -> int:
    return sum(any(category in categories for category in offer.categories) for offer in picked)

"""Picking psionic powers, class powers and spells."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from rules.dice import Dice, shuffled
from rules.names import either
from rules.rifts.character import Character
from rules.rifts.content import RiftsContent
from rules.rifts.content.entries import Power, Spell, Talent
from rules.rifts.content.grants import Grants
from rules.rifts.content.picks import TalentPicks, Talents
from rules.rifts.record import RiftsRecord
from rules.rifts.sources import Source
from rules.rifts.steps.calling import copy_given
from rules.rifts.steps.offering import offer_talent, picks_due
from rules.rifts.steps.typed import talent_form
from rules.wizard import Choose, Wizard

T = TypeVar("T", Power, Spell)
Terms = Iterable[tuple[Source[Grants], Talents[str] | None]]


def ask_psionics(wizard: Wizard, record: RiftsRecord, content: RiftsContent, step: str) -> None:
    copy_given(record, content)
    character = Character(record)
    wizard.page(step, "Psionic powers")
    terms = character.origins.psionics
    record.powers |= _ask_all(
        wizard, character, terms, "psionics", Power, content.powers, lambda: character.powers
    )


def ask_magic(wizard: Wizard, record: RiftsRecord, content: RiftsContent, step: str) -> None:
    character = Character(record)
    wizard.page(step, "Class powers")
    terms: Terms = [(source, source.gives.class_powers) for source in character.origins.all]
    record.powers |= _ask_all(
        wizard, character, terms, "powers", Power, content.powers, lambda: character.powers
    )
    wizard.page(step, "Spells")
    terms = [(source, source.gives.magic) for source in character.origins.all]
    record.spells |= _ask_all(
        wizard, character, terms, "spells", Spell, content.spells, lambda: character.spells
    )


def _ask_all(
    wizard: Wizard,
    character: Character,
    terms: Terms,
    kind: str,
    model: type[T],
    entries: Mapping[str, T],
    known: Callable[[], Mapping[str, T]],
) -> dict[str, T]:
    picked: dict[str, T] = {}
    for source, talents in terms:
        for index, picks in enumerate(talents.picks if talents else ()):
            key = f"{source.key}/{kind}/{index}/{character.level}"
            if talents and (budget := picks_due(character.record, key, picks, source.level)) > 0:
                had = known()
                among = {
                    id_: entry
                    for id_, entry in entries.items()
                    if _is_offered(entry, picks, character.level) and id_ not in had and not entry.banned
                }
                question = Choose(
                    key,
                    _title(picks, kind, character.level),
                    among,
                    offer_talent,
                    budget=budget,
                    write_in=talent_form(model, entries),
                )
                _set_terms(question, talents, picks, {*had, *picked}, entries, character.level)
                picked |= {talent.id: talent for talent in wizard.choose(question)}
    return picked


def _set_terms(
    question: Choose[T],
    talents: Talents[str],
    picks: TalentPicks[str],
    had: set[str],
    entries: Mapping[str, T],
    level: int,
) -> None:
    def cost(talent: Talent) -> int:
        return max(picks.cost.get(talent.id, 1), 1)

    def closed(talent: Talent, others: Sequence[Talent]) -> str:
        if talent.id in had:
            return "already taken"
        first, needs = (talent.not_before, talent.requires) if isinstance(talent, Power) else (1, ())
        if level < (first := talents.not_before.get(talent.id, first)):
            return f"not before level {first}"
        lacking = [id_ for id_ in needs if id_ not in had and all(other.id != id_ for other in others)]
        names = [entries[id_].name if id_ in entries else id_ for id_ in lacking]
        return f"needs {either(names, 'and')}" if names else ""

    def prefer(dice: Dice) -> Iterator[str]:
        """Something to fight with or hide behind, and the newest spells that are open."""
        among = question.among
        if arms := [id_ for id_, talent in among.items() if talent.damage or talent.mdc]:
            yield next(shuffled(dice, arms))
        if picks.up_to_own_level:
            yield from shuffled(dice, [id_ for id_, talent in among.items() if _level(talent) >= level - 1])

    question.cost, question.closed, question.prefer = cost, closed, prefer
    question.offer = lambda talent: offer_talent(talent, talents.points.get(talent.id), cost(talent))


def _level(talent: Talent) -> int:
    return talent.level or 0 if isinstance(talent, Spell) else 0


def _is_offered(talent: Talent, picks: TalentPicks[str], level: int) -> bool:
    if talent.id in picks.among:
        return True
    if talent.id in picks.excluding:
        return False
    if isinstance(talent, Power):
        return any(category in picks.categories for category in talent.categories)
    own = _level(talent)
    return own > 0 and ((picks.up_to_own_level and own <= level) or own in (picks.spell_levels or ()))


def _title(picks: TalentPicks[str], kind: str, level: int) -> str:
    if picks.spell_levels:
        return f"Level {picks.spell_levels} spells"
    if picks.up_to_own_level:
        return f"Spells up to level {level}"
    if picks.categories:
        return f"{either(picks.categories)} powers"
    return "Class spells" if kind == "spells" else "Class powers"

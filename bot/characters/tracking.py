"""Wounds and pools: recording an effect on a character, and taking it back."""

import re
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.characters import roster
from bot.interactions.asker import Asker
from bot.store import characters, history, undo
from bot.store.characters import Character
from bot.store.database import Statement
from bot.store.undo import Event
from rules.mistake import Mistake
from rules.play import Effect
from rules.sheet import Sheet

ALREADY_UNDONE = "That has already been undone."
_WORKING = re.compile(r"\b\d+D.* = ")


def without_working(story: Iterable[str], *, attacker: bool = True, target: bool = True) -> list[str]:
    """`Resists 4D [6, 2, 2, 1] = 11` as `Resists 11`, since an NPC's dice are among its numbers.

    A line that starts with dice is the attacker's damage. Any other dice are the target's.
    """

    def veiled(line: str) -> str:
        if _WORKING.match(line):
            return _WORKING.sub("Damage ", line) if attacker else line
        return _WORKING.sub("", line) if target else line

    return list(map(veiled, story))


def needs_the_gm(character: Character, effect: Effect) -> bool:
    return effect.kills and not character.is_npc


class Change(NamedTuple):
    """A character as it now is, what happened to it, and by how much each track moved."""

    character: Character
    story: Sequence[str]
    amounts: dict[str, int]

    @property
    def is_only_points(self) -> bool:
        """Whether nothing but pools moved, unlike a change of armour."""
        return set(self.amounts) <= {pool.id for pool in self.character.sheet.pools()}

    def statements(self, event: Event) -> list[Statement]:
        note = history.note(self.character, event.user_id, self.story, self.amounts, event_id=event.id)
        return [characters.save(self.character), note]


def apply(character: Character, effect: Effect) -> Change:
    """No track goes below zero, so what is kept for Undo is how far each really moved."""
    before, record = character.record.tracks, character.editable()
    effect.apply(record)
    character.revise(record)
    moved = {track: record.tracks[track] - before.get(track, 0) for track in effect.changes}
    return Change(character, effect.story, {track: amount for track, amount in moved.items() if amount})


@asynccontextmanager
async def undoing(asker: Asker, event: Event) -> AsyncIterator[tuple[list[Change], list[Statement]]]:
    """Takes an event's amounts back off, which keeps whatever came later. Commit before leaving.

    There are no changes if it has been undone already. Only who did it, or who controls everyone that it
    touched, may undo it.
    """
    async with asker.bot.locks("undo", event.id):
        parts = {part.character_id: part for part in await undo.parts(asker.db, asker.guild_id, event)}
        async with roster.locked(asker, parts) as found:
            touched = [one for one in found if not one.is_deleted]
            if parts and not touched:
                raise Mistake(roster.GONE)
            changes, statements = [], [undo.mark_undone(asker.guild_id, event)]
            for character in touched:
                if asker.id != event.user_id:
                    roster.require_control(asker, character)
                _, story, amounts = parts[character.id]
                before, later = character.sheet, await undo.since(asker.db, character, event)
                back, restated = _without(amounts, character.record.tracks, later)
                changes.append(apply(character, Effect(back, story)))
                if not amounts.keys().isdisjoint(character.system.play.awards.values()):
                    _require_unspent(before, character.sheet)
                statements += [undo.restate(character, id_, each) for id_, each in restated.items()]
                note = history.note(character, asker.id, [f"Undid: {'; '.join(story)}"])
                statements += [characters.save(character), note]
            yield changes, statements


def _without(
    amounts: Mapping[str, int], tracks: Mapping[str, int], later: Mapping[int, Mapping[str, int]]
) -> tuple[dict[str, int], dict[int, dict[str, int]]]:
    """How far each track must move to stand as if an event had never been, and the later events that change.

    Without the wound that it cured, a cure did nothing: it must not be left to cancel the next wound.
    """
    back: dict[str, int] = {}
    restated: dict[int, dict[str, int]] = {}
    for track, amount in amounts.items():
        now = tracks.get(track, 0)
        count = max(now - amount - sum(each.get(track, 0) for each in later.values()), 0)
        for id_, each in later.items():
            moved = max(each.get(track, 0), -count)
            if moved != each.get(track, 0):
                restated.setdefault(id_, dict(each))[track] = moved
            count += moved
        back[track] = count - now
    return back, restated


def _require_unspent(before: Sheet, after: Sheet) -> None:
    def overdrawn(sheet: Sheet) -> set[str]:
        below = {label for label, value in sheet.values.items() if value.terms and value.number < 0}
        return below | {pool.label for pool in sheet.pools() if pool.left < 0}

    if spent := overdrawn(after) - overdrawn(before):
        raise Mistake(
            f"{after.name} has already spent some of that, so nothing was undone. "
            f"/character edit can set {min(spent)}, and take off what was bought."
        )


async def take_back(asker: Asker, event: Event) -> list[Change]:
    async with undoing(asker, event) as (changes, statements):
        if not changes:
            raise Mistake(ALREADY_UNDONE)
        await asker.db.commit(*statements)
    roster.announce(asker, [change.character for change in changes])
    return changes

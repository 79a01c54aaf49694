"""Bringing characters and bare names into a fight, as a GM would type them."""

import re
from collections.abc import Iterable, Mapping
from itertools import count, islice

from bot.characters import roster
from bot.fight.lineup import Lineup, fighter_of
from bot.fight.move import Move
from bot.interactions.asker import Asker
from bot.store import characters
from bot.store.characters import Character, Listed
from rules.mistake import Mistake
from rules.names import either, fold, shorten
from rules.record import LONGEST_NAME
from rules.table.fight import MOST_COMBATANTS, Rolls

_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\s+x|\s*[×*])\s*(?P<count>\d{1,4})", re.IGNORECASE)
_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})(?:\s*[x×*]\s+|\s*[×*]|\s+)(?P<name>\D.*)", re.IGNORECASE)


async def outside(asker: Asker, lineup: Lineup) -> dict[str, Listed]:
    """Everyone at the table who is not in the fight."""
    inside = {one.character_id for one in lineup.fight.combatants}
    return {label: one for label, one in (await roster.known(asker)).items() if one.id not in inside}


def admit(move: Move, newcomers: Iterable[Character], names: Iterable[str] = ()) -> list[str]:
    """Returns who came in. Anyone who is already there is passed over."""
    fight, lineup = move.fight, move.lineup
    inside = {one.character_id for one in fight.combatants}
    newcomers = [one for one in newcomers if one.id not in inside and one.table_id == lineup.board.table_id]
    lineup.update(newcomers)
    before = fight.joined
    rolled: Rolls = {}
    for character in newcomers:
        rolled |= fight.join(fighter_of(character), move.dice, character_id=character.id)
    for name in names:
        rolled |= fight.join(lineup.play.bystander, move.dice, name=name)
    lineup.update()
    move.log_initiative(rolled)
    joined = (lineup[key] for key in range(before + 1, fight.joined + 1))
    return [one.name if one.character else f"{one.name} (no sheet)" for one in joined]


async def admit_ids(move: Move, ids: Iterable[int], names: Iterable[str] = ()) -> list[str]:
    found = await characters.load_all(move.asker.db, move.asker.guild_id, list(ids))
    return admit(move, (one for one in found if not one.is_deleted), names)


async def admit_typed(move: Move, typed: str) -> list[str]:
    """`Grunt x6, Pilot, Kira`. A name takes every NPC that has it, and stands alone if none does."""
    known, free = await roster.known(move.asker), await outside(move.asker, move.lineup)
    taken = {fold(entrant.name) for entrant in move.lineup}
    ids: list[int] = []
    names: list[str] = []
    for name, wanted in _parts(typed, known):
        matches = _matching(name, known)
        found = [label for label in matches if label in free][:wanted]
        if found and wanted and len(found) < wanted:
            raise Mistake(
                f"“{name} x{wanted}” is more than there are: only {either(found, 'and')} can join. "
                "Leave out the number, or make more with /gm npc."
            )
        if found:
            ids += [free.pop(label).id for label in found]
        elif matches and not wanted:
            raise Mistake(f"{name} is already in the fight. For one more with no sheet, add “{name} x1”.")
        else:
            names += _numbered(name, wanted or 1, taken)
    return await admit_ids(move, ids, names)


def _parts(typed: str, known: Mapping[str, Listed]) -> list[tuple[str, int | None]]:
    """Each name, and how many if it says. A character's name is kept whole, whatever is in it."""
    whole = {fold(label) for label in known}
    parts: list[tuple[str, int | None]] = []
    pieces = [typed] if fold(typed) in whole else re.split(r"[,;]", typed)
    for part in (each for piece in pieces for each in _conjoined(" ".join(piece.split()), known)):
        counted = fold(part) not in whole and _counted(part)
        name, wanted = (counted["name"], int(counted["count"])) if counted else (part, None)
        if wanted is not None and not 1 <= wanted <= MOST_COMBATANTS:
            raise Mistake(f"Add from 1 to {MOST_COMBATANTS} at a time, not {wanted:,}.")
        if len(name) > LONGEST_NAME and fold(name) not in whole:
            raise Mistake(f"“{shorten(name, 30)}” is too long: a name can have {LONGEST_NAME} characters.")
        if name:
            parts.append((name, wanted))
    if not parts:
        raise Mistake("Say who joins, such as “Grunt x6”.")
    return parts


def _counted(part: str) -> re.Match[str] | None:
    return _COUNT_LAST.fullmatch(part) or _COUNT_FIRST.fullmatch(part)


def _conjoined(piece: str, known: Mapping[str, Listed]) -> list[str]:
    """`Boss and 3 wolves` is two parts, but `Black and Tan` may be one name."""
    parts = [part for part in _AND.split(piece) if part]
    if _matching(piece, known) or not any(_counted(part) or _matching(part, known) for part in parts):
        return [_AND.sub("", piece, count=1) if _AND.match(piece) else piece]
    return parts


def _matching(name: str, known: Mapping[str, Listed]) -> list[str]:
    """By whole words, so that `Grunt 1` is not `Grunt 10`. A player's character needs its full name."""
    wanted = fold(name)
    if players := [label for label, one in known.items() if not one.is_npc and fold(label) == wanted]:
        return players
    npcs = {label: set(fold(label).split()) for label, one in known.items() if one.is_npc}
    for form in (wanted, wanted.removesuffix("s")):
        if form and (found := [label for label, words in npcs.items() if set(form.split()) <= words]):
            return found
    return []


def _numbered(name: str, wanted: int, taken: set[str]) -> list[str]:
    is_first = not {fold(name), fold(f"{name} 1")} & taken
    free = (label for n in count(1 + (fold(name) in taken)) if fold(label := f"{name} {n}") not in taken)
    names = [name] if wanted == 1 and is_first else list(islice(free, wanted))
    taken.update(map(fold, names))
    return names

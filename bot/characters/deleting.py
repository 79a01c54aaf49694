"""Deleting, restoring and moving characters. Nobody's active character is ever changed behind their back."""

from collections import Counter
from collections.abc import Iterable

from bot.characters import roster
from bot.interactions.asker import Asker
from bot.store import characters, drafts, history, seats
from bot.store.characters import Character, Listed
from bot.store.database import Statement
from bot.store.ids import new_id
from rules.mistake import Mistake
from rules.names import shorten

KEPT = (
    f"Each table keeps the last {roster.MOST_CHARACTERS} deleted characters of each player, "
    f"and its last {roster.MOST_NPCS} NPCs. Older ones are erased for good."
)


async def delete(asker: Asker, character_ids: Iterable[int]) -> tuple[list[Character], int]:
    """Those that were deleted, and the event. A seat stays as it is, empty until they are restored."""
    event_id = new_id()
    async with roster.changing_all(asker, character_ids) as found:
        if not found:
            raise Mistake(roster.GONE)
        trims = [
            characters.erase_oldest_deleted(
                asker.tables[table_id], owner_id, roster.MOST_CHARACTERS if owner_id else roster.MOST_NPCS
            )
            for table_id, owner_id in _shelves(found)
        ]
        await asker.db.commit(*_set_deleted(asker, found, event_id, deleted=True), *trims)
    roster.announce(asker, found)
    return found, event_id


async def restore(asker: Asker, character_ids: Iterable[int]) -> list[Character]:
    async with roster.changing_all(asker, character_ids, deleted=True) as found:
        if not found:
            raise Mistake("There is nothing to restore: it is back already, or was erased for good.")
        for (table_id, owner_id), count in _shelves(found).items():
            await roster.require_room(asker.at(table_id), count, npc=not owner_id, owner_id=owner_id)
        await asker.db.commit(*_set_deleted(asker, found, new_id(), deleted=False))
    roster.announce(asker, found)
    return found


async def movable(asker: Asker) -> dict[str, Listed]:
    """Those at other tables that the asker may bring to this one."""
    run = [table_id for table_id in asker.tables if asker.runs(table_id)]
    is_gm = asker.is_gm
    away = (
        one._replace(name=f"{one.name} ({shorten(asker.tables[table_id].name, 30)})")
        for table_id, one in await characters.elsewhere(asker.db, asker.table, asker.id, run)
        if is_gm or not one.is_npc
    )
    return roster.by_label(asker, away)


async def bring(asker: Asker, character_id: int) -> Character:
    """To the asker's table. It becomes the active character there only if its own player brings it."""
    async with roster.changing(asker, character_id) as character:
        if character.table_id == asker.table.id:
            raise Mistake(f"{character.name} is at this table already.")
        if character.is_npc:
            asker.require_gm()
        await roster.require_room(asker, npc=character.is_npc, owner_id=character.owner_id)
        left, vacated = asker.tables[character.table_id], seats.vacate(character)
        character.table_id = asker.table.id
        character.origin.moved_from = left.name
        character.revision += 1
        await asker.db.commit(
            vacated,
            characters.save(character),
            drafts.follow(character),
            history.note(character, asker.id, [f"Moved from {left.name} to {asker.table.name}"]),
            *([seats.activate(character)] if is_own(asker, character) else []),
        )
    asker.bot.dispatch(roster.CHANGE_EVENT, left, {character.id})
    roster.announce(asker, [character])
    return character


def is_own(asker: Asker, character: Character | Listed) -> bool:
    """Whether the asker is its player. The GM who made an NPC is not."""
    return character.owner_id == asker.id and not character.is_npc


def _shelves(found: Iterable[Character]) -> Counter[tuple[int, int | None]]:
    """How many there are for each table and player, since that is what is capped. NPCs have no player."""
    return Counter((one.table_id, None if one.is_npc else one.owner_id) for one in found)


def _set_deleted(
    asker: Asker, found: Iterable[Character], event_id: int, *, deleted: bool
) -> list[Statement]:
    statements = []
    for character in found:
        character.is_deleted = deleted
        story = ["Deleted" if deleted else "Restored"]
        statements += [
            characters.save(character),
            history.note(character, asker.id, story, event_id=event_id),
        ]
    return statements

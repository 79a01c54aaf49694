"""What happened to a character, and who did it."""

import json
from collections.abc import Iterable, Mapping

from bot.store.characters import Character
from bot.store.database import Statement
from bot.store.ids import new_id


def note(
    character: Character,
    user_id: int,
    story: Iterable[str],
    changes: Mapping[str, int] | None = None,
    *,
    event_id: int | None = None,
) -> Statement:
    """With `changes`, the event can be undone."""
    event = (character.guild_id, character.id, event_id or new_id(), user_id, "\n".join(story))
    return Statement(
        "INSERT INTO history (guild_id, character_id, id, user_id, story, changes) VALUES (?, ?, ?, ?, ?, ?)",
        (*event, json.dumps(changes) if changes else None),
    )

"""Running a wizard for a player: starting one, moving through it and finishing it."""

from typing import Any

from rules.characters.progress import Progress

AnyProgress = Progress[Any, Any]

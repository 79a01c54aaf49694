"""Content as data: reading, checking and layering packs, for any game."""

from rules.packs.fields import Id, Loose, Name, Number, Refers, Text, Uses, matches
from rules.packs.model import Content, Entry, Model, Place, allowed
from rules.packs.span import Span

__all__ = [
    "Content",
    "Entry",
    "Id",
    "Loose",
    "Model",
    "Name",
    "Number",
    "Place",
    "Refers",
    "Span",
    "Text",
    "Uses",
    "allowed",
    "matches",
]

"""A JSON Schema of a pack file, for editors."""

from rules.packs.containers import NULL, Listing
from rules.packs.entries import kinds_of
from rules.packs.fields import Refers
from rules.packs.files import NAME
from rules.packs.model import Content
from rules.packs.reading import JsonSchema
from rules.packs.scalars import Reference, YesOrNo
from rules.packs.shapes import form_of


def schema(content_type: type[Content]) -> JsonSchema:
    """Keys are in their usual spelling. References and formulas are left for the loader to check."""
    definitions: JsonSchema = {}
    kinds, bans = {}, {}
    for kind, model in kinds_of(content_type).items():
        reference = Reference(Refers(kind))
        entry = form_of(model).definition(definitions)
        entry["properties"]["extends"] = reference.schema(definitions) | {
            "description": "An entry to start from. Mappings merge, lists replace, and null takes a key out."
        }
        kinds[kind] = {"type": ["object", "null"], "additionalProperties": {"anyOf": [entry, NULL]}}
        bans[kind] = Listing(reference).schema(definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Tableside pack",
        "type": "object",
        "required": ["pack", "system"],
        "properties": {
            "$schema": {"type": "string"},
            "pack": NAME.schema(definitions) | {"description": "The pack's title."},
            "system": {"type": "string", "description": "The game that it is for."},
            "house": YesOrNo().schema(definitions) | {"description": "Marks every entry as a house rule."},
            "ban": {
                "description": "Entries to close to new picks, by kind.",
                "type": ["object", "null"],
                "properties": bans,
                "additionalProperties": False,
            },
            **kinds,
        },
        "additionalProperties": False,
        "definitions": definitions,
    }

"""Reading a pack's entries, each after the one that it extends."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import get_args

from pydantic import BaseModel

from rules.names import slug
from rules.packs.fields import Refers
from rules.packs.files import Draft
from rules.packs.forms import Seed, given
from rules.packs.model import Content, Entry, Place
from rules.packs.nodes import MOST_VALUES, TOO_MANY_VALUES
from rules.packs.problems import PackMistakes, Problem, quoted
from rules.packs.reading import BAD, Catalogue, Reading
from rules.packs.scalars import Reference
from rules.packs.shapes import shape_of

_NEVER_INHERITED = ("id", "name", "banned", "house", "typed")


@cache
def kinds_of(content_type: type[Content]) -> dict[str, type[Entry]]:
    content_type.model_rebuild()
    return {kind: get_args(field.annotation)[1] for kind, field in content_type.model_fields.items()}


class Entries:
    def __init__(self, content: Content, drafts: Mapping[Place, Draft], reading: Reading) -> None:
        self._drafts, self._reading = drafts, reading
        self._shapes = {kind: shape_of(model) for kind, model in kinds_of(type(content)).items()}
        self._old: dict[str, dict[str, Entry]] = {kind: getattr(content, kind) for kind in self._shapes}
        self._read: dict[Place, object] = {}
        self._inherited = 0
        names = {kind: {key: entry.name for key, entry in old.items()} for kind, old in self._old.items()}
        for draft in drafts.values():
            written = draft.written("name")
            name = written.value if written and isinstance(written.value, str) else ""
            names[draft.kind][draft.id] = name[:100] or self._default_name(draft)
        reading.catalogues = {kind: Catalogue(names[kind]) for kind in names}

    def read(self) -> Iterator[tuple[str, Entry]]:
        """Each sound entry with its kind, in the order written."""
        for draft in self._drafts.values():
            self._read_with_ancestors(draft)
            if isinstance(entry := self._read[draft.place], Entry):
                yield draft.kind, entry

    def _read_with_ancestors(self, draft: Draft) -> None:
        chain: dict[Place, Draft] = {}
        parent: object = draft
        while isinstance(parent, Draft):
            if parent.place in self._read:
                parent = self._read[parent.place]
            elif parent.place in chain:
                self._report_circle(parent, [*chain.values()][-1])
                parent = BAD
            else:
                chain[parent.place] = parent
                parent = self._parent(parent)
        for link in reversed(chain.values()):
            parent = self._read[link.place] = self._entry(link, parent)

    def _parent(self, draft: Draft) -> object:
        """The draft or the older entry that this extends, None, or BAD."""
        node = draft.written("extends")
        if node is None or node.empty:
            return None
        self._reading.file = draft.file
        parent_id = self._reading.read(Reference(Refers(draft.kind)), node, (*draft.place, "extends"))
        if parent_id is BAD:
            return BAD
        if parent_id == draft.id and parent_id in self._old[draft.kind]:
            return self._old[draft.kind][parent_id]
        return self._drafts.get((draft.kind, parent_id)) or self._old[draft.kind][parent_id]

    def _report_circle(self, parent: Draft, child: Draft) -> None:
        sentence = f"Extending {quoted(parent.key.value)} leads back to this entry. Extend another."
        self._reading.report((*child.place, "extends"), sentence)

    def _entry(self, draft: Draft, parent: object) -> object:
        self._reading.file = draft.file
        seed = Seed({name: value for name, value in given(parent).items() if name not in _NEVER_INHERITED})
        self._count_inherited(seed, draft)
        seed.update(id=draft.id, name=self._default_name(draft))
        seed.partial = parent is BAD
        if draft.house:
            seed["house"] = True
        written_id = draft.written("id")
        if written_id and not written_id.empty and slug(str(written_id.value)[:100]) != draft.id:
            sentence = "An entry's id is the key that it stands under. Change the key, and drop this line."
            self._reading.report(draft.place, sentence, written_id.line)
        return self._reading.read(self._shapes[draft.kind], draft.body_without("extends"), draft.place, seed)

    def _default_name(self, draft: Draft) -> str:
        """The key as written, unless that is just the id of the entry that it replaces."""
        old = self._old[draft.kind].get(str(draft.key.value))
        return old.name if old else str(draft.key.value)

    def _count_inherited(self, seed: Seed, draft: Draft) -> None:
        """Many entries that extend a large one would make a small file into a vast one."""
        self._inherited += _size(seed)
        if self._inherited > MOST_VALUES:
            sentence = f"{TOO_MANY_VALUES} Those that an entry inherits count too."
            raise PackMistakes([Problem(draft.key.line, "", sentence, draft.file)])


def _size(value: object) -> int:
    """What a merge may copy. The items of a list are shared, so each counts as one."""
    if isinstance(value, BaseModel):
        return 1 + sum(_size(part) for part in given(value).values() if isinstance(part, dict | BaseModel))
    if isinstance(value, dict):
        return 1 + sum(map(_size, value.values()))
    return 1 + len(value) if isinstance(value, list | tuple | frozenset) else 1

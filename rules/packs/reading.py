"""One reading of a pack: the names that it may refer to, and the problems found so far."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from typing import Any, Final

from rules.mistake import Mistake
from rules.names import either, fold, shorten, slug
from rules.packs.fields import Refers
from rules.packs.model import Place
from rules.packs.nodes import Node
from rules.packs.problems import MOST_PROBLEMS, PackMistakes, Problem, advice, quoted

BAD: Final = object()
"""Stands for a value whose mistake has been reported."""

JsonSchema = dict[str, Any]


class Shape(ABC):
    """How one type is written in a pack."""

    written_as: type = str
    """The type of `Node.value` that is natural to it."""

    @abstractmethod
    def read(self, node: Node, place: Place, reading: "Reading", base: object = None) -> object:
        """The value, laid over the inherited `base`. Raises Mistake, or reports and returns BAD."""

    def under(self, key: object, written: Node, base: object) -> object:
        """What a value starts from when it stands under this key of a mapping."""
        return base

    @abstractmethod
    def schema(self, definitions: JsonSchema) -> JsonSchema:
        """What an editor should accept. Models go into `definitions`."""


def squash(name: str) -> str:
    """What is left of a name whatever its case, dots, spaces, hyphens and underscores."""
    return fold(name).replace(" ", "")


class Catalogue:
    """The entries of one kind, found by id or by name."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names

    @cached_property
    def _spellings(self) -> dict[str, set[str]]:
        spellings: dict[str, set[str]] = {}
        for entry_id, name in self.names.items():
            spellings.setdefault(squash(name), set()).add(entry_id)
            spellings.setdefault(squash(entry_id), set()).add(entry_id)
        return spellings

    @cached_property
    def _ids(self) -> list[str]:
        return sorted(self.names)

    def find(self, written: str) -> str | None:
        if (entry_id := slug(written)) in self.names:
            return entry_id
        ids = self._spellings.get(squash(written), set())
        if len(ids) > 1:
            raise Mistake(f"Several entries are called {quoted(written)}. Write {either(sorted(ids)[:5])}.")
        return next(iter(ids), None)

    def find_prefix(self, written: str) -> str | None:
        """Whole words if any id starts with them, so that `Lore: *` does not take in Lorekeeping."""
        for prefix in f"{slug(written)}_", slug(written):
            at = bisect_left(self._ids, prefix)
            if at < len(self._ids) and self._ids[at].startswith(prefix):
                return f"{prefix}*"
        return None


class Reading:
    is_stored = False
    """Whether Tableside wrote it. Its spaces are then meant, and an entry may be marked as typed in."""

    def __init__(self, *, on_trial: bool = False) -> None:
        self.catalogues: dict[str, Catalogue] = {}
        self.problems: list[Problem] = []
        self.lines: dict[Place, int] = {}
        self.file = ""
        self._on_trial = on_trial

    def read(self, shape: Shape, node: Node, place: Place, base: object = None) -> Any:  # noqa: ANN401
        self.lines.setdefault(place, node.line)
        try:
            return shape.read(node, place, self, base)
        except PackMistakes:
            raise
        except Mistake as mistake:
            self.report(place, str(mistake), node.line)
            return BAD

    def report(self, place: Place, sentence: str, line: int | None = None) -> None:
        path = " > ".join(shorten(str(part), 40) for part in place)
        problem = Problem(line or self._line_of(place), path, sentence, self.file)
        if len(self.problems) == MOST_PROBLEMS and not self._on_trial:
            stop = f"Checking stopped after {MOST_PROBLEMS} mistakes. Mend them and try again."
            raise PackMistakes([*self.problems, problem._replace(path="", sentence=stop)])
        self.problems.append(problem)

    def _line_of(self, place: Place) -> int:
        """The line of the nearest value that was written, since this one may be inherited or missing."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def trial(self) -> "Reading":
        """A reading whose problems are only counted, so that it need not look for advice."""
        trial = type(self)(on_trial=True)
        trial.catalogues, trial.lines, trial.file = self.catalogues, self.lines, self.file
        return trial

    def finish(self) -> None:
        if self.problems:
            raise PackMistakes(self.problems)

    def refer(self, written: str, refers: Refers) -> str:
        catalogues = [self.catalogues[kind] for kind in refers.kinds]
        starred = written.endswith("*")
        if starred and not refers.prefix:
            raise Mistake(f"A * cannot be used here. Name one entry of {either(refers.kinds)}.")
        for catalogue in catalogues:
            if ref := catalogue.find_prefix(written[:-1]) if starred else catalogue.find(written):
                return ref
        hint = self.advice(written, chain.from_iterable(catalogue.names.values() for catalogue in catalogues))
        verb = "starts like" if starred else "is called"
        raise Mistake(f"Nothing in {either(refers.kinds)} {verb} {quoted(written)}.{hint}")

    def advice(self, written: str, names: Iterable[str]) -> str:
        return "" if self._on_trial else advice(written, names)


class Position(int):
    """An index in a list, shown as people count."""

    def __str__(self) -> str:
        return f"item {self + 1}"

"""The questions that share one screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rules.wizard.question import Question


@dataclass(eq=False)
class Page:
    step: str
    title: str
    help: str = ""
    final: str = ""
    """Warns that the answers cannot be changed afterwards, which is then enforced."""
    shows: Callable[[], Iterable[str]] = tuple
    """Lines of plain text, such as what the dice gave. Called only if the page is drawn."""
    questions: list[Question] = field(default_factory=list)
    preface: list["Page"] = field(default_factory=list)
    """The pages just before this one that had nothing to ask. They are shown above it."""

    @property
    def key(self) -> str:
        return self.questions[0].key

    @property
    def is_passed(self) -> bool:
        return all(question.answer.confirmed for question in self.questions)

    @property
    def is_locked(self) -> bool:
        return bool(self.final) and self.is_passed

    @property
    def missing(self) -> list[str]:
        return [f"{question.title}: {gap}" for question in self.questions if (gap := question.missing)]

    def confirm(self) -> None:
        """Moves on. The next replay stops here again if something is missing."""
        for question in self.questions:
            question.answer.confirmed = True

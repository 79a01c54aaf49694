"""What the four kinds of question have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from rules.dice import Dice
from rules.wizard.draft import Answer


@dataclass(eq=False)
class Question(ABC):
    key: str
    """Names the answer in stored drafts, so it never changes."""
    title: str
    answer: Answer = field(init=False, repr=False)

    @abstractmethod
    def settle(self) -> list[str]:
        """Keeps the legal part of the answer. Returns a line for each part that had to go."""

    @abstractmethod
    def fill(self, dice: Dice) -> None:
        """Completes the answer, legally and sensibly."""

    @property
    @abstractmethod
    def missing(self) -> str:
        """What is still needed, or nothing when the answer will do."""

    @property
    @abstractmethod
    def recap(self) -> str:
        """The answer in a few words."""

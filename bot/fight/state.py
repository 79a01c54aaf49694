"""What is stored of a fight, beyond its turn order."""

from pydantic import Field

from bot.characters.requests import Request
from rules.checks import Outcome
from rules.table.fight import Order
from rules.wizard import Stored

KEPT = 40
"""How far back each of a fight's lists goes."""


class Typed(Stored):
    """An attack as someone typed it."""

    strike: str = ""
    needs: str = ""
    damage: str = ""


class Guard(Stored):
    """A defence, rolled."""

    label: str
    outcome: Outcome
    actions: int
    holds: bool
    is_unasked: bool = False


class Exchange(Stored):
    """An attack, from its strike roll until it is settled."""

    user_id: int
    attacker: int
    target: int
    label: str
    ranged: bool
    actions: int
    spends: dict[str, int]
    strike: Outcome
    hit: Request
    guard: Guard | None = None
    would_do: list[str] = Field(default_factory=list)
    """The story of a killing blow, while it waits for a GM."""


class Settled(Stored):
    """What undoing an attack needs, besides the amounts in the characters' history."""

    user_id: int
    event_id: int
    attacker: int
    actions: dict[int, int]
    """Spent, by key."""
    round: int
    step: int
    """The step that it led to."""


class Wound(Stored):
    """A hit on someone who has no sheet to take it."""

    event_id: int
    damage: str


class Fight(Order):
    step: int = 0
    """Counts the decisions made. A control names the step that it was drawn at, and works at no other."""
    exchange: Exchange | None = None
    settled: list[Settled] = Field(default_factory=list)
    wounds: dict[int, list[Wound]] = Field(default_factory=dict)
    """By key."""
    typed: dict[str, Typed] = Field(default_factory=dict)
    """The last attack typed for those who have none of their own, by `Entrant.kind`."""
    weapons_page: int = 0
    has_prepared: bool = False
    """Whether this turn has already taken a tap, to change weapon or to open the form."""
    retired: list[int] = Field(default_factory=list)
    """Messages that were the board and now hold a result, which a late tap must not draw over."""

    def settled_as(self, event_id: int) -> Settled | None:
        return next((one for one in self.settled if one.event_id == event_id), None)

    def latest_by(self, user_id: int) -> Settled | None:
        return next((one for one in reversed(self.settled) if one.user_id == user_id), None)

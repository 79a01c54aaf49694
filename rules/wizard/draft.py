"""What is stored of unfinished work: answers and dice. Everything else comes from replaying them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetPydanticSchema, JsonValue

from rules.dice import KeptDice

CLASS = "class"
"""The key of the question that `Wish.character_class` answers."""
IDENTITY = "identity"
"""The key of the form that `Wish.name` fills in."""

Purpose = Literal["create", "copy", "advance", "edit"]
StoredDice = Annotated[
    KeptDice, GetPydanticSchema(lambda _, build: build(dict[str, list[int]])), AfterValidator(KeptDice)
]


class Stored(BaseModel):
    """Data that is saved. An unknown field is refused, so that it is never silently dropped."""

    model_config = ConfigDict(extra="forbid")

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Answer(Stored):
    picks: dict[str, str] = Field(default_factory=dict)
    """Labels by id. The label names a pick that has since left the table's packs."""
    written: dict[str, dict[str, str]] = Field(default_factory=dict)
    """The form behind each pick that was typed in."""
    points: dict[str, int] = Field(default_factory=dict)
    fields: dict[str, str] = Field(default_factory=dict)
    rolled: bool = False
    confirmed: bool = False
    """The player has moved on from it."""

    @property
    def is_blank(self) -> bool:
        return not (self.picks or self.points or self.fields or self.rolled or self.confirmed)


class Wish(Stored):
    """What was asked for from outside the wizard: by a command's options, or by the GM."""

    name: str = ""
    character_class: str = ""
    level: int | None = None
    waived: bool = False
    """The GM has waived class minimums."""
    unattended: bool = False
    """Nobody sees the dice, as for an NPC, so a game may throw away a roll that makes no sense."""
    granted_rerolls: int = 0
    """New sets of dice that the GM has allowed, which count as no attempt."""

    def first_answer(self, key: str) -> Answer:
        if key == CLASS and self.character_class:
            label = self.character_class.replace("_", " ").title()
            return Answer(picks={self.character_class: label}, confirmed=True)
        if key == IDENTITY and self.name:
            return Answer(fields={"name": self.name})
        return Answer()


class Draft(Stored):
    purpose: Purpose = "create"
    wish: Wish = Field(default_factory=Wish)
    rules: dict[str, JsonValue] = Field(default_factory=dict)
    """The house rules that a new character is being made under."""
    answers: dict[str, Answer] = Field(default_factory=dict)
    dice: StoredDice = Field(default_factory=KeptDice)
    reopened: str | None = None
    """The page that the player went back to. Without one, the first unfinished page is shown."""

"""Questions as selects. A menu draws one slice of a question, and applies what comes back for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from discord import SelectOption

from bot.screens.kit import MOST_IN_A_FORM, MOST_OPTIONS, Select, handle, option, select
from bot.screens.text import dotted
from bot.screens.wizard.lists import OWN, ROLL, WRITE, in_lists
from rules.names import whole_number
from rules.wizard import Allocate, Choose, Enter, Form, Option, Page, Question

Q = TypeVar("Q", bound=Question)

MOST_SLOTS_ON_SCREEN = 8


@dataclass
class Menu(ABC, Generic[Q]):
    question: Q
    part: str
    """Tells it from the question's other menus."""
    title: str

    @property
    def path(self) -> tuple[str, str]:
        return handle(self.question.key), self.part

    @abstractmethod
    def draw(self, custom_id: str, *, in_form: bool = False, titled: bool = False) -> Select:
        """`titled` keeps the title in view once a pick has taken the placeholder's place."""


@dataclass
class OptionMenu(Menu[Choose[Any]]):
    offers: dict[str, Option]
    is_mixed: bool = False

    def draw(self, custom_id: str, *, in_form: bool = False, titled: bool = False) -> Select:
        question = self.question
        offers = {id_: offer for id_, offer in self.offers.items() if id_ != WRITE or not in_form}
        options = [self._option(id_, offer, titled=titled) for id_, offer in offers.items()]
        most = len(options) if question.unit else max(question.budget, sum(o.default for o in options))
        least = int(question.budget == 1 and not question.optional and not in_form)
        return select(custom_id, self.title, options, least=least, most=most)

    @property
    def has_list(self) -> bool:
        """False if it offers only to type one in, which a form cannot."""
        return any(id_ != WRITE for id_ in self.offers)

    def apply(self, values: Sequence[str]) -> None:
        # Looked for beyond this slice too, in case another answer has moved the options about.
        picked = [id_ for id_ in self.offers | dict.fromkeys(self.question.among) if handle(id_) in values]
        if ROLL in picked:
            self.question.roll_for_it()
        elif picked != [WRITE] or self.question.budget > 1:
            self.question.replace(self.offers, picked)

    def _option(self, id_: str, offer: Option, *, titled: bool) -> SelectOption:
        question = self.question
        if id_ in (ROLL, WRITE):
            return option(offer.label, handle(id_), offer.note, emoji="🎲" if id_ == ROLL else "✏️")
        item, ticked = question.item(id_), id_ in question.chosen
        if not ticked and (reason := question.why_closed(item)):
            return option(offer.label, handle(id_), reason[:1].upper() + reason[1:], emoji="🔒")
        cost = question.cost(item)
        price = f"{cost:,} {question.unit or 'picks'}" if question.unit or cost > 1 else ""
        note = dotted(offer.group if self.is_mixed else "", price, offer.note)
        label = _with_title(offer.label, question.title) if titled and ticked else offer.label
        return option(label, handle(id_), note, ticked=ticked)


@dataclass
class NumberMenu(Menu[Allocate]):
    slot_id: str

    def draw(self, custom_id: str, *, in_form: bool = False, titled: bool = False) -> Select:
        question, slot = self.question, self.question.slots[self.slot_id]
        now, name = question.number(self.slot_id), "" if in_form else f"{slot.label} "
        options = [
            option(
                name + slot.show(n),
                str(n),
                f"Costs {question.show(slot.cost(n))}" if n > slot.low else "",
                ticked=n == now,
            )
            for n in question.reach(self.slot_id)
        ]
        return select(custom_id, self.title, options, least=int(not in_form))

    @property
    def fits(self) -> bool:
        return len(self.question.reach(self.slot_id)) <= MOST_OPTIONS

    def apply(self, values: Sequence[str]) -> None:
        for typed in values:
            self.question.put(self.slot_id, whole_number(typed, self.title))


@dataclass
class SlotMenu(Menu[Allocate]):
    """Which of many slots to set. The answer opens a form for their numbers."""

    offers: dict[str, Option]

    def draw(self, custom_id: str, *, in_form: bool = False, titled: bool = False) -> Select:
        options = [option(offer.label, handle(id_), offer.note) for id_, offer in self.offers.items()]
        return select(custom_id, self.title, options, most=MOST_IN_A_FORM)


def _with_title(label: str, title: str) -> str:
    """A phone cuts off the end, so a long title goes last."""
    if label in title or label.startswith(title):
        return label
    return f"{title}: {label}" if len(title) < 18 else f"{label} · {title}"


def only_form(question: Question) -> Form[Any] | None:
    """The form of a question that has nothing to list, and so is drawn as a button."""
    if isinstance(question, Choose) and not (question.among or question.written):
        return question.write_in
    return question.form if isinstance(question, Enter) else None


def number_menu(question: Allocate, slot_id: str) -> NumberMenu:
    return NumberMenu(question, handle(slot_id), question.slots[slot_id].label, slot_id)


def menus(question: Question) -> Sequence[OptionMenu | NumberMenu | SlotMenu]:
    match question:
        case Choose() if not only_form(question):
            return _option_menus(question)
        case Allocate():
            return _allocation_menus(question)
    return ()


def is_one_tap(page: Page) -> bool:
    """Whether a pick moves on by itself. A screen of several selects stays, so that quick picks all count."""
    question = page.questions[0]
    if page.final or len(page.questions) > 1 or not isinstance(question, Choose):
        return False
    return question.budget == 1 or (not question.optional and fits_one_select(question))


def fits_one_select(question: Choose[Any]) -> bool:
    extras = len(question.written) + bool(question.write_in) + bool(question.roll)
    return len(question.among) + extras <= MOST_OPTIONS


def find_menu(question: Question, part: str) -> OptionMenu | NumberMenu | SlotMenu | None:
    if isinstance(question, Allocate) and (ids := [id_ for id_ in question.slots if handle(id_) == part]):
        return number_menu(question, ids[0])
    return next((menu for menu in menus(question) if menu.part == part), None)


def _option_menus(question: Choose[Any]) -> list[OptionMenu]:
    offers = {ROLL: Option("Roll for it")} if question.roll else {}
    offers |= {id_: question.offer(item) for id_, item in question.among.items()}
    if question.write_in:
        own = OWN if any(offer.group for offer in offers.values()) else ""
        offers |= {id_: question.offer(item)._replace(group=own) for id_, item in question.written.items()}
        offers[WRITE] = Option("Type one in…", "For something that is not listed", own)
    slices = in_lists(question.title, offers)
    return [
        OptionMenu(question, str(index), title, some, is_mixed=len({o.group for o in some.values()}) > 1)
        for index, (title, some) in enumerate(slices)
    ]


def _allocation_menus(question: Allocate) -> Sequence[NumberMenu | SlotMenu]:
    if len(question.slots) <= MOST_SLOTS_ON_SCREEN:
        each = [number_menu(question, id_) for id_ in question.slots]
        if all(menu.fits for menu in each):
            return each
    offers = {
        id_: Option(slot.label, dotted(slot.show(question.number(id_)), slot.note), slot.group)
        for id_, slot in question.slots.items()
    }
    slices = in_lists(question.title, offers)
    return [SlotMenu(question, f"s{index}", title, some) for index, (title, some) in enumerate(slices)]

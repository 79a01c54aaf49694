"""The wizard's forms. Each field's id names its question, so a form can be sent back at any time."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ui

from bot.screens.kit import MOST_IN_A_FORM, Item, blank_field, form, handle, labelled
from bot.screens.text import dotted
from bot.screens.wizard.actions import SUBMIT
from bot.screens.wizard.menus import NumberMenu, OptionMenu, SlotMenu
from rules.wizard import Allocate, Blank, Choose, Form, Question

FormMenu = OptionMenu | NumberMenu

TYPED = "t"
"""Starts the part of a field's id that names a blank rather than a menu."""
FEWEST_TO_GATHER = 3


def typed_form(draft_id: int, question: Question, blanks: Form[Any]) -> ui.Modal:
    fields = (
        blank_field(
            blank, question.answer.fields.get(blank.key), f"{handle(question.key)}:{TYPED}{handle(blank.key)}"
        )
        for blank in blanks.blanks
    )
    return form(blanks.title, SUBMIT(draft_id), *fields)


def typed_answers(blanks: Form[Any], parts: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {blank.key: "".join(parts.get(TYPED + handle(blank.key), ())) for blank in blanks.blanks}


def menu_form(draft_id: int, title: str, menus: Sequence[FormMenu]) -> ui.Modal:
    return form(title, SUBMIT(draft_id), *map(_field, menus))


def gathered(page_menus: Sequence[Sequence[FormMenu | SlotMenu]]) -> list[FormMenu]:
    """The next menus to answer in one form, from each question's. None if a form would save no taps."""
    units: list[list[FormMenu]] = []  # what must be in a form whole, or not at all
    for menus in page_menus:
        units += [[menu] for menu in menus if isinstance(menu, NumberMenu)]
        lists: list[FormMenu] = [menu for menu in menus if isinstance(menu, OptionMenu) and menu.has_list]
        if 0 < len(lists) <= MOST_IN_A_FORM:
            units.append(lists)
    if len(units) < FEWEST_TO_GATHER:
        return []
    form_menus: list[FormMenu] = []
    for unit in [unit for unit in units if _is_waiting(unit[0])] or units:
        if len(form_menus) + len(unit) <= MOST_IN_A_FORM:
            form_menus += unit
    return form_menus


def _is_waiting(menu: FormMenu) -> bool:
    if isinstance(menu, NumberMenu):
        return menu.slot_id not in menu.question.answer.points
    return is_untouched(menu.question)


def is_untouched(question: Question) -> bool:
    """Whether moving on by ourselves would take something from the player."""
    answer = question.answer
    if answer.confirmed or question.missing:
        return not answer.confirmed
    if isinstance(question, Choose):
        return bool(question.among) and not answer.picks
    return bool(question.left) if isinstance(question, Allocate) else not answer.fields


def _field(menu: FormMenu) -> Item:
    custom_id = ":".join(menu.path)
    if isinstance(menu, OptionMenu):
        budget = menu.question.budget
        hint = f"Pick {budget}" if budget > 1 and not menu.question.optional else ""
        return labelled(menu.title, menu.draw(custom_id, in_form=True), hint)
    question, slot = menu.question, menu.question.slots[menu.slot_id]
    hint = dotted(slot.note, f"{question.show(max(question.left, 0))} left in all")
    if menu.fits:
        return labelled(menu.title, menu.draw(custom_id, in_form=True), hint)
    limits = f"{slot.low} to {question.reach(menu.slot_id)[-1]}"
    number = Blank(
        custom_id, menu.title, hint=f"{limits} · {hint}", most=12, default=str(question.number(menu.slot_id))
    )
    return blank_field(number)

"""One page of questions."""

from collections.abc import Iterator, Sequence
from typing import Any

from discord import ui

from bot.screens.kit import PRIMARY, SECONDARY, Button, Item, button, handle, row, rows, screen
from bot.screens.paging import pager
from bot.screens.text import fit, plain, size, small
from bot.screens.values import values_line
from bot.screens.wizard.actions import MORE, OPEN_FORM, PICK, PRESS, Verb
from bot.screens.wizard.forms import gathered
from bot.screens.wizard.frame import footer, header, warnings
from bot.screens.wizard.menus import Menu, OptionMenu, SlotMenu, fits_one_select, is_one_tap, menus, only_form
from bot.store.drafts import DraftRow
from bot.wizard import AnyProgress
from rules.sheet import OVERVIEW
from rules.wizard import Allocate, Choose, Enter, Page, Question, Roll

_ROOM_FOR_QUESTIONS = 25
"""Of a message's 40 components, what the frame around the questions leaves."""
_PAGER = 3
_ROOM_FOR_TEXT = 3900
_ROOM_FOR_STATUSES = 1150
_PLACEHOLDER_ON_A_PHONE = 26

Block = tuple[Question, Menu[Any] | None]


def page_screen(
    draft: DraftRow,
    progress: AnyProgress,
    page: Page,
    *,
    part: int | tuple[str, str] = 0,
    nudges: Sequence[str] = (),
) -> ui.LayoutView:
    """`part` is which screenful of a long page to show, or the path of a menu that must be in view."""
    page_menus = [() if page.is_locked else menus(question) for question in page.questions]
    parts = _screenfuls(page, page_menus)
    index = _part_index(parts, part)
    top = header(progress, page) + warnings(progress, nudges)
    body = list(_questions(draft.id, page, parts[index]))
    room = _ROOM_FOR_TEXT - sum(size(text) for text in [top, *body] if isinstance(text, str))
    return screen(
        top,
        *body,
        *pager(index, len(parts), lambda to: MORE(draft.id, to)),
        *rows(_buttons(draft, page, has_form=bool(gathered(page_menus)))),
        *footer(draft, progress, _so_far(progress, room)),
        colour=progress.system.colour,
    )


def _screenfuls(page: Page, page_menus: Sequence[Sequence[Menu[Any]]]) -> list[list[Block]]:
    whole = _fill_screens(page, page_menus, _ROOM_FOR_QUESTIONS)
    return whole if len(whole) == 1 else _fill_screens(page, page_menus, _ROOM_FOR_QUESTIONS - _PAGER)


def _fill_screens(page: Page, page_menus: Sequence[Sequence[Menu[Any]]], room: int) -> list[list[Block]]:
    parts: list[list[Block]] = [[]]
    used = 0
    for question, its_menus in zip(page.questions, page_menus, strict=True):
        blocks: list[Block] = [(question, menu) for menu in its_menus] or [(question, None)]
        control = 0 if isinstance(question, Roll) or page.is_locked else 2  # with its row
        status = int(_has_status(page, question))
        used += status
        for block in blocks:
            needed = control + bool(_caption(block[1]))
            used += needed
            if used > room:
                parts.append([])
                used = status + needed
            parts[-1].append(block)
    return parts


def _caption(menu: Menu[Any] | None) -> str:
    """Names the groups in a select, when a phone would cut them off its placeholder."""
    if menu and len(menu.title) > _PLACEHOLDER_ON_A_PHONE and menu.title != menu.question.title:
        return small(fit(plain(menu.title), 80))
    return ""


def _part_index(parts: list[list[Block]], part: int | tuple[str, str]) -> int:
    if isinstance(part, int):
        return min(part, len(parts) - 1)
    return next(
        (n for n, blocks in enumerate(parts) if any(menu and menu.path == part for _, menu in blocks)), 0
    )


def _has_status(page: Page, question: Question) -> bool:
    """A single pick speaks for itself, and so does a form that is alone and empty."""
    is_alone = len(page.questions) == 1
    if only_form(question):
        return bool(question.recap)
    if isinstance(question, Choose) and not page.is_locked:
        return question.budget > 1 or not (is_alone or fits_one_select(question))
    return not isinstance(question, Roll) or bool(question.recap)


def _questions(draft_id: int, page: Page, blocks: list[Block]) -> Iterator[Item | str]:
    asked = {question for question, _ in blocks}
    room = (_ROOM_FOR_STATUSES - sum(len(_caption(menu)) for _, menu in blocks)) // len(asked)
    last = None
    for question, menu in blocks:
        has_status = _has_status(page, question)
        if has_status and question is not last:
            yield fit(_status(page, question, menu), room)
        last = question
        if menu:
            titled = isinstance(menu, OptionMenu) and not has_status and len(page.questions) > 1
            yield _caption(menu)
            yield row(menu.draw(PICK(draft_id, *menu.path), titled=titled))
        elif only_form(question) and not page.is_locked:
            style = PRIMARY if question.missing else SECONDARY
            yield row(button(f"{question.title}…", OPEN_FORM(draft_id, handle(question.key)), style))


def _status(page: Page, question: Question, menu: Menu[Any] | None) -> str:
    state = question.missing
    if isinstance(question, Allocate) and not state:
        state = f"{question.show(question.left)} left" if question.left else "all spent"
    elif isinstance(question, Choose) and not state and question.unit:
        state = f"{question.left:,} {question.unit} left"
    title = f"**{plain(question.title)}**"
    if state and question.title == page.title:
        title = f"**{plain(state[0].upper() + state[1:])}**"
    elif state:
        title += f" · {plain(state)}"
    elif question.recap:
        title += " ✓"
    if isinstance(menu, SlotMenu):
        return f"{title}\n{plain(question.recap) or small('Tick up to five, then set their numbers.')}"
    in_one_select = isinstance(question, Choose) and fits_one_select(question)
    shows_itself = menu and (in_one_select or isinstance(question, Allocate))
    return title if shows_itself else f"{title}\n{plain(question.recap)}".rstrip()


def _buttons(draft: DraftRow, page: Page, *, has_form: bool) -> list[Button | None]:
    def press(label: str, verb: Verb) -> Button:
        return button(label, PRESS(draft.id, draft.turn, verb))

    last = page.questions[-1]
    if isinstance(last, Roll) and not last.is_answered:
        roll = press(last.title, Verb.ROLL)
        roll.style = PRIMARY
        return [roll, press(last.skip, Verb.SKIP) if last.skip else None]
    # Next is never disabled: a tap straight after a pick must count before the redraw arrives.
    would_skip = is_one_tap(page) and not last.recap
    onward, fill = press("Skip" if would_skip else "Next", Verb.NEXT), None
    unrolled = any(isinstance(q, Choose) and q.roll and not q.chosen for q in page.questions)
    unspent = any(isinstance(q, Allocate) and q.left > 0 and not q.raised for q in page.questions)
    if not page.is_passed and (unrolled or unspent or any(map(_bot_could_answer, page.questions))):
        fill = press("Roll these" if unrolled else "Pick for me", Verb.FILL_PAGE)
    all_at_once = button("Pick several at once…", OPEN_FORM(draft.id, "")) if has_form else None
    if fill and unrolled:
        fill.style = PRIMARY
    elif not (page.missing or would_skip or unspent):
        onward.style = PRIMARY
    elif all_at_once:
        all_at_once.style = PRIMARY
    moves_by_itself = is_one_tap(page) or (len(page.questions) == 1 and isinstance(last, Enter))
    return [None if moves_by_itself and page.missing else onward, all_at_once, fill]


def _bot_could_answer(question: Question) -> bool:
    form = only_form(question)
    return bool(question.missing) and (form is None or any(blank.suggest for blank in form.blanks))


def _so_far(progress: AnyProgress, room: int) -> str:
    sheet = progress.sheet
    who = " · ".join(plain(text) for text in (sheet.name, sheet.summary) if text)
    lines = [values_line(section.values) for section in sheet.tab(OVERVIEW)]
    return fit(small("\n".join([who, *lines])), min(room, 900)) if lines and room > 100 else ""

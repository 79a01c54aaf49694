"""What the wizard's buttons, selects and forms do to a draft."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.screens.kit import handle
from bot.screens.wizard.actions import Verb
from bot.screens.wizard.forms import TYPED, is_untouched, typed_answers
from bot.screens.wizard.menus import NumberMenu, OptionMenu, find_menu, is_one_tap
from bot.wizard.sitting import Sitting
from bot.wizard.starting import count_new_attempt
from rules.mistake import Mistake
from rules.wizard import Allocate, Choose, Draft, Enter, Fill, Page, Purpose, Question, Roll, everything


def find_question(sitting: Sitting, question_handle: str) -> tuple[Page, Question] | None:
    """None for one that has since become final, or is no longer asked."""
    for key, found in sitting.progress.open_questions().items():
        if handle(key) == question_handle:
            return found
    return None


async def press(sitting: Sitting, verb: Verb) -> list[str]:
    """Returns what stands in the way, if anything does."""
    draft, page, previous = sitting.draft, sitting.progress.page, sitting.progress.previous
    if verb is Verb.NEXT and page and page.missing:
        return ["Still to do:", *page.missing]
    draft.reopened = previous.key if previous and verb is Verb.BACK else None
    sitting.row.turn += 1
    match verb:
        case Verb.NEXT | Verb.ROLL | Verb.SKIP if page:
            return _move_on(sitting, page, verb)
        case Verb.FILL_PAGE if page:
            return _fill(sitting, lambda reached: reached.key == page.key)
        case Verb.FILL_REST:
            return _fill(sitting, everything)
        case Verb.START_OVER if draft.purpose == "create":
            sitting.also.append(await count_new_attempt(sitting.asker, sitting.table, sitting.row))
            sitting.replay(draft=Draft(wish=draft.wish.model_copy(update={"waived": False})))
        case Verb.START_OVER:
            _clear_answers(sitting, draft.purpose)
        case Verb.COPY:
            _clear_answers(sitting, "copy")
        case Verb.CREATE:
            _clear_answers(sitting, "create")
    return []


def _move_on(sitting: Sitting, page: Page, verb: Verb) -> list[str]:
    last = page.questions[-1]
    if isinstance(last, Roll) and verb is not Verb.NEXT:
        if gaps := page.missing[:-1]:
            return ["Still to do:", *gaps]
        last.decide(rolling=verb is Verb.ROLL)
    page.confirm()
    sitting.replay()
    return []


def _fill(sitting: Sitting, wanted: Fill) -> list[str]:
    sitting.replay(wanted)
    stopped_at = sitting.progress.page
    return ["This part is up to you:", *stopped_at.missing] if stopped_at and wanted(stopped_at) else []


def _clear_answers(sitting: Sitting, purpose: Purpose) -> None:
    sitting.draft.purpose, sitting.draft.answers = purpose, {}
    sitting.replay()


def pick(sitting: Sitting, page: Page, menu: OptionMenu | NumberMenu, values: Sequence[str]) -> None:
    menu.apply(values)
    question = menu.question
    question.answer.confirmed = bool(values) and is_one_tap(page)
    sitting.draft.reopened = None
    sitting.replay()


def submit(sitting: Sitting, fields: Mapping[str, Sequence[str]]) -> list[str]:
    """Applies a form. Returns what was wrong in it; the rest is kept."""
    by_question: defaultdict[str, dict[str, Sequence[str]]] = defaultdict(dict)
    for field_id, values in fields.items():
        question_handle, _, part = field_id.partition(":")
        by_question[question_handle][part] = values
    found = {name: find_question(sitting, name) for name in by_question}
    answered = [(*place, by_question[name]) for name, place in found.items() if place]
    if not answered:
        return ["That form belongs to a step that is no longer open."]
    problems = [problem for page, question, parts in answered for problem in _apply(page, question, parts)]
    page, answers = answered[0][0], [question.answer for _, question, _ in answered]
    if page.final or problems:
        for answer in answers:
            answer.confirmed = False
    elif all(answer.confirmed for answer in answers) and not any(map(is_untouched, page.questions)):
        page.confirm()
    sitting.draft.reopened = None
    sitting.replay()
    return problems


def _apply(page: Page, question: Question, parts: Mapping[str, Sequence[str]]) -> list[str]:
    is_typed = next(iter(parts)).startswith(TYPED)
    question.answer.confirmed = True
    try:
        if isinstance(question, Enter):
            question.write(typed_answers(question.form, parts))
        elif isinstance(question, Choose) and question.write_in and is_typed:
            question.answer.confirmed = question.budget == 1 and len(page.questions) == 1
            question.write(typed_answers(question.write_in, parts))
        else:
            return _apply_menus(question, parts)
    except Mistake as mistake:
        return [str(mistake), "What you typed is kept: open the form again to correct it."]
    return []


def _apply_menus(question: Question, parts: Mapping[str, Sequence[str]]) -> list[str]:
    problems = []
    for part, values in parts.items():
        try:
            if isinstance(menu := find_menu(question, part), OptionMenu | NumberMenu):
                menu.apply(values)
        except Mistake as mistake:
            problems.append(str(mistake))
    if isinstance(question, Allocate):
        problems += question.settle()
        question.answer.confirmed = question.left == 0
    return problems

"""A player who makes every pick through the screen, and so shows how many interactions a wizard takes.

Autofill decides what the player wants on each page. The picks fall where they may, in any number of selects.
"""

from bot.screens.kit import MOST_IN_A_FORM, handle
from bot.screens.wizard.forms import TYPED
from bot.store import drafts
from bot.store.tables import SERVER
from rules.characters.progress import replay
from rules.dice import RandomDice
from rules.wizard import Allocate, Choose, Enter, Roll


async def play_by_hand(person, system, seed, *, wants=None, roll_tables=False):
    """From an open wizard to its review. `wants` fixes some picks, by question key."""
    while "Finish" not in person.screen.buttons:
        page = await _wanted_page(person, system, seed, wants or {})
        assert person.interactions < 80, person.screen
        if roll_tables and "Roll these" in person.screen.buttons:
            await person.tap("Roll these")
        else:
            await _answer(person, page)


async def _wanted_page(person, system, seed, wants):
    bot = person.server.bot
    table = (await bot.tables.of(person.server.guild.id))[SERVER]
    draft = (await drafts.of_player(bot.db, table, person.id, system)).draft()
    page = replay(system, draft, system.built_in(), RandomDice(seed)).page
    for question in page.questions:
        if question.key in wants:
            question.replace(question.among, wants[question.key])
    filled = replay(
        system, draft, system.built_in(), RandomDice(seed), fill=lambda other: other.key == page.key
    )
    return next(other for other in filled.trail.pages if other.key == page.key)


async def _answer(person, page):
    questions = {handle(question.key): question for question in page.questions}
    turn = _turn(person)
    for _ in range(30):
        if _turn(person) != turn:
            return
        if not await _one_move(person, questions):
            later = [label for label in person.screen.buttons if label.endswith("›")]
            if not (later and _unanswered_later(person, questions)):
                last = page.questions[-1]
                await person.tap(
                    last.title
                    if isinstance(last, Roll)
                    else "Skip"
                    if "Skip" in person.screen.buttons
                    else "Next"
                )
                return
            await person.tap(later[0])


def _turn(person):
    return person.screen.buttons["Back"]["custom_id"]


def _unanswered_later(person, questions):
    wanted = (label for q in questions.values() if isinstance(q, Choose) for label in q.answer.picks.values())
    return "to spend" in person.screen or any(label not in person.screen for label in wanted)


async def _one_move(person, questions):
    menus = [(menu, *menu["custom_id"].split(":")[2:]) for menu in person.screen.selects]
    pending = [
        (each[0], values) for each in menus if len(each) == 3 and (values := _change(questions, *each))
    ]
    if len(pending) > 2 and "Pick several at once…" in person.screen.buttons:
        before = person.screen.parts
        await person.tap("Pick several at once…")
        if (await _submit(person, questions)).parts != before:
            return True
    person.form = None
    if pending:
        await person.choose(*pending[0])
    else:
        forms = (
            q for q in questions.values() if isinstance(q, Enter) and q.recap and q.recap not in person.screen
        )
        if not (question := next(forms, None)):
            return False
        await person.tap(f"{question.title}…")
    if person.form:
        await _submit(person, questions)
    return True


def _change(questions, menu, question_handle, part):
    """The values to send, or None if the select already shows what is wanted."""
    question = questions.get(question_handle)
    if isinstance(question, Allocate) and part.startswith("s"):
        now = {option["value"]: option.get("description", "") for option in menu["options"]}
        shown = {handle(id_): question.slots[id_].show(number) for id_, number in question.raised.items()}
        return [slot for slot, text in shown.items() if not now.get(slot, text).startswith(text)][
            :MOST_IN_A_FORM
        ]
    values = _values(question, menu, part) if question else None
    return (
        values
        if values and set(values) != {o["value"] for o in menu["options"] if o.get("default")}
        else None
    )


def _values(question, menu, part):
    if isinstance(question, Allocate):
        return [str(question.number(id_)) for id_ in question.slots if handle(id_) == part]
    return [option["value"] for option in menu["options"] if option["value"] in map(handle, question.chosen)]


async def _submit(person, questions):
    answers = {}
    for label, field in person.fields.items():
        question_handle, part = field["custom_id"].split(":")
        question = questions[question_handle]
        if part.startswith(TYPED):
            answers[label] = next(
                (t for k, t in question.answer.fields.items() if TYPED + handle(k) == part), None
            )
        elif "options" in field:
            answers[label] = [
                o["label"] for o in field["options"] if o["value"] in _values(question, field, part)
            ]
        else:
            [answers[label]] = _values(question, field, part)
    return await person.submit(answers)

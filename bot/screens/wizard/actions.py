"""The wizard's controls. Each names its draft first."""

from enum import StrEnum

from bot.interactions.router import Action

PRESS = Action("wizard")
"""Then the turn, and a `Verb`."""
PICK = Action("wizard.pick")
"""Then a question, and which of its menus."""
OPEN_FORM = Action("wizard.form")
"""Then a question, or nothing for the form that gathers the page's menus."""
SUBMIT = Action("wizard.submit")
REOPEN = Action("wizard.reopen")
MORE = Action("wizard.more")
"""Then which part of a page that is too long for one screen."""
REVIEW = Action("wizard.review")
"""Then a place in the sheet."""
ASK_TO_START_OVER = Action("wizard.over")
FINISH = Action("wizard.finish")
"""Then the turn."""


class Verb(StrEnum):
    NEXT = "next"
    BACK = "back"
    ROLL = "roll"
    SKIP = "skip"
    FILL_PAGE = "page"
    FILL_REST = "rest"
    START_OVER = "over"
    COPY = "copy"
    CREATE = "create"

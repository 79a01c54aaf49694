"""What surrounds every wizard screen: where the player is, what went, and the ways to move."""

from collections import defaultdict
from collections.abc import Sequence

from discord import ui

from bot.screens.kit import MOST_OPTIONS, Button, Item, button, dropdown, handle, option, rows
from bot.screens.text import fit, plain, small, stacked
from bot.screens.wizard.actions import ASK_TO_START_OVER, PRESS, REOPEN, Verb
from bot.store.drafts import DraftRow
from bot.wizard import AnyProgress
from rules.wizard import Enter, Page, Question, Roll


def header(progress: AnyProgress, page: Page) -> str:
    warning = f"⚠️ {plain(page.final)}" if page.final else ""
    final = "🔒 This step is final." if page.is_locked else warning
    lines = [
        lead_in(progress, page.preface, page.step),
        _titled(page, progress.place(page)),
        plain(page.help),
        final,
    ]
    return fit(stacked(*lines), 2000)


def lead_in(progress: AnyProgress, preface: Sequence[Page], step: str = "") -> str:
    """What has just been settled: the last page's answers, and any pages that only had something to show."""
    answers = recap(progress.previous) if progress.previous else ""
    shown = (_titled(page, "" if page.step == step else progress.place(page)) for page in preface)
    return stacked(answers and small(fit(f"✓ {plain(answers)}", 500)), *shown)


def recap(page: Page) -> str:
    return " · ".join(_recap(question) for question in page.questions if question.recap)


def _recap(question: Question) -> str:
    title, answer = question.title, question.recap
    speaks_for_itself = isinstance(question, Enter | Roll) or answer in title or answer.startswith(title)
    return answer if speaks_for_itself else f"{title}: {answer}"


def warnings(progress: AnyProgress, nudges: Sequence[str]) -> str:
    if lost := by_reason(progress.trail.lost):
        lost[0] = f"Not kept: {lost[0]}"
    lines = "\n> ".join(plain(line) for line in [*nudges, *lost])
    return fit(f"\n> ⚠️ {lines}", 750) if lines else ""


def by_reason(lost: Sequence[str]) -> list[str]:
    """A change of class loses many picks, and giving the reason for each would fill a phone."""
    picks: dict[str, list[str]] = defaultdict(list)
    for pick, _, reason in (line.rpartition(": ") for line in lost):
        picks[reason].append(pick)
    return [f"{', '.join(names)}: {reason}" for reason, names in picks.items()]


def footer(draft: DraftRow, progress: AnyProgress, so_far: str = "") -> list[Item | str | None]:
    return [ui.Separator(), so_far, *rows(_moves(draft, progress)), _reopener(draft, progress)]


def _titled(page: Page, place: str) -> str:
    title = " · ".join(dict.fromkeys(filter(None, [place, page.title])))
    return "\n".join([f"### {plain(title)}", *map(plain, page.shows())])


def _moves(draft: DraftRow, progress: AnyProgress) -> list[Button | None]:
    def press(label: str, verb: Verb, *, disabled: bool = False) -> Button:
        return button(label, PRESS(draft.id, draft.turn, verb), disabled=disabled)

    purpose, at_start = progress.draft.purpose, progress.previous is None
    if at_start and purpose == "copy":
        back = press("Back", Verb.CREATE)
    else:
        back = press("Back", Verb.BACK, disabled=at_start)
    fill = "Review changes" if purpose == "edit" else "Fill the rest"
    can_copy = purpose == "create" and "copy" in progress.system.scripts and _has_just_begun(progress)
    again = f"Start over (attempt {draft.attempt})" if draft.attempt > 1 else "Start over"
    return [
        back,
        press(fill, Verb.FILL_REST) if progress.page else None,
        button(again, ASK_TO_START_OVER(draft.id)),
        press("Enter an existing character", Verb.COPY) if can_copy else None,
    ]


def _has_just_begun(progress: AnyProgress) -> bool:
    """Switching to a paper character clears the answers, which must never undo a final one."""
    first, *later = progress.trail.pages
    return not later and progress.draft.answers.keys() <= {question.key for question in first.questions}


def _reopener(draft: DraftRow, progress: AnyProgress) -> Item | None:
    pages, here = progress.trail.pages, progress.page
    others = [page for page in pages if page is not here and not page.is_locked]
    # A very long wizard offers the pages nearest to this one; the rest are a jump further.
    position = pages.index(here) if here else len(pages)
    nearest = sorted(others, key=lambda page: abs(pages.index(page) - position))[:MOST_OPTIONS]
    options = [
        option(" · ".join(dict.fromkeys([page.step, page.title])), handle(page.key), recap(page))
        for page in others
        if page in nearest
    ]
    return dropdown(REOPEN(draft.id), "Change a step…", options)

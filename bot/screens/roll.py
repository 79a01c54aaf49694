"""One roll, and the odds of one."""

from fractions import Fraction

from discord import ui

from bot.interactions.router import Action
from bot.screens.kit import button, rows, screen
from bot.screens.outcome import colour, outcome_block, title
from bot.screens.text import PAGE, fit, plain, small
from rules.checks import Odds, Outcome

OPEN_BLIND = Action("roll.open")
"""Then the roll."""


def roll_screen(who: str, what: str, outcome: Outcome, footnote: str = "") -> ui.LayoutView:
    return screen(fit(outcome_block(who, what, outcome), PAGE), small(footnote), colour=colour(outcome))


def blind_stub(who: str, what: str, roll_id: int) -> ui.LayoutView:
    return screen(
        f"{title(who, what)}\n🙈 Rolled blind. Only the GM can see the result.",
        *rows([button("Open (GM)", OPEN_BLIND(roll_id))]),
    )


def odds_screen(who: str, what: str, odds: Odds) -> ui.LayoutView:
    mean = _signed(f"{odds.mean:,.1f}".removesuffix(".0"))
    top = "up, with no top" if odds.high is None else f"to {odds.high:,}"
    span = _signed(f"{odds.low:,} {top}")
    if odds.chance is None:
        headline = f"## {mean} on average\nFrom {span}"
    else:
        needs = f"Needs {plain(odds.against)}\n" if odds.against else ""
        headline = f"## {percent(odds.chance)} to succeed\n{needs}{small(f'From {span} · average {mean}')}"
    reached = (_signed(f"{total:,} or more · **{percent(chance)}**") for total, chance in odds.at_least)
    return screen(f"{title(who, what)}\n{headline}", "\n".join(reached) if odds.chance is None else None)


def percent(chance: Fraction) -> str:
    """Only what is certain or impossible is shown as 100% or 0%."""
    shown = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    if 0 < chance < 1 and shown in {"0", "100"}:
        return "under 0.01%" if shown == "0" else "over 99.99%"
    return f"{shown}%"


def _signed(text: str) -> str:
    return text.replace("-", "−")

"""What the table is told of an attack."""

from collections.abc import Sequence

from discord import ui

from bot.characters.tracking import Change, without_working
from bot.fight.lineup import Entrant, Lineup
from bot.fight.move import Ending, Move
from bot.fight.state import Exchange, Settled
from bot.screens import tracking
from bot.screens.fight.actions import UNDO
from bot.screens.kit import button, rows, screen
from bot.screens.outcome import outcome_line
from bot.screens.text import PAGE, fit, plain, small, stacked
from rules.checks import Outcome


def exchange_text(lineup: Lineup, exchange: Exchange) -> str:
    """The strike, and the defence if there has been one."""
    attacker, target = lineup[exchange.attacker], lineup[exchange.target]
    lines = [_roll(attacker, f"{exchange.label} → {target.name}", exchange.strike)]
    if guard := exchange.guard:
        verdict = "Stops it" if guard.holds else "Not enough"
        beaten = "Made, but the strike was better." if guard.outcome.success and not guard.holds else ""
        unasked = "Rolled at once, since this blow could kill." if guard.is_unasked else ""
        note = " ".join(filter(None, (guard.outcome.note, beaten, unasked)))
        judged = guard.outcome.model_copy(update={"success": guard.holds, "verdict": verdict, "note": note})
        lines.append(_roll(target, guard.label, judged))
    return "\n".join(lines)


def _roll(entrant: Entrant, what: str, rolled: Outcome) -> str:
    """An NPC's total is what must be beaten, but its dice and bonuses stay with the GM."""
    return outcome_line(entrant.name, what, rolled, with_working=bool(entrant.player))


def news_screen(move: Move) -> ui.LayoutView:
    if (ending := move.ending) is None:
        return screen(small(plain(move.news)))
    lines = [exchange_text(move.lineup, ending.exchange), _damage(move.lineup, ending)]
    changes = (change for change in (ending.wound, ending.cost) if change and not change.character.is_npc)
    lines += [
        small(f"{plain(one.character.name)}: {left}") for one in changes if (left := _left(one, ending))
    ]
    undo = button("Undo", UNDO(move.lineup.board.id, *ending.event))
    return screen(fit(stacked(*lines), PAGE), *rows([undo]), colour=move.lineup.colour)


def _left(change: Change, ending: Ending) -> str:
    return tracking.what_is_left(change) if change.amounts or change is ending.wound else ""


def _damage(lineup: Lineup, ending: Ending) -> str:
    target = lineup[ending.exchange.target]
    if ending.is_spared:
        return tracking.spared(target.name)
    story = without_working(ending.story, attacker=False, target=target.is_npc)
    return f"🩸 {tracking.story_lines(story)}" if story else ""


def undone_screen(move: Move, settled: Settled | None, changes: Sequence[Change]) -> ui.LayoutView:
    lines = [tracking.undone_text(changes, move.asker.id)]
    if settled and move.fight.find(settled.attacker):
        again = " It is their turn again." if move.fight.turn == settled.attacker else ""
        lines.append(f"{plain(move.lineup[settled.attacker].name)}'s attack is taken back.{again}")
    elif not changes:
        lines.append("The attack is taken back.")
    return screen("\n".join(lines), colour=move.lineup.colour)

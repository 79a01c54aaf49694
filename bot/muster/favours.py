"""What a GM can do to a player's draft. Each is saved under the draft's lock, and is safe to repeat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.interactions.asker import Asker
from bot.muster.standings import awaits_first_roll
from bot.screens.wizard.actions import Verb
from bot.store import drafts
from bot.wizard import moves
from bot.wizard.sitting import STEP_EVENT, Sitting
from bot.wizard.starting import begin
from rules.mistake import Mistake
from rules.system import AnySystem
from rules.wizard import CLASS, IDENTITY, Draft, Roll, Wish


async def start_for(asker: Asker, system: AnySystem, user_id: int, wish: Wish) -> int:
    """The id of the player's draft, which is begun if they have none."""
    async with asker.bot.locks("player", asker.guild_id, user_id):
        if row := await drafts.of_player(asker.db, asker.table, user_id, system):
            return row.id
        sitting = await begin(asker, system, user_id, wish)
        await _save(sitting)
        return sitting.row.id


async def roll_attributes(asker: Asker, draft_id: int) -> bool:
    """As if the player had tapped Roll, on whatever they have picked so far."""
    async with _changing(asker, draft_id) as sitting:
        if not awaits_first_roll(sitting.progress):
            return False
        await moves.press(sitting, Verb.ROLL)
        return not awaits_first_roll(sitting.progress)


async def waive_minimums(asker: Asker, draft_id: int) -> None:
    async with _changing(asker, draft_id) as sitting:
        draft = sitting.draft
        draft.wish.waived = True
        if CLASS in draft.answers and not draft.answers[CLASS].picks:
            del draft.answers[CLASS]  # so that a class that was asked for, and refused, is tried again
        sitting.replay()


async def grant_reroll(asker: Asker, draft_id: int, granted_so_far: int) -> None:
    """New dice. The first screen and the name are kept. Every other answer was given for the old dice."""
    async with _changing(asker, draft_id) as sitting:
        old = sitting.draft
        if old.wish.granted_rerolls != granted_so_far:
            return
        if not old.dice:
            raise Mistake("That player has rolled nothing yet.")
        opening = sitting.progress.trail.pages[0].questions
        kept = {IDENTITY, *(each.key for each in opening if not (isinstance(each, Roll) and each.skip))}
        answers = {key: answer for key, answer in old.answers.items() if key in kept}
        wish = old.wish.model_copy(update={"granted_rerolls": granted_so_far + 1})
        sitting.row.turn += 1
        sitting.replay(draft=Draft(purpose=old.purpose, wish=wish, answers=answers))


@asynccontextmanager
async def _changing(asker: Asker, draft_id: int) -> AsyncIterator[Sitting]:
    async with asker.bot.locks("draft", draft_id):
        row = await drafts.load(asker.db, asker.guild_id, draft_id)
        if row is None or row.character_id is not None:
            raise Mistake("That character is already finished. /character edit can change it.")
        asker.require_gm(row.table_id)
        yield (sitting := await Sitting.of(asker, row))
        await _save(sitting)


async def _save(sitting: Sitting) -> None:
    sitting.screen()  # rolls whatever the player's next screen shows, so that the board can show it too
    await sitting.save()
    sitting.asker.bot.dispatch(STEP_EVENT, sitting.table)

"""The controls of every wizard."""

from bot.characters import roster
from bot.client import Tableside
from bot.cog import Cog, handles
from bot.interactions.asker import Asker
from bot.screens.kit import handle
from bot.screens.sheet import Spot, sheet_screen
from bot.screens.wizard import actions
from bot.screens.wizard.ending import start_over_screen
from bot.screens.wizard.forms import gathered, menu_form, typed_form
from bot.screens.wizard.lists import WRITE
from bot.screens.wizard.menus import OptionMenu, SlotMenu, find_menu, menus, number_menu, only_form
from bot.store import characters
from bot.wizard import moves
from bot.wizard.finishing import finish
from bot.wizard.sitting import Finished, Sitting, sitting_at
from bot.wizard.starting import next_attempt


class Wizard(Cog):
    """A control that is stale or repeated changes nothing, and gets the current screen."""

    @handles(actions.PRESS)
    async def press(self, asker: Asker, draft_id: int, turn: int, verb: actions.Verb) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            nudges = await moves.press(sitting, verb) if turn == sitting.row.turn else ()
            await sitting.answer(nudges=nudges)

    @handles(actions.PICK)
    async def pick(self, asker: Asker, draft_id: int, question: str, part: str) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            found = moves.find_question(sitting, question)
            menu = found and find_menu(found[1], part)
            if not found or not menu:
                await sitting.answer()
            elif isinstance(menu, SlotMenu):
                await _ask_for_numbers(sitting, menu)
            elif isinstance(menu, OptionMenu) and menu.question.write_in and handle(WRITE) in asker.picked:
                menu.apply(asker.picked)
                menu.question.answer.confirmed = False
                sitting.replay()
                await sitting.save()
                await sitting.ask(typed_form(draft_id, menu.question, menu.question.write_in))
            else:
                moves.pick(sitting, found[0], menu, asker.picked)
                await sitting.answer(menu.path)

    @handles(actions.OPEN_FORM)
    async def open_form(self, asker: Asker, draft_id: int, question: str) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            found, page = moves.find_question(sitting, question), sitting.progress.page
            if found and (form := only_form(found[1])):
                await sitting.ask(typed_form(draft_id, found[1], form))
            elif not question and page and (some := gathered([menus(each) for each in page.questions])):
                await sitting.ask(menu_form(draft_id, page.title, some))
            else:
                await sitting.answer()

    @handles(actions.SUBMIT)
    async def submit(self, asker: Asker, draft_id: int) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            await sitting.answer(nudges=moves.submit(sitting, asker.form))

    @handles(actions.REOPEN)
    async def reopen(self, asker: Asker, draft_id: int) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            if found := moves.find_question(sitting, "".join(asker.picked)):
                sitting.draft.reopened = found[0].key
            await sitting.answer()

    @handles(actions.MORE)
    async def more(self, asker: Asker, draft_id: int, part: int) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            await sitting.answer(part)

    @handles(actions.REVIEW)
    async def review(
        self, asker: Asker, draft_id: int, tab: str, page: int, working: int, _letter: str
    ) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            await sitting.answer(spot=Spot(tab, page, working))

    @handles(actions.ASK_TO_START_OVER)
    async def ask_to_start_over(self, asker: Asker, draft_id: int) -> None:
        async with sitting_at(asker, draft_id) as sitting:
            await sitting.let_go()
            if sitting.draft.purpose == "create":  # or the cap would refuse it only after the Yes
                await next_attempt(asker, sitting.table, sitting.row)
            await asker.show(start_over_screen(sitting.row, sitting.progress))

    @handles(actions.FINISH)
    async def finish(self, asker: Asker, draft_id: int, turn: int) -> None:
        try:
            async with sitting_at(asker, draft_id) as sitting:
                if turn != sitting.row.turn or sitting.progress.page or sitting.progress.trail.lost:
                    await sitting.answer()
                else:
                    await finish(sitting)
        except Finished:
            character = await characters.load(asker.db, asker.guild_id, draft_id)
            if character is None or character.is_deleted:
                raise
            await asker.show(sheet_screen(roster.require_control(asker, character)))


async def _ask_for_numbers(sitting: Sitting, menu: SlotMenu) -> None:
    picked = sitting.asker.picked
    if numbers := [number_menu(menu.question, id_) for id_ in menu.offers if handle(id_) in picked]:
        await sitting.ask(menu_form(sitting.row.id, menu.question.title, numbers))
    else:
        await sitting.answer()


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Wizard(bot))

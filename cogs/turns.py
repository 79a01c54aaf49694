"""The decisions made on a fight's board, and /fight defend."""

import discord
from discord import app_commands

from bot.client import Tableside
from bot.cog import Cog, command, handles, suggests
from bot.fight import attacks
from bot.fight.move import Move
from bot.fight.referee import MOVED_ON, Referee
from bot.fight.state import Typed
from bot.interactions.asker import Asker
from bot.interactions.options import Name
from bot.screens.fight import actions
from bot.screens.fight.board import attack_form
from bot.screens.kit import handle
from bot.store.undo import Event
from rules.mistake import Mistake
from rules.names import resolve
from rules.play import Defence


def _defences(move: Move) -> dict[str, Defence]:
    attacks.defender(move)
    return {one.label: one for one in attacks.defences(move.lineup, attacks.under_way(move))}


async def _defences_now(asker: Asker) -> dict[str, Defence]:
    referee = Referee(asker.bot)
    return _defences(await referee.look(asker, (await referee.current(asker)).id))


def _take_up(move: Move, wanted: str) -> None:
    if weapon := next((one for one in move.actor().fighter.attacks if handle(one.label) == wanted), None):
        attacks.take_up(move, weapon)


class Turns(Cog):
    def __init__(self, bot: Tableside) -> None:
        super().__init__(bot)
        self.referee = Referee(bot)

    @handles(actions.INITIATIVE)
    async def initiative(self, asker: Asker, board_id: int, step: int) -> None:
        await self.referee.tap(asker, board_id, step, Move.roll_initiative)

    @handles(actions.PASS)
    async def pass_turn(self, asker: Asker, board_id: int, step: int, whole_round: int) -> None:
        await self.referee.tap(
            asker, board_id, step, lambda move: move.pass_turn(whole_round=bool(whole_round))
        )

    @handles(actions.TARGET)
    async def target(self, asker: Asker, board_id: int, step: int, shown: str, _menu: int) -> None:
        async def make(move: Move) -> None:
            actor = move.actor()
            # Never with a weapon that was neither chosen nor shown, as after leaving a suit.
            if actor.weapon and (
                actor.weapon.label == actor.combatant.weapon or handle(actor.weapon.label) == shown
            ):
                await attacks.declare(move, int(asker.picked[0]))

        await self.referee.tap(asker, board_id, step, make)

    @handles(actions.WEAPON)
    async def weapon(self, asker: Asker, board_id: int, step: int, _menu: int) -> None:
        await self.referee.tap(asker, board_id, step, lambda move: _take_up(move, asker.picked[0]))

    @handles(actions.WEAPONS)
    async def weapons(self, asker: Asker, board_id: int, step: int, page: int) -> None:
        def make(move: Move) -> None:
            move.actor()
            move.fight.weapons_page = page

        await self.referee.tap(asker, board_id, step, make)

    @handles(actions.OTHER)
    async def other(self, asker: Asker, board_id: int, step: int) -> None:
        move = await self.referee.look(asker, board_id)
        if step != move.fight.step:
            raise Mistake(MOVED_ON)
        await asker.ask(attack_form(move.lineup, move.actor()))

    @handles(actions.TYPED_IN)
    async def typed_in(self, asker: Asker, board_id: int, step: int) -> None:
        answers = {key: text.strip() for key, text in asker.typed.items()}
        targets = [int(text) for key, text in answers.items() if key.startswith("target") and text]
        if len(targets) != 1:
            raise Mistake("Choose one target.")
        typed = Typed(**{field: answers.get(field, "") for field in Typed.model_fields})

        async def make(move: Move) -> None:
            _take_up(move, answers.get("weapon", ""))
            await attacks.improvise(move, targets[0], typed)

        await self.referee.tap(asker, board_id, step, make)

    @handles(actions.DEFEND)
    async def defend(self, asker: Asker, board_id: int, step: int, wanted: str) -> None:
        async def make(move: Move) -> None:
            usable = {handle(label): one for label, one in _defences(move).items()}
            if not wanted or wanted in usable:
                await attacks.defend(move, usable.get(wanted))

        await self.referee.tap(asker, board_id, step, make)

    @command("fight defend")
    @app_commands.autocomplete(defence=suggests(_defences_now))
    async def defend_by_hand(
        self, interaction: discord.Interaction, dice: Name, defence: Name | None = None
    ) -> None:
        """Meet the attack on the board with dice that you really rolled

        Args:
            dice: What each die showed, with no bonus, such as 14 or 6 3 2
            defence: Which defence, if not the first on the board
        """

        async def make(move: Move) -> None:
            usable = _defences(move)
            label = resolve(defence, usable, "defence") if defence else next(iter(usable), "")
            await attacks.defend(move, usable.get(label), dice)

        await self.referee.typed(await Asker.of(interaction), make)

    @handles(actions.RULE)
    async def rule(self, asker: Asker, board_id: int, step: int, lands: int) -> None:
        await self.referee.tap(asker, board_id, step, lambda move: attacks.rule(move, lands=bool(lands)))

    @handles(actions.CALL_OFF)
    async def call_off(self, asker: Asker, board_id: int, step: int) -> None:
        await self.referee.tap(asker, board_id, step, attacks.call_off)

    @handles(actions.UNDO)
    async def undo(self, asker: Asker, board_id: int, user_id: int, event_id: int) -> None:
        await self.referee.undo(asker, board_id, Event(user_id, event_id))


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Turns(bot))

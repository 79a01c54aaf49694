"""/fight, and the controls on its board."""

import discord
from discord import app_commands

from bot import roster
from bot.asker import Asker
from bot.client import Tableside
from bot.cog import Cog, command, completes, handles, suggests
from bot.fight import attacks, joining
from bot.fight.lineup import Lineup
from bot.fight.move import Move
from bot.fight.referee import MOVED_ON, Referee
from bot.fight.state import Typed
from bot.screens.fight import actions, gm
from bot.screens.fight.board import attack_form, over
from bot.screens.kit import handle, notice, screen
from bot.store import seats
from bot.store.undo import Event
from rules.mistake import Mistake
from rules.names import resolve, search
from rules.rolling import LONGEST_COMPLETION

Names = app_commands.Range[str, 1, 500]


async def _combatants(asker: Asker) -> list[str]:
    board = await Referee(asker.bot).boards.current(asker.table)
    return [entrant.name for entrant in await Lineup.load(asker.db, board)] if board else []


async def _newcomers(asker: Asker, typed: str) -> list[str]:
    """Enter takes the first, so that is whatever was typed."""
    if len(typed := typed.strip()) > LONGEST_COMPLETION:
        return []
    found = search(typed, await roster.known(asker), limit=24)
    return list(dict.fromkeys([typed, *found])) if typed else found


class Fights(Cog):
    """Beginning and ending a fight, and who is in it."""

    def __init__(self, bot: Tableside, referee: Referee) -> None:
        super().__init__(bot)
        self.referee = referee

    @command("fight start")
    async def start(self, interaction: discord.Interaction, against: Names | None = None) -> None:
        """Begin a fight, with everyone who is present in it (GM)

        Args:
            against: NPCs or bare names, such as: Grunt x6, Pilot
        """
        asker = await Asker.of(interaction)
        asker.require_gm()
        async with self.referee.starting(asker) as move:
            joining.admit(move, await seats.present(asker.db, asker.table))
            if against:
                await joining.admit_typed(move, against)

    @command("fight add")
    @app_commands.autocomplete(who=completes(_newcomers))
    async def add(self, interaction: discord.Interaction, who: Names | None = None) -> None:
        """Bring NPCs, characters or bare names into the fight (GM)

        Args:
            who: A name that NPCs share, or bare names such as Grunt x6. Leave out to pick from a list
        """
        asker = await Asker.of(interaction)
        asker.require_gm()
        board = await self.referee.current(asker)
        if who is None:
            await self.candidates(asker, board.id, 0)
            return
        async with self.referee.moving(asker, board.id) as move:
            names = await joining.admit_typed(move, who)
        await asker.tell(screen(gm.listed("Added", names)))
        await self.referee.announce(move)

    @command("fight remove")
    @app_commands.autocomplete(who=suggests(_combatants))
    async def remove(self, interaction: discord.Interaction, who: Names) -> None:
        """Take someone out of the fight (GM)

        Args:
            who: Who leaves. To remove several, tap GM view on the board
        """
        asker = await Asker.of(interaction)
        asker.require_gm()
        async with self.referee.moving(asker, (await self.referee.current(asker)).id) as move:
            keys = {entrant.name: entrant.key for entrant in move.lineup}
            names = move.remove({keys[resolve(who, keys, "combatant")]})
        await asker.tell(screen(gm.listed("Removed", names)))
        await self.referee.announce(move)

    @command("fight show")
    async def show(self, interaction: discord.Interaction) -> None:
        """Bring the fight's board down to here"""
        asker = await Asker.of(interaction)
        await self.referee.boards.bring_down(asker, (await self.referee.current(asker)).id)

    @command("fight end")
    async def end(self, interaction: discord.Interaction) -> None:
        """End the fight. Wounds stay on the sheets (GM)"""
        asker = await Asker.of(interaction)
        asker.require_gm()
        async with self.referee.moving(asker, (await self.referee.current(asker)).id) as move:
            move.lineup.board.is_open = False
            move.fight.exchange, move.fight.settled = None, []  # these name users, and are done with
        await asker.post(notice(over(move.fight.round)))
        await self.referee.boards.refresh(move.lineup.board)

    @handles(actions.JOIN)
    async def join(self, asker: Asker, board_id: int) -> None:
        async def make(move: Move) -> None:
            character = await roster.find(move.asker, None)
            if not joining.admit(move, [character]):
                raise Mistake(f"{character.name} is already in the fight.")

        await self.referee.tap(asker, board_id, None, make)

    @handles(actions.GM_VIEW)
    async def gm_view(self, asker: Asker, board_id: int, page: int) -> None:
        move = await self.referee.look(asker, board_id)
        move.asker.require_gm()
        await asker.show(gm.gm_view(move.lineup, page))

    @handles(actions.REMOVE)
    async def remove_picked(self, asker: Asker, board_id: int, _menu: int) -> None:
        async with self.referee.moving(asker, board_id) as move:
            names = move.remove(set(map(int, asker.picked)))
        await asker.show(gm.gm_view(move.lineup, news=gm.listed("Removed", names)))
        await self.referee.announce(move)

    @handles(actions.CANDIDATES)
    async def candidates(self, asker: Asker, board_id: int, page: int) -> None:
        move = await self.referee.look(asker, board_id)
        move.asker.require_gm()
        await asker.show(gm.candidates(move.lineup, await joining.outside(move.asker, move.lineup), page))

    @handles(actions.ADD)
    async def add_picked(self, asker: Asker, board_id: int, page: int, _menu: int) -> None:
        async with self.referee.moving(asker, board_id) as move:
            move.asker.require_gm()
            names = await joining.admit_ids(move, map(int, asker.picked))
        outside = await joining.outside(move.asker, move.lineup)
        await asker.show(gm.candidates(move.lineup, outside, page, gm.listed("Added", names)))
        await self.referee.announce(move)


class Turns(Cog):
    """The decisions made on the board."""

    def __init__(self, bot: Tableside, referee: Referee) -> None:
        super().__init__(bot)
        self.referee = referee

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
        async def make(move: Move) -> None:
            actor, (wanted, _, target) = move.actor(), asker.picked[0].partition(">")
            if weapon := next((one for one in actor.fighter.attacks if handle(one.label) == wanted), None):
                actor.combatant.weapon = weapon.label
                if target:
                    await attacks.declare(move, int(target))

        await self.referee.tap(asker, board_id, step, make)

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
        await self.referee.tap(asker, board_id, step, lambda move: attacks.improvise(move, targets[0], typed))

    @handles(actions.DEFEND)
    async def defend(self, asker: Asker, board_id: int, step: int, wanted: str) -> None:
        async def make(move: Move) -> None:
            usable = {
                handle(one.label): one for one in attacks.defences(move.lineup, attacks.under_way(move))
            }
            if not wanted or wanted in usable:
                await attacks.defend(move, usable.get(wanted))

        await self.referee.tap(asker, board_id, step, make)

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
    referee = Referee(bot)
    await bot.add_cog(Fights(bot, referee))
    await bot.add_cog(Turns(bot, referee))

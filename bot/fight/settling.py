"""The end of an attack: its damage and its costs, and taking them all back."""

from dataclasses import replace

from bot.characters import roster, tracking
from bot.characters.tracking import Change
from bot.fight.move import Ending, Move
from bot.fight.state import KEPT, Exchange, Settled, Wound
from bot.store.characters import Character
from bot.store.ids import new_id
from bot.store.undo import Event
from rules.checks import read_roll
from rules.mistake import Mistake
from rules.play import Effect


async def settle(move: Move, exchange: Exchange, ruling: bool | None = None) -> None:
    lineup = move.lineup
    both = (lineup[exchange.attacker].character, lineup[exchange.target].character)
    locking = roster.locked(move.asker, [character.id for character in both if character])
    lineup.update(await move.held.enter_async_context(locking))
    ending = Ending(exchange, Event(exchange.user_id, new_id()), [], is_spared=ruling is False)
    is_stopped = exchange.strike.success is False or (exchange.guard and exchange.guard.holds)
    if not is_stopped and not ending.is_spared:
        if (victim := lineup[exchange.target].character) is None:
            _hit_a_name(move, ending)
        else:
            effect = _damage(move, exchange, victim)
            if ruling is None and (rolled := exchange.hit.rolled()):
                move.log(lineup[exchange.attacker], f"{exchange.label} damage", rolled)
            if tracking.needs_the_gm(victim, effect) and not ruling:
                exchange.would_do = list(effect.story)
                move.fight.step += 1
                return
            ending.wound, ending.story = tracking.apply(victim, effect), list(effect.story)
            _record(move, ending, ending.wound, f"Hit by {lineup[exchange.attacker].name}: {exchange.label}")
    _pay(move, ending)


def _damage(move: Move, exchange: Exchange, victim: Character) -> Effect:
    effect, is_npc = exchange.hit.effect(victim, move.dice), move.lineup[exchange.attacker].is_npc
    return replace(effect, story=tracking.without_working(effect.story, attacker=is_npc, target=False))


def _hit_a_name(move: Move, ending: Ending) -> None:
    """With no sheet to take the hit, it is only rolled, and listed for the GM."""
    exchange = ending.exchange
    attacker, check = move.lineup[exchange.attacker], read_roll(exchange.hit.amount)[0]
    rolled = move.throw(attacker, f"{exchange.label} damage", check)
    damage = f"{max(rolled.total, 0):,} {getattr(check, 'unit', '')}".rstrip()
    damage += ", before the critical" if exchange.strike.critical else ""
    ending.story = [f"Damage {damage}", *([rolled.dice] if rolled.faces and not attacker.is_npc else [])]
    wounds = move.fight.wounds.get(exchange.target, [])
    move.fight.wounds[exchange.target] = [*wounds, Wound(event_id=ending.event.id, damage=damage)][-KEPT:]


def _record(move: Move, ending: Ending, change: Change, heading: str) -> None:
    move.lineup.board.also += change._replace(story=[heading, *change.story]).statements(ending.event)
    move.lineup.update([change.character])


def _pay(move: Move, ending: Ending) -> None:
    """Spends the ammunition and the actions, and ends the turn."""
    fight, exchange = move.fight, ending.exchange
    if exchange.spends and (shooter := move.lineup[exchange.attacker].character):
        pools = (pool for pool in shooter.sheet.pools() if pool.id in exchange.spends)
        costs = {pool: min(exchange.spends[pool.id], max(pool.left, 0)) for pool in pools}
        story = [f"{pool.label} −{cost:,}" for pool, cost in costs.items()]
        ending.cost = tracking.apply(shooter, Effect({pool.id: cost for pool, cost in costs.items()}, story))
        _record(move, ending, ending.cost, f"Attacks {move.lineup[exchange.target].name}: {exchange.label}")
    actions = {exchange.attacker: exchange.actions}
    if exchange.guard:
        actions[exchange.target] = exchange.guard.actions
    for key, count in actions.items():
        fight.spend(key, count)
    round_ = fight.round
    move.ending = ending
    move.end_turn()
    settled = Settled(
        user_id=exchange.user_id,
        event_id=ending.event.id,
        attacker=exchange.attacker,
        actions=actions,
        round=round_,
        step=fight.step,
    )
    fight.settled = [*fight.settled, settled][-KEPT:]


async def undo(move: Move, event: Event) -> list[Change]:
    """Gives back damage, ammunition and this round's actions, and the turn if nobody has acted since."""
    fight = move.fight
    if move.asker.id != event.user_id and not move.asker.is_gm:
        raise Mistake("Only whoever made that attack, or the GM, can undo it.")
    changes, statements = await move.held.enter_async_context(tracking.undoing(move.asker, event))
    settled = fight.settled_as(event.id)
    if settled and settled.user_id != event.user_id:
        raise Mistake("Whoever made that attack has erased their data, so it cannot be undone. Use /heal.")
    wounds = {key: [one for one in kept if one.event_id != event.id] for key, kept in fight.wounds.items()}
    if not changes and not settled and wounds == fight.wounds:
        raise Mistake("That attack has nothing left to undo.")
    move.lineup.board.also += statements
    fight.wounds = wounds
    if settled:
        fight.settled.remove(settled)
        _give_back_actions(move, settled)
    return changes


def _give_back_actions(move: Move, settled: Settled) -> None:
    fight = move.fight
    is_latest = settled.step == fight.step
    if is_latest or settled.round == fight.round:
        for key, actions in settled.actions.items():
            fight.spend(key, -actions)
    if is_latest:
        fight.go_back_to(settled.attacker)
        fight.step += 1

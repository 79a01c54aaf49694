"""An attack: the strike, the defence, the damage, and taking it all back."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot import tracking
from bot.fight.lineup import TYPED, Entrant, Lineup, typed_attack
from bot.fight.move import Ending, Move
from bot.fight.state import KEPT, Exchange, Guard, Settled, Typed, Wound
from bot.store.characters import Character
from bot.store.ids import new_id
from bot.store.undo import Event
from bot.tracking import Change, Request
from rules.checks import read_roll
from rules.dice import RandomDice
from rules.mistake import Mistake
from rules.play import Attack, Defence, Effect
from rules.real_dice import roll_as_typed

_FACES = re.compile(r"\d[\d ,]*")


def defences(lineup: Lineup, exchange: Exchange) -> Sequence[Defence]:
    fighter = lineup[exchange.target].fighter
    usable = (one for one in fighter.defences if one.against_ranged or not exchange.ranged)
    return [] if fighter.is_down else list(usable)


async def declare(move: Move, target_key: int, attack: Attack | None = None, real_dice: str = "") -> None:
    """Rolls the strike, with the last weapon unless given another. It goes on as far as it can unasked."""
    attacker, target = move.actor(), _target(move, target_key)
    if attacker.fighter.is_down:
        raise Mistake(f"{attacker.name} is down and cannot attack. Tap Pass.")
    if not (attack := attack or attacker.weapon):
        raise Mistake(f"{attacker.name} has no attack yet. Tap Other attack.")
    _require_ammunition(attacker, attack)
    if real_dice:
        strike = roll_as_typed(attack.strike, real_dice).model_copy(update={"note": "Real dice."})
    else:
        move.log(attacker, attack.label, strike := attack.strike.roll(move.dice))
    move.fight.step += 1
    move.fight.exchange = exchange = Exchange(
        user_id=move.asker.id,
        attacker=attacker.key,
        target=target.key,
        label=attack.label,
        ranged=attack.ranged,
        actions=attack.actions,
        spends=dict(attack.spends),
        strike=strike,
        hit=Request(verb="damage", amount=attack.damage, strike=strike.total, critical=strike.critical),
    )
    if strike.success is False or not defences(move.lineup, exchange):
        await _settle(move, exchange)


async def improvise(move: Move, target_key: int, typed: Typed) -> None:
    """A strike that is blank, a modifier or what real dice showed is made with the weapon in hand."""
    attacker, target = move.actor(), _target(move, target_key)
    weapon = attacker.weapon
    real_dice = typed.strike if weapon and _FACES.fullmatch(typed.strike) else ""
    if weapon and (real_dice or typed.strike[:1] in ("", *"+-−–")):
        strike = weapon.strike.adjusted("" if real_dice else typed.strike, typed.needs)
        attack = replace(weapon, strike=strike, damage=typed.damage)
    elif not typed.strike:
        raise Mistake("Fill in Strike, with dice such as 1D20+2.")
    else:
        attack = typed_attack(move.lineup.play, typed)
        if (weapon is None or weapon.label == TYPED) and not _FACES.fullmatch(typed.strike):
            move.fight.typed[attacker.kind] = typed
    # Tried on spare dice, so that it is refused now and not when the defender taps.
    if target.character:
        Request(verb="damage", amount=typed.damage).effect(target.character, RandomDice(0))
    else:
        read_roll(typed.damage)
    await declare(move, target_key, attack, real_dice)


async def defend(move: Move, defence: Defence | None) -> None:
    """With no defence, the hit is taken."""
    exchange = under_way(move)
    target = move.acting_for(move.lineup[exchange.target], "defend")
    if defence:
        outcome = defence.check.roll(move.dice)
        move.log(target, defence.label, outcome)
        play = target.character.system.play if target.character else move.lineup.play
        holds = play.stops(exchange.strike, outcome)
        exchange.guard = Guard(label=defence.label, outcome=outcome, actions=defence.actions, holds=holds)
    await _settle(move, exchange)


async def rule(move: Move, *, lands: bool) -> None:
    """The GM's word on a killing blow."""
    move.asker.require_gm()
    await _settle(move, under_way(move), ruling=lands)


def call_off(move: Move) -> None:
    """Nothing is spent, and the turn stays with the attacker."""
    move.asker.require_gm()
    move.fight.exchange = None
    move.fight.step += 1


async def undo(move: Move, event: Event) -> list[Change]:
    """Gives back damage, ammunition and this round's actions, and the turn if nobody has acted since."""
    fight = move.fight
    if move.asker.id != event.user_id and not move.asker.is_gm:
        raise Mistake("Only whoever made that attack, or the GM, can undo it.")
    changes, statements = await move.held.enter_async_context(tracking.undoing(move.asker, event))
    settled = fight.settled_as(event.id)
    wounds = {key: [one for one in kept if one.event_id != event.id] for key, kept in fight.wounds.items()}
    if not changes and not settled and wounds == fight.wounds:
        raise Mistake("That attack has nothing left to undo.")
    move.lineup.board.also += statements
    fight.wounds = wounds
    if settled:
        fight.settled.remove(settled)
        _give_back_actions(move, settled)
    return changes


def under_way(move: Move) -> Exchange:
    if move.fight.exchange is None:
        raise Mistake("That attack is over.")
    return move.fight.exchange


def _give_back_actions(move: Move, settled: Settled) -> None:
    fight = move.fight
    is_latest = settled.step == fight.step
    if is_latest or settled.round == fight.round:
        for key, actions in settled.actions.items():
            fight.spend(key, -actions)
    if is_latest:
        fight.go_back_to(settled.attacker)
        fight.step += 1


def _target(move: Move, key: int) -> Entrant:
    if not move.fight.find(key) or move.lineup[key].is_gone:
        raise Mistake("That target has left the fight. Choose another.")
    return move.lineup[key]


def _require_ammunition(attacker: Entrant, attack: Attack) -> None:
    for pool in attacker.character.sheet.pools() if attacker.character and attack.spends else ():
        if (needed := attack.spends.get(pool.id, 0)) > max(pool.left, 0):
            raise Mistake(
                f"{attack.label} takes {needed:,} {pool.label}, with only {max(pool.left, 0):,} left. "
                "Change weapon, or reload with /spend."
            )


async def _settle(move: Move, exchange: Exchange, ruling: bool | None = None) -> None:
    lineup = move.lineup
    both = (lineup[exchange.attacker].character, lineup[exchange.target].character)
    locking = tracking.locked(move.asker, [character.id for character in both if character])
    lineup.update(await move.held.enter_async_context(locking))
    ending = Ending(exchange, Event(exchange.user_id, new_id()), [], is_spared=ruling is False)
    is_stopped = exchange.strike.success is False or (exchange.guard and exchange.guard.holds)
    if not is_stopped and not ending.is_spared:
        if (victim := lineup[exchange.target].character) is None:
            _hit_a_name(move, ending)
        else:
            effect = _damage(move, exchange, victim)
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
    rolled = check.roll(move.dice)
    move.log(attacker, f"{exchange.label} damage", rolled)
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

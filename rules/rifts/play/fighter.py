"""What a character brings to a fight."""

from collections.abc import Iterator

from rules.play import Attack, Defence, Fighter
from rules.rifts.character import amount
from rules.rifts.content.terms import Stat
from rules.rifts.sheet import Tabs
from rules.rifts.sheet.attacks import Way, unarmed_ways, weapon_parries, weapon_ways
from rules.rifts.sheet.combat import GUN_TARGET
from rules.rifts.sheet.pools import condition
from rules.sheet import Term

_HELD = ("self", "touch")


def fighter(tabs: Tabs) -> Fighter:
    combat = tabs.combat
    ways = [*_talent_ways(tabs), *_weapons_in_reach(tabs), *unarmed_ways(combat)]
    attacks = [
        Attack(
            way.label,
            way.strike.check,
            way.damage.shown,
            ranged=way.ranged,
            actions=way.actions,
            spends=way.spends,
        )
        for way in ways
        if way.strike.check
    ]
    return Fighter(
        combat[Stat.INITIATIVE].check or 0,
        max(amount(combat[Stat.ATTACKS]), 1),
        attacks,
        list(_defences(tabs)),
        is_down=bool(condition(tabs.character, tabs.points)),
    )


def _weapons_in_reach(tabs: Tabs) -> list[Way]:
    """A suit's own gun comes first while inside it, and cannot be fired from outside."""
    suit = tabs.character.suit
    own = suit.machine.weapon if suit and suit.machine else None
    ways = [(way.damage.entry.id if way.damage.entry else "", way) for way in weapon_ways(tabs.combat)]
    carried = (way for id_, way in ways if id_ != own and not tabs.record.weapons[id_].mounted)
    return [*(way for id_, way in ways if id_ == own), *carried]


def _talent_ways(tabs: Tabs) -> Iterator[Way]:
    """A bolt is paid for with each shot. A blade that lasts is paid for once, with /spend."""
    combat = tabs.combat
    for casting in tabs.castings:
        talent, label = casting.talent, casting.value.label
        if casting.damage is None:
            continue
        if talent.range.startswith(_HELD):
            yield Way(label, combat[Stat.STRIKE], casting.damage)
            continue
        strike = combat.strike_roll(f"{label} strike", [Term(talent.strike, label)], GUN_TARGET)
        spends = {casting.pool.value: casting.cost} if casting.cost and casting.pool in tabs.points else {}
        yield Way(label, strike, casting.damage, ranged=True, actions=casting.actions, spends=spends)


def _defences(tabs: Tabs) -> Iterator[Defence]:
    combat, style = tabs.combat, tabs.record.style
    if tabs.character.has(Stat.AUTO_DODGE) and (check := combat[Stat.AUTO_DODGE].check):
        yield Defence(Stat.AUTO_DODGE.label, check)
    parry = max([combat[Stat.PARRY], *weapon_parries(combat)], key=amount)
    if parry.check:
        yield Defence(
            "Parry", parry.check, actions=0 if style and style.free_parry else 1, against_ranged=False
        )
    if check := combat[Stat.DODGE].check:
        yield Defence(Stat.DODGE.label, check, actions=1)

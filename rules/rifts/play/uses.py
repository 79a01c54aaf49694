"""Casting, reloading, and getting in and out of armour."""

from collections.abc import Callable
from functools import partial

from rules.dice import Dice
from rules.mistake import Mistake
from rules.play import Effect
from rules.rifts.character import INSIDE, UNARMOURED, WEARING
from rules.rifts.content.gear import Weapon
from rules.rifts.play.recovery import COMA_CARE, wake
from rules.rifts.sheet import Tabs
from rules.rifts.sheet.gear import ammunition_id, clip_id
from rules.rifts.sheet.pools import COMA, condition
from rules.rifts.sheet.talents import Casting

Use = Callable[[Dice], Effect]


def uses(tabs: Tabs) -> dict[str, Use]:
    found: dict[str, Use] = {}
    if condition(tabs.character, tabs.points) == COMA:
        found |= {f"Coma recovery: {care}": partial(wake, tabs, care) for care in COMA_CARE}
    found |= {casting.value.label: partial(_cast, tabs, casting) for casting in tabs.castings}
    found |= _changes_of_armour(tabs)
    guns = (weapon for weapon in tabs.record.weapons.values() if weapon.shots)
    return found | {f"Reload {gun.name}": partial(_reload, tabs, gun) for gun in guns}


def _cast(tabs: Tabs, casting: Casting, _: Dice) -> Effect:
    label, cost, stat = casting.value.label, casting.cost, casting.pool
    if cost is None:
        raise Mistake(f"The cost of {label} varies. Spend a number of {stat.label} instead.")
    left = tabs.pool(stat).left if stat in tabs.points else 0
    if cost > max(left, 0):
        raise Mistake(f"{label} takes {cost:,} {stat.label}, with only {max(left, 0):,} left.")
    actions = [f"Takes {casting.actions} actions"] if casting.actions > 1 else []
    return Effect({stat.value: cost}, [f"{label}: {stat.label} −{cost:,}", *actions])


def _reload(tabs: Tabs, gun: Weapon, _: Dice) -> Effect:
    record, pool = tabs.record, ammunition_id(gun)
    if not (fired := record.tracks.get(pool, 0)):
        raise Mistake(f"The {gun.name} is already full.")
    clip = record.items.get(gun.takes or "")
    if clip is None:
        return Effect({pool: -fired}, [f"Reloads the {gun.name}"])
    if record.tracks.get(clip_id(clip.id), 0) >= record.quantity(clip.id):
        raise Mistake(f"No spare {clip.name} is left. Use /heal on {clip.name} when they are recharged.")
    return Effect({pool: -fired, clip_id(clip.id): 1}, [f"Reloads the {gun.name}: {clip.name} −1"])


def _wrecked(name: str, _: Dice) -> Effect:
    raise Mistake(f"{name} is destroyed. Repair it first, with /heal.")


def _changes_of_armour(tabs: Tabs) -> dict[str, Use]:
    record, suit, worn = tabs.record, tabs.character.suit, tabs.character.worn

    def switch(story: str, off: tuple[str, ...], on: str = "") -> Use:
        changes = {track: -count for track, count in record.tracks.items() if count and track.startswith(off)}
        return lambda _: Effect(changes | ({on: 1} if on else {}), [story])

    found: dict[str, Use] = {}
    for id_, armour in record.armour.items():
        name = armour.name
        if armour is suit:
            found[f"Get out of {name}"] = switch(f"Gets out of {name}", (INSIDE,))
        elif armour.machine:
            gets_in = switch(f"Gets into {name}", (INSIDE,), INSIDE + id_)
            found[f"Get into {name}"] = gets_in if tabs.plates[id_].pool.left > 0 else partial(_wrecked, name)
        elif armour is worn:
            found[f"Take off {name}"] = switch(f"Takes off {name}", (WEARING,), UNARMOURED)
        elif not armour.implanted:
            found[f"Put on {name}"] = switch(f"Puts on {name}", (WEARING, UNARMOURED), WEARING + id_)
    return found

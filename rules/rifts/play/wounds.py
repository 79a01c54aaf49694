"""Taking damage: armour first, then S.D.C., then Hit Points."""

from rules.dice import Dice
from rules.mistake import Mistake
from rules.names import resolve
from rules.play import Effect, Hit, roll_amount
from rules.rifts.character import INSIDE
from rules.rifts.damage import read_damage
from rules.rifts.sheet import Tabs
from rules.rifts.sheet.pools import DEAD, condition_at
from rules.rifts.terms import Stat
from rules.sheet import Pool

SDC, MEGA, PAST_ARMOUR, DIRECT = KINDS = ("S.D.C.", "Mega-damage", "Past armour", "Straight to Hit Points")
SDC_PER_MD = 100
CARE_DAYS = "care_days"
"""The track of days in professional care since the last wound."""


def take_hit(tabs: Tabs, hit: Hit, dice: Dice) -> Effect:
    formula, says_mega = read_damage(hit.amount)
    kind = resolve(hit.kind, KINDS, "kind of damage") if hit.kind else SDC
    points, story = roll_amount(str(formula), dice)
    is_mega = kind == MEGA if says_mega is None else says_mega
    if hit.critical:
        points *= 2
        story.append(f"Critical: doubled to {points:,}")
    wound = _Wound(tabs, points * SDC_PER_MD if is_mega else points, story)
    if kind not in (PAST_ARMOUR, DIRECT):
        wound.meet_armour(hit.strike)
    wound.meet_body(direct=kind == DIRECT, is_mega=is_mega)
    return Effect(wound.changes, story or ["No damage"], wound.kills)


class _Wound:
    """One hit on its way in. `force` is what is left of it, in S.D.C."""

    def __init__(self, tabs: Tabs, force: int, story: list[str]) -> None:
        self._tabs, self._force, self._story = tabs, force, story
        self.changes: dict[str, int] = {}
        self.kills = False

    def meet_armour(self, strike: int | None) -> None:
        for plate in self._tabs.layers:
            pool, name = plate.pool, plate.armour.name
            if self._force <= 0 or pool.left <= 0:
                continue
            if plate.ar is not None and strike is not None and strike > plate.ar:
                self._story.append(f"The strike passes {name}")
                continue
            if plate.armour.mdc:
                # The hit that empties mega-damage armour does not spill over.
                taken = self._take(pool, min(self._as_mega(name), pool.left))
            else:
                taken = self._take(pool, min(self._force, pool.left))
                self._force -= taken
            if taken == pool.left:
                self._story.append(f"{name} is destroyed")
                if plate.armour is self._tabs.character.suit:
                    self.changes[INSIDE + plate.armour.id] = -1
                    self._story.append("Its pilot is out of it, and loses its weapons and bonuses")

    def meet_body(self, *, direct: bool, is_mega: bool) -> None:
        tabs = self._tabs
        if self._force <= 0:
            return
        if Stat.MDC in tabs.points and direct:
            raise Mistake(f"{tabs.record.name} has M.D.C. and no Hit Points. Use “{PAST_ARMOUR}”.")
        if Stat.MDC in tabs.points:
            self._hurt(tabs.pool(Stat.MDC), self._as_mega("a mega-damage body"))
            return
        if is_mega:
            self._story.append(f"Mega-damage: {self._force:,} S.D.C. reaches the body")
        if not direct:
            sdc = tabs.pool(Stat.SDC)
            self._force -= self._take(sdc, min(self._force, max(sdc.left, 0)))
        self._hurt(tabs.pool(Stat.HIT_POINTS), self._force)

    def _as_mega(self, target: str) -> int:
        """Uses up the hit."""
        points, self._force = self._force // SDC_PER_MD, 0
        if not points:
            self._story.append(f"No effect: under {SDC_PER_MD} S.D.C. does nothing to {target}")
        return points

    def _take(self, pool: Pool, points: int) -> int:
        if points:
            self.changes[pool.id] = points
            self._story.append(f"{pool.label} −{points:,}")
        return points

    def _hurt(self, life: Pool, points: int) -> None:
        if not self._take(life, points):
            return
        character = self._tabs.character
        if days := character.record.tracks.get(CARE_DAYS):
            self.changes[CARE_DAYS] = -days
        before, after = condition_at(character, life.left), condition_at(character, life.left - points)
        if after != before:
            self._story.append(after)
            self.kills = after == DEAD

"""Wounds and pools: putting a request to a game's rules, recording the effect, and taking it back."""

import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Literal, NamedTuple

from pydantic import Field

from bot.characters import roster
from bot.interactions.asker import Asker
from bot.store import characters, history, rolls, undo
from bot.store.characters import Character
from bot.store.database import Statement
from bot.store.rolls import Visibility
from bot.store.undo import Event
from rules.checks import Outcome, read_amount, read_roll
from rules.dice import Dice, KeptDice
from rules.mistake import Mistake
from rules.names import fold, resolve
from rules.play import Effect, Hit
from rules.slang import understand
from rules.wizard import Stored
from rules.wizard.draft import StoredDice

Verb = Literal["damage", "heal", "spend", "rest"]

ALREADY_UNDONE = "That has already been undone."
_AMOUNT = re.compile(r"[-−+(\d]|d[\d%]", re.IGNORECASE)
_TO_HIT_POINTS = re.compile(r"(.*\S)\s+(?:h\.?p\.?|hit points?)", re.IGNORECASE)
_FILLER = re.compile(r"(?<=[\d)]) ?(?:points?|pts)\b(?: of)?|(?<!mega) (?:damage|dmg)$", re.IGNORECASE)
_WORKING = re.compile(r"\b\d+D.* = ")


class Request(Stored):
    """What someone asked for. It keeps its dice, so asking again after a wait rolls nothing new."""

    verb: Verb
    amount: str = ""
    which: str = ""
    """The kind of damage, the pool, or the way to rest, as typed."""
    strike: int | None = None
    critical: bool = False
    periods: int = 1
    modifier: str = ""
    target: str = ""
    """These two are for a spell or power that is rolled."""
    dice: StoredDice = Field(default_factory=KeptDice)

    @property
    def _amount(self) -> str:
        """`5 points of damage` is 5."""
        typed = self.amount.strip()
        return _FILLER.sub("", typed) if is_amount(typed) else typed

    def effect(self, character: Character, source: Dice) -> Effect:
        self.dice.source = source
        dice = self.dice.at(self.verb)
        play, record, sheet = character.system.play, character.record, character.sheet
        amount, which = self._amount, self.which.strip()
        if self.verb == "rest":
            way = resolve(which, play.rests, "way to rest") if which else next(iter(play.rests), "")
            return play.rest(record, sheet, way, self.periods, dice)
        if not amount:
            raise Mistake("Give a number or dice, such as 12 or 2D6.")
        if self.verb == "damage":
            if not which and (named := _TO_HIT_POINTS.fullmatch(amount)):
                amount, which = named[1], "Hit Points"
            if which:
                which = understand(which, damage_kinds(character), "kind of damage")
            hit = Hit(amount, kind=which, strike=self.strike, critical=self.critical)
            return play.damage(record, sheet, hit, dice)
        if self.verb == "heal":
            return play.heal(record, sheet, *_amount_and_pool(character, amount, which), dice)
        if amount in uses(character) or not is_amount(amount):
            what = resolve(amount, uses(character), "spell, power or action")
            if self.modifier or self.target:
                return play.use_against(record, sheet, what, dice, modifier=self.modifier, target=self.target)
            return play.use(record, sheet, what, dice)
        if self.modifier or self.target:
            raise Mistake("A modifier or target goes with a spell or power that is rolled, not an amount.")
        return play.spend(record, sheet, *_amount_and_pool(character, amount, which), dice)

    def rolled(self) -> Outcome | None:
        """The amount on the dice that `effect` threw for it, if it threw any."""
        self.dice.source = None
        try:
            outcome = read_roll(self._amount)[0].roll(self.dice.at(self.verb))
        except Mistake:  # it is the name of a spell, or there is no amount
            return None
        return outcome if outcome.faces else None

    def logged(self, asker: Asker, character: Character) -> list[Statement]:
        if (outcome := self.rolled()) is None:
            return []
        seen = Visibility.PRIVATE if character.is_npc else Visibility.PUBLIC
        table = asker.tables[character.table_id]
        return [rolls.log(table, asker.id, character.name, self.verb.title(), outcome, seen)]


def is_amount(typed: str) -> bool:
    """Whether it starts as a number or dice do, and so is not a name."""
    return bool(_AMOUNT.match(typed))


def uses(character: Character) -> Sequence[str]:
    return character.system.play.uses(character.record, character.sheet)


def pools(character: Character) -> list[str]:
    return [pool.label for pool in character.sheet.pools()]


def damage_kinds(character: Character) -> Sequence[str]:
    """In a game that has none, damage comes off whichever pool is named."""
    return character.system.play.damage_kinds or pools(character)


def _amount_and_pool(character: Character, amount: str, pool: str) -> tuple[str, str]:
    """People type `10 ppe` into the one box, and `hp` for Hit Points."""
    try:
        roll, label = read_amount(amount)
    except Mistake:  # it may be a notation of the game's own
        return amount, pool
    if named := label or (roll.unit if roll.unit in pools(character) else ""):
        amount, pool = str(roll.formula), pool or named
    initials = {"".join(word[0] for word in fold(name).split()): name for name in pools(character)}
    return amount, initials.get(fold(pool), pool) if len(pool) > 1 else pool


def without_working(story: Iterable[str], *, attacker: bool = True, target: bool = True) -> list[str]:
    """`Resists 4D [6, 2, 2, 1] = 11` as `Resists 11`, since an NPC's dice are among its numbers.

    A line that starts with dice is the attacker's damage. Any other dice are the target's.
    """

    def veiled(line: str) -> str:
        if _WORKING.match(line):
            return _WORKING.sub("Damage ", line) if attacker else line
        return _WORKING.sub("", line) if target else line

    return list(map(veiled, story))


def needs_the_gm(character: Character, effect: Effect) -> bool:
    return effect.kills and not character.is_npc


class Change(NamedTuple):
    """A character as it now is, what happened to it, and by how much each track moved."""

    character: Character
    story: Sequence[str]
    amounts: dict[str, int]

    @property
    def is_only_points(self) -> bool:
        """Whether nothing but pools moved, unlike a change of armour."""
        return set(self.amounts) <= {pool.id for pool in self.character.sheet.pools()}

    def statements(self, event: Event) -> list[Statement]:
        note = history.note(self.character, event.user_id, self.story, self.amounts, event_id=event.id)
        return [characters.save(self.character), note]


def apply(character: Character, effect: Effect) -> Change:
    """No track goes below zero, so what is kept for Undo is how far each really moved."""
    before, record = character.record.tracks, character.editable()
    effect.apply(record)
    character.revise(record)
    moved = {track: record.tracks[track] - before.get(track, 0) for track in effect.changes}
    return Change(character, effect.story, {track: amount for track, amount in moved.items() if amount})


@asynccontextmanager
async def locked(asker: Asker, character_ids: Iterable[int]) -> AsyncIterator[list[Character]]:
    """Whoever they belong to: an attack changes a character that the attacker does not control."""
    ids = sorted(set(character_ids))
    async with AsyncExitStack() as held:
        for character_id in ids:
            await held.enter_async_context(asker.bot.locks("character", character_id))
        yield await characters.load_all(asker.db, asker.guild_id, ids)


@asynccontextmanager
async def undoing(asker: Asker, event: Event) -> AsyncIterator[tuple[list[Change], list[Statement]]]:
    """Takes an event's amounts back off, which keeps whatever came later. Commit before leaving.

    There are no changes if it has been undone already. Only who did it, or who controls everyone that it
    touched, may undo it.
    """
    async with asker.bot.locks("undo", event.id):
        parts = {part.character_id: part for part in await undo.parts(asker.db, asker.guild_id, event)}
        async with locked(asker, parts) as found:
            touched = [one for one in found if not one.is_deleted]
            if parts and not touched:
                raise Mistake(roster.GONE)
            changes, statements = [], [undo.mark_undone(asker.guild_id, event)]
            for character in touched:
                if asker.id != event.user_id:
                    roster.require_control(asker, character)
                _, story, amounts = parts[character.id]
                changes.append(apply(character, Effect({track: -n for track, n in amounts.items()}, story)))
                note = history.note(character, asker.id, [f"Undid: {'; '.join(story)}"])
                statements += [characters.save(character), note]
            yield changes, statements


async def take_back(asker: Asker, event: Event) -> list[Change]:
    async with undoing(asker, event) as (changes, statements):
        if not changes:
            raise Mistake(ALREADY_UNDONE)
        await asker.db.commit(*statements)
    roster.announce(asker, [change.character for change in changes])
    return changes


class HeldHit(Stored):
    """A hit that would kill a player's character, waiting for a GM."""

    character_id: int
    request: Request
    story: list[str]
    """What it would do, when it was rolled."""

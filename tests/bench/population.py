"""Databases to measure against, and a large pack."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import count

from bot.store import characters, history, seats
from bot.store.characters import Character, Origin
from bot.store.ids import new_id
from bot.store.migrate import migrate
from bot.store.tables import SERVER
from rules.catalogue import systems
from rules.characters.progress import generate
from rules.dice import RandomDice
from rules.wizard import Wish
from tests.wire.rig.world import World, person_id

PARTY = [("rifts", 1), ("rifts", 15), ("rifts-d6", None), ("eternal-soldier", None), ("ranger", None)] * 2
"""Every guild's ten characters, by seat."""
NOVICE, VETERAN = 0, 1
RECORDS_OF_EACH_KIND = 80
PACK_ENTRIES = 2000
_NAME = "Nameless One"


def player(seat, guild):
    return f"player {seat} of {guild}"


@cache
def _records(game, level):
    system, dice = systems()[game], RandomDice(f"{game} {level}")
    wish = Wish(name=_NAME, level=level)
    return [generate(system, system.built_in(), dice, wish)[0].to_json() for _ in range(RECORDS_OF_EACH_KIND)]


def populate(path, guilds, *, party=PARTY, events=1):
    """No two characters have the same stored text, so no cache can take one for another."""
    migrate(path)
    numbers = count()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = OFF")
        for index, guild in enumerate(World(guilds, ()).guilds):
            for seat, (game, level) in enumerate(party):
                name, owner = f"Kira {next(numbers)}", person_id(player(seat, index))
                text = _records(game, level)[(index + seat * 7) % RECORDS_OF_EACH_KIND].replace(_NAME, name)
                made = Character(guild, new_id(), SERVER, owner, game, name, False, False, 0, Origin(), text)
                notes = [history.note(made, owner, ["XP +10"], {"xp": 10}) for _ in range(events)]
                for statement in (characters.save(made), seats.activate(made), *notes):
                    db.execute(*statement)
    return path


def large_pack():
    """As an upload: half skills, a quarter spells and a quarter armour."""
    some = range(PACK_ENTRIES // 4)
    groups = ("Technical", "Wilderness")
    lines = [
        "pack: Large\nsystem: rifts\nskills:",
        *(f"  {g} craft {n}: {{categories: [{g}], base: 30, per_level: 5}}" for g in groups for n in some),
        "spells:",
        *(f"  Charm {n}: {{level: {n % 15 + 1}, ppe: {n % 40 + 1}, range: 60 ft}}" for n in some),
        "armour:",
        *(f"  Plate {n}: {{mdc: {n % 60 + 20}, price: {n * 100 + 5000}}}" for n in some),
    ]
    return "large.yaml", "\n".join(lines).encode()

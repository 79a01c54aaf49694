"""Step 1: the 27 rolls, one round of re-rolls, and the potentials."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.dice.show import added
from rules.ranger.record import Ranger
from rules.ranger.rolls import Rolls, stat_roll
from rules.ranger.stats import COLUMNS, PAIRS, ROLLS
from rules.wizard import Choose, Option, Wizard

STATS = "Stats"


class Reroll(NamedTuple):
    option: Option
    per_column: int
    may_refuse: bool = False


_REROLLS = {
    "two": Reroll(Option("Two from each column", "The new results stand, even if they are worse."), 2),
    "one": Reroll(Option("One from each column", "You keep or refuse each new result."), 1, may_refuse=True),
    "none": Reroll(Option("No re-rolls", "Keep every roll as it is."), 0),
}
_COLUMN_TITLES = {"pair": "Pair rolls", "first": "First stats", "second": "Second stats"}


def roll_stats(wizard: Wizard, record: Ranger) -> None:
    wizard.page(STATS, help="A stat is its pair's roll plus its own roll, each 3D20 − 10.")
    wizard.roll("attributes", "Roll stats")
    record.rolled = "stats"
    first = Rolls(record).totals

    wizard.page(
        STATS,
        "Re-rolls",
        help="Each is the pair's roll + the stat's own; 21 or 22 is average. Choose what to re-roll.",
        final="The option and its targets are final once you move on.",
        shows=partial(_roll_lines, first),
    )
    reroll = wizard.choose_one(
        Choose("reroll", "Re-roll option", _REROLLS, lambda reroll: reroll.option, default=["two"])
    )
    targets = [id_ for column in COLUMNS for id_ in wizard.choose(_targets(column, reroll, first))]

    # Turning the page makes the targets final, so no new die is thrown before that.
    if reroll.may_refuse:
        wizard.page(
            STATS,
            "Keep or refuse",
            help="The higher of each is ticked.",
            final="What you keep is final once you move on.",
        )
        kept = {id_: all(wizard.choose(_keep_or_refuse(record, id_))) for id_ in targets}
    else:
        kept = dict.fromkeys(targets, True)

    wizard.page(STATS, "Potentials", shows=partial(_potential_lines, record))
    record.rerolls, record.rolled = kept, "potentials"


def _targets(column: str, reroll: Reroll, first: dict[str, int]) -> Choose[str]:
    ids = COLUMNS[column]
    return Choose(
        f"reroll/{column}",
        f"{_COLUMN_TITLES[column]} to re-roll",
        {id_: id_ for id_ in ids},
        lambda id_: Option(f"{ROLLS[id_]} {first[id_]}"),
        budget=reroll.per_column,
        prefer=lambda _: sorted(ids, key=first.__getitem__),
    )


def _keep_or_refuse(record: Ranger, id_: str) -> Choose[bool]:
    old, new = stat_roll(record, id_), stat_roll(record, id_, again=True)
    offers = {
        True: Option(f"Keep the new {new.total} (was {old.total})", str(new)),
        False: Option(f"Refuse the new {new.total} (stay at {old.total})", str(old)),
    }
    return Choose(
        f"keep/{id_}",
        ROLLS[id_],
        {"new": True, "old": False},
        offers.__getitem__,
        default=["new" if new.total > old.total else "old"],
    )


def _roll_lines(totals: dict[str, int]) -> Iterator[str]:
    for pair in PAIRS:
        yield " · ".join(
            f"{stat.label} {totals[pair.id]}{added(totals[stat]) or ' + 0'}" for stat in pair.stats
        )


def _potential_lines(record: Ranger) -> Iterator[str]:
    for id_, stands in record.rerolls.items():
        old, new = stat_roll(record, id_), stat_roll(record, id_, again=True)
        yield f"{ROLLS[id_]}: {old.total} → {new.total}{'' if stands else ', refused'}"
    yield "Potentials are rolled, on 3D20 − 5. Each stat now shows how far XP can take it."

"""Sharing any number of options out among lists that each fit a select."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from math import ceil

from bot.screens.kit import MOST_OPTIONS, chunks
from rules.wizard import Option

ROLL = "!roll"
WRITE = "!write"
"""The ids of the options that roll for an answer, and that type one in."""
OWN = "Your own"


def in_lists(title: str, offers: dict[str, Option]) -> list[tuple[str, dict[str, Option]]]:
    """As few lists of up to 25 as keep the groups together, each named for the groups in it."""
    groups: defaultdict[str, dict[str, Option]] = defaultdict(dict)
    for id_, offer in offers.items():
        groups[offer.group][id_] = offer
    slices: list[tuple[list[str], dict[str, Option]]] = []
    for name, some in chain.from_iterable(_split(key or title, group) for key, group in groups.items()):
        roomy = next((each for each in slices if len(each[1]) + len(some) <= MOST_OPTIONS), None)
        if roomy is None:
            slices.append(roomy := ([], {}))
        roomy[0].append(name)
        roomy[1].update(some)
    return [(", ".join(names) if len(slices) > 1 else title, some) for names, some in slices]


def _split(name: str, group: dict[str, Option]) -> Iterator[tuple[str, dict[str, Option]]]:
    """A group too long for one list goes in alphabetical runs, such as "Technical A–L"."""
    if len(group) <= MOST_OPTIONS:
        yield name, group
        return
    ids = sorted(
        group, key=lambda id_: (id_ != ROLL, id_.startswith(("+", "!")), group[id_].label.casefold())
    )
    length = ceil(len(ids) / ceil(len(ids) / MOST_OPTIONS))
    for run in chunks(ids, length):
        some = {id_: group[id_] for id_ in run}
        initials = [offer.label[0].upper() for id_, offer in some.items() if not id_.startswith(("+", "!"))]
        yield f"{name} {initials[0]}–{initials[-1]}" if initials else OWN, some

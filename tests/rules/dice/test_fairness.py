from collections import Counter

import pytest

from rules.dice import RandomDice
from rules.dice.fairness import Tally, overall_chance


def test_chances_match_the_printed_tables():
    # Chi-squared is 8 on 3 degrees of freedom, then 10 on 4, then 20 on 9.
    assert Tally([35, 15, 25, 25]).chance == pytest.approx(0.0460, abs=1e-4)
    assert Tally([30, 10, 20, 20, 20]).chance == pytest.approx(0.0404, abs=1e-4)
    assert Tally([2] * 10 + [0] * 10 + [1] * 80).chance == pytest.approx(0.0179, abs=1e-4)


def test_too_few_dice_are_not_judged():
    assert overall_chance([Tally([29, 0, 0, 0, 0, 0])]) is None
    assert overall_chance([Tally([5] * 6)]) == 1
    assert overall_chance([Tally([10**6, 0, 0, 0])]) == 0


def test_fair_tables_look_uneven_one_time_in_twenty_however_many_dice_they_use():
    dice = RandomDice(1)

    def tally(sides):
        counts = Counter(dice.roll(150, sides))
        return Tally([counts[face] for face in range(1, sides + 1)])

    uneven = sum(overall_chance(map(tally, (6, 10, 20, 100))) < 0.05 for _ in range(400))
    assert 8 <= uneven <= 32

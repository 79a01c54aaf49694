import pytest

from rules.toolkit.random_tables import RandomTable, Row


def table(dice, *rolls):
    rows = [{"name": f"Row {roll}", "roll": roll} for roll in rolls]
    return RandomTable[Row](id="mood", name="Mood", dice=dice, rows=rows)


def test_dice_that_subtract_need_a_row_for_every_total():
    assert len(table("1D6 - 1D6 + 6", "1-5", "6-11").rows) == 2
    with pytest.raises(ValueError, match=r"A roll of 1 .* gives 0"):
        table("1D6 - 1D6 + 6", "6-11")

from rules.toolkit.minimums import Minimum, shortfall


def test_only_what_is_missing_is_named():
    minimums = [Minimum("I.Q.", 10, 8), Minimum("P.S.", 12, 12), Minimum("P.E.", 9, 8, house=True)]
    assert shortfall(minimums) == "needs I.Q. 10 (2 short) and P.E. 9 (1 short, house rule)"
    assert not shortfall(minimums[1:2])

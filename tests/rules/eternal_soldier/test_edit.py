from rules.eternal_soldier import SYSTEM
from tests.drafting import Drafting
from tests.rules.eternal_soldier.soldiers import soldier, values


def test_skills_and_gear_change_at_no_cost():
    drafting = Drafting(SYSTEM, base=soldier({"pistol": 2, "bow": 1}, ["rope"]), purpose="edit")
    drafting.pick("add/skills", "dodge").write("add/skills", name="Tanning", statistics="DEX")
    drafting.pick("remove/skills", "bow").write("levels", levels="Pistol 8, tanning 3").next()
    numbers = values(drafting.pick("add/gear", "revolver").pick("remove/gear", "rope").next().finish())
    expected = {"Dodge": 10, "Tanning": 30, "Revolver attack": 80, "Points to spend": 56}
    assert expected.items() <= numbers.items()
    assert not {"Bow", "Rope"} & numbers.keys()


def test_an_edit_with_no_answers_changes_nothing():
    record = soldier({"pistol": 2}, ["rope"])
    assert Drafting(SYSTEM, base=record, purpose="edit").finish() == record

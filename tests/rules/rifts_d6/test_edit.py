from rules.rifts_d6 import SYSTEM
from tests.drafting import Drafting
from tests.rules.rifts_d6.making import knight, values


def editing():
    return Drafting(SYSTEM, base=knight(), purpose="edit")


def test_editing_nothing_changes_nothing():
    assert values(editing().finish()) == values(knight())


def test_skills_powers_and_gear_come_and_go():
    draft = editing().pick("add/skills", "surgery").pick("remove/skills", "riding").next()
    draft.pick("add/powers", "float").pick("remove/gear", "slug_pistol")
    sheet = values(draft.write("add/gear", name="Maul", damage="2d+2", skill="Melee").finish())
    assert (sheet["Surgery"], sheet["Maul"], sheet["Float"], sheet["Physical"]) == ("4D", "4D+2", "0D", "0D")
    assert not {"Riding", "Slug Pistol"} & sheet.keys()


def test_only_the_best_suit_counts_but_implants_add():
    draft = editing().next().pick("add/gear", "padded_coat", "powered_suit", "armoured_frame")
    assert draft["Resist Damage"] == "5D"

"""Lists as they come off real sheets."""

import pytest

from rules.rifts import SYSTEM
from tests.rules.rifts.making import values
from tests.support.drafting import Drafting

NUMBERS = dict.fromkeys(
    ["I.Q.", "M.E.", "M.A.", "P.S.", "P.P.", "P.E.", "P.B.", "Hit Points", "S.D.C."], "12"
)
NUMBERS |= {"Spd": "14 (9.5 mph)", "I.S.P.": "n/a", "XP": "1,450 xp", "Credits": "12,500 cr"}


def pasting(**lists):
    draft = Drafting(SYSTEM, purpose="copy").next().pick("class", "vagabond").next().fill_page()
    for form in draft.page.questions:
        draft.write(form.key, NUMBERS)
    return draft.next().write("lists", **lists)


def test_numbers_can_have_their_units():
    found = values(pasting(skills="Prowl 45").finish())
    assert [found[label] for label in ("Spd", "XP", "Credits")] == [14, 1450, 12500]


def test_skills_are_known_by_the_names_that_sheets_give_them():
    pasted = """O.C.C. Skills:
        • Speak American 98%
        • Language: Spanish (+20%) 79%
        Math: Basic – 70%
        Land Nav. 56 %
        Pilot Hovercycle 79%
        Secondary: Swim 65%, Cooking 41%
        Radio Basic 60% (+5%/lvl)"""
    record = pasting(skills=pasted).finish()
    wanted = {"Language: American": 98, "Language: Spanish": 79, "Mathematics: Basic": 70, "Cook": 41}
    wanted |= {"Land Navigation": 56, "Hovercycles": 79, "Swimming": 65, "Radio: Basic": 60}
    assert wanted.items() <= values(record).items()
    assert not [learned.skill.name for learned in record.skills if learned.skill.typed]


def test_a_class_bonus_is_not_taken_for_the_total():
    assert "gives only a bonus" in pasting(skills="Prowl (+10%)").page.missing[0]


def test_spells_are_known_with_their_level_and_cost():
    record = pasting(
        powers="none", spells="Fire Bolt (7 PPE)\nLevel 3: Energy Bolt, Sky Lance 12 P.P.E."
    ).finish()
    costs = {spell.name: (spell.ppe, spell.typed) for spell in record.spells.values()}
    assert costs == {"Fire Bolt": (7, False), "Energy Bolt": (5, False), "Sky Lance": (12, True)}
    assert not record.powers


@pytest.mark.parametrize(
    ("gear", "label", "shown"),
    [
        ("Vibro-knife 1d6 M.D.", "Vibro-Knife damage", "1D6 M.D."),
        ("Ion pistol - 2D6 MD", "Ion pistol damage", "2D6 M.D."),
        ("Wilk's 320 Laser Pistol (2D6 MD)", "Wilk's 320 Laser Pistol damage", "2D6 M.D."),
        ("Urban Warrior armor (50 MDC)", "Urban Warrior M.D.C.", 50),
        ("Urban Warrior 62 M.D.C.", "Urban Warrior M.D.C.", 62),
        ("E-Clip x3", "E-Clip", 3),
        ("50 ft rope", "50 ft rope", ""),
    ],
)
def test_gear_keeps_the_figures_that_were_written(gear, label, shown):
    assert values(pasting(gear=gear).finish())[label] == shown

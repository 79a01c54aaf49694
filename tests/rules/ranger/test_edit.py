from rules.ranger import SYSTEM
from tests.drafting import Drafting
from tests.games import assert_sound
from tests.rules.ranger.rangers import a_pilot, finished


def editing(record):
    return Drafting(SYSTEM, base=record, purpose="edit")


def test_passing_every_page_changes_nothing():
    record = a_pilot()
    assert finished(editing(record)).to_json() == record.to_json()


def test_skills_gear_and_counters_change_for_free():
    drafting = editing(a_pilot()).pick("add/skills", "climbing").pick("remove/skills", "spacecraft").next()
    drafting.pick("remove/gear", "flight_suit").write("add/gear", name="Lucky coin")
    values = assert_sound(SYSTEM, finished(drafting.write("counters", counters="Grit = 5"))).values
    assert [values[label].amount for label in ("Climbing", "Grit", "Skill XP")] == [45, 5, 7200]
    assert "Lucky coin" in values
    assert not {"Spacecraft", "Flight suit", "Health"} & set(values)


def test_a_skill_that_shares_a_stat_s_name_is_kept_apart():
    drafting = editing(a_pilot({"aptitude/skill/running:d4": [2, 3]}))
    drafting.write("add/skills", name="Running", stat="Endurance")
    assert (drafting["Running"], drafting["Running skill"]) == (40, 47)

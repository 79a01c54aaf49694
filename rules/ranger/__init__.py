"""Ranger: the alternative rules of the Star Rangers campaign."""

from pathlib import Path

from rules.ranger import advance, edit, paper, steps
from rules.ranger.content import Content
from rules.ranger.house_rules import RangerRules
from rules.ranger.play import RangerPlay
from rules.ranger.record import Ranger
from rules.ranger.sheet import draw_sheet
from rules.ranger.skills import check_names, untrained
from rules.system import Script, System

SYSTEM = System(
    id="ranger",
    name="Ranger",
    colour=0x2E9E8F,
    record=Ranger,
    rules=RangerRules,
    content=Content,
    pack_dir=Path(__file__).parent / "pack",
    scripts={
        "create": Script(steps.create, steps.STEPS),
        "copy": Script(paper.copy, paper.STEPS),
        "advance": Script(advance.advance),
        "edit": Script(edit.edit, edit.STEPS),
    },
    draw_sheet=draw_sheet,
    play=RangerPlay(),
    check_names=check_names,
    untrained=untrained,
)

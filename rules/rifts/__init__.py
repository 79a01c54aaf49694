"""Rifts."""

from pathlib import Path

from rules.packs import allowed
from rules.rifts import paper
from rules.rifts.advance import advance
from rules.rifts.content import RiftsContent
from rules.rifts.edit import edit
from rules.rifts.house_rules import RiftsRules
from rules.rifts.play import RiftsPlay
from rules.rifts.record import RiftsRecord
from rules.rifts.sheet import draw_sheet
from rules.rifts.sheet.combat import ROLL_NAMES
from rules.rifts.steps import create
from rules.rifts.steps.given import catch_up
from rules.rifts.steps.names import STEPS
from rules.rifts.terms import TOP_LEVEL
from rules.system import Script, System


def _check_names(content: RiftsContent) -> list[str]:
    skills = allowed(content.skills).values()
    return [*ROLL_NAMES, *(skill.name for skill in skills if skill.base is not None and not skill.subjects)]


SYSTEM = System(
    id="rifts",
    name="Rifts",
    colour=0x2F80ED,
    record=RiftsRecord,
    rules=RiftsRules,
    content=RiftsContent,
    pack_dir=Path(__file__).parent / "pack",
    scripts={
        "create": Script(create, STEPS),
        "copy": Script(paper.copy, paper.STEPS),
        "advance": Script(advance),
        "edit": Script(edit),
    },
    draw_sheet=draw_sheet,
    play=RiftsPlay(),
    check_names=_check_names,
    top_level=TOP_LEVEL,
    catch_up=catch_up,
)

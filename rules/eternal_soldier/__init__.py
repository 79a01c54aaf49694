"""Eternal Soldier, the classless game of statistics and skills from Tai-Gear Simulations."""

from pathlib import Path

from rules.eternal_soldier.advance import advance
from rules.eternal_soldier.content import EternalSoldierContent
from rules.eternal_soldier.edit import edit
from rules.eternal_soldier.house_rules import EternalSoldierRules
from rules.eternal_soldier.paper import copy
from rules.eternal_soldier.play import EternalSoldierPlay
from rules.eternal_soldier.record import EternalSoldierRecord
from rules.eternal_soldier.sheet import check_names, draw_sheet, untrained
from rules.eternal_soldier.steps import STEPS, create
from rules.system import Script, System

SYSTEM = System(
    id="eternal-soldier",
    name="Eternal Soldier",
    colour=0x7A8B3C,
    record=EternalSoldierRecord,
    rules=EternalSoldierRules,
    content=EternalSoldierContent,
    pack_dir=Path(__file__).parent / "pack",
    scripts={
        "create": Script(create, STEPS),
        "copy": Script(copy, STEPS),
        "advance": Script(advance),
        "edit": Script(edit),
    },
    draw_sheet=draw_sheet,
    play=EternalSoldierPlay(),
    check_names=check_names,
    untrained=untrained,
)

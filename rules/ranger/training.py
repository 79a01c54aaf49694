"""Choosing a package, or typing one in."""

from collections.abc import Mapping

from rules.names import shorten, slug
from rules.packs import allowed
from rules.ranger.content import Package
from rules.ranger.skill_list import CHANGES, SkillList, describe
from rules.wizard import Blank, Choose, Form, Option


def package_question(
    key: str, title: str, packages: Mapping[str, Package], skills: SkillList
) -> Choose[Package]:
    def offer(package: Package) -> Option:
        return Option(package.name, shorten(describe(package, skills.offered) or package.note, 100))

    def read(texts: Mapping[str, str]) -> Package:
        name, changes = texts["name"], skills.read_changes(texts["changes"])
        return Package(id=slug(name), name=name, note=texts["note"], typed=True, **changes)

    blanks = [Blank("name", "Name", required=True, most=60), CHANGES, Blank("note", "Notes", most=500)]
    return Choose(key, title, allowed(packages), offer, write_in=Form(title, blanks, read))

from bot.screens.wizard.forms import gathered, menu_form
from bot.screens.wizard.menus import menus
from rules.wizard import Blank, Choose, Form, Option
from rules.wizard.draft import Answer
from tests.wire.rig.limits import check_modal


def test_a_full_list_leaves_no_empty_select_in_a_form():
    """The write-in option then has a select to itself, which a form has no use for."""
    own = Form("Your own", [Blank("name", "Name")], lambda typed: typed["name"])
    among = {f"tool {n}": f"Tool {n}" for n in range(25)}
    questions = [
        Choose(key, key, among, lambda name: Option(name, group="Tools"), write_in=own) for key in "abc"
    ]
    for question in questions:
        question.answer = Answer()
    assert [len(menus(question)) for question in questions] == [2, 2, 2]

    modal = menu_form(1, "Kit", gathered([menus(question) for question in questions])).to_dict()
    assert [len(field["component"]["options"]) for field in modal["components"]] == [25, 25, 25]
    assert not list(check_modal(modal))

import pytest

from tests.support.games import every_game


@pytest.fixture
async def oneil(server):
    """Ann's Juicer, who rolled 13 for everything."""
    await server.ann.slash("chargen rifts", class_="Juicer", name="O'Neil")
    server.dice.next = [4, 5, 4] * 8
    await server.ann.tap("Roll attributes")
    await server.ann.tap("Fill the rest")
    await server.ann.tap("Finish")
    return server.ann.followups[0]


@every_game
async def test_every_value_is_on_some_tab_and_can_be_found(server, system):
    ann = server.ann
    await ann.slash(f"chargen {system.id}", quick=True)
    await ann.slash("sheet")
    assert len(ann.screen.text) < 1000
    tabs = list(ann.screen.buttons)[: list(ann.screen.buttons).index("Show working")]
    await ann.tap("Show working")
    read = ""
    for tab in tabs:
        read += (await ann.tap(tab)).text
        while later := [label for label in ann.screen.buttons if label.endswith("›")]:
            read += (await ann.tap(later[0])).text
        assert ann.calls == 1
    for typed in "aeiou":
        for label in await ann.suggest("sheet", "find", typed):
            assert label in read
            assert label in await ann.slash("sheet", find=label)


async def test_find_shows_the_working(server, oneil):
    # Radio: Basic is 45, and a Juicer has +10.
    assert "Radio: Basic 55%\n= 45 base + 10 class" in await server.ann.slash("sheet", find="radio basic")


async def test_names_are_found_as_phones_type_them(server, oneil):
    assert (await server.ann.suggest("sheet", "find", "ps"))[0] == "P.S."
    assert "I.Q. 13" in await server.gm.slash("sheet", character="o’neil", find="iq")


async def test_other_players_get_the_card_and_nothing_more(server, oneil):
    bob = server.bob
    assert list((await bob.slash("sheet", player=server.ann)).buttons) == ["Open sheet"]
    assert await bob.suggest("sheet", "find", "", character="O'Neil") == []
    assert "not yours" in await bob.slash("sheet", character="O'Neil", find="credits")
    refusal = await bob.tap("Open sheet", on=oneil)
    assert refusal.private
    assert "not yours" in refusal


async def test_a_shared_sheet_stays_as_posted(server, oneil):
    shared = await server.ann.slash("sheet", share=True)
    assert not shared.private
    skills = await server.ann.tap("Skills")
    assert skills.private
    assert "Radio: Basic" in skills
    assert "Radio: Basic" not in shared


async def test_a_player_with_no_character_is_told_how_to_get_one(server):
    assert "/chargen" in await server.ann.slash("sheet")

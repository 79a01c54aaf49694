import gc
import weakref

from rules.characters.progress import generate
from rules.dice import RandomDice
from rules.packs import forget_indexes, layer
from rules.wizard import Wish
from tests.support.games import every_game


@every_game
def test_content_that_has_been_played_is_freed_once_forgotten(system):
    content = layer(
        system.built_in(),
        f"pack: Names\nsystem: {system.id}\ntables: {{given_name: {{rows: [Al]}}}}",
        system.id,
    ).content
    for seed in range(10):
        assert generate(system, content, RandomDice(seed), Wish())[0].name.startswith("Al")
    watched = weakref.ref(content)
    del content
    forget_indexes()
    gc.collect()
    assert watched() is None

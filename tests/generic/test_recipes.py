"""The Russian recipes are the English ones, which the systems' tests play, under other names."""

import pytest

from tests.generic.random_rules import SYSTEMS
from tests.recipes import recipes
from voevoda.formats.files.glossary import is_russian
from voevoda.formats.files.normalise import normalise_scenario
from voevoda.referee.game_setup import build_system
from voevoda.registry import system_class

PAIRS = [
    pytest.param(system, english, russian, id=f"{system}-{name}")
    for system in SYSTEMS
    for (name, english), russian in zip(
        recipes(system).items(), recipes(system, "ru/recipes.md").values(), strict=True
    )
]


def leaves(value):
    """Its keys and values in order, but for names, which a Russian id serves for."""
    if isinstance(value, dict):
        value = [[key, item] for key, item in value.items() if key != "name"]
    if not isinstance(value, list):
        return [value]
    return ["(", *(leaf for item in value for leaf in leaves(item)), ")"]


@pytest.mark.parametrize(("system", "english", "russian"), PAIRS)
def test_a_russian_recipe_differs_only_in_its_ids(system, english, russian):
    kind = system_class(system)
    english, russian = (normalise_scenario(kind, recipe) for recipe in (english, russian))
    build_system(kind, russian.get("house_rules", {}) | {"events": russian.get("events", {})})
    pairs = zip(leaves(english), leaves(russian), strict=True)
    renamed = {(first, second) for first, second in pairs if first != second}
    assert [pair for pair in renamed if not is_russian(str(pair[1]))] == []
    assert len(renamed) == len(dict(renamed)) == len({second for _, second in renamed})

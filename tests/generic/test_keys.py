"""A program's data may have keys that are no text, which a YAML file of ours never has."""

import pytest

from tests.generic.games import SYSTEMS, unscripted
from tests.support import play, refused


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_number_for_a_key_is_refused(system):
    scenario = unscripted(system)
    game, side = play(scenario), next(iter(scenario["sides"]))
    assert refused(play, scenario | {"house_rules": {1: 2}}) == ["fault-unknown-key"]
    assert refused(game.enter, {1: 2}) == ["fault-unknown-entry"]
    assert refused(game.enter, {"bring_in": "late", "side": side, "unit": {1: 2}})
    assert refused(game.submit, side, {1: {2: 3}})

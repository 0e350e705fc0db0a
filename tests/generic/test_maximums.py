"""The GM's edit can't give anyone more than his whole."""

import pytest

from tests.generic.games import unscripted
from tests.support import play, refused, result


@pytest.mark.parametrize(
    ("system", "group", "figure", "whole"),
    [
        ("skirmish", "units", "hp", "max_hp"),
        ("field", "units", "hp", "max_hp"),
        ("front", "units", "strength", "max_strength"),
        ("duel", "fighters", "health", "full_health"),
        ("realm", "characters", "hits", "full_hits"),
    ],
)
def test_a_figure_rises_only_with_its_maximum(system, group, figure, whole):
    game = play(unscripted(system))
    id_, piece = next(iter(result(game)["state"][group].items()))
    path, more = f"{group}.{id_}", piece[figure] + 5
    assert len(refused(game.edit, {f"{path}.{figure}": more}, "a slip")) == 1
    game.edit({f"{path}.{figure}": more, f"{path}.{whole}": more}, "a blessing")
    assert result(game)["state"][group][id_][figure] == more

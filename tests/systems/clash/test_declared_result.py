"""A result that the GM declares or corrects, and what is handed on."""

import pytest

from tests.support import play, refused, report, result
from tests.systems.clash.armies import army, clash, having, state

# South loses `slain`; `shaken` is left retreating, and `firm` steady.
ROUND = """
dice:
  north.attack: [20, 1]
  south.attack: [1, 1, 1, 1, 1]
  shaken.morale: [3, 3]
  firm.morale: [6, 6]
"""


def declared(winner):
    game = clash(army(red=2), army(slain=1, shaken=2, firm=2), ROUND)
    game.enter([{"result": winner}])
    return game


def figures(game, side, *keys):
    return [state(game)["sides"][side][key] for key in keys]


def toll(game):
    return figures(game, "south", "dead", "returning", "captured", "deserted")


def test_a_declared_win_settles_casualties_and_spoils_with_no_pursuit():
    game = declared("north")
    assert (state(game)["outcome"], having(game, "routed")) == ("declared", ["shaken"])
    assert toll(game) == [90, 0, 75, 15]
    assert figures(game, "north", "spoils", "prisoners", "ransom") == [2160, 75, 3000]
    assert not [roll for roll in result(game)["rolls"] if "pursuit" in roll["name"]]
    post = " ".join(report(game, "public", "ru").split())
    assert "убитых: 90, раненых: 90" in post and "Пленных: 75" in post


@pytest.mark.parametrize("winner", ["draw", ["north", "south"]])
def test_with_no_loser_there_are_no_prisoners_or_spoils(winner):
    game = declared(winner)
    assert (toll(game), figures(game, "north", "spoils")) == ([90, 75, 0, 15], [0])


def test_an_episodes_hits_count_though_no_round_follows():
    game = clash(army(red=2), army(slain=1, firm=2))
    game.enter([{"side": "south", "hits": 1}, {"result": "north"}])
    assert (having(game, "destroyed"), toll(game)) == (["slain"], [60, 0, 60, 0])


@pytest.mark.parametrize(
    ("edit", "after", "spoils"),
    [
        ({"units.slain.dead_share": 0.25}, [60, 0, 105, 15], 2160),
        ({"units.slain.status": "active"}, [30, 0, 15, 15], 1440),
        ({"units.firm.status": "destroyed"}, [150, 0, 135, 15], 3600),
    ],
)
def test_the_count_follows_an_edit_after_the_end(edit, after, spoils):
    game = declared("north")
    game.edit(edit, "test")
    assert (toll(game), figures(game, "north", "spoils")) == (after, [spoils])


@pytest.mark.parametrize("path", ["slain.dead", "slain.men", "shaken.captured", "firm.wounded"])
def test_casualties_cannot_be_edited_out_of_step_with_the_men(path):
    game = declared("north")
    assert refused(game.edit, {f"units.{path}": 10}, "test") == ["fault-edit-derived"]
    assert toll(game) == [90, 0, 75, 15]


def handed_on(game):
    return state(play({"rules": "clash", **game.position.system.survivors(game.position.state)}))


def test_a_survivor_keeps_every_figure_that_a_map_needs():
    unit = {"type": "militia", "ranged": None, "ammo": 1, "impact": True, "officer": True}
    game = clash(army(red=unit), army(blue={"br": 1, "armour": 3}), "{gm: [{result: draw}]}")
    for id_, after in handed_on(game)["units"].items():
        before = state(game)["units"][id_]
        assert after["record"] == before["record"] | {"name": id_, "wage": before["wage"]}


def test_leaders_who_fled_or_were_called_away_are_handed_on():
    leaders = "{leaders: {hurt: {unit: slain}, fled: {unit: shaken}, away: {}}}"
    game = clash(
        army(red=2), army(leaders, slain=1, shaken=2, firm=2), ROUND.replace("3, 3", "2, 2")
    )
    game.enter([{"take_out": "away"}, {"result": "north"}])
    assert list(handed_on(game)["leaders"]) == ["fled", "away"]

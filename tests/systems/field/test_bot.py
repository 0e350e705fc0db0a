"""The default bot, and the choices offered to a player."""

import pytest

from tests.support import play, result
from tests.systems.field.battles import FAR, Fight, scenario
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot


def proposal(fight):
    position = fight.game.position
    orders = position.system.bot(position.view(side_viewer("north")), "north", Sampled(0))
    return {id_: order.model_dump(exclude_defaults=True) for id_, order in orders.items()}


@pytest.mark.parametrize(
    ("unit", "enemy", "order"),
    [
        ("heavy_cavalry", "militia 2,8", {"move": "charge", "to": (2, 7), "attack": "any"}),
        ("bowmen", "militia 2,6", {"shoot": "any"}),
        ("slingers", "militia 2,8", {"move": "march", "towards": "any", "shoot": "any"}),
        ("heavy_infantry", "heavy_cavalry 2,9", {"stance": "ready"}),
        ("heavy_infantry", "militia 2,3", {"attack": "e"}),
        ("militia", "militia 2,11", {"move": "run", "towards": "any"}),
    ],
)
def test_each_kind_of_troops_fights_in_its_own_way(unit, enemy, order):
    assert proposal(Fight(f"a: {unit} 2,2 s", f"e: {enemy} n")) == {"a": order}


def test_scarce_points_go_to_those_who_can_strike():
    units = ["a: militia 9,0 s", "b: bowmen 2,2 s", "c: militia 2,6 n"]
    orders = proposal(Fight(units, "e: militia 2,5 s"))
    assert orders == {"b": {"shoot": "any"}, "c": {"attack": "e"}, "a": {"move": "wait"}}


def test_slow_infantry_crosses_a_belt_of_woods_to_win():
    woods = "{woods: [[0, 3], [1, 3], [2, 3]]}"
    enemy = "e: militia 1,6 n move: 0/0/0, ranged: null, melee: null, damage: 5"
    game = play(scenario("a: heavy_infantry 1,1 s", enemy, width=3, grid="square", terrain=woods))
    while not result(game)["over"]:
        game.turn(bot=default_bot)
    assert result(game)["winner"] == "north"


def offered(fight, actor, **draft):
    position = fight.game.position
    choice = position.system.choices(
        position.view(side_viewer("north")), "north", actor, {"_more": None, **draft}
    )
    return choice.key, [option.value for option in choice.options]


def test_a_pinned_unit_is_offered_neither_run_nor_charge():
    armies = "a: militia 2,2 s", "e: militia 2,3 n"
    assert offered(Fight(*armies), "a") == ("move", ["hold", "march", "run", "charge", "wait"])
    assert offered(Fight(*armies, rules="front_pins: true"), "a")[1] == ["hold", "march", "wait"]


def test_a_charge_is_offered_the_cells_ahead_as_far_as_the_ground_allows():
    fight = Fight("a: militia 2,2 s", FAR, terrain="{rough: [[2, 5]]}")
    assert offered(fight, "a", move="charge") == ("to", [[2, 3], [2, 4]])


def test_a_square_must_change_its_formation_to_march():
    fight = Fight("a: heavy_infantry 2,2 s formation: square", FAR)
    assert offered(fight, "a", move="march") == ("formation", ["line", "shield_wall", "testudo"])


def test_a_leader_and_an_army_have_choices_of_their_own():
    fight = Fight(["a: militia 2,2 s", "b: militia 3,2 s", "{leaders: {oleg: {unit: a}}}"], FAR)
    assert offered(fight, "oleg") == ("check", ["oratory", "athletics", "climbing"])
    assert offered(fight, "oleg", check=None) == ("join", ["b"])
    assert offered(fight, "north") == ("withdraw", [True])

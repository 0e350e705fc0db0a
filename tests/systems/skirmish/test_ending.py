import pytest

from tests.support import play, refused, result
from tests.systems.skirmish.battles import BLUE, FAR, RED, Fight, army, hero, unit
from voevoda.kit.geometry.hexes import distance

GREEN = "green: {units: {moss: {template: infantry, at: [8, 2], facing: s}}, team: pact}"
ALLIES = f"{{sides: {{north: {{team: pact}}, {GREEN}}}}}"
SLAYER = unit("red", (2, 2), extra="attack: 50")


def ford(extra=""):
    return f"{{objectives: {{ford: {{hexes: [[2, 2], [2, 3]], rounds: 2, {extra}}}}}}}"


def test_max_rounds():
    assert Fight(RED, BLUE, "", rules="{max_rounds: 2}").end is None
    assert Fight(RED, BLUE, "", "", rules="{max_rounds: 2}").end == []


def test_quiet_rounds_must_run_together():
    rules = "{quiet_rounds: 2}"
    assert Fight(RED, BLUE, "", "red: {attack: blue}", "", rules=rules).end is None
    assert Fight(RED, BLUE, "red: {attack: blue}", "", "", rules=rules).end == []


def test_an_unconscious_hero_does_not_keep_his_side_in_the_fight():
    assert Fight(RED, hero("ivan", "warrior", (9, 9), extra="wounds: 6"), "").end == ["north"]


def test_without_teams_all_sides_are_enemies():
    assert Fight(SLAYER, BLUE, "red: {attack: blue}", more=f"{{sides: {{{GREEN}}}}}").end is None


def test_allies_win_together_and_are_friends():
    fight = Fight(SLAYER, BLUE, "red: {attack: blue}", more=ALLIES)
    assert (fight.end, result(fight.game)["winner"]) == (["north", "green"], "north")
    assert refused(Fight, RED, BLUE, "red: {attack: moss}", more=ALLIES) == [
        "skirmish-fault-friend"
    ]
    aid = "ivan: {command: {name: attack, target: moss}}"
    assert Fight(hero("ivan", "warrior", (0, 0)), BLUE, aid, more=ALLIES)["moss"]["attack"] == 4


def test_allies_see_each_others_hidden_heroes_but_not_their_orders():
    fight = Fight(
        hero("shade", "assassin", (0, 0)), BLUE, "shade: {move: [0, 9], repeat: true}", more=ALLIES
    )
    assert "shade" in fight.seen_by("green")
    assert [order["actor"] for order in result(fight.game, "green")["orders"]] == ["moss"]


def test_an_objective_is_won_by_holding_it():
    assert Fight(RED, FAR, "", more=ford()).end is None
    fight = Fight(RED, FAR, "", "", more=ford())
    assert (fight.end, fight.events("ended")[0]["cause"]) == (["north"], "objective")


def test_an_enemy_on_an_objective_resets_the_count():
    blue = unit("blue", (2, 4), "n", "mobility: 3")
    fight = Fight(RED, blue, "", "blue: {move: [2, 3]}", "blue: {move: [2, 4]}", more=ford())
    assert [event["held"] for event in fight.events("held")] == [1, 0, 1]


@pytest.mark.parametrize(
    ("north", "extra"), [(RED, "side: south"), (hero("shade", "assassin", (2, 2)), "")]
)
def test_who_cannot_hold_an_objective(north, extra):
    assert Fight(north, FAR, "", "", more=ford(extra))["ford"]["holder"] is None


def test_survivors_make_the_next_battles_roster():
    south = army(unit("blue", (2, 3), "n", "hp: 1"), "ivan: {class: warrior, attached_to: blue}")
    turn = "red: {attack: blue, boost: attack}, blue: {attack: red}"
    turn += "| red.attack: 6, blue.attack: 3, red.defence: 3"
    position = Fight(unit("red", (2, 2), extra="mobility: 3"), south, turn).game.position
    units = result(play({"rules": "skirmish", **position.system.survivors(position.state)}))[
        "state"
    ]["units"]
    assert list(units) == ["red", "ivan"]
    assert [units["red"][key] for key in ("hp", "max_hp", "attack")] == [18, 20, 3]
    assert units["ivan"]["at"] == [2, 3]


def test_an_objective_is_held_by_the_ally_who_stands_there():
    more = f"{{objectives: {{hill: {{hexes: [[8, 2]], rounds: 2}}}}, {ALLIES[1:]}"
    fight = Fight(RED, FAR, "", "", more=more)
    assert (fight["hill"]["holder"], fight.end) == ("green", ["north", "green"])


def next_battle(fight):
    position = fight.game.position
    typed = {"rules": "skirmish", **position.system.survivors(position.state)}
    return result(play(typed))["state"]["units"]


def test_a_second_battle_starts_with_the_hp_left_though_a_boost_has_ended():
    """3 hp, 4 with the boost, less a blow of 3."""
    turn = "red: {attack: blue}, blue: {boost: hp} | red.attack: 4, blue.defence: 2"
    blue = next_battle(Fight(RED, unit("blue", (2, 3), "n", "hp: 3"), turn))["blue"]
    assert (blue["status"], blue["hp"], blue["max_hp"]) == ("active", 1, 3)


def test_a_second_battle_does_not_feed_the_besieged():
    fight = Fight(RED, BLUE, more="{sides: {south: {siege_turns: 3, technologies: [storehouse]}}}")
    assert [next_battle(fight)["blue"][key] for key in ("hp", "attack")] == [19, 2]


def test_two_heroes_who_outlive_their_unit_stand_apart():
    heroes = (f"{id_}: {{class: scholar, attached_to: blue}}" for id_ in "ab")
    south = army(unit("blue", (2, 3), "n", "hp: 1"), *heroes)
    fight = Fight(RED, south, "red: {attack: blue}", rules="{heroes_per_unit: 2}")
    for units in (fight, next_battle(fight)):
        assert units["a"]["at"] == [2, 3]
        assert distance(tuple(units["b"]["at"]), (2, 3)) == 1

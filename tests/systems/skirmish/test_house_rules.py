"""The manual's recipes play as it says."""

from tests.recipes import recipes
from tests.support import play
from tests.systems.skirmish.battles import CALM, FAR, Fight, army, scenario, unit
from voevoda.core.house_rules import overlay

RECIPES = recipes("skirmish")
MAGE = unit("mage", (2, 0), extra="magic: 2, spells: 1")


class Recipe(Fight):
    def __init__(self, name, *arguments, **keywords):
        self.game = play(overlay(scenario(*arguments, **keywords), RECIPES[name]))


def test_a_troll_regrows_unless_fire_has_hurt_it_in_that_round():
    troll = unit("troll", (2, 3), "n", "wounds: 5, traits: [regrowth]")
    bolt = "mage: {cast: [{name: fire_bolt, target: troll}]} | mage.cast: [6], troll.save: [1]"
    blow = "red: {attack: troll} | red.attack: [1], troll.defence: [1]"
    north = army(MAGE, unit("red", (2, 2)))

    def hp(*turns):
        return Recipe("troll", north, troll, *turns, rules=CALM)["troll"]["hp"]

    assert [hp(""), hp(blow), hp(bolt), hp(bolt, "")] == [16, 15, 14, 15]


def test_griffins_fly_over_water_swamp_walls_and_units_at_1_a_hex():
    more = """{map: {terrain: {water: [[2, 1]], swamp: [[2, 2]]}},
               walls: {keep: {kind: stone_wall, side: south, at: [2, 3]}}}"""
    griffins = unit("griffins", (2, 0), extra="mobility: 5, traits: [wings]")
    south = unit("guard", (2, 4), "n")
    fight = Recipe("griffins", griffins, south, "griffins: {move: [2, 5]}", more=more)
    assert fight.events("moved")[0]["path"] == [[2, row] for row in range(6)]


def test_griffins_get_no_defence_from_a_hill():
    south = unit("griffins", (2, 3), "n", "traits: [wings]")
    turn = "red: {attack: griffins} | red.attack: [4], griffins.defence: [1]"
    more = "{map: {terrain: {hill: [[2, 3]]}}}"
    fight = Recipe("griffins", unit("red", (2, 2)), south, turn, rules=CALM, more=more)
    assert fight.blows == [("red", "melee", 4)]


def test_two_units_of_horsemen_arrive_on_round_3_as_near_to_their_hex_as_they_can():
    north = unit("red", (5, 0))
    assert len(Recipe("relief", north, FAR, "", "").seen_by("gm")) == 2
    units = Recipe("relief", north, FAR, "", "", "", "").seen_by("gm")
    riders = [units.pop("relief_1"), units.pop("relief_2")]
    assert list(units) == ["red", "far"]
    assert [(one["side"], one["mobility"]) for one in riders] == [("north", 5)] * 2
    places = {tuple(one["at"]) for one in riders}
    assert len(places) == 2
    assert places <= {(4, 0), (6, 0), (4, 1), (5, 1), (6, 1)}


def test_when_the_king_dies_his_side_flees_but_for_the_undead():
    bones = unit("bones", (9, 9), "n", "traits: [undead]")
    south = army(unit("king", (2, 3), "n", "hp: 1"), FAR, bones)
    fight = Recipe("king", army(unit("red", (2, 2)), MAGE), south, "red: {attack: king}")
    statuses = [fight[id_]["status"] for id_ in ("king", "far", "bones", "red", "mage")]
    assert statuses == ["dead", "fled", "active", "active", "active"]


def test_a_wights_victim_rises_in_its_hex_next_round():
    north = unit("wight", (2, 2), extra="traits: [grave_touch]")
    south, blow = army(unit("prey", (2, 3), "n", "hp: 1"), FAR), "wight: {attack: prey}"
    assert "grave_touch_1" not in Recipe("wight", north, south, blow).seen_by("gm")
    risen = Recipe("wight", north, south, blow, "").figures("grave_touch_1", "side at traits")
    assert risen == ["north", [2, 3], ["undead"]]


def test_a_fire_spirit_bursts_on_friend_and_foe_and_sets_off_the_next():
    def spirit(id_, at, hp):
        return unit(id_, at, "n", f"hp: {hp}, traits: [burst]")

    south = army(spirit("one", (2, 3), 1), spirit("two", (2, 4), 2), unit("blue", (2, 5)), FAR)
    fight = Recipe("fire_spirit", unit("red", (2, 2)), south, "red: {attack: one}")
    assert [fight[id_]["hp"] for id_ in ("red", "one", "two", "blue", "far")] == [18, 0, 0, 18, 20]


def test_the_plague_takes_1_hp_a_round_from_living_enemies_beside_its_bearer():
    north = army(unit("bearer", (2, 2), extra="traits: [plague]"), unit("red", (2, 1)))
    south = army(unit("blue", (2, 3)), unit("bones", (3, 2), extra="traits: [undead]"), FAR)
    fight = Recipe("plague_bearer", north, south, "", "")
    assert [fight[id_]["hp"] for id_ in ("blue", "bones", "far", "red")] == [18, 20, 20, 20]


def test_entangle_holds_its_target_for_two_rounds_unless_it_saves():
    def place(save, rounds):
        cast = "mage: {cast: [{name: entangle, target: blue}]}"
        turns = [f"{cast} | mage.cast: [3], blue.save: [{save}]"]
        turns += ["blue: {move: [2, 4]}"] * rounds
        return Recipe("entangle", MAGE, unit("blue", (2, 3)), *turns)["blue"]["at"]

    assert [place(4, rounds) for rounds in (1, 2, 3)] == [[2, 3], [2, 3], [2, 4]]
    assert place(5, 1) == [2, 4]

"""The manual's recipes play as it says."""

from tests.recipes import recipes
from tests.support import events, refused, report
from tests.systems.realm.worlds import CASTLE, armies, figures, keys, start, state, turn

RECIPES = recipes("realm")


def gold(game):
    return figures(game, "sides", "gold")


def test_the_river_pays_whoever_holds_all_of_it():
    owners = "provinces: {ford: {owner: red}, marsh: {owner: blue}}"
    game = start("red1 4 ford, blue1 2 birch", RECIPES["river"], owners)
    assert gold(game) == {"red": 5, "blue": 5, "green": 5}
    assert gold(turn(game, "red1: {move: marsh}")) == {"red": 8, "blue": 5, "green": 5}
    assert gold(turn(game))["red"] == 8
    assert gold(turn(game, "blue1: {move: ford}"))["red"] == 5


def test_the_sack_of_a_home_yields_half_its_gold_and_frees_its_vassals():
    vassal = "sides: {green: {liege: blue}}"
    game = start("red1 4, blue1 2 marsh", RECIPES["sack"], vassal)
    turn(game, "red1: {move: birch}, blue1: defend")
    assert gold(game)["red"] == 5 + 5 + 2
    assert figures(game, "sides", "liege")["green"] is None
    assert gold(turn(game))["red"] == 10


def test_any_other_province_is_not_sacked():
    lands = "{provinces: {ford: {owner: blue}}, sides: {green: {liege: blue}}}"
    game = turn(start("red1 4", RECIPES["sack"], lands), "red1: {move: ford}")
    assert figures(game, "provinces", "owner")["ford"] == "red"
    assert (gold(game)["red"], figures(game, "sides", "liege")["green"]) == (5, "blue")


def builder():
    traits = "sides: {blue: {traits: [build_granary]}}"
    return start("red1 4, blue1 2 marsh, blue2 1 marsh", RECIPES["granary"], CASTLE, traits)


BUILD = {"use": {"name": "build_granary", "target": "birch"}}


def test_a_granary_takes_two_turns_and_adds_one_to_a_siege():
    (game := builder()).submit("blue", BUILD)
    turn(turn(game))
    assert "granary" not in str(state(game)["provinces"]["birch"])
    turn(turn(game, "red1: {besiege: birch}"))
    assert figures(game, "provinces", "owner")["birch"] == "blue"
    assert [(e["turns"], e["of"]) for e in events(game, "besieged")] == [(1, 3), (2, 3)]
    assert figures(turn(game), "provinces", "owner")["birch"] == "red"


def test_a_granary_is_paid_for_before_the_armies():
    game = builder()
    warnings = game.submit("blue", {**BUILD, "blue1": "defend", "blue2": "defend"})
    assert keys(warnings) == ["warn-gold"]
    assert [(e["army"], e["why"]) for e in events(turn(game), "lapsed")] == [("blue2", "no_gold")]
    assert gold(game)["blue"] == 5


def test_a_granary_is_ordered_in_words_and_needs_a_castle_of_ones_own():
    game = builder()
    assert refused(game.submit, "blue", "use Build a granary on ash") == ["ability-fault-target"]
    game.submit("blue", "применить Build a granary на birch")
    assert "Build a granary" in report(turn(game), "public")


PORT = "provinces: {port: {wealth: 6, owner: green, neighbours: [cedar, birch]}}"


def test_plague_halves_wealth_from_turn_five_and_spreads_to_one_neighbour():
    game = start("", RECIPES["plague"], PORT, "turn: 4")
    assert figures(turn(game), "provinces", "wealth")["port"] == 6
    turn(game, dice={"contagion.port": [2], "contagion.cedar": [100]})
    assert gold(game)["green"] == 5 + 3
    turn(game, dice={"contagion.port": [2], "contagion.cedar": [1]})
    wealth = figures(game, "provinces", "wealth")
    assert [wealth[at] for at in ("port", "cedar", "birch", "ash")] == [3, 2, 5, 5]
    assert gold(game)["green"] == 2 + 3
    game.enter({"do": {"remove": "plague"}, "to": ["port", "cedar"]})
    assert gold(game)["green"] == 5 + 6


def test_research_strengthens_every_army_of_the_house_from_the_next_turn():
    traits = "sides: {red: {traits: [study_steel]}}"
    game = start("red1 3 ford, red2 1 ford, blue1 5", RECIPES["research"], traits)
    game.submit("red", {"use": "study_steel"})
    turn(turn(game), "blue1: {move: ford}")
    assert state(game)["battles"]["ford"]["strength"] == {"blue1": 5, "red1": 4, "red2": 2}
    assert "3 + Steel 1" in report(game, "public")
    assert refused(game.submit, "red", {"use": "study_steel"}) == ["ability-fault-spent"]


def test_a_swamp_wears_down_the_armies_in_it():
    game = start("red1 4 ford, blue1 2", RECIPES["swamp"], "provinces: {marsh: {terrain: swamp}}")
    assert armies(turn(game, "red1: {move: marsh}")) == {"red1": "3 marsh", "blue1": "2 birch"}
    assert armies(turn(game, "red1: {move: ford}"))["red1"] == "3 ford"

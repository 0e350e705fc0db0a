"""Scenarios and orders as people type them."""

import pytest

from tests.support import data, example, play, refused, result
from tests.systems.realm.worlds import CASTLE, armies, keys, scenario, start, state, turn
from voevoda.core.viewers import side_viewer
from voevoda.referee.game import Game


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("provinces: {ash: {neighbours: [birhc]}}", "no-province"),
        ("provinces: {ash: {neighbours: [ash]}}", "own-neighbour"),
        ("provinces: {ash: {owner: pink}}", "no-house"),
        ("provinces: {ash: {pos: [1, 1]}, ford: {pos: [1, 1]}}", "same-pos"),
        ("sides: {green: {home: moon}}", "no-province"),
        ("sides: {green: {home: ash}}", "shared-home"),
        ("sides: {green: {liege: green}}", "own-liege"),
        ("sides: {red: {characters: {asp: {knight: true}}}}", "not-combatant"),
        ("alliances: [[red, green], [blue, green]]", "two-alliances"),
        ("alliances: [[red, blue]]", "allies-at-war"),
        ("wars: [[red, pink]]", "no-house"),
        ("players: {anna: {side: red, commands: [ann]}}", "seat-army"),
    ],
)
def test_a_bad_scenario(change, fault):
    assert refused(play, scenario("", change)) == [f"realm-fault-{fault}"]


def test_an_odd_region_and_a_province_with_no_borders_are_warnings():
    _, warnings = Game.start(scenario("", "provinces: {moon: {region: sky}}"))
    assert keys(warnings) == ["warn-region", "warn-cut-off"]


def test_the_continent_has_its_provinces_and_houses_and_no_warnings():
    game, warnings = Game.start(example("realm", "continent"))
    great = [house for house in state(game)["sides"].values() if not house["liege"]]
    assert (len(state(game)["provinces"]), len(great), warnings) == (40, 7, [])


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ("red1: {move: cedar}", "too-far"),
        ("red1: {move: ash}", "already-there"),
        ("red1: {move: moon}", "no-province"),
        ("red1: {retreat: moon}", "no-province"),
        ("red1: {attack: green1}", "too-far"),
        ("red1: {attack: red2}", "own-army"),
        ("red1: {attack: blue7}", "no-army"),
        ("red1: {besiege: birch}", "no-castle"),
        ("red1: {move: ford, defend: true}", "two-orders"),
        ("new: [{muster: 1}, march]", "bare-order"),
        ("red1: {commander: art}", "has-commander"),
        ("red1: {give: {green: 1}}", "house-key"),
        ("red: {move: ford}", "army-key"),
        ("red9: defend", "no-army"),
        ("red9: {commander: nobody}", "no-character"),
    ],
)
def test_a_bad_order(orders, fault):
    game = start("red1 1, red2 1, green1 1")
    assert refused(game.submit, "red", data(orders)) == [f"realm-fault-{fault}"]


def test_an_army_that_is_gone_keeps_its_id():
    game = turn(start("red1 1"), "red1: disband")
    assert refused(game.submit, "red", {"red1": "levy"}) == ["realm-fault-army-gone"]


def test_a_useless_retreat_or_sally_is_a_warning():
    warnings = start("red1 1").submit("red", data("red1: {retreat: marsh, sally: да}"))
    assert keys(warnings) == ["warn-sally", "warn-retreat-far"]


@pytest.mark.parametrize(
    ("order", "house_rules", "warned"),
    [
        ("{move: ford, sally: true}", {}, ["warn-sally-leaving"]),
        ("{disband: true, sally: true}", {}, ["warn-sally-leaving"]),
        ("{attack: red1, sally: true}", {}, ["warn-sally-leaving"]),
        ("{attack: red1, sally: true}", {"missed_attack": "stay"}, []),
        ("{disband: true, retreat: ford}", {}, ["warn-retreat-disbanded"]),
        ("{move: ash, retreat: ash}", {}, ["warn-retreat-far"]),
        ("{move: ash, retreat: ash}", {"retreat_past_enemy": True}, []),
        ("{move: ash, retreat: cedar}", {}, []),  # it may be met head-on, and fight where it is
    ],
)
def test_an_addition_that_the_main_order_makes_useless(order, house_rules, warned):
    game = start("red1 1, blue1 1", CASTLE, **house_rules)
    assert keys(game.submit("blue", {"blue1": data(order)})) == warned


def test_a_blank_name_is_no_name():
    game = start("red1 1")
    assert game.submit("red", data("red1: {move: '', commander: ''}")) == []
    assert result(game)["orders"][0]["status"] == "holding"
    game.submit("red", data("red2: {levy: true, commander: ''}"))
    assert state(turn(game))["armies"]["red2"]["commander"] == "art"


def test_names_from_the_map_stand_for_ids():
    game = start("red1 1", "provinces: {ford: {name: Чёрный Брод}}")
    assert armies(turn(game, "red1: {move: черный брод}")) == {"red1": "1 ford"}


def test_every_army_and_every_landed_house_without_one_is_asked_for_orders():
    game = start("red1 1, red2 1", "provinces: {cedar: {owner: red}}")
    assert [order["actor"] for order in result(game)["orders"]] == ["red1", "red2", "blue"]


def offered(game, actor, **draft):
    position, side = game.position, actor.rstrip("123")
    choice = position.system.choices(position.view(side_viewer(side)), side, actor, draft)
    return choice and (choice.key, [option.value for option in choice.options] or choice.bounds)


def test_choices_offer_only_what_a_siege_allows():
    game = turn(start("red1 4, blue1 3", CASTLE), "red1: {besiege: birch}")
    assert offered(game, "blue1") == ("_order", ["hold", "attack", "disband"])
    assert offered(game, "red1") == ("_order", ["hold", "move", "besiege", "defend", "disband"])


def test_choices_lead_through_a_muster_of_two_armies():
    game = start(muster_limits=True)
    draft = {"_new0": "muster", "new.0.muster": 4, "new.0.commander": "ann", "_more": None}
    draft |= {"_new1": "muster"}
    assert offered(game, "red", **draft) == ("new.1.muster", (1, 2))
    assert offered(game, "red", **draft, **{"new.1.muster": 2}) == ("new.1.commander", ["art"])


def test_choices_offer_a_new_army_a_retreat_only_among_more_options():
    game, draft = start(), {"_new0": "levy", "new.0.levy": True, "new.0.commander": None}
    assert offered(game, "red", **draft, _more=True) == ("new.0.retreat", ["birch", "ford"])
    assert offered(game, "red", **draft, _more=None)[0] == "_new1"


def test_a_bad_colour():
    assert refused(play, scenario("", "sides: {green: {colour: grassy}}")) == ["fault-colour"]

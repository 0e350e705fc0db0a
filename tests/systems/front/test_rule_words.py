"""Each word that the GM's own rules have on the front."""

import pytest

from tests.support import data, events, refused, report, result
from tests.systems.front.battles import (
    LAID,
    MINES,
    ONES,
    fight,
    figures,
    rolled,
    ruled,
    told,
    turn,
    unit,
)

FIVES = (5, 5, 5, 5)  # 16 damage between infantry
BLOWS = {"a.damage.b": FIVES, "b.damage.a": FIVES}


def holder(x=0, y=0, type="infantry", **more):
    return unit(x, y, type, traits=["r"], **more)


def duel(rule, *turns, a=None, b=None, **more):
    """`a` holds the rule, and touches `b`."""
    return ruled(f"r: {rule}", {"a": a or holder()}, {"b": b or unit(1)}, *turns, **more)


def apart(rule, *turns, **more):
    return duel(rule, *turns, **{"b": unit(30), **more})


def move(x, y=0):
    return {"order": "move", "to": [x, y]}


def area(x, radius=1, kind="heavy"):
    return {"kind": kind, "at": [x, 0], "radius": radius}


# Figures


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ("{do: {power: +3}}", [84, 81]),
        ("{do: {armour: x2}}", [92, 84]),
        ("{do: {cover: +6}}", [90, 84]),
        ("{to: enemies, do: {armour: {set: 0}}}", [84, 76]),
        ("{when: attacks, do: {power: +3}}", [84, 81]),
        ("{when: attacks, if: {with: shot}, do: {power: +3}}", [84, 84]),
        ("{when: attacks, if: {with: melee}, to: other, do: {armour: -2}}", [84, 82]),
        ("{when: attacked, do: {cover: +6}}", [90, 84]),
        ("{when: hits, do: {harm: x2}}", [84, 68]),
        ("{when: hurt, do: {harm: -10}}", [94, 84]),
        ("{do: {immune: melee}}", [100, 84]),
        ("{do: {cannot: attack}}", [84, 100]),
    ],
)
def test_rules_change_fire(rule, left):
    dice = BLOWS if "cannot" not in rule else {"b.damage.a": FIVES}
    assert figures(duel(rule, turn(dice)), "a.strength", "b.strength") == left


@pytest.mark.parametrize("when", ["", "when: attacks, "])
def test_a_rule_adds_damage_dice(when):
    game = duel(f"{{name: Volley, {when}do: {{damage_dice: +2}}}}", turn())
    assert (rolled(game)["a.damage.b"], rolled(game)["b.damage.a"]) == (6, 4)
    assert "more dice: Volley +2" in report(game)


def test_modifiers_are_named_in_the_arithmetic():
    game = duel("{name: Zeal, do: {power: +3, armour: +2, initiative: +5}}", turn(BLOWS))
    text = report(game)
    assert "Power 4 + Zeal 3 − armour 8 = 19" in text
    assert "Power 4 − armour 8 − Zeal 2 = 14" in text
    assert "bonus 4 + Zeal 5" in text


def test_a_strike_halves_the_cover_that_a_rule_gives():
    north = {"guns": unit(-10, 0, "artillery"), "scouts": unit(0)}
    script = turn({"guns.damage.b": FIVES}, guns={"order": "artillery_strike", "target": "b"})
    game = ruled("r: {do: {cover: +8}}", north, {"b": holder(2)}, script)
    assert figures(game, "b.strength") == 100 - (20 + 6 - 8 - 4)


@pytest.mark.parametrize(
    ("figure", "cover"), [("tactics", 10), ("rating", 10), ("tests", 10), ("command", 5)]
)
def test_rules_change_tests(figure, cover):
    game = apart(f"{{do: {{{figure}: +10}}}}", turn({"a.test": [50]}, a="dig_in"))
    assert figures(game, "a.cover") == cover


def test_a_rule_changes_the_morale_test():
    def status(rule):
        return figures(apart(rule, turn({"a.morale_test": [80]})), "a.status")

    shock = "{when: round_start, do: [{morale_test: %s}, {morale: -40}]}"
    assert (status(shock % "+10"), status(shock % "+9")) == ("active", "routed")


def test_stocks_change_for_good_and_within_their_bounds():
    rule = "{when: round_end, do: {works: -4, reserves: +5, morale: +9, strength: +9}}"
    game = apart(
        rule, turn(), a=holder(cover=2, strength=95, max_strength=100), terrain={"w": area(0)}
    )
    assert figures(game, "a.cover", "a.morale", "a.strength") == [3, 80, 100]
    assert result(game)["state"]["sides"]["north"]["reserves"] == 5


def test_a_rules_damage_costs_morale_like_any_other():
    game = apart("{when: round_end, do: {damage: 25}}", turn({"a.morale_loss": [3, 4]}))
    assert figures(game, "a.strength", "a.morale") == [75, 73]


# Powers and bans


@pytest.mark.parametrize(
    ("rule", "x"),
    [("{}", 2), ("{do: all_terrain}", 4), ("{do: flies}", 4), ("{do: {move: +2}}", 3)],
)
def test_rules_change_a_move_through_a_wood(rule, x):
    assert figures(apart(rule, turn(a=move(9)), terrain={"w": area(0, 9)}), "a.at") == [x, 0]


@pytest.mark.parametrize(("rule", "x"), [("{}", 1), ("{do: infiltrates}", 4), ("{do: flies}", 4)])
def test_who_passes_an_enemy(rule, x):
    assert figures(duel(rule, turn(a=move(9)), b=unit(2)), "a.at") == [x, 0]


def fires(rule, gap, *, b=None, **more):
    """Whether guns with the rule fire at an enemy, whom only they can spot."""
    game = duel(rule, turn(), a=holder(0, 0, "artillery"), b=b or unit(gap), **more)
    return "a.damage.b" in rolled(game)


def test_rules_change_spotting_and_range():
    assert not fires("{}", 4)
    assert fires("{do: {spotting: +2}}", 4)
    assert fires("{do: needs_no_spotter}", 20)
    assert not fires("{do: [needs_no_spotter, {range: x0.5}]}", 20)
    assert not fires("{do: needs_no_spotter}", 20, rules={"fog": True})
    assert not fires("{do: {cannot: shoot}}", 2)
    assert fires("{do: {cannot: shoot}}", 1)
    assert not fires("{do: stealthy}", 2, b=holder(2))


def test_any_unit_can_be_made_to_answer_calls():
    north = {"a": unit(0), "mortars": holder(-3, range=6)}
    call = turn(a={"support": {"from": "mortars", "target": "b"}})
    assert "mortars.support" in rolled(ruled("r: {do: supports}", north, {"b": unit(2)}, call))
    assert refused(ruled, "r: {}", north, {"b": unit(2)}, call) == ["front-fault-no-battery"]


@pytest.mark.parametrize(
    ("abilities", "sheet", "left"),
    [
        ("", {}, 96),
        ("", {"anti_air": True}, 92),
        ("", {"traits": ["anti_air"]}, 92),
        ("anti_air: null", {"anti_air": True}, 96),
        ("anti_air: {do: [anti_air, {power: +2}]}", {"anti_air": True}, 90),
        ("anti_air: {do: {power: +2}}", {"anti_air": True}, 95),
    ],
)
def test_anti_air_is_an_ability_that_the_gm_can_change(abilities, sheet, left):
    north, south = {"a": unit(0, **sheet)}, {"b": unit(1, 0, "aircraft")}
    game = ruled(abilities, north, south, turn({"a.damage.b": FIVES, "b.damage.a": ONES}))
    assert figures(game, "b.strength") == left


def test_the_fearless_stand_at_no_morale_until_it_wears_off():
    rule = "{when: {round: 1}, do: [fearless, {morale: -80}], for: 2}"
    assert figures(apart(rule, turn()), "a.status", "a.morale") == ["active", 0]
    assert figures(apart(rule, turn(), turn()), "a.status") == "routed"


ORDERS = {
    "move": move(-3),
    "attack": {"order": "attack", "target": "b"},
    "retreat": "withdraw",
    "seize": {"seize": True},
    "forced_march": {"order": "forced_march", "to": [-3, 0]},
    "charge": {"order": "charge", "target": "b"},
    "flank": {"order": "flank", "target": "b"},
    **{name: name for name in ("dig_in", "rally", "recover")},
}


@pytest.mark.parametrize("ban", ORDERS)
def test_a_ban_refuses_an_order_or_stops_one_that_was_given(ban):
    script, more = turn(a=ORDERS[ban]), {"officers": {"o": {"unit": "a"}}, "reserves": 5}
    assert refused(apart, f"{{do: {{cannot: {ban}}}}}", script, **more) == ["front-fault-banned"]
    game = apart(f"{{when: round_start, do: {{cannot: {ban}}}}}", script, **more)
    assert figures(game, "a.at") == [0, 0]
    assert rolled(game).keys() == {"a.initiative", "b.initiative"}


def test_a_unit_that_cannot_capture_holds_nothing():
    game = apart("{do: {cannot: capture}}", turn(a=move(3)), objectives={"g": {"at": [3, 0]}})
    assert result(game)["state"]["objectives"]["g"]["holder"] is None


# Moments, tests and effects


def heard(when, *turns, **more):
    game = duel(f"{{when: {when}, to: battle, do: {{counter: {{n: +1}}}}}}", *turns, **more)
    return dict((result(game)["state"]["rule_state"] or {}).get("counters", ())).get("n", 0)


def test_moments_of_orders():
    passed, failed = (turn({"a.test": [face]}, a="dig_in") for face in (1, 99))
    assert [heard(when, passed, failed, failed) for when in ("acts", "succeeds", "falters")] == [
        3,
        1,
        2,
    ]
    assert heard("withdraws", turn({"a.test": [1]}, a="withdraw"), b=unit(30)) == 1
    assert heard("moves", turn(a=move(2)), turn(), b=unit(30)) == 1
    assert heard("captures", turn(a=move(2)), b=unit(30), objectives={"g": {"at": [2, 0]}}) == 1


def test_moments_of_losses():
    first = turn({"a.initiative": [10], "b.initiative": [1], "a.damage.b": FIVES})
    assert heard("kills", first, b=unit(1, strength=5)) == 1
    assert heard("{dies: enemy}", first, b=unit(1, strength=5)) == 1
    assert heard("{flees: enemy}", first, b=unit(1, morale=1)) == 1


def test_a_call_is_a_moment_whose_other_is_the_battery():
    north = {"a": holder(), "guns": unit(-10, 0, "artillery")}
    script = turn(a={"support": {"from": "guns", "target": "b"}})
    game = ruled("r: {when: calls, to: other, do: {power: +1}}", north, {"b": unit(2)}, script)
    assert figures(game, "guns.power", "a.power") == [7, 4]


@pytest.mark.parametrize(
    ("test", "more"),
    [
        ("engaged", {"b": unit(1)}),
        ("spotted", {"b": unit(2)}),
        ("dug_in", {"a": holder(cover=5)}),
        ("surprised", {"a": holder(surprised=True)}),
        ("led", {"officers": {"o": {"unit": "a"}}}),
        ("{weight: heavy}", {"a": holder(weight="heavy")}),
        ("{type: cavalry}", {"a": holder(type="cavalry")}),
        ("{in: heavy}", {"terrain": {"w": area(0)}}),
        ("{strength: {at_most: 50%}}", {"a": holder(strength=50, max_strength=100)}),
    ],
)
def test_what_a_rule_can_ask(test, more):
    rule = f"{{if: {test}, do: {{rating: +1}}}}"
    assert [figures(apart(rule, **keys), "a.rating") for keys in ({}, more)] == [40, 41]


def test_a_rule_asks_for_this_turns_order():
    rule, script = "{if: {order: attack}, do: {power: +3}}", turn(BLOWS, a=ORDERS["attack"])
    assert figures(duel(rule, script), "b.strength", "a.power") == [81, 4]
    assert figures(duel(rule, turn(BLOWS)), "b.strength") == 84


def test_a_rule_lays_and_lifts_the_rulebooks_states():
    lay = "lay: {when: {round: 1}, do: [tire, shake, surprise]}"
    lift = "lift: {when: {round: 2}, if: [tired, shaken, surprised], do: refresh}"
    north, paths = {"a": unit(0, traits=["lay", "lift"])}, ("a.tired", "a.shaken", "a.surprised")
    game = ruled(f"{lay}, {lift}", north, {"b": unit(30)}, turn(a=move(1)))
    assert figures(game, *paths) == [True, 2, 2]
    game = ruled(f"{lay}, {lift}", north, {"b": unit(30)}, turn(a=move(1)), turn(a=move(2)))
    assert figures(game, *paths) == [False, 0, 0]


@pytest.mark.parametrize(("skill", "level"), [("tactics", 70), ("command", 40), ("morale", 80)])
def test_a_save_is_a_test_of_a_skill_or_of_morale(skill, level):
    rule = f"{{when: round_end, if: {{fails: {skill}}}, do: {{damage: 1}}}}"
    script = (turn({"a.save": [face]}) for face in (level, level + 1))
    game = apart(rule, *script, officers={"o": {"unit": "a", "tactics": 70}})
    assert told(game, "tested", "passed") == [True, False]
    assert figures(game, "a.strength") == 99


def test_a_reroll_takes_high_damage_and_low_tests():
    dice = {"a.damage.b": [*ONES, *FIVES], "a.test": [90, 10], "b.damage.a": ONES}
    game = duel("{do: {reroll: [damage, test]}}", turn(dice, a="dig_in"))
    assert figures(game, "b.strength", "a.cover") == [84, 10]


def test_a_turncoat_drops_its_order_and_its_officer():
    rule, officers = "{when: round_start, to: enemies, if: led, do: convert}", {"o": {"unit": "b"}}
    south, script = {"b": unit(1), "c": unit(30)}, turn(south={"b": "dig_in"})
    game = ruled(f"r: {rule}", {"a": holder()}, south, script, officers=officers)
    assert figures(game, "b.side", "b.cover", "a.strength") == ["north", 0, 100]
    assert result(game)["state"]["officers"]["o"]["unit"] is None


@pytest.mark.parametrize(
    ("effect", "status"), [("die", "broken"), ("flee", "routed"), ("leave", "withdrawn")]
)
def test_a_rule_can_end_the_battle_in_its_turn(effect, status):
    game = apart(f"{{when: round_end, do: {effect}}}", turn())
    assert (figures(game, "a.status"), result(game)["winner"]) == (status, "south")


# The map


def test_a_teleport_leaves_works_behind_and_finds_room():
    game = apart("{when: round_end, do: {teleport: [30, 0]}}", turn(), a=holder(cover=10))
    (x, y), cover = figures(game, "a.at", "a.cover")
    assert (cover, round(((x - 30) ** 2 + y**2) ** 0.5, 1)) == (0, 0.2)


def test_a_pull_stops_at_contact_and_a_trample_does_not():
    game = apart("{when: round_end, to: enemies, do: {push: 99, direction: towards}}", turn())
    assert figures(game, "b.at") == [1, 0]
    game = apart(
        "{when: round_end, do: {push: 40, direction: away, from: [-1, 0], trample: 7}}", turn()
    )
    assert figures(game, "a.at", "b.strength") == [[40, 0], 93]


def test_new_terrain_gives_its_cover_and_slows():
    rule = "{when: {round: 1}, do: {terrain: heavy, radius: 5}}"
    assert figures(apart(rule, turn(), a=holder(cover=10)), "a.cover") == 13
    assert figures(apart(rule, turn(a=move(9))), "a.at") == [2, 0]


def test_terrain_gives_its_abilities_to_ground_units():
    rules = {"terrain": {"lava": {"abilities": ["r"]}}}
    north, terrain = {"a": unit(0), "planes": unit(0, 0, "aircraft")}, {"w": area(0, kind="lava")}
    burn = "r: {when: round_end, do: {damage: 4}}"
    game = ruled(burn, north, {"b": unit(30)}, turn(), rules=rules, terrain=terrain)
    assert figures(game, "a.strength", "planes.strength") == [96, 100]


def test_a_minefield_stops_whoever_crosses_it_and_is_gone():
    game = ruled(MINES, {"a": unit(0)}, {"b": unit(30)}, turn(a=move(4)), in_force=LAID)
    assert figures(game, "a.at", "a.strength") == [[1.501, 0], 94]
    assert not result(game)["state"]["rule_state"]["zones"]


def test_types_officers_sides_and_objectives_hold_abilities():
    abilities = """drill: {do: {power: +1}}, dash: {do: {move: +1}},
      doctrine: {to: friends, do: {armour: +1}},
      radar: {to: {friends_within: 1}, do: {rating: +1}}"""
    scenario = {
        "rules": {"types": {"infantry": {"traits": ["drill"]}}},
        "officers": {"o": {"unit": "a", "traits": ["dash"]}},
        "objectives": {"g": {"at": [0, 0], "traits": ["radar"]}},
        "in_force": [{"do": {"status": "doctrine"}, "to": "north"}],
    }
    game = ruled(abilities, {"a": unit(0)}, {"b": unit(30, 0, "cavalry")}, **scenario)
    assert figures(game, "a.power", "a.move", "a.armour", "a.rating") == [5, 5, 9, 41]
    assert figures(game, "b.power", "b.move", "b.armour", "b.rating") == [4, 10, 8, 40]


def test_a_new_mission_does_what_its_row_says_where_the_salvo_falls():
    def called(face):
        call = {"support": {"from": "guns", "target": "b", "mission": "glue"}}
        rules = data("{auto_barrage: false, missions: {glue: {do: {move: x0.5}, for: 1}}}")
        script = turn({"a.support_command": [face], "a.support_tactics": [face]}, a=call)
        north = {"a": unit(0), "guns": unit(-10, 0, "artillery")}
        return fight(north, {"b": unit(2)}, script, rules=rules)

    assert figures(called(1), "a.move", "b.move", "b.strength") == [4, 2, 100]
    assert figures(called(95), "a.move", "b.move") == [2, 4]


def test_an_ability_is_paid_for_from_the_reserves():
    rule = "{when: ordered, cost: {reserves: 20}, do: {summon: tanks}}"
    game = apart(rule, turn(a={"use": "r"}), reserves=25)
    assert result(game)["state"]["sides"]["north"]["reserves"] == 5
    assert figures(game, "r_1.type", "r_1.side") == ["tanks", "north"]
    assert refused(apart, rule, turn(a={"use": "r"}), reserves=19) == ["ability-fault-cost"]


@pytest.mark.parametrize("order", ["initiative", "phases"])
def test_one_who_falls_on_the_way_neither_arrives_nor_fires(order):
    trap = "mines: {when: enters, do: die}"
    script = turn(a={"order": "charge", "target": "b"})
    north, rules = {"a": unit(0), "c": unit(-30)}, {"turn_order": order}
    game = ruled(trap, north, {"b": unit(4)}, script, in_force=LAID, rules=rules)
    assert figures(game, "a.status", "b.strength", "b.morale") == ["broken", 100, 80]
    assert not events(game, "hit")


def test_a_rules_rounds_are_turns_and_are_called_so():
    game = apart("{when: {round: 2}, do: {power: +1}, for: 2}", turn(), turn())
    assert "At the start of turn 2, the holder gets +1 to Power for 2 turns" in report(game)
    assert "В начале 2-го хода" in report(game, language="ru")
    assert figures(game, "a.power") == 5
    game.turn()
    assert figures(game, "a.power") == 4


def test_remove_takes_a_trait_from_an_officer_and_from_the_key_anti_air():
    rule = "r: {when: round_end, do: {remove: [anti_air, dash]}}, dash: {do: {move: +1}}"
    officers = {"o": {"unit": "a", "traits": ["dash"]}}
    game = ruled(rule, {"a": holder(anti_air=True)}, {"b": unit(30)}, turn(), officers=officers)
    assert figures(game, "a.anti_air", "a.move") == [False, 4]

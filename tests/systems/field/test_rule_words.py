"""The figures, moments, powers and other words that the GM's own rules have on a map."""

from dataclasses import replace

import pytest

from tests.support import data, play, refused, report, result
from tests.systems.field.battles import FAR, Fight, fault, scenario, turn
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot
from voevoda.referee.effects import lasting_state
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of

A, B = "a: light_infantry 4,4 s traits: [x]", "b: light_infantry 4,5 n hp: 20"
LED = "{general: oleg, leaders: {oleg: {unit: a}}}"
BLOW = turn("[{unit: a, attack: b}]", dice="a.attack: [20, 1]")


def ruled(rule, *turns, north=A, south=B, rules="", **more):
    """`a` holds the rule, unless the north is given."""
    return Fight(north, south, *turns, rules=f"abilities: {{x: {{{rule}}}}}, {rules}", **more)


def post(fight, viewer="gm"):
    return " ".join(report(fight.game, viewer).split())


# Figures


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("do: {attack: +2}", "11 + armour 3 − X 2 = 12"),
        ("when: attacks, if: {with: melee}, do: {attack: +2}", "11 + armour 3 − X 2 = 12"),
        ("to: enemies, do: {armour: -1}", "11 + armour 3 − X 1 = 13"),
        ("when: attacks, to: other, do: {armour: x0}", "11 + armour 3 − X 3 = 11"),
        ("when: hits, do: {harm: x3}", "damage: + X 2"),
    ],
)
def test_a_modifier_is_named_in_the_arithmetic(rule, told):
    assert told in post(ruled(f"name: X, {rule}", BLOW))


@pytest.mark.parametrize(
    ("rule", "dice"),
    [("do: {dice: +1}", 3), ("when: attacks, do: {dice: x2}", 4), ("do: {dice: -9}", 0)],
)
def test_rules_change_the_number_of_dice(rule, dice):
    fight = ruled(rule, turn("[{unit: a, attack: b}]"))
    assert [len(faces[0]) for faces in fight.all("attacked", "faces")] == [dice]
    assert "dice:" in post(fight)


@pytest.mark.parametrize(
    ("change", "speeds"), [("+1", (3, 6, 9)), ("x0.5", (1, 2, 3)), ("-5", (0, 0, 0))]
)
def test_all_three_speeds_keep_in_proportion(change, speeds):
    position = ruled(f"do: {{move: {change}}}").game.position
    assert position.state.units["a"].speeds == speeds
    assert lasting_state(position).units["a"].speeds == (2, 4, 6)


def test_an_order_costs_more_and_a_leaders_points_pay_for_his_ability():
    fight = ruled("name: X, do: {order_cost: +2}", BLOW, north=[A, LED])
    assert "2 TP (activation 1 − officer 1 + X 2)" in post(fight)
    rule = "when: ordered, cost: {leadership: 6}, do: {heal: 1}"
    order = turn("[{unit: a, use: x, attack: b}]")
    assert fault([A, LED], B, order, rules=f"abilities: {{x: {{{rule}}}}}") == "points"


def test_ammunition_is_spent_and_gained_for_good():
    fight = ruled("when: round_end, do: {ammo: +1}", turn(), turn())
    assert fight["a"]["ammo"] == 5


# Leaders and sides


def test_a_leaders_rules_work_through_his_unit():
    north = ["a: light_infantry 4,4 s damage: 1", "c: militia 4,3 s"]
    north.append("{leaders: {oleg: {unit: a, traits: [x]}}}")
    assert ruled("do: {armour: +1, control: +1}", north=north)["a"]["armour"] == 4
    assert ruled("to: {friends_within: 1}, do: {armour: +1}", north=north)["c"]["armour"] == 1
    assert ruled("when: hits, do: {heal: 1}", BLOW, north=north)["a"]["hp"] == 6
    assert ruled("when: hits, do: die", BLOW, north=north)["oleg"]["status"] == "out"


def test_a_sides_rules_work_on_all_its_units():
    north = ["a: light_infantry 4,4 s", "c: militia 4,3 s", "{traits: [x]}"]
    fight = ruled("do: {morale: +1, break_point: +1, cannot: withdraw}", north=north)
    assert [fight[id_]["morale"] for id_ in "acb"] == [0, -1, -1]
    assert fight.state["sides"]["north"]["break_point"] == 2
    assert refused(fight.game.submit, "north", {"withdraw": True}) == ["field-fault-banned"]


def test_ground_works_once_on_a_unit_with_a_leader():
    rules = "terrain: {lava: {abilities: [x]}}"
    north, rule = ["a: light_infantry 4,4 s", LED], "when: round_end, do: {damage: 1, control: +1}"
    fight = ruled(rule, turn(), north=north, rules=rules, terrain="{lava: [[4, 4]]}")
    assert (fight["a"]["hp"], fight["oleg"]["control"]) == (5, 3)


def test_an_army_flees_when_its_general_falls():
    more = data("events: {panic: {when: {dies: oleg}, to: {side: north}, do: flee}}")
    north = ["a: militia 4,4 s hp: 1", "c: militia 0,0 s", LED]
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [20, 20]")
    fight = Fight(north, B, blow, more=more)
    assert (fight["c"]["status"], fight.game.position.outcome.winners) == ("routed", ("south",))


def test_a_leader_rolls_more_dice_and_a_rule_can_ask_for_his_check():
    north = ["a: light_infantry 4,4 s", "{leaders: {oleg: {unit: a, traits: [x]}}}"]
    fight = ruled(
        "name: X, do: {check_dice: +2}", turn("[{leader: oleg, check: oratory}]"), north=north
    )
    assert fight.all("deed", "check")[0]["rolled"] == 8
    assert "oleg, dice for the check: + X 2." in post(fight)
    rule = "when: round_end, if: {check: surgery}, do: {armour: +1}"
    turns = (turn(dice=f"oleg.check: {faces}") for faces in ([7, 7, 7, 1], [7, 7, 1, 1]))
    assert ruled(rule, *turns, north=north)["a"]["armour"] == 4


@pytest.mark.parametrize(("faces", "morale"), [([7, 7, 7, 1, 1, 1], -3), ([1] * 6, -1)])
def test_a_new_deed_carries_effects_and_is_ordered_in_words(faces, morale):
    rules = "deeds: {intimidation: {target: enemy, do: {morale: -2}, for: 1}}"
    order = turn("'oleg: intimidation check against b'", dice=f"oleg.check: {faces}")
    fight = Fight(["a: militia 4,4 s", LED], B, order, rules=rules)
    assert fight["b"]["morale"] == morale
    fight.game.turn()
    assert fight["b"]["morale"] == -1


@pytest.mark.parametrize("who", ["a", "oleg", "north"])
def test_a_unit_a_leader_and_a_side_use_abilities(who):
    north = [A, "{traits: [x], leaders: {oleg: {unit: a, traits: [x]}}}"]
    fight = ruled("name: Bolt, when: ordered, target: enemy, do: {damage: 2}", north=north)
    fight.game.submit("north", f"{who}: применить Bolt на b")
    fight.game.turn()
    assert fight["b"]["hp"] == 18


def test_the_default_bot_uses_an_ability_that_pays():
    fight = ruled("when: ordered, target: enemy, do: {damage: 5}", south="b: militia 9,9 n hp: 20")
    fight.game.turn(bot=default_bot)
    assert fight["b"]["hp"] == 15


# Powers and bans


@pytest.mark.parametrize(
    ("ban", "order"),
    [
        ("move", "move: march, to: [4, 3]"),
        ("run", "move: run, to: [4, 3]"),
        ("charge", "move: charge, to: [4, 5]"),
        ("attack", "shoot: b"),
        ("attack", "attack: b"),
        ("melee", "attack: b"),
        ("shoot", "shoot: b"),
        ("change_formation", "formation: open"),
    ],
)
def test_a_ban_refuses_the_order_and_the_bots_obey_it(ban, order):
    rules = f"abilities: {{x: {{do: {{cannot: {ban}}}}}}}"
    assert fault(A, B, turn(f"[{{unit: a, {order}}}]"), rules=rules) == "banned"
    for south in (B, "b: militia 4,6 n", FAR):
        game = Fight(A, south, rules=rules).game
        system, viewer = game.position.system, side_viewer("north")
        view = game.position.view(viewer)
        for plan in (
            system.bot(view, "north", Sampled(0)),
            *system.ideas(view, "north", Sampled(0)),
        ):
            assert list(system.check(view, viewer, plan)) == []


def test_an_ability_in_place_of_the_attack_leaves_the_move():
    order = turn("[{unit: a, use: x, move: march, to: [5, 4], face: sw, attack: b}]")
    fight = ruled("when: ordered, do: {cannot: attack, for: 0}", order)
    assert (fight["a"]["at"], fight.lapses) == ([5, 4], {"a": "banned"})


@pytest.mark.parametrize(
    ("power", "mood", "at"),
    [("{cannot: flee}", "retreating", [4, 2]), ("{cannot: [flee, retreat]}", "wavering", [4, 4])],
)
def test_one_that_cannot_flee_retreats_and_one_that_cannot_retreat_wavers(power, mood, at):
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [20, 1], a.shock: [1, 1]")
    fight = ruled(f"do: {power}", blow, north=f"{A}, damage: 3")
    assert (fight["a"]["mood"], fight["a"]["at"]) == (mood, at)


def test_a_flyer_crosses_water_and_gets_out_of_it_when_its_wings_fail():
    order = turn("[{unit: a, use: x}]"), turn("[{unit: a, move: march, to: [4, 3]}]")
    fight = ruled("when: ordered, do: flies, for: 2", *order, terrain="{water: [[4, 3]]}")
    assert fight.all("activated", "path")[-1] == [[4, 4], [4, 3]]
    assert fight.all("shifted", "how") == ["footing"]
    assert fight["a"]["at"] != [4, 3]


def test_other_powers():
    march, charge = (
        turn("[{unit: a, move: march, to: [4, 2]}]"),
        "[{unit: a, move: charge, to: [4, 5], attack: b}]",
    )
    assert ruled("do: ignores_ground", march, terrain="{woods: [[4, 3], [4, 2]]}")["a"]["at"] == [
        4,
        2,
    ]
    fight = ruled(
        "do: [impact, keeps_order]",
        turn(charge, dice="a.attack: [20, 1]"),
        south="b: militia 4,6 n",
    )
    assert (fight["b"]["hp"], fight["a"]["disordered"]) == (4, False)
    assert ruled("do: ignores_cover", BLOW, terrain="{fort: [[4, 5]]}").all(
        "attacked", "armour_terms"
    ) == [[]]
    rear = ruled("to: enemies, do: all_round", BLOW, south="b: militia 4,5 s")
    assert rear.all("attacked", "arc") == ["front"]
    volley = turn("[{unit: a, move: march, to: [4, 3], face: s, shoot: b}]")
    assert ruled("do: shoots_on_the_move", volley, north="a: bowmen 4,4 s traits: [x]").all(
        "attacked"
    )


@pytest.mark.parametrize("keys", ["undead: true", "traits: [undead]"])
def test_the_undead_are_a_record_that_the_gm_can_change(keys):
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [20, 1]")
    north = f"a: militia 4,4 s damage: 2, {keys}"
    fight = Fight(north, B, blow)
    assert (fight["a"]["dead"], fight.all("morale_rolled")) == (60, [])
    fight = Fight(north, B, blow, rules="abilities: {undead: {do: {armour: +1}}}")
    assert (fight["a"]["dead"], fight["a"]["armour"], len(fight.all("morale_rolled"))) == (30, 1, 1)
    fight.game.enter({"do": {"remove": "undead"}, "to": "a"})
    assert fight["a"]["armour"] == 0


def test_a_formation_holds_abilities():
    rules, north = "formations: {open: {abilities: [x]}}", "a: light_infantry 4,4 s"
    fight = ruled(
        "do: {morale: +3}", turn("[{unit: a, formation: open}]"), north=north, rules=rules
    )
    assert fight["a"]["morale"] == 2


# Blows and morale


def test_an_immune_unit_is_neither_hurt_nor_shaken():
    fight = ruled("name: X, do: [{deals: fire}, {immune: fire, to: enemies}]", BLOW)
    assert (fight["b"]["hp"], fight["b"]["disordered"]) == (20, False)
    assert "no losses" in post(fight)


def test_a_unit_strikes_back():
    rule = "when: after_attacked, if: {with: melee}, do: {strike: other}"
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [1, 1], a.attack: [20, 20]")
    assert ruled(f"{rule}, recharge: 0", blow)["b"]["hp"] == 18
    assert refused(ruled, rule) == ["ability-fault-loop"]


def test_rules_answer_an_attack_before_it_is_rolled():
    fight = ruled("when: attacked, to: other, do: {push: 2}", turn(south="[{unit: b, attack: a}]"))
    assert (fight["b"]["at"], fight.all("attacked"), fight.lapses) == (
        [4, 7],
        [],
        {"b": "no_target"},
    )


def test_a_reroll_of_morale_serves_for_shock():
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [20, 1], a.shock: [1, 1, 6, 6]")
    assert ruled("do: {reroll: morale}", blow, north=f"{A}, damage: 2")["a"]["mood"] == "steady"


@pytest.mark.parametrize(("faces", "hp"), [([5, 5], 20), ([5, 4], 19)])
def test_a_save_is_passed_by_one_that_would_stay_steady(faces, hp):
    rule = "when: round_start, to: enemies, if: {fails: morale}, do: {damage: 1}"
    fight = ruled(rule, turn(dice=f"b.morale: {faces}"))
    assert (fight["b"]["hp"], fight["b"]["mood"]) == (hp, "steady")


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [
        ("{mood: inspired}", "mood", "inspired"),
        ("disorder", "disordered", True),
        ("[disorder, reform]", "disordered", False),
        ("{formation: open}", "formation", "open"),
        ("{formation: wedge}", "formation", "line"),
        ("retreat", "at", [4, 7]),
        ("test_morale", "status", "routed"),
        ("{teleport: [4, 4]}", "at", [3, 3]),
        ("{push: 30}", "at", [4, 11]),
        ("leave", "status", "withdrawn"),
        ("{terrain: water}", "at", [3, 4]),
    ],
)
def test_effects_on_a_unit(effect, key, value):
    dice = "b.morale: [1, 1]" if effect == "test_morale" else ""
    assert ruled(f"when: round_end, to: b, do: {effect}", turn(dice=dice))["b"][key] == value


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("{type: infantry, class: light_foot, weapon: thrown, general: true, led: true}", True),
        (
            "{mood: steady, formation: line, disordered: false, men: 100%, same_division: true}",
            True,
        ),
        ("{did: [runs, charges, moves]}", False),
        ("{did: after_attack}", True),
        ("{any: [{type: cavalry}, {stance: defend}, {hp: {below: 6}}, {lost: 1}]}", False),
    ],
)
def test_questions(test, holds):
    fight = ruled(f"when: round_end, if: {test}, do: {{armour: +1}}", BLOW, north=[A, LED])
    assert fight["a"]["armour"] == 3 + holds


# The map, newcomers and turncoats


def test_a_hidden_trap_stops_a_move_and_only_then_is_drawn_for_all():
    rule = "name: Pit, secret: true, when: enters, if: enemy, uses: 1"
    rule += ", do: {damage: 1, cannot: move}, for: 0"
    more = data("in_force: [{do: {zone: x, at: [4, 7], side: north}}]")
    fight = ruled(rule, north="a: militia 0,0 s", south="b: militia 4,9 n", more=more)
    assert ["Pit" in map_of(build_report(fight.game, who), "en") for who in ("north", "south")] == [
        1,
        0,
    ]
    fight.game.submit("south", data("[{unit: b, move: run, to: [4, 5]}]"))
    fight.game.turn()
    assert (fight["b"]["at"], fight["b"]["hp"]) == ([4, 7], 5)
    assert post(fight, "south").index("stopped short") < post(fight, "south").index("Pit")


def test_the_last_unit_rises_before_the_battle_can_end():
    blow = turn(south="[{unit: b, attack: a}]", dice="b.attack: [20, 20]")
    fight = ruled(
        "when: dies, do: {summon: militia}", blow, north=f"{A}, hp: 1", rules="morale: false"
    )
    assert (fight["x_1"]["at"], fight["x_1"]["facing"]) == ([4, 4], "s")
    assert fight.game.position.outcome is None


@pytest.mark.parametrize(
    "sheet", ["{name: Ghosts}", "{type: militia, facing: e}", "{type: militia, division: none}"]
)
def test_a_newcomer_that_could_not_stand_on_the_map_is_refused_at_load(sheet):
    assert refused(ruled, f"when: dies, do: {{summon: {sheet}}}")


def test_newcomers_and_turncoats_need_no_division_and_are_regrouped_after_the_battle():
    units = [f"u{n}: militia {n},0 s" for n in range(9)]
    posts = """{general: oleg, leaders: {oleg: {unit: u4}, ivan: {unit: u0}}, divisions: {
        left: {commander: ivan, units: [u0, u1, u2]}, main: {units: [u3, u4, u5, u6, u7, u8]}}}"""
    more = data("""events:
      treason: {when: {round: 1}, to: u0, do: {change_side: south}}
      relief: {when: {round: 1}, do: {summon: bowmen, side: north, at: [4, 1]}}""")
    fight = Fight([*units, posts], FAR, turn("[{unit: u0, move: march, to: [0, 1]}]"), more=more)
    assert (fight["u0"]["side"], fight["u0"]["at"], fight["ivan"]["side"]) == (
        "south",
        [0, 0],
        "south",
    )
    assert fight.lapses == {"u0": "changed_sides"}
    fight.game.edit({"units.u1.armour": 1}, "It is still a whole battle")
    fight.game.submit("north", data("[{unit: relief_1, move: march, to: [4, 2]}]"))
    fight.game.turn(bot=default_bot)
    position = fight.game.position
    again = play({"rules": "field", **position.system.survivors(lasting_state(position))})
    assert "relief_1" in str(result(again)["state"]["sides"]["north"]["divisions"])


def test_traits_follow_into_the_next_battle_and_modifiers_do_not():
    north = [A, "{traits: [x], leaders: {oleg: {unit: a, traits: [x]}}}"]
    rule = "when: round_end, do: {armour: +1, range: +1, move: +1}"
    position = ruled(rule, turn(), north=north).game.position
    army = position.system.survivors(lasting_state(position))["sides"]["north"]
    assert army["units"]["a"] == scenario(A, B)["sides"]["north"]["units"]["a"] | {"damage": 0}
    assert army["traits"] == army["leaders"]["oleg"]["traits"] == ["x"]


def test_changed_ground_makes_another_position_for_exact_odds():
    fight = ruled("when: round_end, do: {terrain: woods, at: [0, 0]}", turn())
    system, state = fight.game.position.system, fight.game.position.state
    assert system.key(state) != system.key(replace(state, map=replace(state.map, terrain={})))

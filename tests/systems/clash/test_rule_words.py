"""Each word that the GM's own rules have in a clash."""

import pytest

from tests.support import data, events, refused, report
from tests.systems.clash.armies import HIT, MISS, army, attacks, clash, dice, having, hitting, state

STEADY, ROUTED = [6, 5], [1, 1]


def ruled(rule, north, south, *turns, options="{morale: false}", **keys):
    """`rule` is the ability `own`, which `holder` and `LED` hold."""
    rules = {"abilities": {"own": {"name": "Own", **data(rule)}}, **data(options)}
    return clash(north, south, *turns, rules=rules, **keys)


def holder(br, **keys):
    return {"br": br, "traits": ["own"], **keys}


def ordering(turn, **orders):
    return turn | {"orders": {side: data(order) for side, order in orders.items()}}


def unit(game, id_, viewer="gm"):
    return state(game, viewer)["units"][id_]


SIDE = {"traits": ["own"]}
LED = {"general": "oleg", "leaders": {"oleg": {"unit": "red", "traits": ["own"]}}}


# The attack


def test_an_army_s_modifier_is_for_all_and_a_leader_s_for_his_unit():
    game = ruled("{do: {attack: +2}}", army(SIDE, red=2, tan=1), army(blue=9), {})
    assert (attacks(game)[0]["need"], attacks(game)[0]["pools"]) == (14, [])
    assert "modifiers: Own +2" in report(game)
    game = ruled("{do: {attack: +2}}", army(LED, red=2, tan=1), army(blue=9), {})
    assert [(p["units"], p["need"]) for p in attacks(game)[0]["pools"]] == [
        (["red"], 14),
        (["tan"], 16),
    ]


def test_pools_roll_no_fewer_dice_than_the_whole_army():
    game = ruled("{do: {attack: +1}}", army(red=holder(1.5), tan=1.5), army(blue=9), {})
    assert [pool["dice"] for pool in attacks(game)[0]["pools"]] == [1, 2]


@pytest.mark.parametrize(
    ("test", "keys"),
    [
        ("{has: undead}", {"undead": True}),
        ("{has: undead}", {"traits": ["undead"]}),
        ("{type: cavalry}", {"class": "light_mounted"}),
        ("{type: artillery}", {"type": "siege_ballista"}),
        ("{class: flyer}", {"class": "flyer"}),
    ],
)
def test_a_test_of_the_enemy_is_a_test_of_his_line(test, keys):
    rule = f"{{when: attacks, if: {{other: {test}}}, do: {{br: x2}}}}"
    north, south = army(red=holder(2)), army(prey={"br": 9, **keys}, blue=9)
    held = ordering(dice((0, 2), (0, 9)), south="{commit: [blue]}")
    game = ruled(rule, north, south, held, dice((0, 4), (0, 18)))
    assert [attack["dice"] for attack in attacks(game)] == [2, 4]


def test_a_rule_for_hits_touches_only_its_holder_s_dice():
    turn = {"dice": {"north.attack": [HIT, MISS, HIT, HIT], "south.attack": hitting(0, 9)}}
    game = ruled("{when: hits, do: {harm: x2}}", army(red=holder(2), tan=2), army(blue=9), turn)
    assert (attacks(game)[0]["hits"], attacks(game)[0]["hit_terms"]) == (4, [["Own", 1]])


def test_a_unit_s_penalty_cancels_no_other_s_hits():
    turn = dice((4, 4), (0, 9))
    game = ruled("{when: hits, do: {harm: -5}}", army(red=holder(2), tan=2), army(blue=9), turn)
    assert attacks(game)[0]["hits"] == 2


def test_a_unit_in_the_line_can_lessen_its_army_s_hits():
    south = army(shield=holder(9), blue=9)
    held = ordering(dice((3, 3), (0, 9)), south="{commit: [blue]}")
    game = ruled("{when: hurt, do: {harm: -1}}", army(red=3), south, dice((3, 3), (0, 18)), held)
    assert [attack["hits"] for attack in attacks(game)] == [2, 3]


def test_the_attacked_can_spoil_the_attack():
    rule = "{when: attacked, to: other, do: {attack: -2}}"
    game = ruled(rule, army(red=3), army(blue=holder(9)), {})
    assert [pool["need"] for pool in attacks(game)[0]["pools"]] == [18]


def test_a_volley_is_a_shot_and_the_army_s_attack_is_melee():
    rules = {"abilities": {"own": {"do": {"immune": "shot"}}, "bows": {"when": "commits"}}}
    rules["abilities"]["bows"]["do"] = "volley"
    turn = dice((1, 2), (0, 2), red_attack=[HIT, HIT])
    game = clash(army(red={"br": 2, "traits": ["bows"]}), army(blue=holder(2)), turn, rules=rules)
    assert (unit(game, "blue")["status"], state(game)["sides"]["south"]["pending"]) == ("active", 1)


def test_a_poor_attack_is_rolled_again():
    turn = {"dice": {"red.attack": [MISS, MISS, HIT, HIT], "north.attack": [MISS]}}
    game = ruled("{do: {reroll: attack}}", army(red=holder(2), tan=1), army(blue=9), turn)
    assert attacks(game)[0]["hits"] == 2


def test_a_reroll_that_the_gm_gives_works():
    turn = {"gm": [{"do": {"reroll": "attack"}, "to": "north"}]}
    turn["dice"] = {"north.attack": [MISS, MISS, HIT, HIT]}
    assert attacks(clash(army(red=2), army(blue=9), turn))[0]["hits"] == 2


@pytest.mark.parametrize(
    ("effect", "committed", "rolled"),
    [("attacks_from_reserve", ["tan"], 5), ("{cannot: attack}", ["red", "tan"], 3)],
)
def test_who_attacks(effect, committed, rolled):
    turn = {"orders": {"north": {"commit": committed}}}
    game = ruled(f"{{do: {effect}}}", army(red=holder(2), tan=3), army(blue=1), turn)
    assert attacks(game)[0]["dice"] == rolled


# Commitment


def test_a_unit_that_cannot_be_committed_stays_in_reserve():
    sides = army(red=holder(2), tan=3), army(blue=1)
    assert events(ruled("{do: {cannot: commit}}", *sides, {}), "committed")[0]["units"] == ["tan"]
    turn = ordering({}, north="{commit: [red]}")
    assert refused(ruled, "{do: {cannot: commit}}", *sides, turn) == ["clash-fault-unfit"]


def test_a_unit_that_cannot_stay_in_reserve_goes_in():
    turn = ordering({}, north="{commit: [tan]}")
    game = ruled("{do: {cannot: reserve}}", army(red=holder(2), tan=3), army(blue=1), turn)
    assert events(game, "committed")[0]["units"] == ["red", "tan"]


def test_frontage_limits_the_line():
    sides = army(SIDE, red=2, tan=3, grey=1), army(blue=1)
    game = ruled("{do: {frontage: {set: 2}}}", *sides, {})
    assert events(game, "committed")[0]["units"] == ["red", "tan"]
    turn = ordering({}, north="{commit: [red, tan, grey]}")
    assert refused(ruled, "{do: {frontage: {set: 2}}}", *sides, turn) == ["clash-fault-no-room"]


# Losses


@pytest.mark.parametrize(
    ("effect", "br", "destroyed"),
    [
        ("{toughness: x2}", 2, ["tan"]),
        ("{toughness: -2}", 5, ["tan"]),
        ("lost_last", 1, ["tan"]),
        ("lost_first", 4, []),
    ],
)
def test_who_pays_for_three_hits(effect, br, destroyed):
    south = army(blue=holder(br), tan=3, rear=9)
    turn = ordering(dice((3, 3), (0, br + 3)), south="{commit: [blue, tan]}")
    assert having(ruled(f"{{do: {effect}}}", army(red=3), south, turn), "destroyed") == destroyed


def test_hits_left_over_from_fire_never_fall_on_the_fireproof():
    rules = {"abilities": {"own": {"do": {"immune": "fire"}}, "torch": {"do": {"deals": "fire"}}}}
    north, south = army(red={"br": 3, "traits": ["torch"]}), army(imp=holder(1), guard=5)
    turns = dice((3, 3), (0, 6)), dice((0, 3), (0, 6)), dice((2, 3), (0, 6))
    game = clash(north, south, *turns[:2], rules=rules | {"morale": False})
    assert (having(game, "destroyed"), unit(game, "guard")["hits_taken"]) == ([], 3)
    assert events(game, "unit_hit", "north") == []
    game = clash(north, south, *turns, rules=rules | {"morale": False})
    assert having(game, "destroyed") == ["guard"]


def test_damage_to_a_unit_adds_up_and_lowers_its_toughness():
    rule = "{when: round_start, to: blue, do: {damage: 1}}"
    turns = dice((0, 2), (0, 12)), dice((1, 2), (0, 12))
    game = ruled(rule, army(red=holder(2)), army(blue=3, guard=9), *turns)
    assert having(game, "destroyed") == ["blue"]


def test_healing_takes_off_the_hits_that_an_army_carries():
    rule = "{when: round_end, do: {heal: 2}}"
    game = ruled(rule, army(red=3), army(troll=holder(5)), dice((3, 3), (0, 5)))
    assert state(game)["sides"]["south"]["pending"] == 1


def test_the_killer_is_the_enemy_s_army():
    rule = "{when: dies, to: other, do: {damage: 2}}"
    game = ruled(rule, army(red=2, tan=5), army(bomb=holder(1), guard=9), dice((1, 7), (0, 10)))
    assert having(game, "destroyed") == ["red", "bomb"]


def test_each_unit_in_the_line_shares_its_army_s_kills():
    rule, north = "{when: kills, do: {br: +1}}", army(red=holder(2), rear=holder(2))
    turn = ordering(dice((1, 2), (0, 10)), north="{commit: [red]}")
    game = ruled(rule, north, army(levy=1, guard=9), turn)
    assert [unit(game, id_)["br_bonus"] for id_ in ("red", "rear")] == [1, 0]


# Morale


def shaken(rule, south, **faces):
    """South loses its levy, and rolls."""
    return ruled(rule, army(red=1), south, dice((1, 1), (0, 5), **faces), options="{}")


def test_a_modifier_at_the_roll_is_for_that_roll():
    rule = "{when: tests_morale, do: {morale: +4}, uses: 1}"
    game = shaken(rule, army(levy=1, blue=holder(4)), blue_morale=[4, 3])
    assert dict(events(game, "morale")[0]["terms"]) == {"lost_more": -2, "Own": 4}
    assert (unit(game, "blue")["mood"], unit(game, "blue")["morale"]) == ("steady", 0)


def test_a_leader_s_grit_is_named_in_his_unit_s_roll():
    leaders = {"batu": {"unit": "blue", "traits": ["own"]}}
    game = shaken("{do: {grit: +2}}", army({"leaders": leaders}, levy=1, blue=4))
    assert dict(events(game, "morale")[0]["terms"])["Own"] == 2


@pytest.mark.parametrize("effect", ["fearless", "{break_point: +1}"])
def test_an_army_can_be_spared_its_roll(effect):
    assert events(shaken(f"{{do: {effect}}}", army(SIDE, levy=1, blue=4)), "morale") == []


def test_a_trait_that_a_key_gave_can_be_taken_away():
    rule = "{when: battle_start, to: friends, do: {remove: fearless}}"
    south = army(levy=holder(1), blue={"br": 4, "fearless": True})
    assert having(shaken(rule, south, blue_morale=ROUTED), "routed") == ["blue"]


def test_a_rule_can_call_for_morale_and_answer_a_rout():
    rules = {"abilities": {"own": data("{when: {flees: enemy}, do: {mood: inspired}}")}}
    rules["events"] = data("{omen: {when: {round: 1}, to: blue, do: test_morale}}")
    turn = dice((0, 3), (0, 1), blue_morale=ROUTED)
    game = clash(army(red=holder(2)), army(blue=1, guard=1), turn, rules=rules)
    assert (having(game, "routed"), attacks(game)[0]["dice"]) == (["blue"], 3)
    assert unit(game, "red")["mood"] == "steady"


def test_when_the_general_falls_in_an_episode_his_army_flees():
    rules = {"events": data("{panic: {when: {dies: batu}, to: friends, do: flee}}")}
    south = army({"general": "batu", "leaders": {"batu": {}}}, blue=1, tan=1)
    game = clash(army(red=1), south, "{gm: [{leader: batu, status: out}]}", rules=rules)
    assert (state(game)["winner"], events(game, "attacked")) == ("north", [])


# Leaders' checks


def test_a_check_gets_its_dice_and_can_be_banned():
    turn = ordering({}, north="{checks: {oleg: tactics}}")
    pools = [
        len(events(ruled(rule, army(LED, red=9), army(blue=9), turn), "checked")[0]["faces"][0])
        for rule in ("{do: {attack: +1}}", "{do: {check_dice: +2}}")
    ]
    assert pools[1] == pools[0] + 2
    assert refused(ruled, "{do: {cannot: check}}", army(LED, red=9), army(blue=9), turn) == [
        "clash-fault-check-banned"
    ]


def test_a_new_deed_carries_its_effects():
    deed = data("{figure: wit, successes: 0, to: enemy_side, do: {attack: -3}, for: 0}")
    north = army({"leaders": {"oleg": {}}}, red=20)
    turns = ordering({}, north="{checks: {oleg: strategy}}"), {}
    game = clash(north, army(blue=20), *turns, rules={"deeds": {"strategy": deed}})
    assert [attack["need"] for attack in attacks(game, "south")] == [19, 16]


# The end


@pytest.mark.parametrize("ban", ["withdraw", "retreat"])
def test_an_army_under_a_ban_cannot_withdraw(ban):
    turn, rule = ordering({}, north="{withdraw: true}"), f"{{do: {{cannot: {ban}}}}}"
    assert refused(ruled, rule, army(SIDE, red=1), army(blue=1), turn) == [
        "clash-fault-no-withdrawal"
    ]


def leaving(rule, north, south, face=None):
    """South withdraws after a bloodless round."""
    turn = dice((0, 2), (0, 2)) | {"orders": {"south": {"withdraw": True}}}
    turn["dice"] |= {"red.pursuit": [face]} if face else {}
    return ruled(rule, north, south, turn)


@pytest.mark.parametrize("rule", ["{do: {pursuit: +3}}", "{when: pursues, do: {pursuit: +3}}"])
def test_a_pursuer_s_modifier(rule):
    game = leaving(rule, army(red=holder(2)), army(blue=2), 11)
    assert (events(game, "pursued")[0]["needs"], having(game, "destroyed")) == ([11], ["blue"])


@pytest.mark.parametrize("effect", ["uncatchable", "swift", "{cannot: pursue, to: enemies}"])
def test_those_who_get_away(effect):
    game = leaving(f"{{do: [{effect}]}}", army(red=2), army(blue=holder(2)))
    assert (state(game)["winner"], events(game, "pursued")) == ("north", [])


@pytest.mark.parametrize("when", ["withdraws", "loses", "{wins: enemy}", "{loses: own_side}"])
def test_the_moments_of_the_end(when):
    rule = f"{{when: {when}, do: {{say: Farewell}}}}"
    assert report(leaving(rule, army(red=2), army(blue=holder(2)), 1)).count("Farewell\n") == 1


@pytest.mark.parametrize(("effect", "dead"), [("no_wounded", 120), ("{dead_share: -0.25}", 30)])
def test_an_aura_counts_for_those_who_fell_under_it(effect, dead):
    rule, south = f"{{to: friends, do: {effect}}}", army(blue=1, monks=holder(1))
    game = ruled(rule, army(red=2), south, dice((2, 2), (0, 2)))
    assert (unit(game, "blue")["dead"], unit(game, "monks")["dead"]) == (dead, 60)


def test_scouts_get_their_modifier():
    north = army({**SIDE, "aware": "roll"}, red=1)
    game = ruled("{do: {recon: +4}}", north, army(blue=1), dice={"north.recon": [2, 2]})
    assert state(game)["sides"]["north"]["aware"] is True


# Coming and going


def test_reinforcements_fight_in_the_round_of_their_arrival():
    event = data("{when: {round: 2}, do: {summon: light_cavalry, count: 2, side: north}}")
    game = clash(army(red=9), army(blue=1), dice((0, 9), (0, 1)), {}, events={"relief": event})
    assert [attack["dice"] for attack in attacks(game)] == [9, 15]


def test_a_turncoat_fights_for_his_new_side():
    rule = "{when: {round: 1}, to: {enemy: true, lowest: br}, do: convert}"
    game = ruled(rule, army(red=holder(2)), army(hired=3, guard=4), {})
    assert (attacks(game)[0]["dice"], attacks(game, "south")[0]["dice"]) == (5, 4)


def test_a_unit_that_leaves_is_no_loss():
    game = ruled("{when: {round: 1}, do: leave}", army(red=holder(2), tan=9), army(blue=1), {})
    assert (having(game, "absent"), state(game)["sides"]["north"]["lost"]) == (["red"], 0)


# Tests


@pytest.mark.parametrize(
    ("test", "keys"),
    [
        ("high_ground", "{high_ground: true}"),
        ("walls", "{walls: {capacity: 3}}"),
        ("trapped", "{trapped: true}"),
        ("surprised", "{aware: false}"),
        ("enveloped", "{aware: false, stance: defensive}"),
        ("{stance: defensive}", "{stance: defensive}"),
        ("{situation: deep_envelopment}", "{aware: false}"),
        ("led", "{leaders: {oleg: {unit: red}}}"),
    ],
)
def test_a_circumstance(test, keys):
    rule = f"{{if: {test}, do: {{br: +1}}}}"
    games = (ruled(rule, army(own, red=holder(2)), army(blue=1)) for own in (keys, "{}"))
    assert [unit(game, "red")["br_bonus"] for game in games] == [1, 0]


@pytest.mark.parametrize(
    ("test", "found"), [("same_unit", ["red"]), ("same_division", ["red", "tan"])]
)
def test_a_leader_s_own_units(test, found):
    divisions = {"left": {"commander": "oleg", "units": ["red", "tan"]}, "right": ["grey"]}
    north = army(LED | {"divisions": divisions}, red=1, tan=1, grey=1)
    game = ruled(f"{{to: {{{test}: true}}, do: {{br: +1}}}}", north, army(blue=1))
    assert [id_ for id_, one in state(game)["units"].items() if one["br_bonus"]] == found


def test_an_army_s_share_of_its_strength():
    rule = "{if: {army_br: {at_most: 50%}}, do: {attack: +2}}"
    turns = dice((0, 4), (2, 2)), dice((0, 2), (0, 2))
    game = ruled(rule, army(SIDE, red=2, tan=2), army(blue=2), *turns)
    assert [attack["need"] for attack in attacks(game)] == [16, 14]


@pytest.mark.parametrize(
    "rule",
    ["{to: {friends_within: 1}, do: {br: +1}}", "{when: moves, do: die}", "{do: {men: +1}}"],
)
def test_what_a_clash_lacks_is_refused(rule):
    assert refused(ruled, rule, army(red=holder(1)), army(blue=1))

"""The words that the GM's own rules have in a realm."""

import pytest

from tests.support import data, events, refused, report, result
from tests.systems.realm.worlds import CASTLE, armies, figures, keys, start, state, turn
from voevoda.referee.bots import default_bot
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of

HOLDERS = {
    "red": "sides: {red: {traits: [x]}}",
    "blue": "sides: {blue: {traits: [x]}}",
    "red1": "sides: {red: {armies: {red1: {traits: [x]}}}}",
    "blue1": "sides: {blue: {armies: {blue1: {traits: [x]}}}}",
    "ann": "sides: {red: {characters: {ann: {traits: [x]}}}}",
    "asp": "sides: {red: {characters: {asp: {traits: [x]}}}}",
    **{at: f"provinces: {{{at}: {{traits: [x]}}}}" for at in ("ash", "birch", "ford")},
}
ARMIES = "red1 4 ash ann, red2 2 ash art, blue1 5 ford"
ATTACK = "red1: {attack: blue1}"  # 4 + 2 against 5


def held(rule, holder, *changes, field=ARMIES, more="", **house_rules):
    abilities = data(f"{{x: {{name: Xyzzy, {rule}}}, {more}}}")
    return start(field, HOLDERS[holder], *changes, abilities=abilities, **house_rules)


def with_event(rule, *changes, field=ARMIES, **house_rules):
    return start(field, f"events: {{x: {{{rule}}}}}", *changes, **house_rules)


def sums(game, at="ford"):
    return state(game)["battles"][at]["strength"]


def ruled(ruling, *changes, **house_rules):
    (game := start(ARMIES, *changes, **house_rules)).enter(data(f"{{{ruling}}}"))
    return game


@pytest.mark.parametrize(
    ("holder", "expected"),
    [("red1", [7, 2, 5]), ("ann", [7, 2, 5]), ("red", [7, 3, 5]), ("ford", [7, 3, 6])],
)
def test_a_modifier_passes_to_the_armies_that_its_holder_stands_for(holder, expected):
    game = turn(held("do: {strength: +1}", holder), ATTACK + ", red2: {move: ford}")
    assert [sums(game)[id_] for id_ in ("red1", "red2", "blue1")] == expected
    assert "Xyzzy 1" in report(game, "public")


@pytest.mark.parametrize(
    ("rule", "holder", "expected"),
    [
        ("do: {attack_bonus: +2}", "red1", (8, 6)),
        ("do: {defend_bonus: x3}", "blue", (6, 8)),
        ("when: attacks, do: {strength: x2}", "ann", (10, 6)),
        ("when: attacked, do: {strength: +1}", "red1", (6, 6)),
        ("when: attacked, if: {other: {commander: ann}}, do: {strength: +1}", "blue", (6, 7)),
        ("when: fights, to: other, do: {damage: 2}", "red1", (6, 4)),
        ("if: {order: defend}, do: {strength: +3}", "blue1", (6, 9)),
        ("if: {did: moves}, do: {strength: -1}", "ann", (5, 6)),
        ("if: at_home, do: {strength: +3}", "red1", (6, 6)),
    ],
)
def test_rules_change_a_battles_sums(rule, holder, expected):
    game = turn(held(rule, holder), ATTACK + ", blue1: defend")
    assert (sums(game)["red1"], sums(game)["blue1"]) == expected


def test_one_armys_deed_is_not_anothers():
    rule = "when: round_end, to: {side: red, did: moves}, do: {damage: 1}"
    game = turn(with_event(rule), "red1: {move: birch}")
    assert [armies(game)[id_] for id_ in ("red1", "red2")] == ["3 birch", "2 ash"]


@pytest.mark.parametrize(
    ("rule", "holder", "left"),
    [
        ("when: hurt, do: {harm: -2}", "blue", 4),
        ("do: {immune: in_battle}", "blue", 5),
        ("when: hits, do: {harm: +1}", "ann", 1),
        ("when: wins, to: other, do: {damage: 1}", "red", 1),
        ("when: loses, do: {heal: 3}", "blue1", 5),
        ("when: flees, do: {troops: +1}", "blue1", 3),
        ("do: {cannot: retreat}", "blue1", 0),
    ],
)
def test_rules_change_what_a_defeat_costs(rule, holder, left):
    game = turn(held(rule, holder), ATTACK)
    assert figures(game, "armies", "strength")["blue1"] == left


def test_a_camp_rerolls_a_poor_die_for_any_of_its_armies():
    dice = {"battle.ford.red": [1, 6], "battle.ford.blue": [3]}
    game = turn(held("do: {reroll: battle}, uses: 1", "ann", battle="dice"), ATTACK, dice=dice)
    assert state(game)["battles"]["ford"]["winners"] == ["red"]
    assert "die 6" in report(game, "public")


@pytest.mark.parametrize(
    ("ban", "holder", "orders"),
    [
        ("move", "red", "red1: {move: birch}"),
        ("move", "ash", ATTACK),
        ("attack", "ann", ATTACK),
        ("besiege", "red1", "red1: {besiege: birch}"),
        ("defend", "red1", "red1: defend"),
        ("disband", "red1", "red1: disband"),
        ("levy", "ash", "red1: levy"),
        ("give", "red", "give: {green: 1}"),
    ],
)
def test_a_ban_refuses_the_order(ban, holder, orders):
    game = held(f"do: {{cannot: {ban}}}", holder, CASTLE, "alliances: [[red, green]]")
    assert refused(game.submit, "red", data(f"{{{orders}}}")) == ["realm-fault-banned"]


def test_the_bot_keeps_to_bans():
    game = held("do: {cannot: [move, defend]}", "red")
    for _ in range(3):
        game.turn(bot=default_bot)
    assert [e for e in events(game, "lapsed") if e["why"] == "impossible"] == []
    assert not any(e["army"].startswith("red") for e in events(game, "marched"))


def test_the_bot_uses_an_ability_that_pays():
    game = held("when: ordered, target: enemy, cost: {gold: 1}, do: {damage: 5}", "red")
    game.turn(bot=default_bot)
    assert armies(game)["blue1"] == "destroyed"


def test_a_fast_army_goes_further_but_only_a_flier_passes_an_enemy():
    game = held("do: {speed: +1}", "red1")
    assert refused(game.submit, "red", {"red1": {"move": "marsh"}}) == ["realm-fault-out-of-reach"]
    assert armies(turn(game, "red1: {move: cedar}"))["red1"] == "4 cedar"
    flier = held("do: [{speed: +1}, flies]", "red1")
    assert armies(turn(flier, "red1: {move: marsh}"))["red1"] == "4 marsh"


def test_nobody_marches_or_retreats_into_an_impassable_province():
    game = held("do: impassable", "birch")
    assert refused(game.submit, "red", {"red1": {"move": "birch"}}) == ["realm-fault-impassable"]
    assert armies(turn(game, ATTACK))["blue1"] == "2 cedar"


def test_an_impregnable_province_is_not_taken():
    game = turn(held("do: impregnable", "birch"), "red1: {move: birch}")
    assert figures(game, "provinces", "owner")["birch"] == "blue"


def test_orders_and_armies_can_cost_and_count_otherwise():
    game = held("do: {order_cost: +2}", "red")
    assert keys(game.submit("red", {"red1": "defend", "red2": "defend"})) == ["warn-gold"]
    levy = {"red3": {"levy": True}}
    assert refused(start(ARMIES, captains=True).submit, "red", levy)
    game = turn(held("do: {army_limit: +1}", "red", captains=True), "red3: {levy: true}")
    assert armies(game)["red3"] == "5 ash"


def test_gold_that_is_gained_after_payment_waits_for_the_next_turn_and_then_burns():
    game = turn(held("when: wins, do: {gold: +3}", "red1"), ATTACK)
    assert figures(game, "sides", "gold")["red"] == 8
    assert figures(turn(game), "sides", "gold")["red"] == 5


def test_a_levy_halves_wealth_without_the_rules_share():
    game = turn(held("do: {wealth: +4}", "ash"), "red1: levy")
    assert figures(game, "provinces", "wealth")["ash"] == 2 + 4


def test_a_house_pays_people_from_its_home():
    rule = "when: ordered, cost: {population: 2}, do: {summon: {strength: 2}}"
    (game := held(rule, "red", "provinces: {marsh: {owner: red}}")).submit("red", {"use": "x"})
    assert armies(turn(game))["x_1"] == "2 ash"
    assert figures(game, "provinces", "population")["ash"] == 4


def test_an_army_with_no_commander_uses_no_ability():
    game = held("when: ordered, do: {heal: 1}", "red1")
    assert armies(turn(game, "red1: {use: x}", gm="{absent: ann}"))["red1"] == "4 ash"
    assert armies(turn(game, "red1: {use: x}"))["red1"] == "5 ash"


@pytest.mark.parametrize(
    ("ruling", "kind", "name", "id_", "expected"),
    [
        ("do: {change_side: blue}, to: red1", "characters", "side", "ann", "blue"),
        ("do: {change_side: blue}, to: ash", "provinces", "owner", "ash", "blue"),
        ("do: {damage: 1}, to: ash", "armies", "strength", "red2", 1),
        ("do: {damage: 3}, to: ann", "characters", "status", "ann", "wounded"),
        ("do: die, to: red1", "armies", "status", "red1", "destroyed"),
        ("do: flee, to: blue1", "armies", "at", "blue1", "birch"),
        ("do: {teleport: marsh}, to: ann", "armies", "at", "red1", "marsh"),
        ("do: build_castle, to: red1", "provinces", "castle", "ash", True),
        ("do: {population: x0.5}, to: red", "provinces", "population", "ash", 3),
        ("do: {war: green}, to: blue", "sides", "enemies", "green", ["blue"]),
        ("do: {peace: blue}, to: red", "sides", "enemies", "red", []),
        ("do: {ally: green}, to: red", "sides", "allies", "red", ["green"]),
        ("do: {terrain: swamp, radius: 1}, to: marsh", "provinces", "terrain", "ford", "swamp"),
        ("do: {summon: {knight: true}}, to: red", "characters", "knight", "gm_1", True),
    ],
)
def test_a_ruling_changes_the_realm(ruling, kind, name, id_, expected):
    assert figures(ruled(ruling), kind, name)[id_] == expected


@pytest.mark.parametrize(
    ("test", "found"),
    [
        ("region: Coast", ["blue1"]),
        ("in: forest", ["blue1"]),
        ("castle: true", ["red1", "red2"]),
        ("on_own_land: true", ["red1", "red2"]),
        ("on_enemy_land: true", ["blue1"]),
        ("knight: false", ["red2"]),
        ("type: king", ["blue1"]),
        ("liege: green", ["blue1"]),
        ("its_side: {troops: 6}", ["red1", "red2"]),
    ],
)
def test_a_test_finds_armies(test, found):
    world = """
    provinces: {ford: {region: Coast, terrain: forest, owner: red}, ash: {castle: true}}
    sides: {blue: {rank: king, liege: green, armies: {blue1: {commander: bob}}}}"""
    game = ruled(f"do: {{damage: 1}}, to: {{{test}}}", world)
    assert [event["army"] for event in events(game, "weakened")] == found


@pytest.mark.parametrize(
    ("moment", "orders"),
    [
        ("levies", "red1: levy"),
        ("disbands", "red1: disband"),
        ("enters", "red1: {move: birch}"),
        ("besieges", "red1: {besiege: birch}"),
        ("betrays", "red1: {attack: green1}"),
        ("declares_war", "red1: {attack: green1}"),
        ("{falls: ford}", "red1: {move: ford}"),
        ("captures", "red1: {move: ford}"),
        ("{loses_province: enemy}", "red1: {move: ford}"),
    ],
)
def test_a_house_answers_a_moment(moment, orders):
    world = "{provinces: {ford: {owner: blue}}, alliances: [[red, green]]}"
    field = "red1 4, blue1 1 marsh, green1 1 ash"
    game = held(f"when: {moment}, do: {{say: Hark}}", "red", world, CASTLE, field=field)
    assert len(events(turn(game), "rule_said")) == 0
    assert len(events(turn(game, orders), "rule_said")) == 1


def test_a_misspelt_region_or_terrain_is_refused():
    assert refused(with_event, "when: round_end, to: {region: Cost}, do: die") == [
        "realm-fault-no-region"
    ]
    assert refused(start, "", "provinces: {ash: {terrain: swomp}}") == ["fault-unknown-value"]


def test_a_trap_is_hidden_until_it_springs():
    rule = "name: Pitfall, secret: true, when: enters, if: enemy, uses: 1, do: {damage: 2}"
    trap = data(f"{{pit: {{{rule}}}}}")
    game = ruled("do: {zone: pit, at: birch, side: blue}", abilities=trap)
    seen = {v: "Pitfall" in map_of(build_report(game, v), "en") for v in ("blue", "red", "public")}
    assert seen == {"blue": True, "red": False, "public": False}
    assert "pit" not in str(result(game, "red")["state"])
    assert armies(turn(game, "red1: {move: birch}"))["red1"] == "2 birch"
    assert "Pitfall" in report(game, "red")


def test_secret_income_is_hidden_even_from_allies():
    game = turn(held("secret: true, do: {income: +3}", "red", "alliances: [[red, green]]"))
    seen = [figures(game, "sides", "gold", v)["red"] for v in ("gm", "red", "green", "public")]
    assert seen == [8, 8, 5, 5]
    assert "Xyzzy" not in report(game, "green")


def test_a_secret_ban_lets_the_order_in_and_comes_out_as_it_lapses():
    game = held("secret: true, to: {enemies_within: 1}, do: {cannot: move}", "blue1")
    assert "Xyzzy" not in report(game, "red")
    assert armies(turn(game, "red1: {move: birch}"))["red1"] == "4 ash"
    assert "Xyzzy" in report(game, "red")


def test_a_rule_gives_away_no_wound():
    def told(*entries):
        game = held("when: round_end, do: {heal: 1d2}", "ann")
        game.enter(list(entries))
        return turn(game)

    hurt, whole = told({"hit": "ann", "by": "bob"}), told({"hit": "art", "by": "bob"})
    assert figures(hurt, "characters", "hits")["ann"] == 3
    assert result(hurt, "green")["events"] == result(whole, "green")["events"]


def test_a_rule_gives_away_no_poisoner():
    game = held("when: kills, do: {counter: {victims: +1}, say: Done}", "asp")
    game.enter({"poison": "bea", "by": "asp"})
    assert [event["holder"] for event in events(game, "rule_fired", "red")] == ["asp"]
    assert "asp" not in str(result(game, "blue")["events"])


def test_armour_and_immunity_meet_the_gms_entries():
    game = held("when: hurt, do: {harm: -1}", "ann")
    game.enter({"hit": "ann", "by": "bob", "count": 2})
    assert figures(game, "characters", "hits")["ann"] == 2
    poison = {"poison": "ann", "by": "asp"}
    assert refused(held("do: {immune: poison}", "ann").enter, poison) == ["realm-fault-immune"]


def test_a_turn_that_waits_for_a_live_battle_plays_each_rule_once_with_the_same_dice():
    rule = "when: ordered, uses: 1, cost: {gold: 2}, do: {heal: 1d6}"
    game = turn(held(rule, "red1", battle="live"), "red1: {attack: blue1, use: x}")
    on_card = sums(game)["red1"]
    assert armies(game)["red1"] == "4 ash"
    game.enter({"battle": "ford", "winner": "red"})
    game.turn()
    assert sums(game)["red1"] == on_card > 6
    assert armies(game)["red1"] == f"{on_card - 2} ford"
    assert len(events(game, "rule_fired")) == len(events(game, "rule_rolled")) == 1

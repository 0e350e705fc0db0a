import pytest

from tests.support import refused, report, result
from tests.systems.skirmish.battles import BLUE, CALM, RED, Fight, army, unit

HIT = "red: {attack: blue} | red.attack: 4, blue.defence: 2"  # 7 against 4


def test_a_blow_is_an_event_that_cites_its_rolls():
    fight = Fight(RED, BLUE, HIT + ", blue.attack: 1, red.defence: 6")
    first, back = fight.events("blow")
    assert (first["attack"], first["defence"]) == ([["attack", 3]], [["defence", 2]])
    assert (first["faces"], first["damage"]) == ([[4], [2]], 3)
    assert (back["style"], back["damage"]) == ("retaliation", 1)
    assert fight.rolls == ["red.attack", "blue.defence", "blue.attack", "red.defence"]
    assert result(fight.game, "public")["rolls"][0] == {
        "turn": 1, "name": "red.attack", "sides": 6, "faces": [4], "first": 0, "supplied": 1,
    }  # fmt: skip


def test_the_post_shows_the_whole_sum():
    more = "{map: {terrain: {hill: [[2, 3]]}}}"
    fight = Fight(RED, unit("blue", (2, 3), "s"), HIT, rules=CALM, more=more)
    sum_ = "attack 3 + die 4 = 7 against defence 2 + terrain 1 − rear 1 + die 2 = 4; difference 3"
    assert sum_ in report(fight.game)
    assert "red → blue: удар в тыл, снято 3 хита, осталось" in report(fight.game, language="ru")


@pytest.mark.parametrize(
    ("lead", "told"), [(1, "снят 1 хит"), (5, "снято 5 хитов"), (21, "снят 21 хит")]
)
def test_russian_counts_agree(lead, told):
    red = unit("red", (2, 2), extra=f"attack: {lead}")
    assert told in report(Fight(red, BLUE, HIT, rules=CALM).game, language="ru")


def test_the_faster_strikes_first():
    slow, fast = unit("red", (2, 2), extra="hp: 1"), unit("blue", (2, 3), "n", "mobility: 3")
    fight = Fight(slow, fast, "red: {attack: blue}, blue: {attack: red}")
    assert [blow[0] for blow in fight.blows] == ["blue"]


def test_first_strike_gives_nothing_against_the_faster():
    pikes = unit("red", (2, 2), extra="hp: 1, traits: [first_strike]")
    fight = Fight(
        pikes, unit("blue", (2, 3), "n", "mobility: 3"), "red: {attack: blue}, blue: {attack: red}"
    )
    assert [blow[0] for blow in fight.blows] == ["blue"]


def test_the_blows_dice_are_a_house_rule():
    turn = "red: {attack: blue} | red.attack: [9, 10], blue.defence: [1, 2]"
    assert Fight(RED, BLUE, turn, rules="{blow_dice: 2к10, retaliation: false}")["blue"]["hp"] == 3
    assert refused(Fight, RED, BLUE, rules="{blow_dice: 2d6+1}") == ["skirmish-fault-blow-dice"]


@pytest.mark.parametrize("least", [0, 1, 2])
def test_min_damage(least):
    turn = "red: {attack: blue} | red.attack: 1, blue.defence: 6"
    assert Fight(RED, BLUE, turn, rules=f"{{min_damage: {least}}}").blows[0][2] == least


@pytest.mark.parametrize(("limit", "answered"), [(1, ["red"]), (2, ["red", "rose"])])
def test_retaliation_goes_to_the_first_strikers(limit, answered):
    fight = Fight(
        army(RED, unit("rose", (3, 2), "sw")), BLUE, "red: {attack: blue}, rose: {attack: blue}",
        rules=f"{{retaliations_per_round: {limit}}}",
    )  # fmt: skip
    assert [b["target"] for b in fight.events("blow") if b["style"] == "retaliation"] == answered


def test_retaliation_leaves_the_unit_its_own_attack_and_has_no_arcs():
    red = unit("red", (2, 2), extra="mobility: 5")
    fight = Fight(
        red, unit("blue", (2, 3), "s", "mobility: 4"), "red: {attack: blue}, blue: {attack: red}"
    )
    assert [(b["unit"], b["style"], b["arc"]) for b in fight.events("blow")] == [
        ("red", "melee", "rear"),
        ("blue", "retaliation", "front"),
        ("blue", "melee", "front"),
        ("red", "retaliation", "front"),
    ]


def test_the_unarmed_never_strike_back():
    assert len(Fight(RED, unit("blue", (2, 3), "n", "attack: null"), HIT).blows) == 1


@pytest.mark.parametrize(("allowed", "blows"), [(1, 1), (2, 2), (3, 2)])
def test_attacks_per_round_are_paid_for(allowed, blows):
    rules = f"{{attacks_per_round: {allowed}, retaliation: false}}"
    red = unit("red", (2, 2), extra="mobility: 5")
    assert len(Fight(red, BLUE, "red: {attack: blue}", rules=rules).blows) == blows


@pytest.mark.parametrize(
    ("facing", "rules", "arc", "morale"),
    [
        ("ne", "{}", "front", 3),
        ("ne", "{arcs: [front, flank, flank, rear]}", "flank", 2),
        ("se", "{}", "flank", 2),
        ("s", "{}", "rear", 3),
        ("s", "{rear_morale: true}", "rear", 2),
    ],
)
def test_arcs(facing, rules, arc, morale):
    fight = Fight(RED, unit("blue", (2, 3), facing), HIT, rules=rules)
    assert (fight.events("blow")[0]["arc"], fight["blue"]["morale"]) == (arc, morale)


@pytest.mark.parametrize(("per", "morale"), [("blow", 1), ("round", 2)])
def test_flank_morale(per, morale):
    flankers = army(unit("red", (1, 3), "ne"), unit("rose", (3, 3), "nw"))
    turn = "red: {attack: blue}, rose: {attack: blue}"
    assert Fight(flankers, BLUE, turn, rules=f"{{flank_morale: {per}}}")["blue"]["morale"] == morale


def test_a_flank_blow_costs_morale_even_at_no_damage():
    turn = "red: {attack: blue} | red.attack: 1, blue.defence: 6"
    fight = Fight(RED, unit("blue", (2, 3), "se"), turn, rules="{min_damage: 0}")
    assert fight.figures("blue", "hp morale") == [20, 2]


def test_arcs_are_read_after_equals_have_turned():
    red, blue = unit("red", (2, 2), extra="mobility: 4"), unit("blue", (2, 3), "s", "mobility: 4")
    assert (
        Fight(red, blue, "red: {attack: blue}, blue: {attack: red}").events("blow")[0]["arc"]
        == "front"
    )


@pytest.mark.parametrize(("whose", "damage"), [("attacker", 3), ("target", 6)])
def test_terrain_of(whose, damage):
    red = unit("red", (2, 2), extra="attack_in: {forest: 6}")
    fight = Fight(
        red,
        BLUE,
        HIT,
        rules=f"{{terrain_of: {whose}}}",
        more="{map: {terrain: {forest: [[2, 3]]}}}",
    )
    assert fight.blows[0][2] == damage


def test_modifiers_add_to_a_terrain_attack():
    red = unit("red", (2, 2), extra="attack_in: {forest: 6}")
    turn = HIT.replace("attack: blue", "attack: blue, boost: attack")
    assert Fight(red, BLUE, turn, more="{map: {terrain: {forest: [[2, 2]]}}}").blows[0][2] == 7


RIDERS = unit("red", (2, 0), extra="mobility: 5, charge: 1.5")
CHARGE = HIT + ", red.charge: 6, blue.brace: 1"


@pytest.mark.parametrize(("rounding", "damage"), [("up", 5), ("down", 4)])
def test_rounding(rounding, damage):
    assert Fight(RIDERS, BLUE, CHARGE, rules=f"{{rounding: {rounding}}}").blows[0][2] == damage


@pytest.mark.parametrize(
    "more",
    [
        "{map: {terrain: {forest: [[2, 1]]}}}",
        "{walls: {fence: {kind: barricade, at: [2, 3], side: south}}}",
    ],
)
def test_no_charge_through_a_forest_or_at_a_wall_that_stops_it(more):
    turn = "red: {path: [[2, 1], [2, 2]], attack: blue}"
    fight = Fight(RIDERS, BLUE, turn, more=more, rules="{walls_stop_charges: true}")
    assert fight.blows
    assert fight.events("charged") == []


def test_only_chargers_charge_and_only_on_this_rounds_run():
    walker = unit("red", (2, 0), extra="mobility: 5")
    assert Fight(walker, BLUE, HIT).events("charged") == []
    assert Fight(RIDERS, BLUE, "red: {move: [2, 1]}", HIT).events("charged") == []


def test_of_equal_routes_a_charger_takes_the_longer_run():
    # By the order of the facings it would go south first, and end with no run.
    riders = unit("red", (2, 0), extra="mobility: 6, charge: 2")
    fight = Fight(riders, unit("blue", (1, 3), "n"), "red: {attack: blue}")
    assert fight.events("moved")[0]["path"] == [[2, 0], [1, 0], [1, 1], [1, 2]]
    assert fight.events("charged")[0]["run"] == 2

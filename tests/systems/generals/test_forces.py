"""What a force is worth before any die is rolled."""

import pytest

from tests.support import data, refused
from tests.systems.generals.battles import both, game, state, warnings


def unit(sheet, **keys):
    return state({"units": {"u": data(sheet)}}, **keys)["units"]["u"]


@pytest.mark.parametrize(
    ("keys", "strength", "limit"),
    [
        ("equipment: superb", 250, 300),
        ("equipment: excellent", 200, 200),
        ("equipment: good", 150, 150),
        ("equipment: poor", 75, 75),
        ("training: elite", 200, 300),
        ("training: professional", 150, 200),
        ("training: recruit", 50, 50),
        ("weapon: rifles, armor: heavy", 175, 200),
        ("armour: light, features: [night, sealed, hills, fanatic]", 125, 185),
    ],
)
def test_quality_gear_and_features(keys, strength, limit):
    found = unit(f"{{strength: 100, limit: 100, {keys}}}")
    assert (found["strength"], found["limit"]) == (strength, limit)


def test_quality_can_multiply():
    sheet = "{strength: 10, limit: 10, equipment: good, training: elite, weapon: rifles}"
    found = unit(sheet, rules={"quality_stacking": "multiply"})
    assert (found["strength"], found["limit"]) == (10 * 1.5 * 2 * 1.25, 10 * 1.5 * 3 * 1.25)


def test_a_key_overrides_the_type_and_cost_is_recorded():
    found = unit("{type: tank, strength: 30, cost: 7, weight: '-'}")
    assert [found[key] for key in ("strength", "limit", "cost", "weight")] == [30, 10, 7, None]


@pytest.mark.parametrize(
    ("sheet", "keys", "strength"),
    [
        ("mobility: foot", {"night": True}, 4),
        ("features: [night]", {"night": True}, 8),
        ("mobility: slow_space", {"night": True, "bad_weather": True}, 8),
        ("mobility: slow_air", {"night": True, "bad_weather": True}, 2),
        ("mobility: fast_air, features: [all_weather]", {"bad_weather": True}, 8),
        ("mobility: wheeled", {"terrain": "swamp"}, 4),
        ("mobility: wheeled", {"terrain": "swamp", "road": True}, 8),
        ("mobility: tracked, features: [swamp]", {"terrain": "swamp"}, 16),
        ("features: [swamp]", {}, 8),
        ("mobility: water", {}, 0),
        ("mobility: water", {"terrain": "coast"}, 8),
        ("mobility: foot, features: [sealed]", {"terrain": "sea"}, 0),
        ("mobility: slow_air", {"terrain": "sea"}, 8),
        ("mobility: slow_space", {"terrain": "underwater"}, 0),
        ("features: [sealed]", {"terrain": "underwater"}, 8),
        ("mobility: fast_air", {"terrain": "orbit"}, 0),
        ("features: [sealed]", {"terrain": "nebula"}, 8),
    ],
)
def test_conditions_and_the_type_of_campaign(sheet, keys, strength):
    assert unit(f"{{strength: 8, {sheet}}}", **keys)["strength"] == strength


def test_troops_that_cannot_fight_count_for_nothing_but_upkeep():
    a = "units: {ship: troopship, men: {type: heavy_infantry, count: 50, carried_by: ship}}"
    found = state(a, "units: {foes: {type: fighter, count: 12}}", terrain="space")
    assert (found["sides"]["a"]["class_bonus"], found["round_minutes"]) == (0, 15)
    assert found["sides"]["a"]["upkeep"] == 20 + 150


def test_starships_are_the_fleet_and_the_rest_the_army():
    side = state("units: {ship: frigate, men: riflemen, jet: interceptor}")["sides"]["a"]
    assert (side["fleet"], side["army"]) == (100, 24)


@pytest.mark.parametrize(
    ("strength", "bonus"),
    [(0.1, 0), (0.149, 0), (0.15, 2), (0.2, 4), (0.3, 6), (0.5, 8), (0.7, 10), (1, 12),
     (1.5, 14), (2, 16), (3, 18), (4.99, 18), (5, 20)],
)  # fmt: skip
def test_relative_strength_is_exact(strength, bonus):
    found = state(f"units: {{u: {{strength: {strength}}}}}", "units: {v: {strength: 0.1}}")
    assert both(found, "strength_bonus") == (bonus, 0)


def test_any_strength_against_none():
    assert both(state("{}", "units: {guns: howitzer}"), "strength_bonus") == (20, 0)
    assert both(
        state("units: {hq: command_post}", "units: {guns: howitzer}"), "strength_bonus"
    ) == (0, 0)


def test_a_gm_changes_and_removes_rows_of_a_ladder():
    rules = data("relative_strength: {1.2: 1, 2: null}")
    assert state("units: {u: {strength: 12}}", rules=rules)["sides"]["a"]["strength_bonus"] == 1
    assert state("units: {u: {strength: 25}}", rules=rules)["sides"]["a"]["strength_bonus"] == 2


@pytest.mark.parametrize(
    ("count", "minutes"), [(9, 15), (10, 30), (100, 60), (1000, 120), (10000, 240)]
)
def test_round_length_follows_the_smaller_force(count, minutes):
    sides = (
        f"units: {{u: {{strength: 1, count: {count}}}}}",
        "units: {v: {strength: 1, count: 20000}}",
    )
    assert state(*sides)["round_minutes"] == minutes


@pytest.mark.parametrize(
    ("count", "pitched", "encounter"), [(3, 0, 0), (4, 1, 0), (6, 2, 1), (9, 2, 1), (10, 3, 2)]
)
def test_class_superiority(count, pitched, encounter):
    sides = (
        f"units: {{u: {{type: scout_car, count: {count}}}}}",
        "units: {v: {type: apc, count: 2}}",
    )
    assert both(state(*sides), "class_bonus") == (pitched, 0)
    assert both(state(*sides, battle="encounter"), "class_bonus") == (encounter, 0)


def test_only_some_classes_suffer_in_the_parents_encounter():
    sides = ("units: {u: {strength: 1, classes: [air, cavalry, command, fire]}}",)
    found = state(*sides, battle="encounter", rules={"encounter_classes": "some"})
    assert found["sides"]["a"]["class_bonus"] == 2 + 3 + 2 + 3


def test_gear_adds_classes_and_counters():
    a = "units: {u: {strength: 4, weapon: long_guns}, m: {strength: 2, weapon: missiles}}"
    assert both(state(a, "units: {v: {type: interceptor, count: 2}}"), "class_bonus") == (3, 1)


@pytest.mark.parametrize("superiority", ["count", "strength"])
def test_an_element_that_counters_its_own_class_counts_once(superiority):
    a = "units: {u: {type: interceptor, count: 4}}"
    b = "units: {v: {type: interceptor, count: 2, counters: [air]}}"
    found = state(a, b, rules={"superiority": superiority})
    assert found["superiority"]["a"]["air"]["bonus"] == 1


def test_a_scenario_is_held_to_the_starting_grades():
    units, strict = "units: {u: {type: tank, equipment: good}}", {"starting_grades": "refuse"}
    assert warnings(units) == ["generals-fault-starting-grade"]
    assert refused(game, units, rules=strict) == ["generals-fault-starting-grade"]
    assert warnings(f"{{unlocked: good, {units}}}", rules=strict) == []
    assert warnings("units: {u: {type: tank, equipment: poor, training: elite}}") == []
    late = [{"bring_in": "late", "side": "a", "unit": {"type": "tank", "equipment": "good"}}]
    assert refused(game(rules=strict).enter, late) == ["generals-fault-starting-grade"]


@pytest.mark.parametrize(("strength", "bonus"), [(0.99, 0), (1, 3)])
def test_by_strength_a_negligible_class_earns_nothing(strength, bonus):
    a = f"units: {{u: {{strength: {strength}, classes: [air], support: true}}}}"
    found = state(a, "units: {v: {strength: 100}}", rules={"superiority": "strength"})
    assert found["sides"]["a"]["class_bonus"] == bonus


def test_the_ratios_can_be_changed():
    a, b = "units: {u: {type: apc, count: 3}}", "units: {v: {type: apc, count: 2}}"
    assert both(state(a, b, rules={"superiority_ratios": [1.5, 4]}), "class_bonus") == (1, 0)


@pytest.mark.parametrize(
    ("a", "keys", "bonus"),
    [
        ("{}", {}, 0),
        ("{}", {"initiative": "a"}, 3),
        ("{}", {"initiative": "a", "battle": "encounter"}, 0),
        ("posture: camp", {}, 0),
        ("{posture: dug_in, works: 6}", {"initiative": "a"}, 9),
        ("{posture: dug_in, defense_bonus: 1}", {}, 1),
        ("posture: dug_in", {"distance": 5}, 0),
    ],
)
def test_the_defence_bonus(a, keys, bonus):
    assert state(a, terrain="mountain", **keys)["sides"]["a"]["defence_bonus"] == bonus


@pytest.mark.parametrize(
    ("units", "fault"),
    [
        ("u: {type: militia, count: 3, carried_by: c}, c: apc", "generals-fault-overload"),
        ("u: {type: frigate, carried_by: c}, c: troopship", "generals-fault-too-bulky"),
        ("u: {type: apc, weight: 1, carried_by: u}", "generals-fault-carries-itself"),
        ("u: {type: militia, carried_by: b1}", "fault-unknown-id"),
        ("u: {count: 2}", "generals-fault-no-strength"),
        ("u: {type: militia, weapon: heavy}", "fault-unknown-value"),
        ("u: {type: militia, weapon: [rifles, missiles]}", "fault-want-text"),
        ("u: {type: militia, training: good}", "fault-unknown-value"),
        ("b1: militia", "fault-id-taken"),
    ],
)
def test_a_roster_that_cannot_be(units, fault):
    assert refused(game, f"units: {{{units}}}") == [fault]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("surprise: ambush", "generals-fault-whose-surprise"),
        ("{battle: recon, initiative: a}", "generals-fault-recon-decides"),
        ("initiative: c", "fault-unknown-side"),
        ("sides: {c: {units: {c1: tank}}}", "generals-fault-two-sides"),
        ("sides: {a: {position: 1}, b: {position: 1}}", "generals-fault-two-positions"),
        ("sides: {a: {heroes: {h: {leads: b1}}}}", "fault-unknown-id"),
        ("house_rules: {templates: {tank: {classes: [armored]}}}", "fault-unknown-value"),
        ("house_rules: {strategies: {raid: {superiority: [horse]}}}", "fault-unknown-value"),
        ("house_rules: {results: {big: {loser: 5}}}", "fault-want-number"),
    ],
)
def test_a_scenario_that_cannot_be(keys, fault):
    assert refused(game, **data(keys)) == [fault]


def test_a_scenario_warns_of_useless_units_and_a_broken_limit():
    found = warnings("{limit: 2, units: {boat: patrol_boat}}")
    assert found == ["generals-fault-cannot-fight", "generals-fault-roster-over-limit"]


def test_a_formation_totals_its_members_at_any_depth():
    a = """
    units: {x: {type: riflemen, count: 2}, y: tank, z: {type: howitzer, count: 2}, spare: tank}
    formations:
      first: {kind: platoon, members: [x, y]}
      second: {kind: platoon, members: [z]}
      all: {name: Cohort, kind: company, rank: 4, members: [first, second]}
    """
    formations = state(a)["formations"]
    assert [f["strength"] for f in formations.values()] == [28, 0, 28]
    assert warnings(a) == []


@pytest.mark.parametrize(
    ("units", "formation", "fault"),
    [
        ("u: {type: militia, count: 8}", "kind: platoon, rank: 3", None),
        ("u: {type: militia, count: 9}", "kind: platoon", "size"),
        ("u: {type: militia, count: 2}", "kind: platoon, rank: 2", "rank"),
        ("u: {type: militia, count: 30}", "kind: company", "size"),
        ("u: {type: warship, mobility: foot}", "kind: vessel, rank: 5", None),
        ("u: {type: warship, mobility: foot}", "kind: flotilla", "size"),
        ("u: {type: bomber, count: 9}", "kind: squadron", "size"),
        ("u: {type: bomber, count: 9}, v: gunship", "kind: squadron", "mixed"),
        ("u: {type: fighter, count: 10}", "kind: space_squadron, rank: 3", None),
        ("u: cruiser", "kind: ship, rank: 4", None),
        ("u: frigate", "kind: ship", "size"),
        ("u: bomber, apart: gunship", "kind: air_army", "left-out"),
    ],
)
def test_sizes_and_ranks(units, formation, fault):
    members = "u, v" if "v:" in units else "u"
    a = f"{{units: {{{units}}}, formations: {{f: {{{formation}, members: [{members}]}}}}}}"
    assert warnings(a) == ([f"generals-fault-{fault}"] if fault else [])
    if fault:
        assert refused(game, a, rules={"ranks": "refuse"}) == [f"generals-fault-{fault}"]


@pytest.mark.parametrize(
    ("members", "fault"),
    [
        ("a1, a1", "generals-fault-member-twice"),
        ("f", "generals-fault-holds-itself"),
        ("b1", "fault-unknown-id"),
    ],
)
def test_members_that_cannot_be(members, fault):
    assert refused(game, f"formations: {{f: {{kind: platoon, members: [{members}]}}}}") == [fault]

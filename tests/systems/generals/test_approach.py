"""Marches, upkeep, hiring and recon."""

import pytest

from tests.support import data, events, refused, report, result
from tests.systems.generals.battles import both, faces, game, state, turn


@pytest.mark.parametrize(
    ("units", "keys", "speed"),
    [
        ("u: tank, v: scout_car", {}, 20),
        ("u: tank, v: scout_car", {"road": True}, 60),
        ("u: militia", {"terrain": "jungle", "bad_weather": True}, 2.5),
        ("u: militia", {"terrain": "jungle", "road": True}, 20),
        ("u: gunship, v: interceptor", {"terrain": "jungle"}, 200),
        ("u: interceptor", {"bad_weather": True}, 500),
        ("u: interceptor, v: gunship", {"rules": {"speeds": {"fast_air": {"speed": 1}}}}, 200),
        ("u: frigate, v: cruiser", {"bad_weather": True}, 1000),
        ("u: turret, v: apc", {}, 0),
        ("u: {type: turret, carried_by: v}, v: apc", {}, 60),
    ],
)
def test_speed(units, keys, speed):
    assert state(f"units: {{{units}}}", distance=1, **keys)["sides"]["a"]["speed"] == speed


def test_moves_add_up_and_set_the_posture():
    found = state("at_base: true", distance=100, turns=[turn("forced", "withdraw")])
    assert (found["distance"], found["sides"]["a"]["at_base"]) == (100 - 15 + 10, False)
    found = state(distance=100, rules={"forced_march": 2}, turns=[turn("forced", "dig_in"), turn()])
    assert (found["distance"], both(found, "posture")) == (80, ("camp", "dug_in"))


def test_contact_comes_on_the_day_that_the_distance_closes():
    day = turn("forced", "advance", a_recon=3, b_recon=13)
    played = game(distance=20, battle="recon", road=True, turns=[day])
    assert [roll["target"] for roll in events(played, "recon_roll")] == [10 - 1 - 2 - 1, 10 - 1 - 1]
    found = result(played)["state"]
    assert [found[key] for key in ("phase", "distance", "initiative", "round")] == [
        "battle",
        0,
        "a",
        0,
    ]


def test_a_hundred_days_without_contact_are_a_draw():
    played = game(distance=5, turns=[turn()] * 99)
    assert played.position.outcome is None
    played.turn()
    assert played.position.outcome.winners == ()


@pytest.mark.parametrize(
    ("a", "terrain", "disband", "multiplied", "added"),
    [
        ("at_base: true", "plains", [], 4, 4),
        ("at_base: true", "desert", [], 8, 12),
        ("at_base: true", "plains", ["u"], 2, 0),
        ("at_base: false", "desert", ["u"], 8, 12),
    ],
)
def test_upkeep_stacking(a, terrain, disband, multiplied, added):
    side = f"{{{a}, units: {{u: {{strength: 1, limit: 8}}}}}}"
    keys = {"terrain": terrain, "distance": 50, "turns": [turn({"disband": disband})]}
    assert state(side, **keys)["sides"]["a"]["upkeep"] == multiplied
    assert state(side, rules={"upkeep_stacking": "add"}, **keys)["sides"]["a"]["upkeep"] == added


@pytest.mark.parametrize(
    ("keys", "roll", "upkeep"),
    [
        ({}, 4, 85),
        ({}, 7, 90),
        ({}, 8, 100),
        ({}, 12, 100),
        ({}, 13, 110),
        ({}, 17, 115),
        ({"terrain": "woodland"}, 10, 150),
        ({"terrain": "swamp"}, 10, 200),
        ({"terrain": "swamp", "road": True}, 10, 100),
    ],
)
def test_maintenance(keys, roll, upkeep):
    a = "{at_base: true, administration: 12, units: {u: {strength: 1, limit: 100}}}"
    day = turn(a_supply=roll)
    found = state(a, distance=50, rules={"upkeep": "maintenance"}, turns=[day], **keys)
    assert found["sides"]["a"]["upkeep"] == upkeep


def test_upkeep_above_the_limit_is_reported():
    played = game("limit: 1", terrain="desert", distance=50, turns=[turn()])
    assert [(e["amount"], e["cap"]) for e in events(played, "upkeep", "a")] == [(2, 1)]


def test_a_hire_must_fit_the_limit_after_disbanding():
    played, hire = game("limit: 10", distance=50), {"hire": {"armour": "tank"}}
    assert refused(played.submit, "a", hire) == ["generals-fault-over-limit"]
    warned = played.submit("a", {**hire, "disband": ["a1"]})
    assert [fault.message.key for fault in warned] == ["generals-fault-goes-rogue"]
    played.turn()
    assert result(played)["state"]["sides"]["a"]["strength"] == 20


def test_unlocked_equipment_and_any_training_can_be_hired():
    hire = data("hire: {guard: {type: riflemen, equipment: good, training: elite}}")
    assert (
        state("unlocked: good", distance=50, turns=[turn(hire)])["units"]["guard"]["strength"] == 10
    )


def test_marching_off_leaves_the_base_before_disbanding_and_passengers_dismount():
    a = "{at_base: true, units: {c: apc, u: {type: militia, carried_by: c}}}"
    found = state(a, distance=500, turns=[turn({"move": "advance", "disband": ["c"]})])
    assert (found["distance"], found["units"]["c"]["status"]) == (440, "rogue")
    assert (found["units"]["u"]["carried_by"], found["sides"]["a"]["speed"]) == (None, 10)


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("disband: [b1]", "generals-fault-no-unit"),
        ("hire: {a1: militia}", "generals-fault-id-taken"),
        ("hire: {gm: militia}", "generals-fault-id-taken"),
        ("hire: {u: {type: militia, carried_by: a1}}", "generals-fault-overload"),
        ("risk: 2", "generals-fault-in-campaign"),
    ],
)
def test_an_illegal_day(order, fault):
    assert refused(game(distance=50).submit, "a", data(order)) == [fault]


@pytest.mark.parametrize(
    ("keys", "doubled", "halved"),
    [
        ({}, 5, 5),
        ({"night": True}, 10, 3),
        ({"bad_weather": True}, 6, 6),
        ({"night": True, "bad_weather": True}, 11, 4),
    ],
)
def test_the_terrain_rating(keys, doubled, halved):
    assert state(terrain="obstacles", **keys)["terrain_rating"] == doubled
    rules = {"night_rating": "halve"}
    assert state(terrain="obstacles", rules=rules, **keys)["terrain_rating"] == halved


@pytest.mark.parametrize(
    ("a", "rules", "target"),
    [
        ("units: {u: militia}", {}, 10 + 2 + 3),
        ("units: {u: militia, v: interceptor, w: fighter}", {}, 10 + 3 + 3 + 3),
        ("{posture: camp, recon_modifier: -4}", {}, 6),
        ("posture: dug_in", {"recon": {"dug_in": 1}}, 11),
        (
            "{posture: camp, intelligence: 11, commander: {strategy: 14}}",
            {"recon_skill": "average"},
            13,
        ),
    ],
)
def test_recon_modifiers(a, rules, target):
    assert events(game(a, battle="recon", rules=rules), "recon_roll")[0]["target"] == target


def recon(margin, a="posture: camp", tie=1, second=10, **keys):
    dice = {"a.recon": faces(3), "b.recon": faces(3), "recon.tie": [tie]}
    dice |= {"a.recon_strategy": faces(second), "b.recon_strategy": faces(10)}
    b = f"{{posture: camp, recon_modifier: {-margin}}}"
    found = state(a, b, battle="recon", terrain="trackless", dice=dice, **keys)
    return found["battle"], found["initiative"], found["surprise"], found["sides"]["b"]["confused"]


@pytest.mark.parametrize(
    ("margin", "rule", "surprise"),
    [(3, "times_5", "none"), (4, "times_5", "surprise"), (19, "times_5", "surprise"),
     (20, "times_5", "ambush"), (8, "plus_5", "surprise"), (9, "plus_5", "ambush")],
)  # fmt: skip
def test_what_a_recon_win_gives(margin, rule, surprise):
    rules = {"ambush": rule, "second_recon": "never"}
    assert recon(margin, rules=rules) == ("pitched", "a", surprise, surprise != "none")


def test_a_tie_goes_to_the_die():
    assert recon(0, tie=4) == ("pitched", None, "none", False)


def test_a_dug_in_win_is_a_tie_only_in_the_parent_game():
    assert recon(30, "posture: dug_in") == ("pitched", "a", "ambush", True)
    for rules in ({"dug_in_recon": "tie"}, {"preset": "parent"}):
        assert recon(30, "posture: dug_in", tie=5, rules=rules)[:2] == ("encounter", None)


@pytest.mark.parametrize(
    ("commander", "second", "opening"),
    [
        # The chiefs leave a 1 ahead, and b's modifier gives 1 again. The rating is 4.
        ("strategy: 10", 10, ("pitched", "a", "none")),
        ("strategy: 12", 10, ("pitched", "a", "surprise")),
        ("strategy: 12, status: wounded", 10, ("pitched", "a", "none")),
        ("strategy: 21", 3, ("pitched", "a", "ambush")),
        ("strategy: 10", 12, ("encounter", None, "none")),
        ("strategy: 10", 13, ("pitched", "b", "none")),
        ("strategy: 7", 13, ("pitched", "b", "surprise")),
    ],
)
def test_the_commanders_roll_next_against_strategy(commander, second, opening):
    a = f"{{posture: camp, commander: {{{commander}}}}}"
    assert recon(1, a, tie=5, second=second)[:3] == opening


@pytest.mark.parametrize(
    ("margin", "rules", "initiative"),
    [
        # The second contest, if there is one, goes to b by 8 less the margin.
        (3, {}, "b"),
        (3, {"second_recon": "never"}, "a"),
        (3, {"recon_skill": "average"}, "a"),
        (4, {}, "a"),
        (4, {"second_recon": "always"}, None),
        (0, {}, None),
        (0, {"second_recon": "always"}, "b"),
    ],
)
def test_when_the_commanders_roll(margin, rules, initiative):
    assert recon(margin, second=18, rules=rules)[1] == initiative


def test_the_second_contest_is_told_to_each_side_and_summed_for_the_gm():
    dice = {"a.recon": faces(9), "b.recon": faces(11)}
    dice |= {"a.recon_strategy": faces(10), "b.recon_strategy": faces(5)}
    played = game(battle="recon", dice=dice)
    assert "у шефов разведки −2, у командиров +5" in report(played, "gm", "ru")
    assert "a — очки второго раунда разведки: −1" in report(played, "a", "ru")
    assert [roll["name"] for roll in result(played, "b")["rolls"]] == [
        "b.recon",
        "b.recon_strategy",
    ]

"""Strategies, leaders and the end of a battle."""

import pytest

from tests.support import data, events, refused, result
from tests.systems.generals.battles import both, fought, game, state, turn
from voevoda.systems.generals.tables.battle import STRATEGIES


def by_margin(a, b, lead, a_side="{}", b_side="{}", **keys):
    """A round in which a's score is `lead` above b's."""
    gap = STRATEGIES[a].modifier - STRATEGIES[b].modifier
    own, other = data(a_side), data(b_side)
    gap += own.get("position", 0) - other.get("position", 0)
    return state({**own, "modifier": lead - gap}, other, turns=[fought(a, b)], **keys)


@pytest.mark.parametrize(
    ("margins", "loser", "winner", "shift"),
    [((0,), 10, 10, 0), ((1, 3), 15, 10, 1), ((4, 6), 20, 10, 2), ((7, 9), 25, 5, 2),
     ((10, 14), 30, 5, 3), ((15, 19), 35, 0, 3), ((20, 60), 40, 0, 4)],
)  # fmt: skip
def test_the_results_table(margins, loser, winner, shift):
    for margin in margins:
        found = by_margin("attack", "attack", margin)
        assert (both(found, "casualties"), both(found, "position")) == ((winner, loser), (shift, 0))


@pytest.mark.parametrize(
    ("a", "b", "lead", "margin", "casualties", "position", "over"),
    [
        ("all_out_attack", "attack", 4, 4, (20, 25), (2, 0), False),
        ("all_out_attack", "attack", -4, 4, (40, 10), (0, 2), False),
        ("indirect_attack", "attack", 4, 8, (5, 25), (2, 0), False),
        ("indirect_attack", "attack", -4, 4, (20, 10), (0, 2), False),
        ("defence", "attack", 10, 10, (5, 30), (0, 0), False),
        ("all_out_defence", "all_out_attack", -4, 4, (45, 20), (0, 1), False),
        ("deliberate_defence", "attack", 0, 0, (10, 15), (0, 0), False),
        ("deliberate_defence", "attack", -1, 1, (15, 10), (0, 1), False),
        ("mobile_defence", "skirmish", 0, 0, (5, 5), (0, 1), False),
        ("mobile_defence", "attack", -4, 4, (15, 10), (0, 3), False),
        ("mobile_defence", "attack", 1, 1, (10, 15), (0, 0), False),
        ("skirmish", "attack", 1, 0, (5, 10), (0, 0), False),
        ("skirmish", "attack", 31, 15, (0, 35), (0, 0), False),
        ("skirmish", "all_out_attack", -15, 15, (35, 0), (0, 3), False),
        ("raid", "attack", 10, 10, (5, 30), (0, 0), False),
        ("fighting_retreat", "attack", -7, 7, (25, 2), (0, 3), False),
        ("fighting_retreat", "skirmish", -1, 0, (10, 2), (0, 0), True),
        ("full_retreat", "all_out_attack", -20, 20, (35, 0), (0, 4), True),
        ("full_retreat", "attack", 7, 7, (0, 0), (0, 0), True),
    ],
)
def test_what_strategies_do(a, b, lead, margin, casualties, position, over):
    rules = {"pursuit": "check"}  # which a Leadership of 0 never passes
    found = by_margin(a, b, lead, b_side="commander: {leadership: 0}", rules=rules)
    assert (found["margin"], both(found, "casualties")) == (margin, casualties)
    assert (both(found, "position"), found["phase"] == "over") == (position, over)


@pytest.mark.parametrize(("held", "left"), [(1, 0), (5, 2)])
def test_a_raid_only_lowers_the_enemys_position(held, left):
    found = by_margin("raid", "attack", 10, b_side=f"position: {held}")
    assert both(found, "position") == (0, left)


def test_an_indirect_attack_fades_with_use():
    rounds = [fought("indirect_attack", "attack", 3, 9), fought("indirect_attack", "attack", 3, 12)]
    played = game(turns=rounds)
    # Round 2: 10 − 1 + 2 (position) − 3 − 2 − 3 against 10 − 1 − 12.
    assert [(e["rolled"], e["margin"]) for e in events(played, "margin")] == [(3, 6), (6, 9)]
    rounds[1] = fought("indirect_attack", "attack", 3, 9)
    assert events(game(turns=rounds), "margin")[1]["margin"] == 5


@pytest.mark.parametrize(
    ("strategy", "classes", "modifier"),
    [
        ("attack", "artillery", 0),
        ("all_out_attack", "", 2),
        ("deliberate_attack", "artillery", 1 + 1),
        ("indirect_attack", "command", -3 + 1),
        ("defence", "fire", 1),
        ("all_out_defence", "", 2),
        ("deliberate_defence", "fire", 1 + 1),
        ("mobile_defence", "cavalry, naval", 1),
        ("fighting_retreat", "", 3),
        ("full_retreat", "", 8),
        ("raid", "air, cavalry, naval, infantry", 4),
        ("skirmish", "air, artillery, fire", 2 + 1),
    ],
)
def test_modifiers_of_strategies(strategy, classes, modifier):
    a = f"units: {{u: {{strength: 10, classes: [{classes}]}}}}"
    side = state(a, turns=[fought(strategy, "attack")])["sides"]["a"]
    assert side["target"] == 10 + side["class_bonus"] + modifier


def test_the_strategy_roll_is_itemised():
    a = """
    commander: {strategy: 14, status: wounded}
    units: {u: {type: tank, count: 2}}
    heroes: {h: {}}
    casualties: 17
    position: 1
    modifier: -2
    """
    round_ = fought("deliberate_defence", "deliberate_attack", h_heroism=4)
    played = game(
        a, terrain="jungle", initiative="a", rules={"loss_penalty": "per_5"}, turns=[round_]
    )
    [roll] = events(played, "strategy_roll", "a")
    assert [tuple(part.values()) for part in roll["parts"]] == [
        ("strategy", 14, None), ("wounded", -1, None), ("strength", 6, None), ("class", 3, "fire"),
        ("class", 3, "armour"), ("losses", -3, None), ("position", 1, None), ("modifier", -2, None),
        ("plan", 1, "deliberate_defence"), ("suits_plan", 1, "fire"), ("defence_halved", 2, None),
        ("deeds", 2, None),
    ]  # fmt: skip
    assert roll["target"] == 27


def test_an_ambushers_bonus_and_ban_last_one_round():
    keys = {"terrain": "hills", "initiative": "a", "surprise": "ambush"}
    played = game(**keys)
    assert refused(played.submit, "a", "defence") == ["generals-banned-ambush"]
    rounds = [fought("raid", None, 14, b_rally=18)] * 2
    played = game(**keys, turns=rounds)
    assert [e["target"] for e in events(played, "strategy_roll", "a")] == [12, 9]
    assert result(played)["state"]["sides"]["b"]["confused"]
    assert played.submit("a", "defence") == []


def barred(a="{}", **keys):
    return set(STRATEGIES) - set(state(a, **keys)["sides"]["a"]["strategies"]) - {"rally"}


DELIBERATE = {"deliberate_attack", "deliberate_defence"}
STANDING = {"defence", "all_out_defence", "parley", "fighting_retreat", "full_retreat"}


def test_what_an_encounter_bars():
    tank, marching = "units: {u: tank}", {"encounter_limit": "marching"}
    assert barred(tank) == set()
    assert barred("units: {u: turret}", battle="encounter") == DELIBERATE
    assert barred(tank, battle="encounter") == DELIBERATE | STANDING
    assert barred(tank, battle="encounter", turns=[fought("attack", "attack")]) == DELIBERATE
    assert barred(battle="encounter", rules=marching) == DELIBERATE | STANDING
    assert barred(f"{{posture: camp, {tank}}}", battle="encounter", rules=marching) == DELIBERATE
    assert "full_retreat" not in barred(
        tank, battle="encounter", initiative="b", surprise="surprise"
    )


def test_deliberate_strategies_may_need_preparing():
    keys = {"rules": {"deliberate": "prepared"}}
    assert barred(**keys) == {"deliberate_defence"}
    assert barred("posture: dug_in", **keys) == set()
    later = [fought("attack", "attack")]
    assert barred("posture: dug_in", turns=later, **keys) == {"deliberate_defence"}
    rallied = {
        "initiative": "b",
        "surprise": "surprise",
        "turns": [fought(None, "attack", a_rally=3)],
    }
    assert (barred(**keys, **rallied), barred(**rallied)) == (DELIBERATE, set())


@pytest.mark.parametrize(
    ("a", "keys", "strategy"),
    [
        ("{}", {}, "defence"),
        ("units: {u: tank}", {"battle": "encounter"}, "mobile_defence"),
        ("{}", {"initiative": "a", "surprise": "ambush"}, "attack"),
    ],
)
def test_a_side_without_a_strategy(a, keys, strategy):
    enemy = None if keys.get("surprise") else "attack"
    found = state(a, turns=[turn({"risk": 1}, enemy)], **keys)
    assert found["sides"]["a"]["last_strategy"] == strategy


def test_a_slow_side_does_not_react():
    order = {"strategy": "deliberate_attack", "if_slow": "raid"}
    assert both(state(turns=[turn(order, order)]), "last_strategy") == ("deliberate_attack",) * 2


def test_a_rally_that_becomes_a_skirmish_still_rallies():
    rounds = [fought("defence", "rally", b_rally=8)]
    side = state(initiative="a", surprise="surprise", turns=rounds)["sides"]["b"]
    assert (side["last_strategy"], side["confused"]) == ("skirmish", False)


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("{strategy: attack, if_slow: parley}", "generals-fault-slow-parley"),
        ("{strategy: attack, risk: 4}", "fault-want-at-most"),
        ("{strategy: attack, heroes: {b1: 1}}", "generals-fault-no-hero"),
        ("move: camp", "generals-fault-in-battle"),
        ("strategy: atack", "fault-unknown-value"),
    ],
)
def test_an_illegal_round(order, fault):
    assert refused(game().submit, "a", data(order)) == [fault]


@pytest.mark.parametrize(
    "typed", ["All-out attack", "strategy: all out attack", "a: all_out_attack"]
)
def test_ways_to_type_an_order_and_a_word_does_not_replace_it(typed):
    played = game()
    played.submit("a", data(typed))
    played.submit("a", {"word": "luck"})
    assert result(played, "a")["orders"][0]["order"] == {"strategy": "all_out_attack"}


def test_a_gm_adds_a_strategy():
    rules = data("strategies: {таран: {kind: attack, modifier: 4, own_factor: 3}}")
    found = state(rules=rules, turns=[fought("таран", "attack")])
    assert both(found, "casualties") == (30, 20)


@pytest.mark.parametrize(
    ("hero", "rules", "target"),
    [
        ("useful: true, skill: 18", {}, 6),
        ("leads: plain, status: wounded", {}, 5),
        ("leads: wild", {}, 7),
        ("leads: wild", {"zealot_bonus": "add"}, 8),
        ("leads: wild, skill: 15", {"heroism": "parent"}, 5 + 2 + 1 + 1),
        ("leads: plain, useful: true", {"heroism": "parent"}, 5 + 2),
    ],
)
def test_heroism(hero, rules, target):
    units = "units: {plain: {strength: 5}, wild: {strength: 5, features: [impetuous]}}"
    a, order = f"{{{units}, heroes: {{h: {{{hero}}}}}}}", {"strategy": "attack", "heroes": {"h": 2}}
    for roll, bonus in ((target, 1), (target + 1, 0)):
        played = game(a, rules=rules, turns=[fought(order, "attack", h_heroism=roll)])
        assert [e["bonus"] for e in events(played, "heroism") if e["hero"]] == [bonus]


@pytest.mark.parametrize(
    ("status", "roll", "rules", "fate"),
    [
        ("ok", 9, {}, "ok"),
        ("ok", 8, {}, "wounded"),
        ("ok", 8, {"misfortune_on_equal": False}, "ok"),
        ("ok", 7, {"misfortune_on_equal": False}, "wounded"),
        ("ok", 4, {}, "wounded"),
        ("ok", 3, {}, "dead"),
        ("ok", 3, {"misfortunes": False}, "ok"),
        ("wounded", 8, {}, "out"),
    ],
)
def test_misfortunes_at_a_number_of_eight(status, roll, rules, fate):
    a = {"commander": {"status": status, "strategy": 10 + (status == "wounded")}}
    round_ = fought({"strategy": "attack", "risk": 3}, "attack", a_misfortune=roll)
    assert state(a, rules=rules, turns=[round_])["sides"]["a"]["commander"] == fate


def test_a_deputy_commands_at_minus_two_and_the_unfit_roll_nothing():
    a = "{commander: {status: out}, heroes: {h: {status: dead}}}"
    played = result(game(a, rules={"heroism": "parent"}, turns=[turn("attack", "attack")]), "a")
    assert played["state"]["sides"]["a"]["target"] == 8
    assert [roll["name"] for roll in played["rolls"]] == ["a.strategy"]


def test_a_wound_tells_only_from_the_next_turn():
    rounds = [fought("attack", "rally", b_misfortune=3, b_rally=8)]
    side = state(initiative="a", surprise="surprise", turns=rounds)["sides"]["b"]
    assert (side["commander"], side["confused"]) == ("wounded", False)


@pytest.mark.parametrize(
    ("rule", "wish", "dice", "pursuit", "casualties"),
    [
        ("die", "hold", {"a_pursuit": [3]}, "pursue", (20, 15)),
        ("die", "pursue", {"a_pursuit": [4]}, "hold", (15, 0)),
        ("die", "none", {}, None, (20, 0)),
        ("check", "hold", {"a_leadership": 10, "a_pursuit": [1]}, "pursue", (20, 15)),
        ("choice", "pursue", {"a_leadership": 10}, "pursue", (20, 15)),
        ("choice", "pursue", {"a_leadership": 11, "a_pursuit": [6]}, "hold", (15, 0)),
    ],
)
def test_pursuit(rule, wish, dice, pursuit, casualties):
    a = "{casualties: 20, units: {u: {strength: 10, classes: [air, cavalry]}}}"
    round_ = turn({"strategy": "defence", "pursuit": wish}, "fighting_retreat", **dice)
    played = result(game(a, rules={"pursuit": rule}, turns=[round_]))
    assert (played["state"]["pursuit"], both(played["state"], "casualties")) == (
        pursuit,
        casualties,
    )
    assert [roll["name"] for roll in played["rolls"]] == list(round_["dice"])


def test_a_retreat_that_is_destroyed_is_not_pursued():
    played = game("{}", "casualties: 95", turns=[fought("attack", "full_retreat", 3, 18)])
    assert (result(played)["winner"], result(played)["state"]["pursuit"]) == ("a", None)
    assert events(played, "escaped") == []


def test_strength_left_is_rounded_only_after_losses():
    sides = "units: {u: {strength: 2.5}}", "{casualties: 10, units: {v: {strength: 2.5}}}"
    found = state(*sides, turns=[turn({"strategy": "defence", "pursuit": "none"}, "full_retreat")])
    assert both(found, "strength_left") == (2.5, 2)


def test_an_option_beside_the_preset_wins():
    rules = game(rules={"Preset": "Parent", "Loss penalty": "flat"}).position.system.rules
    assert (rules.loss_penalty, rules.ambush, rules.pursuit) == ("flat", "plus_5", "choice")

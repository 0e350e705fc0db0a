"""Initiative, movement and each order."""

import pytest

from tests.support import refused, result
from tests.systems.front.battles import ONES, fight, figures, rolled, told, turn, unit
from voevoda.core.messages import Msg
from voevoda.formats.files.normalise import normalise_orders
from voevoda.language.translator import Translator
from voevoda.systems.front import Front
from voevoda.systems.front.kinds import KINDS

ALONE, FAR, NEAR = {"a": unit(0)}, {"b": unit(500)}, {"b": unit(1)}
QUIET = {"a.damage.b": ONES, "b.damage.a": ONES}
A_FIRST = {"a.initiative": [10], "b.initiative": [1]}
IVAN = {"ivan": {"unit": "a"}}


def go(order, x, y=0):
    return {"order": order, "to": [x, y]}


def at(order, target="b"):
    return {"order": order, "target": target}


def test_ties_of_initiative_go_to_rating_and_then_to_the_scenario():
    south = {"b": unit(50), "c": unit(60, quality="veteran"), "d": unit(70, quality="conscript")}
    dice = {"a.initiative": [5], "b.initiative": [5], "c.initiative": [4], "d.initiative": [8]}
    game = fight(ALONE, south, turn(dice))
    assert told(game, "initiative", "unit") == ["d", "c", "a", "b"]
    assert told(game, "initiative", "total") == [10, 9, 9, 9]


def test_lost_morale_lowers_the_initiative_bonus():
    game = fight(ALONE, FAR)
    game.edit({"units.a.morale": 60}, "weary")
    game.supply_faces({"a.initiative": (5,)})
    game.turn()
    assert figures(game, "a.initiative") == 5 + 3


def test_initiative_once_a_round_and_a_seizure_for_one_turn():
    seize = turn({"a.seize": [1], "a.seize_foe": [100]}, a={"seize": True})
    script = (turn({"a.initiative": [2]}), seize, turn(), turn({"a.initiative": [9]}))
    game = fight(ALONE, FAR, *script, officers=IVAN, rules={"initiative_every": "round"})
    own = [
        e["total"] for e in result(game)["events"] if e["kind"] == "initiative" and e["unit"] == "a"
    ]
    assert own == [6, 16, 6, 13]


@pytest.mark.parametrize(
    ("tactics", "own", "foe", "won"),
    [
        (40, 51, 100, False),  # he must pass, even if the foe fails worse
        (40, 30, 31, True),  # two degrees against one
        (40, 31, 30, False),
        (50, 55, 41, True),  # no degrees each: the higher tens digit
        (30, 31, 49, False),
        (40, 41, 42, True),  # and then the lower roll
        (40, 42, 42, False),
    ],
)
def test_the_opposed_test_for_initiative(tactics, own, foe, won):
    dice = {"a.seize": [own], "a.seize_foe": [foe], "a.initiative": [1]}
    south = {"far": unit(90, quality="elite"), "b": unit(50)}
    officers = {"ivan": {"unit": "a", "tactics": tactics}}
    game = fight(ALONE, south, turn(dice, a={"seize": True}), officers=officers)
    assert figures(game, "a.initiative") == (15 if won else 5)


def test_a_test_uses_the_best_officer_and_else_the_rating():
    officers = {
        "ivan": {"unit": "a", "tactics": 55},
        "petr": {"unit": "a", "tactics": 65},
        "olga": {"unit": "c", "command": 90},
    }
    script = turn({"a.test": [65], "c.test": [41]}, a="dig_in", c="окопаться")
    game = fight({"a": unit(0), "c": unit(0)}, FAR, script, officers=officers)
    assert figures(game, "a.cover", "c.cover") == [10, 5]


@pytest.mark.parametrize(
    ("order", "test", "x"),
    [("move", 1, 4), ("cautious_move", 1, 2), ("disengage", 1, 2), ("forced_march", 40, 8),
     ("forced_march", 41, 4)],
)  # fmt: skip
def test_how_far_each_march_goes(order, test, x):
    game = fight(ALONE, FAR, turn({"a.test": [test]}, a=go(order, 100)))
    assert figures(game, "a.at", "a.tired") == [[x, 0], x == 8]


@pytest.mark.parametrize(
    ("order", "dice"), [("move", 3), ("cautious_move", 4), ("forced_march", 1)]
)
def test_what_a_march_costs_in_dice(order, dice):
    game = fight(ALONE, {"b": unit(2.5)}, turn({"a.test": [1]}, a=go(order, 9)))
    assert (figures(game, "a.at"), rolled(game)["a.damage.b"]) == ([1.5, 0], dice)


def test_tiredness_lasts_until_a_turn_of_holding():
    march = turn({"a.test": [1]}, a=go("forced_march", 1))
    game = fight(ALONE, FAR, march, turn({"a.test": [31]}, a="dig_in"))
    assert figures(game, "a.cover", "a.tired") == [5, True]
    game.turn()
    assert figures(game, "a.tired") is False


@pytest.mark.parametrize(
    ("sheet", "kind", "x"),
    [
        ({}, "light_urban", 3),
        ({}, "broken", 3),
        ({}, "heavy_urban", 1),
        ({"type": "tanks"}, "heavy", 4),
        ({"type": "tanks", "weight": "heavy"}, "broken", 4.5),
        ({"type": "tanks", "weight": "heavy"}, "heavy", 1.5),
        ({"type": "tanks", "weight": "heavy"}, "heavy_urban", 0.75),
        ({"type": "aircraft"}, "heavy_urban", 200),
    ],
)
def test_terrain_slows_a_move(sheet, kind, x):
    terrain = {"all": {"kind": kind, "at": [0, 0], "radius": 300}}
    game = fight({"a": unit(0, **sheet)}, FAR, turn(a=go("move", 400)), terrain=terrain)
    assert figures(game, "a.at") == [x, 0]


def test_a_move_crosses_an_area_and_leaves_its_works_behind():
    terrain = {"wood": {"kind": "heavy", "at": [1.5, 0], "radius": 0.5}}
    game = fight({"a": unit(0, cover=10)}, FAR, turn(a=go("move", 9)), terrain=terrain)
    assert figures(game, "a.at", "a.cover") == [[3, 0], 0]


def test_ground_of_no_speed_stops_a_move_at_its_edge():
    more = {"terrain": {"sea": {"kind": "sea", "at": [3, 0], "radius": 1}}}
    rules = {"terrain": {"sea": {"speed": 0}}}
    there, back = turn(a=go("move", 9)), turn(a=go("move", -9))
    assert figures(fight(ALONE, FAR, there, there, rules=rules, **more), "a.at") == [2, 0]
    assert figures(fight(ALONE, FAR, there, back, rules=rules, **more), "a.at") == [-2, 0]


@pytest.mark.parametrize(
    ("mover", "enemy", "x"),
    [
        ({}, unit(3, 0.6), 2.2),
        ({}, unit(3, 1), 3),
        ({}, unit(3, 1.01), 4),
        ({}, unit(-1.5), 4),
        ({}, unit(3, type="aircraft"), 4),
        ({"type": "aircraft"}, unit(0.5), 9),
    ],
)
def test_who_stops_whom(mover, enemy, x):
    game = fight({"a": unit(0, **mover)}, {"b": enemy}, turn(a=go("move", 9)))
    assert figures(game, "a.at") == [x, 0]


def test_places_are_printed_to_a_metre_and_kept_exact():
    game = fight(ALONE, {"b": unit(2, 2)}, turn(QUIET, a=at("attack")))
    assert figures(game, "a.at") == [1.293, 1.293]
    warnings = game.submit("north", {"a": go("move", 0)})
    assert [fault.message.key for fault in warnings] == ["front-warn-pinned"]


def test_a_pinned_move_does_nothing_and_costs_nothing():
    game = fight(ALONE, NEAR, turn(QUIET, a=go("forced_march", -9)))
    assert (figures(game, "a.at"), told(game, "lapsed", "why")) == ([0, 0], ["pinned"])
    assert "a.test" not in rolled(game)


def test_an_attack_aims_at_where_the_target_now_stands():
    script = turn({"b.initiative": [10], "a.initiative": [1]}, a=at("attack"),
                  south={"b": go("move", 3, 4)})  # fmt: skip
    assert figures(fight(ALONE, {"b": unit(3)}, script), "a.at") == [1.2, 1.6]


def test_a_charge_that_strikes_home():
    dice = {"a.test": [70], "a.effect": [7], "a.damage.b": ONES}
    officers = {"ivan": {"unit": "a", "charisma": 70}}
    north = {"a": unit(0), "c": unit(6)}
    script = turn({**dice, "c.damage.b": ONES}, a=at("charge"))
    game = fight(north, {"b": unit(5)}, script, officers=officers)
    assert figures(game, "a.at", "b.morale") == [[4, 0], 73]
    assert (rolled(game)["b.damage.a"], rolled(game)["b.damage.c"]) == (3, 4)


def test_a_charge_that_fails_or_falls_short_costs_a_die():
    game = fight(ALONE, {"b": unit(5)}, turn({"a.test": [41]}, a=at("charge")))
    assert (rolled(game)["a.damage.b"], rolled(game)["b.damage.a"]) == (3, 4)
    game = fight(ALONE, {"b": unit(5), "c": unit(3)}, turn(a=at("charge")))
    assert (rolled(game)["a.damage.c"], told(game, "lapsed", "why")) == (3, ["fell_short"])


def test_a_charge_in_contact_is_an_attack():
    dice = rolled(fight(ALONE, NEAR, turn(a=at("charge"))))
    assert (dice["a.damage.b"], "a.test" in dice) == (4, False)


def test_an_order_lapses_if_its_target_has_fled():
    north, south = {"a": unit(0), "c": unit(9)}, {"b": unit(4, morale=5), "d": unit(90)}
    dice = {"a.initiative": [10], "c.initiative": [1], "a.test": [1], "a.effect": [5]}
    game = fight(north, south, turn(dice, a=at("charge"), c=at("attack")))
    assert figures(game, "b.status", "c.at") == ["routed", [9, 0]]
    assert told(game, "lapsed", "why") == ["target_out"]


def test_a_flank_needs_a_partner_and_lasts_its_turns():
    assert told(fight(ALONE, NEAR, turn(a=at("flank"))), "lapsed", "why") == ["no_partner"]
    quiet = {**QUIET, "c.damage.b": ONES, "b.damage.c": ONES, "b.morale_loss": [1]}
    first = turn({**quiet, "a.test": [50], "a.effect": [2]}, a=at("flank"))
    game = fight({"a": unit(0), "c": unit(2)}, NEAR, first, turn(quiet), turn(quiet))
    assert figures(game, "b.strength") == 80


def test_works_add_to_terrain_and_never_lower_cover():
    terrain = {"hill": {"kind": "broken", "at": [0, 0], "radius": 1}}
    north = {"a": unit(0, type="tanks"), "c": unit(0, cover=8)}
    script = turn({"a.test": [40], "a.effect": [6], "c.test": [41]}, a="dig_in", c="dig_in")
    assert figures(fight(north, FAR, script, terrain=terrain), "a.cover", "c.cover") == [18, 10]


def test_disengaging_passes_the_pinner_but_not_another_enemy():
    south = {"b": unit(0.2), "c": unit(2.5)}
    game = fight(ALONE, south, turn({"a.test": [30], "c.damage.a": ONES}, a=go("disengage", 9)))
    assert figures(game, "a.at", "a.cover") == [[1.5, 0], 10]


def test_a_failed_disengagement_shakes_for_two_more_turns():
    def dig(face):
        return turn({**QUIET, "a.test": [face]}, a="dig_in")

    failure = turn({**QUIET, "a.test": [31]}, a=go("disengage", -9))
    game = fight(ALONE, NEAR, failure, dig(31), dig(31), dig(40))
    assert told(game, "tested", "passed") == [False, False, False, True]
    assert figures(game, "a.at") == [0, 0]


def test_a_withdrawal_holds_fire_and_takes_more():
    game = fight(ALONE, NEAR, turn({"a.test": [20], "b.damage.a": ONES}, a="withdraw"))
    assert figures(game, "a.status", "a.strength") == ["withdrawn", 95]
    assert ("a.damage.b" in rolled(game), result(game)["winner"]) == (False, "south")
    game = fight(ALONE, NEAR, turn({**QUIET, "a.test": [21]}, a="withdraw"))
    assert figures(game, "a.status", "a.strength", "a.shaken") == ["active", 100, 2]


@pytest.mark.parametrize(
    ("test", "effect", "morale"), [(30, [3, 4], 77), (30, [9, 9], 80), (31, [6], 64)]
)
def test_a_rally(test, effect, morale):
    game = fight(ALONE, FAR)
    game.edit({"units.a.morale": 70}, "weary")
    game.submit("north", {"a": "rally"})
    game.supply_faces({"a.test": (test,), "a.effect": tuple(effect)})
    game.turn()
    assert figures(game, "a.morale") == morale


@pytest.mark.parametrize(
    ("strength", "reserves", "enemy_at", "test", "gain"),
    [(50, 30, 9, 40, 12), (95, 30, 9, 40, 5), (50, 7, 9, 40, 7), (50, 30, 9, 41, 0),
     (0, 30, 9, 40, 12), (0, 30, 1, 40, 0)],
)  # fmt: skip
def test_recovery(strength, reserves, enemy_at, test, gain):
    game = fight({"a": unit(0), "c": unit(-50)}, {"b": unit(enemy_at)}, reserves=reserves)
    game.edit({"units.a.strength": strength}, "losses")
    game.submit("north", {"a": "recover"})
    game.supply_faces({"a.test": (test,), "a.effect": (6, 6)})
    game.turn()
    left = strength + gain
    assert figures(game, "a.strength", "a.status") == [left, "active" if left else "broken"]
    assert result(game)["state"]["sides"]["north"]["reserves"] == reserves - gain


def test_an_order_lasts_one_turn():
    assert figures(fight(ALONE, FAR, turn(a=go("move", 99)), turn()), "a.at") == [4, 0]


def call(battery="guns", target="b"):
    return {"support": {"from": battery, "target": target}}


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ({"b": "hold"}, "fault-not-your-side"),
        ({"x": "hold"}, "fault-unknown-id"),
        ({"a": {"order": "dance"}}, "fault-unknown-value"),
        ({"wreck": "hold"}, "front-fault-broken"),
        ({"wreck": {"order": "recover", **call()}}, "front-fault-broken"),
        ({"fled": "recover"}, "front-fault-gone"),
        ({"a": "move"}, "front-fault-needs-to"),
        ({"a": "attack"}, "front-fault-needs-target"),
        ({"a": {"to": [1, 1]}}, "front-fault-spare-key"),
        ({"a": at("attack", "guns")}, "front-fault-no-enemy"),
        ({"a": at("attack", "dead")}, "front-fault-no-enemy"),
        ({"a": {"spare": ["guns"]}}, "front-fault-no-enemy"),
        ({"a": {"seize": True}}, "front-fault-no-officer"),
        ({"guns": at("air_strike")}, "front-fault-only-aircraft"),
        ({"jets": at("artillery_strike")}, "front-fault-only-artillery"),
        ({"jets": "dig_in"}, "front-fault-in-air"),
        ({"jets": go("disengage", 1)}, "front-fault-in-air"),
        ({"guns": at("artillery_strike", "far")}, "front-fault-range"),
        ({"guns": {**at("artillery_strike"), "spare": "b"}}, "front-fault-spared-target"),
        ({"a": call(target="far")}, "front-fault-range"),
        ({"guns": call()}, "front-fault-no-battery"),
        ({"guns": call("a")}, "front-fault-no-battery"),
        ({"a": call(), "jets": call()}, "front-fault-battery-called"),
    ],
)
def test_a_refused_order(orders, fault):
    north = {id_: unit(0) for id_ in ("a", "wreck", "fled")}
    north |= {"guns": unit(0, type="artillery"), "jets": unit(0, type="aircraft")}
    game = fight(
        north, {"b": unit(2), "far": unit(20.001), "dead": unit(3)}, rules={"support_per_round": 1}
    )
    game.edit({"units.wreck.strength": 0, "units.dead.strength": 0, "units.fled.morale": 0}, "why")
    assert refused(game.submit, "north", orders) == [fault]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("hold", "стоять"),
        ("move", "переместиться|марш"),
        ("cautious_move", "осторожный марш|осторожный_марш"),
        ("forced_march", "форсированный марш"),
        ("attack", "атаковать|атака"),
        ("charge", "натиск"),
        ("flank", "обход"),
        ("dig_in", "окопаться|окапывание"),
        ("disengage", "отрыв|оторваться"),
        ("withdraw", "отход|отступить"),
        ("rally", "сплочение|сплотиться"),
        ("recover", "пополнение|пополниться"),
        ("artillery_strike", "артиллерийский удар|артудар"),
        ("air_strike", "авиаудар"),
    ],
)
def test_the_russian_names_of_an_order(kind, names):
    for name in names.split("|"):
        typed = {"a": name, "c": {"Order": name.capitalize()}}
        assert normalise_orders(Front, typed) == {"a": kind, "c": {"order": kind}}


def test_russian_names_are_read_under_a_key_in_any_case():
    call = {"from": "guns", "target": "b", "Mission": "На подавление"}
    north = {"a": unit(0), "guns": unit(-5, type="artillery")}
    game = fight(north, NEAR, turn(A_FIRST, a={"Order": "окопаться", "support": call}))
    assert told(game, "ordered", "order") + told(game, "called", "mission") == ["dig_in", "morale"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_posts_name_each_kind_as_files_may(language):
    for kind in KINDS:
        name = Translator(language)(Msg(f"front-order-{kind}"))
        assert normalise_orders(Front, {"a": name}) == {"a": kind}


@pytest.mark.parametrize(
    ("order", "warning"),
    [
        ({"from_rear": True}, "front-warn-rear"),
        ({"order": "rally", "from_rear": True}, "front-warn-rear"),
        ({"spare": ["dead"]}, "front-warn-spared-out"),
    ],
)
def test_a_key_that_can_do_nothing_draws_a_warning(order, warning):
    south = {**FAR, "dead": unit(3, strength=0, max_strength=10)}
    game = fight(ALONE, south, officers={"ivan": {"unit": "a", "tactics": 60}})
    assert [fault.message.key for fault in game.submit("north", {"a": order})] == [warning]

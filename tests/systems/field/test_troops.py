"""Siege engines, monsters and other small units, and weapons that shoot on the march."""

import pytest

from tests.kit.ledger import enlist, fight
from tests.support import play, result
from tests.systems.field.battles import FAR, Fight, fault, scenario, turn
from tests.systems.field.test_quartermaster import QM, ending, host, hurt
from voevoda.core.quartermaster import Fate
from voevoda.systems.clash.campaign.quartermaster import ClashQuartermaster
from voevoda.systems.clash.rules import Rules as ClashRules


@pytest.mark.parametrize(
    ("scale", "men"),
    [
        ("platoon", [5, 1, 1]),
        ("company", [20, 1, 1]),
        ("battalion", [80, 4, 4]),
        ("brigade", [320, 16, 16]),
    ],
)
def test_small_units_at_each_scale(scale, men):
    battle = scenario(["a: огры 0,0 s", "b: dragon 1,0 s", "c: катапульта 2,0 s"], FAR)
    units = result(play(battle | {"scale": scale}))["state"]["units"]
    assert [units[id_]["men"] for id_ in "abc"] == men


@pytest.mark.parametrize(
    ("unit", "order", "ground", "faces"),
    [
        ("catapult 2,2 s", "shoot", "fort", [12, 11, 1]),
        ("ballista 2,2 s", "shoot", "fort", [9, 8]),
        ("ram 2,8 s", "attack", "fort", [11, 10]),
        ("catapult 2,2 s", "shoot", "woods", [14, 13, 1]),
        ("longbowmen 2,2 s", "shoot", "fort", [15, 14]),
    ],
)
def test_a_fort_is_no_cover_from_siege_engines(unit, order, ground, faces):
    orders = turn(f"[{{unit: a, {order}: e}}]", dice=f"a.attack: {faces}")
    battle = Fight(f"a: {unit}", "e: militia 2,9 n", orders, terrain=f"{{{ground}: [[2, 9]]}}")
    assert battle["e"]["hp"] == 5


def test_a_catapult_neither_charges_nor_shoots_on_the_march():
    engine = "a: catapult 2,2 s"
    assert fault(engine, FAR, turn("{a: {move: charge, to: [2, 3]}}")) == "too-far"
    assert fault(engine, FAR, turn("{a: {move: march, shoot: any}}")) == "shoots-standing"


def test_a_weapon_that_is_no_bow_or_crossbow_shoots_after_a_march():
    orders = turn("{a: {move: march, to: [2, 3], shoot: e}}", dice="a.attack: [12, 11]")
    battle = "a: bowmen 2,2 s ranged: 2 muskets 12+ (range 4)", "e: militia 2,7 n", orders
    assert Fight(*battle)["e"]["hp"] == 5
    rules = "weapons: {musket: {on_the_move: false, range: 4}}"
    assert fault(*battle, rules=rules) == "shoots-standing"


def test_an_engine_typed_as_a_line():
    line = (
        "Порок, 1 требушет, Передвижение 1/1/0, ИП, АВ 2, ХП 4, Мораль 0, Ближний бой: нет,"
        " Дальний бой: 2 требушета 12+"
    )
    unit = Fight(f'a: x 2,2 s type: null, line: "{line}"', FAR)["a"]
    assert (unit["melee"], unit["ranged"]["range"], unit["ranged"]["siege"]) == (None, 7, True)


def test_in_a_campaign_a_lone_monster_or_engine_is_lost_only_when_destroyed():
    army = enlist(QM, "unit", giant="{type: giant}", ram="{type: ram}", ogres="{type: ogres}")
    entries = hurt("giant", 7), hurt("ram", 6), hurt("ogres", 3), {"result": "a"}
    fates = fight(QM, ending(*entries), a=army, b=host("b", 1))[1].fates
    assert (fates["giant"], fates["ram"].dead) == (Fate(), 1)
    assert fates["ogres"] == Fate(dead=5, wounded=5)


def test_the_same_sheets_fight_without_a_map():
    army = enlist(QM, "unit", dragon="{type: dragon}", drums="{type: musicians}")
    game, _ = fight(ClashQuartermaster(ClashRules()), "{rules: clash}", a=army, b=host("b", 1))
    units = result(game)["state"]["units"]
    assert [(units[id_]["men"], units[id_]["br"]) for id_ in ("dragon", "drums")] == [
        (1, 10),
        (20, 0.25),
    ]

from dataclasses import replace

import pytest

from tests.kit.ledger import enlist, fight, muster
from tests.support import play, refused, result
from voevoda.core.quartermaster import Fate
from voevoda.core.schema import dump, parse
from voevoda.systems.clash.campaign.quartermaster import ClashQuartermaster
from voevoda.systems.clash.rules import Rules as ClashRules
from voevoda.systems.field.campaign.quartermaster import FieldQuartermaster
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Battle

QM = FieldQuartermaster(Rules())
FOOT = "{type: heavy_infantry}"


def units(**sheets):
    return enlist(QM, "unit", **sheets)


def characters(**sheets):
    return enlist(QM, "character", **sheets)


def host(side, size, leaders=0):
    return [
        *units(**{f"{side}{n}": FOOT for n in range(size)}),
        *characters(**{f"{side}_chief{n}": "{}" for n in range(leaders)}),
    ]


def drawn_up(scenario="{rules: field}", **armies):
    return result(play(muster(QM, scenario, **armies)))["state"]


def test_a_unit_needs_the_figures_of_a_map():
    assert refused(units, guard="{br: 2}") == ["field-fault-needs-move", "field-fault-needs-hp"]


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize(
    ("size", "leaders"), [(1, 0), (1, 3), (8, 1), (9, 0), (9, 5), (17, 2), (30, 1), (30, 6)]
)
def test_the_barest_file_sets_the_armies_face_to_face(grid, size, leaders):
    scenario = {"rules": "field", "map": {"grid": grid}}
    state = drawn_up(scenario, a=host("a", size, leaders), b=host("b", 3, 1))
    north, south = ([u for u in state["units"].values() if u["side"] == s] for s in "ab")
    assert {u["facing"] for u in north} == {"s"} and {u["facing"] for u in south} == {"n"}
    assert min(u["at"][1] for u in south) - max(u["at"][1] for u in north) == 7
    assert len(state["sides"]["a"]["divisions"]) == {9: 2, 17: 3, 30: 4}.get(size, 0)
    assert state["sides"]["a"]["general"] == ("a_chief0" if leaders else None)


def test_the_general_stands_in_the_centre_and_other_characters_take_the_other_divisions():
    state = drawn_up(a=host("a", 18, 3), b=host("b", 1))
    divisions = state["sides"]["a"]["divisions"].values()
    assert [division["commander"] for division in divisions] == ["a_chief1", None, "a_chief2"]
    assert [leader["unit"] for leader in state["leaders"].values()] == ["a9", "a3", "a15"]


def test_a_character_who_cannot_lead_so_many_divisions_is_not_made_general():
    army = [*host("a", 30), *characters(fool="{charisma: 3}", sage="{unit: a0}")]
    state = drawn_up(a=army, b=host("b", 1))
    assert (state["sides"]["a"]["general"], state["leaders"]["sage"]["unit"]) == ("sage", "a0")


def test_the_gms_divisions_stand_and_their_commanders_join_them():
    scenario = """
        rules: field
        sides:
          a: {divisions: {left: [a0, a2, a4], right: {commander: a_chief1, units: [a1, a3, a5]}}}
          b: {}
    """
    state = drawn_up(scenario, a=host("a", 6, 2), b=host("b", 1))
    assert list(state["sides"]["a"]["divisions"]) == ["left", "right"]
    assert state["leaders"]["a_chief1"]["unit"] == "a3"


def test_places_are_found_round_the_gms_own_and_off_bad_ground():
    scenario = """
        rules: field
        map: {width: 2, height: 3, terrain: {water: [[0, 0]], fort: [[0, 1], [1, 1]]}}
        sides: {a: {units: {a0: {at: "0, 2", facing: ne}}}, b: {}}
    """
    state = drawn_up(scenario, a=host("a", 2), b=host("b", 1))
    placed = [(unit["at"], unit["facing"]) for unit in state["units"].values()]
    assert placed == [([0, 2], "ne"), ([1, 2], "n"), ([1, 0], "s")]
    assert refused(muster, QM, scenario, a=host("a", 2), b=host("b", 2)) == ["army-fault-no-room"]


def ending(*entries):
    return {"rules": "field", "house_rules": {"morale": False}, "turns": [{"gm": list(entries)}]}


def hurt(unit, damage):
    return {"unit": unit, "damage": damage, "now": True}


def test_the_loser_leaves_his_fallen_units_wounded_and_wages_to_the_winner():
    entries = (hurt("a0", 6), hurt("a1", 2), hurt("b1", 1), {"take_out": "b1"}, hurt("b0", 6))
    a, b = ([*host(s, 2), *characters(**{f"{s}_chief": {"unit": f"{s}0"}})] for s in "ab")
    _, aftermath = fight(QM, ending(*entries), a=a, b=b)
    assert aftermath.spoils == {"a": 1440}
    assert aftermath.fates == {
        "a0": Fate(dead=60, wounded=60, days_to_heal=7),
        "a1": Fate(dead=20, wounded=20),
        "a_chief": Fate(wounded=1),
        "b0": Fate(dead=60, captured=60, captor="a", ransom=40),
        "b1": Fate(dead=10, wounded=10),
        "b_chief": Fate(captured=1, captor="a", ransom=40),
    }


def test_half_the_wounded_of_a_routed_unit_desert_and_its_leader_gets_away():
    scenario = {"rules": "field", "turns": [{"gm": [hurt("b0", 3)], "dice": {"b0.shock": [1, 1]}}]}
    _, aftermath = fight(
        QM, scenario, a=host("a", 1), b=[*host("b", 1), *characters(b_chief0="{grit: 0}")]
    )
    assert aftermath.fates["b0"] == Fate(dead=30, captured=15, deserted=15, captor="a", ransom=40)
    assert aftermath.fates["b_chief0"] == Fate()


def routed(damage, **rules):
    """The fate of 120 men who flee with so much damage, out of 6 hp."""
    entries = [{"unit": "b0", "morale": -30, "now": True}, hurt("b0", damage)]
    scenario = {"rules": "field", "house_rules": {"shock_share": 1, **rules}}
    game, aftermath = fight(
        QM, scenario | {"turns": [{"gm": entries}]}, a=host("a", 1), b=host("b", 1)
    )
    return game.position.state, aftermath.fates["b0"]


@pytest.mark.parametrize(
    ("damage", "rules", "dead", "each_half"),
    [(1, {}, 30, 15), (4, {}, 40, 20), (1, {"rout_losses": 0}, 10, 5)],
)
def test_a_routed_unit_loses_at_least_a_quarter_dead_and_a_quarter_wounded(
    damage, rules, dead, each_half
):
    _, fate = routed(damage, **rules)
    assert (fate.dead, fate.captured, fate.deserted) == (dead, each_half, each_half)


def test_a_rout_stored_by_the_first_release_keeps_its_toll():
    stored = dump(Battle, routed(1)[0])
    del stored["units"]["b0"]["rout_losses"]
    troops = {troop.id: troop for troop in host("b", 1)}
    assert QM.aftermath(parse(Battle, stored), troops).fates["b0"].dead == 10


def test_an_episode_takes_a_leader_out_once_and_wounds_him():
    armies = {"a": host("a", 1, 1), "b": host("b", 1)}
    before = fight(QM, "{rules: field}", **armies)[0].position.state
    entries = (*QM.fallen_leader(before, "a_chief0"), {"result": "draw"})
    game, aftermath = fight(QM, ending(*entries), **armies)
    assert QM.fallen_leader(game.position.state, "a_chief0") == []
    assert (aftermath.fates["a_chief0"], aftermath.spoils) == (Fate(wounded=1), {})


def test_a_unit_fights_on_a_map_one_week_and_without_one_the_next():
    [foot] = units(foot="{move: 2/3/4, hp: 6, armour: 5, melee: 2 sword 11+}")
    _, aftermath = fight(QM, ending(hurt("foot", 4), {"result": "a"}), a=[foot], b=host("b", 1))
    foot = replace(foot, men=foot.men - aftermath.fates["foot"].dead)
    again = drawn_up(a=[foot], b=host("b", 1))["units"]["foot"]
    assert (again["men"], again["hp"], again["max_hp"]) == (80, 4, 4)
    clash = ClashQuartermaster(ClashRules())
    game, _ = fight(clash, "{rules: clash}", a=[foot], b=host("b", 1))
    unit = result(game)["state"]["units"]["foot"]
    assert (unit["men"], unit["br"], unit["wage"]) == (80, 1, 720)

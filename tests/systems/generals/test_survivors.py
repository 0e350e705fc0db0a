"""What is left for the next battle."""

import pytest

from tests.support import data, play
from tests.systems.generals.battles import both, game, seen, turn


def test_survivors_make_the_next_scenario():
    b = """
    commander: {name: Reyes, strategy: 12, status: wounded}
    casualties: 50
    units:
      men: {type: riflemen, count: 8, weapon: rifles, carried_by: cars}
      cars: {type: apc, count: 4}
      ace: {strength: 9, classes: [air]}
    heroes: {pilot: {leads: ace, skill: 16}, ghost: {status: dead}}
    formations: {flight: {kind: vessel, members: [ace]}, first: {kind: platoon, members: [cars]}}
    """
    played = game("{}", b, turns=[turn({"strategy": "defence", "pursuit": "none"}, "full_retreat")])
    left = played.position.system.survivors(played.position.state)
    assert left["sides"]["b"] == data("""
    name: b
    commander: {name: Reyes, strategy: 12, leadership: 10, status: wounded}
    units:
      men: {type: riflemen, count: 4, weapon: rifles, carried_by: cars}
      cars: {type: apc, count: 2}
    heroes: {pilot: {name: pilot, skill: 16}}
    formations: {first: {name: first, kind: platoon, members: [cars]}}
    """)
    assert both(seen(play({"rules": "generals", **left}), "gm"), "strength") == (10, 32)


@pytest.mark.parametrize(("ranks", "kept"), [("warn", ["p", "q", "c"]), ("refuse", ["q"])])
def test_survivors_load_though_formations_have_thinned(ranks, kept):
    b = """
    casualties: 50
    units: {few: {type: militia, count: 2}, many: {type: militia, count: 8}}
    formations:
      p: {kind: platoon, members: [few]}
      q: {kind: platoon, members: [many]}
      c: {kind: company, members: [p, q]}
    """
    played = game("{}", b, rules={"ranks": ranks})
    played.enter([{"result": "a"}])
    left = played.position.system.survivors(played.position.state)
    again = play({"rules": "generals", "house_rules": {"ranks": ranks}, **left})
    assert list(seen(again, "gm")["formations"]) == kept


def test_survivors_load_whatever_the_gm_did_to_skills():
    played = game("heroes: {h: {}, gone: {}}")
    played.edit({"sides.a.strategy": -5, "sides.a.intelligence": 150, "heroes.h.skill": -1}, "fate")
    played.enter([{"take_out": "gone"}, {"result": "a"}])
    left = played.position.system.survivors(played.position.state)
    found = seen(play({"rules": "generals", **left}), "gm")
    assert (both(found, "strategy"), both(found, "intelligence")) == ((0, 10), (100, 10))
    assert {id_: hero["skill"] for id_, hero in found["heroes"].items()} == {"h": 0}

"""The GM's entries and edits."""

import pytest

from tests.support import events, refused, result
from tests.systems.generals.battles import both, fought, game, seen


def test_a_declared_result_settles_the_losses_and_opens_the_rolls():
    played = game(turns=[fought("attack", "attack")])
    played.enter([{"result": "a", "why": "terms"}])
    assert both(seen(played, "public"), "final_casualties") == (5, 10)
    assert len(result(played, "public")["rolls"]) == 4


def test_the_gms_modifier_lasts_its_turns():
    effect = {"effect": "Orbital fire", "target": "a", "figure": "modifier", "by": 3, "turns": 1}
    rounds = [{**fought("skirmish", "skirmish"), "gm": [effect]}, fought("skirmish", "skirmish")]
    assert [e["target"] for e in events(game(turns=rounds), "strategy_roll", "a")] == [15, 11]


def test_reinforcements_and_detachments_change_the_balance():
    played = game("heroes: {h: {}}")
    played.enter([{"bring_in": "late", "side": "a", "unit": {"type": "tank"}}])
    assert both(seen(played, "gm"), "strength_bonus") == (6, 0)
    weaker = {"effect": "Jam", "target": "late", "figure": "strength", "by": -15}
    played.enter([{"take_out": "a1"}, {"take_out": "h"}, weaker])
    found = seen(played, "gm")
    assert (both(found, "strength_bonus"), found["heroes"]["h"]["detached"]) == ((0, 4), True)
    assert refused(played.enter, [{"take_out": "a1"}]) == ["generals-fault-gone"]
    assert refused(played.enter, [{**weaker, "figure": "skill"}]) == ["fault-unknown-figure"]


def test_an_edit_can_change_the_weather_or_end_the_battle():
    played = game()
    played.edit({"night": True}, "dusk")
    assert both(seen(played, "gm"), "strength") == (5, 5)
    played.edit({"sides.b.casualties": 100}, "a bomb")
    assert result(played)["winner"] == "a"


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("terrain", "moon", "fault-unknown-value"),
        ("units.a1.equipment", "elite", "fault-unknown-value"),
        ("units.a1.carried_by", "b1", "fault-unknown-id"),
        ("sides.a.casualties", 101, "fault-want-at-most"),
        ("surprise", "ambush", "generals-fault-whose-surprise"),
    ],
)
def test_an_edit_that_cannot_be(path, value, fault):
    assert refused(game().edit, {path: value}, "a slip") == [fault]


def test_a_character_joins_and_leaves_unhurt():
    played = game()
    agent = {"bring_in": "h", "side": "a", "unit": {"name": "Vega", "skill": 16, "leads": "a1"}}
    assert refused(played.enter, [{**agent, "unit": {"leads": "b1"}}]) == ["fault-unknown-id"]
    played.enter([agent])
    played.turn()
    played.enter([{"take_out": "h"}])
    played.turn()
    [deed] = events(played, "heroism")
    assert (deed["hero"], sum(part["value"] for part in deed["parts"])) == ("h", 7)
    assert (seen(played, "a")["heroes"]["h"]["status"], seen(played, "b")["heroes"]) == ("ok", {})

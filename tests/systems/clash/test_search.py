"""What odds and the strong bot are told of a clash."""

import pytest

from tests.systems.clash.armies import army, clash
from voevoda.core.dice.sampled import Sampled
from voevoda.language.translator import Translator
from voevoda.odds import api

LED = "{general: oleg, leaders: {oleg: {unit: guard}, igor: {wit: 9}}}"


def test_the_odds_of_a_round():
    sides = {"north": army(guard=2), "south": army(levy=1)}
    scenario = {"rules": "clash", "house_rules": {"open_rosters": True}, "sides": sides}
    odds = api.order_odds(api.ScenarioSubject(scenario, "north"), {"commit": ["guard"]})
    marks = {Translator("en")(mark): chance for mark, chance in odds.actors["north"].marks}
    assert marks == pytest.approx({"Scores a hit": 7 / 16, "Destroys an enemy unit": 7 / 16})


def test_its_ideas_are_legal_and_use_every_leader():
    position = clash(army(LED, guard=1, spears=2, boys=0.25), army(levy=3)).position
    system, north = position.system, position.viewer("north")
    ideas = list(system.ideas(position.view(north), "north", Sampled(0)))
    assert not [
        fault for idea in ideas for fault in system.check(position.view(north), north, idea)
    ]
    orders = [idea["north"] for idea in ideas]
    assert {"oleg": "oratory", "igor": "tactics"} in [order.checks for order in orders]
    assert ("guard", "spears") in [order.commit for order in orders]
    assert ("boys", "spears", "guard") in [order.losses for order in orders]


@pytest.mark.parametrize(("stance", "alike"), [("defensive", True), ("evasive", False)])
def test_rounds_are_alike_unless_they_give_a_head_start(stance, alike):
    dull = "dice: {north.attack: [1], south.attack: [1]}"
    one, two = (
        clash(army(a=1), army({"stance": stance}, b=1), *[dull] * rounds).position
        for rounds in (1, 2)
    )
    assert (one.system.key(one.state) == two.system.key(two.state)) == alike

"""What a form reaches, and the warnings about orders that can do nothing."""

import pytest

from tests.support import refused
from tests.systems.skirmish.battles import (
    BLUE,
    FAR,
    RED,
    Fight,
    army,
    hero,
    offered,
    unit,
    warnings,
)
from voevoda.core.choices import assemble

BOWS = unit("red", (2, 2), extra="missile: 3, range: 3, morale: 7")
MORE = {"_more": True}


@pytest.mark.parametrize(
    ("answers", "order"),
    [
        ({"attack.0": "blue", "melee": True}, {"attack": ["blue"], "melee": True}),
        ({**MORE, "move": [11, 0], "repeat": True}, {"move": [11, 0], "repeat": True}),
        ({**MORE, "path.0": [2, 1], "path.1": [2, 0]}, {"path": [[2, 1], [2, 0]]}),
        ({**MORE, "attack.0": "far", "attack.1": "nearest"}, {"attack": ["far", "nearest"]}),
        ({"boost.0": "attack", "boost.1": "attack"}, {"boost": ["attack", "attack"]}),
    ],
    ids=["melee", "a distant repeated move", "a path", "a fallback target", "several boosts"],
)
def test_the_form_reaches(answers, order):
    fight = Fight(BOWS, army(BLUE, FAR))
    fields = offered(fight, "red", answers)
    assert {key: value for key, value in answers.items() if value in fields[key]} == answers
    assert assemble(answers) == order
    assert fight.game.submit("north", {"red": order}) == []


def test_the_form_is_short_until_more_is_asked_for():
    fields = offered(Fight(RED, army(BLUE, FAR)), "red", {"attack.0": "blue"})
    assert list(fields) == ["boost.0", "_more", "move", "attack.0", "repeat"]
    assert [2, 0] in fields["move"]
    assert [11, 0] not in fields["move"]


def test_the_form_offers_only_the_boosts_that_morale_pays_for():
    fields = offered(Fight(BOWS, BLUE), "red", {"boost.0": "hp", "boost.1": "hp"})
    assert fields["boost.1"] == ["attack", "defence", "hp", "saves"]
    assert "boost.2" not in fields


@pytest.mark.parametrize("order", ["red: {melee: true}", "shade: {poison: attack}"])
def test_melee_or_poison_without_an_attack_draws_a_warning(order):
    fight = Fight(army(BOWS, hero("shade", "assassin", (5, 5))), BLUE)
    assert warnings(fight, order) == ["skirmish-fault-needs-attack"]


def test_an_attack_on_a_broken_wall_draws_a_warning():
    gate = "{walls: {gate: {kind: gate, at: [2, 3], side: south, hp: 0}}}"
    ram = unit("ram", (2, 2), extra="breach: 9")
    fight = Fight(ram, FAR, "ram: {attack: gate}", more=gate)
    assert fight["gate"]["broken"]
    assert warnings(fight, "ram: {attack: gate}") == ["skirmish-fault-gone"]


@pytest.mark.parametrize(
    "order", ["olga: {command: {name: morale, target: ulf}}", "red: {detach: ivan}"]
)
def test_an_order_about_an_unconscious_hero_draws_a_warning(order):
    ivan = "ivan: {class: warrior, attached_to: red, wounds: 6}"
    ulf = hero("ulf", "warrior", (6, 6), extra="wounds: 6")
    fight = Fight(army(RED, ivan, ulf, hero("olga", "ruler", (5, 5))), BLUE)
    assert warnings(fight, order) == ["skirmish-fault-unconscious"]


def test_melee_needs_an_attack_figure_only_against_a_unit_that_is_still_there():
    catapult = "red: {template: catapult, at: [2, 2], facing: s}"
    fight = Fight(catapult, army(unit("dead", (5, 5), extra="wounds: 20"), FAR))
    assert warnings(fight, "red: {attack: dead, melee: true}") == ["skirmish-fault-gone"]
    faults = refused(warnings, fight, "red: {attack: far, melee: true}")
    assert faults == ["skirmish-fault-unarmed"]


def test_any_command_on_a_unit_that_is_gone_only_draws_a_warning():
    dead = unit("dead", (5, 5), extra="wounds: 20")
    fight = Fight(army(hero("olga", "ruler", (2, 2)), dead), FAR)
    order = "olga: {command: {name: morale, target: dead, to: [5, 4]}}"
    assert warnings(fight, order) == ["skirmish-fault-gone"]

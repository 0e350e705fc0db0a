"""Nothing that a viewer gets may change, hashes apart, when only a rival's secret does."""

import json
import re
from dataclasses import fields, is_dataclass, replace

import pytest

from tests.generic.games import SYSTEMS, each_system, orders_by, scenario_of, unscripted
from tests.support import documents, play, report, result
from voevoda.core.annotations import type_tree
from voevoda.core.house_rules import overlay
from voevoda.kit.visibility import Record
from voevoda.referee.bots import random_bot
from voevoda.referee.player_report import build_report
from voevoda.referee.position import dump_orders
from voevoda.registry import system_class
from voevoda.render.maps.game_map import map_of


def all_shown(game, viewer):
    shown = (
        json.dumps(result(game, viewer)),
        report(game, viewer),
        map_of(build_report(game, viewer), "ru"),
    )
    return [re.sub("[0-9a-f]{64}", "HASH", text) for text in shown]


def secrets(system):
    return {case["case"]: case for case in documents(system, "secrets.yaml")}


@pytest.mark.parametrize(("system", "name"), each_system(secrets))
def test_a_planted_secret(system, name):
    """A case of secrets.yaml is a scenario, a `twin` laid over it, and `viewers` who can't tell."""
    case = secrets(system)[name]
    game, twin = play(scenario_of(case)), play(overlay(scenario_of(case), case["twin"]))
    assert result(game) | {"turns": None} != result(twin) | {"turns": None} or (
        game.head.orders != twin.head.orders
    ), "the twin must differ for the GM"
    for viewer in case["viewers"]:
        assert all_shown(game, viewer) == all_shown(twin, viewer)


@pytest.mark.parametrize("system", SYSTEMS)
def test_orders_not_yet_resolved(system):
    """Only a stage may show a rival's order, and it does so through the view."""
    games = [play(unscripted(system)) for _ in range(2)]
    position = games[0].position
    side, *rivals = position.sides
    for seed, game in enumerate(games):
        orders = dump_orders(position.system, {side: orders_by(random_bot, position, seed)[side]})
        with game.atomically():
            game.log.put_head(replace(game.head, orders=orders))
    for viewer in (*rivals[:2], "public"):
        if position.system.has_stages:
            assert all(order["side"] != side for order in result(games[0], viewer)["orders"])
        else:
            assert all_shown(games[0], viewer) == all_shown(games[1], viewer)
    assert result(games[0], side)["orders"] != result(play(unscripted(system)), side)["orders"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_piece_of_the_state_says_who_sees_its_fields(system):
    """Or a field added to it later would be public by default."""
    shown = [
        field for field in fields(system_class(system).state_type) if "Seen" in str(field.type)
    ]
    trees = (type_tree(field.type) for field in shown)
    pieces = [tree.items[1].base for tree in trees if tree.base is dict]
    assert pieces
    assert [kind for kind in pieces if is_dataclass(kind) and not issubclass(kind, Record)] == []

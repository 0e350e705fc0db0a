"""Any valid rules play without an error or a leak. VOEVODA_RANDOM_RULES=200 tries more of them."""

import json
import os
import re
from functools import cache
from random import Random

import pytest

from tests.generic.games import orders_by, unscripted
from tests.generic.random_rules import ABILITIES, EVENTS, SYSTEMS, Generator
from tests.generic.test_play import checking, uncited_rolls
from tests.planted import planted
from tests.support import play, report, result
from voevoda import api
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump
from voevoda.formats.files.localise import house_rules_in
from voevoda.formats.files.normalise import normalise
from voevoda.kit.abilities.system import NO_DICE
from voevoda.referee.bots import default_bot, plain_bot, random_bot
from voevoda.referee.effects import lasting_state
from voevoda.referee.player_report import build_report
from voevoda.referee.position import dump_position, load_position
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.cards import cards
from voevoda.render.posts.document import BlockWriter

SEEDS = range(int(os.environ.get("VOEVODA_RANDOM_RULES", "4")))
TURNS = 5
RANDOM = (*ABILITIES, *EVENTS)
EACH = pytest.mark.parametrize(("system", "seed"), [(s, seed) for s in SYSTEMS for seed in SEEDS])


@cache
def generator(system, seed):
    """For the starter, or on odd seeds for the battle that has the most secrets."""
    scenario = planted(system).game.info.scenario if seed % 2 else unscripted(system)
    return Generator(
        {k: v for k, v in scenario.items() if k != "turns"}, Random(f"{system}/{seed}")
    )


@cache
def scenario_of(system, seed):
    return generator(system, seed).scenario_with_rules()


def played(scenario, seed, bots=(plain_bot, random_bot)):
    """The game after each turn."""
    yield (game := play(scenario, seed))
    for turn in range(TURNS):
        if game.position.outcome is not None or game.head.wait is not None:
            return
        try:
            game.turn(bot=bots[turn % len(bots)])
        except Refusal as refusal:
            if [fault.message.key for fault in refusal.faults] != ["ability-fault-endless"]:
                raise
            return
        yield game


@EACH
def test_random_rules_play_and_are_told_in_both_languages(system, seed):
    scenario = scenario_of(system, seed)
    assert sum(map(bool, scenario["house_rules"]["abilities"].values())) >= 3
    for game in played(scenario, seed, (checking(default_bot), checking(random_bot))):
        position = game.position
        stored = dump_position(position)
        assert load_position(type(position.system), stored).state == position.state
        if position.outcome is None:
            position.system.resolve(position.state, orders_by(plain_bot, position, 1), Sampled(1))
        assert dump_position(position) == stored, "a turn must not change the state it was given"
        position.system.accept_edit(position.state)
    assert uncited_rolls(game) == []
    assert api.verify(json.loads(json.dumps(result(game, "public")))) == []
    for viewer, language in (("gm", "ru"), (position.sides[0], "en"), ("public", "ru")):
        assert report(game, viewer, language)
        assert map_of(seen := build_report(game, viewer), language)
        assert all(cards(seen, language))
    for rule in position.system.book.all.values():
        for write in map(BlockWriter, ("en", "ru")):
            assert write(position.system.sentence(rule, position.names))
    world = position.system.engine(lasting_state(position), NO_DICE).world
    assert not any(world.rule_state(id_).bonuses for g in world.groups().values() for id_ in g)


@EACH
def test_no_rule_names_a_piece_to_one_who_has_not_seen_it(system, seed):
    views = {}
    for game in played(scenario_of(system, seed), seed):
        for viewer in ("public", *game.position.sides):
            views.setdefault(viewer, []).append(result(game, viewer)["state"])
    for viewer, states in views.items():
        events = result(game, viewer)["events"]
        by_rules = [event for event in events if event["kind"].startswith("rule_")]
        # One who came and went within a turn was seen to come.
        others = [e for e in events if e not in by_rules or e["kind"] == "rule_arrived"]
        seen = json.dumps([states, others], ensure_ascii=False)
        for event in by_rules:
            named = [event.get(key) for key in ("holder", "target", "roller")]
            ids = filter(None, [*named, *event.get("targets", ())])
            assert [id_ for id_ in ids if f'"{id_}"' not in seen] == [], (viewer, event)


@EACH
def test_a_card_tells_nothing_that_the_view_lacks(system, seed):
    for game in played(scenario_of(system, seed), seed, [plain_bot]):
        for viewer in ("public", *game.position.sides[:2]):
            seen = build_report(game, viewer)
            view = json.dumps(dump(seen.system.view_type, seen.view), ensure_ascii=False)
            own = [(id_, item.rule) for id_, items in seen.in_force.items() for item in items]
            told = {name for pair in own if pair[1] in RANDOM for name in pair if name}
            assert [name for name in told if f'{name}"' not in view] == [], viewer


@EACH
def test_a_secret_rule_that_has_not_acted_leaves_no_trace(system, seed):
    maker = generator(system, seed)
    rules, holder = (
        scenario_of(system, seed)["house_rules"],
        maker.holders[seed % len(maker.holders)],
    )

    def idle(table):
        own = {name: rule for name, rule in rules[table].items() if rule and name in RANDOM}
        return {
            name: {
                **rule,
                "secret": True,
                "if": {**rule.get("if", {}), "round": 999},
                "name": "Classified",
            }
            for name, rule in own.items()
        }

    secrets = {
        "abilities": {name: {"secret": True} for name in ABILITIES} | idle("abilities"),
        "events": idle("events"),
    }
    held = [{"do": {"status": name}, "to": holder} for name in idle("abilities")]
    twins = [maker.scenario, maker.laid_over(secrets) | {"in_force": held}]
    plain, secretive = ([*played(twin, seed, [plain_bot])][-1] for twin in twins)
    # Whoever has taken the holder, as a province, knows its secrets too.
    worlds = maker.world, plain.position.system.engine(plain.position.state, NO_DICE).world
    owners = list(filter(None, (world.side_of(holder) for world in worlds)))
    outsiders = [
        s for s in plain.position.sides if not any(maker.world.shares_secrets(o, s) for o in owners)
    ]
    for viewer in ("public", *outsiders[:1]):
        assert shown(secretive, viewer) == shown(plain, viewer)


def shown(game, viewer):
    told = result(game, viewer)
    return told["state"], told["events"], told["rolls"]


@EACH
def test_the_order_of_listing_decides_nothing(system, seed):
    def backwards(data):
        if isinstance(data, list):
            return list(map(backwards, data))
        return {k: backwards(data[k]) for k in reversed(data)} if isinstance(data, dict) else data

    scenario = scenario_of(system, seed)
    rules = scenario["house_rules"]
    reordered = rules | {table: backwards(rules[table]) for table in ("abilities", "events")}
    first, second = (
        result([*played(twin, seed, [plain_bot])][-1])
        for twin in (scenario, scenario | {"house_rules": reordered})
    )
    assert (first["state"], first["rolls"]) == (second["state"], second["rolls"])


@EACH
def test_a_rule_in_russian_is_the_same_rule(system, seed):
    kind, rules = type(generator(system, seed).system), scenario_of(system, seed)["house_rules"]
    rules = normalise(
        kind, kind.rules_type, {table: rules[table] for table in ("abilities", "events")}
    )
    russian = house_rules_in("ru", kind, rules)
    assert not re.search(r"'(when|do|to|if)'", str(russian))
    assert normalise(kind, kind.rules_type, russian) == with_russian_truths(rules)


def with_russian_truths(data):
    """The readers take «да» and «нет» as they are."""
    if isinstance(data, bool):
        return "да" if data else "нет"
    if isinstance(data, list):
        return list(map(with_russian_truths, data))
    return {k: with_russian_truths(v) for k, v in data.items()} if isinstance(data, dict) else data

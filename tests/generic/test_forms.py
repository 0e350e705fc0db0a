"""Forms and checks agree: all that a form offers is legal, and a form reaches all that is legal.

The orders to be reached come from changing known ones at random, by the order's type alone. A
system's tests may have a module `forms`, with `TYPED_ONLY` (the keys that no form asks for, each
with its reason), `NEVER_ALONE` (the actions that need another beside them), `RARE_ORDERS` (those
to start from, for a key that few orders can take) and
`plain(order, view, actor)` (the one spelling that a form gives such an order).
"""

import json
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random

import pytest
from pydantic import TypeAdapter

from tests.generic.games import SYSTEMS, cases, play_turns, scenario_of, unscripted
from tests.support import SYSTEMS_FOLDER, play
from voevoda.core.choices import assemble
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump, parse
from voevoda.core.turns import ByActor
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import random_answer
from voevoda.referee.submissions import try_orders
from voevoda.registry import system_class

ACTORS = 8  # of each position
FORMS = 2  # filled in for each actor
CHANGES = 40  # tried for each actor
REACHED = 4  # of those that are legal, unless one has a key that no order has had yet
INSTANCES = 6  # of each action


class Asked:
    """One actor who can be ordered now."""

    def __init__(self, position, orders, side, actor):
        self.position, self.orders, self.side, self.actor = position, orders, side, actor
        self.system, self.view = position.system, position.view(side_viewer(side), orders)

    def __repr__(self):
        return f"{self.actor} of {self.side}"

    def choice(self, draft):
        return self.system.choices(self.view, self.side, self.actor, draft)

    def checked(self, order):
        typed, viewer = ByActor({self.actor: order}), side_viewer(self.side)
        return try_orders(self.position, self.orders, viewer, typed, language=None)

    def filled(self, dice):
        draft = {}
        while choice := self.choice(draft):
            draft[choice.key] = random_answer(choice, dice)
        return assemble(draft)

    def parsed(self, order):
        return parse(self.system.order_type, order, rules=self.system.rules)

    def plain(self, order):
        data = self.parsed(order).model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return hook(self.system.name, "plain", lambda data, *_: data)(data, self.view, self.actor)

    def reaches(self, order, draft):
        if (choice := self.choice(draft)) is None:
            return self.plain(assemble(draft)) == order
        answers = [o.value for o in choice.options] if choice.key[0] == "_" else []
        whole = self.parsed(order).model_dump(mode="json", by_alias=True)
        if (given := value_at(order, choice.key)) is None:
            answers = [*[None] * choice.optional, *answers]
        if offers(choice, value := value_at(whole, choice.key) if given is None else given):
            answers.append(value)
        return any(self.reaches(order, {**draft, choice.key: answer}) for answer in answers)


def hook(system, name, default):
    has_hooks = (SYSTEMS_FOLDER / system / "forms.py").exists()
    return getattr(has_hooks and import_module(f"tests.systems.{system}.forms"), name, default)


def value_at(data, key):
    for part in key.split("."):
        if isinstance(data, list):
            data = dict(enumerate(data)).get(int(part))
        elif isinstance(data, dict):
            data = data.get(part)
        else:
            return None
    return data


def offers(choice, value):
    if choice.options:
        return any(json.dumps(option.value) == json.dumps(value) for option in choice.options)
    if choice.kind == "number":
        return type(value) is int and choice.bounds[0] <= value <= choice.bounds[1]
    return value is not None


def games(system):
    for name in system_class(system).examples:
        yield from (play_turns(play(unscripted(system, name)), turns) for turns in (0, 3))
    for case in (case for case in cases(system).values() if "expect" in case):
        yield play({**scenario_of(case), "turns": case.get("turns", [])[:-1]})


def stages(position):
    """The orders that are in as each stage of the turn opens."""
    system, orders, dice = position.system, {}, Sampled(0)
    while owed := system.awaiting(position.state, orders):
        yield orders
        before, side = orders, owed[0].side
        proposed = system.bot(position.view(side_viewer(side), orders), side, dice)
        orders = system.merge_orders(position.state, orders, side, proposed)
        if not system.has_stages or orders == before:
            return


@cache
def asked(system):
    found = []
    for game in games(system):
        position = game.position
        if position.outcome is not None or game.head.wait is not None:
            continue
        for orders in stages(position):
            actors = list(position.system.actors(position.state).items())
            if position.system.has_stages:
                actors = [
                    (d.actor, d.side) for d in position.system.awaiting(position.state, orders)
                ]
            chosen = Random(len(found)).sample(actors, min(ACTORS, len(actors)))
            found += (Asked(position, orders, side, actor) for actor, side in chosen)
    return found


class Changes:
    """Random changes to an order, which know its JSON Schema and nothing of its form."""

    def __init__(self, one, random):
        self.schema, self.random = order_schema(one.system.name), random
        self.ids = sorted(one.position.names)
        self.rows = row_names(dump(type(one.system.rules), one.system.rules))
        self.abilities = getattr(getattr(one.system, "book", None), "ordered", [])
        self.words = [*{*texts(one.system.name), *self.ids}]
        self.words.sort()
        self.places = [*places(dump(one.system.view_type, one.view))] or [[0, 0]]

    def changed(self, data, schema=None, keys=()):
        schema = self._branch(schema or self.schema)
        if "properties" in schema and isinstance(data, dict):
            key = self.random.choice(sorted(keys or schema["properties"]))
            if key in data and self.random.random() < 0.2:
                return {other: value for other, value in data.items() if other != key}
            return {**data, key: self.changed(data.get(key), schema["properties"][key])}
        if isinstance(schema.get("items"), dict) and "prefixItems" not in schema:
            return [*(data if isinstance(data, list) else ()), self._value(schema["items"])]
        return self._value(schema)

    def _branch(self, schema):
        if "$ref" in schema:
            return self._branch(self.schema["$defs"][schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            branches = [one for one in schema["anyOf"] if one.get("type") != "null"]
            return self._branch(self.random.choice(branches))
        return schema

    def _value(self, schema):
        schema, random = self._branch(schema), self.random
        if "enum" in schema or "const" in schema:
            return random.choice(schema.get("enum") or [schema["const"]])
        if "properties" in schema:
            required = {key: schema["properties"][key] for key in schema.get("required", ())}
            data = {key: self._value(part) for key, part in required.items()}
            if schema.get("title") == "UseOrder" and self.abilities:
                data["name"] = random.choice(self.abilities)
            return self.changed(data, schema) if not data or random.random() < 0.3 else data
        if "prefixItems" in schema:
            return [round(x) + random.choice([0, 0, 1, -1, 5]) for x in random.choice(self.places)]
        match schema.get("type"):
            case "object":
                return {random.choice(self.ids): self._value(schema["additionalProperties"])}
            case "array":
                return [self._value(schema["items"])]
            case "boolean":
                return random.random() < 0.7
            case "integer" | "number":
                return random.choice([1, 1, 2, 3, 5, -1, 20])
        return random.choice(random.choice([self.ids, self.ids, self.rows, self.words]))


@cache
def order_schema(system):
    schema = TypeAdapter(system_class(system).order_type).json_schema()
    for key in ("if", "then"):  # the referee asks for these, in every system's form
        schema["properties"].pop(key, None)
    return schema


@cache
def texts(system):
    """The words in the orders of the system's cases, such as `nearest`."""
    turns = [case.get("turns", []) for case in cases(system).values()]
    return {leaf for leaf in leaves(turns) if isinstance(leaf, str)}


def leaves(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from leaves(item)
    else:
        yield data


def row_names(rules):
    return sorted({name for table in rules.values() if isinstance(table, dict) for name in table})


def places(data):
    if isinstance(data, dict):
        if isinstance(data.get("at"), list):
            yield data["at"]
        for item in data.values():
            yield from places(item)


def repeats_an_id(data, ids):
    """Naming someone twice in a list means no more than naming him once."""
    if isinstance(data, list) and any(one in ids and data.count(one) > 1 for one in data):
        return True
    return isinstance(data, dict) and any(repeats_an_id(item, ids) for item in data.values())


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_a_form_offers_is_legal(system):
    for number, one in enumerate(asked(system)):
        dice = Sampled(number)
        for _ in range(FORMS):
            checked = one.checked(order := one.filled(dice))
            assert checked.ok, (one, order, checked.faults)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_action_lists_instances_that_are_legal(system):
    listed = set()
    for one in asked(system):
        for name, instances in one.system.instances(one.view, one.side, one.actor).items():
            orders = list(islice(instances, INSTANCES))
            assert len({json.dumps(order) for order in orders}) == len(orders)
            for order in orders:
                listed.add(name)
                assert (checked := one.checked(order)).ok, (one, order, checked.faults)
    dependent = {*hook(system, "NEVER_ALONE", {}), "Conditional"}
    assert listed == {action.__name__ for action in system_class(system).actions.all} - {*dependent}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_form_reaches_all_that_is_legal(system):
    """Legal here is what draws no warning either."""
    typed_only, tried = hook(system, "TYPED_ONLY", {}), set()
    keys = order_schema(system)["properties"].keys() - {*typed_only}
    for number, one in enumerate(asked(system)):
        random, dice = Random(number), Sampled(number)
        changes, known = Changes(one, random), [{}, one.filled(dice)]
        rare = hook(system, "RARE_ORDERS", [])
        for at in range(CHANGES):
            untried, is_enough = keys - tried, len(known) > REACHED + 1
            if is_enough and not untried:
                break
            order = changes.changed(
                random.choice(known + rare), keys=untried if is_enough or at % 2 else ()
            )
            if order.keys() & typed_only or repeats_an_id(order, changes.ids):
                continue
            try:
                order = one.plain(order)
            except Refusal:
                continue
            if order not in known and not one.checked(order).faults:
                assert one.reaches(order, {}), (one, order)
                known.append(order)
                tried |= order.keys()
    assert tried == keys


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_order_for_a_rival_or_a_stranger_is_refused(system):
    """A request may name any actor, though no form would."""
    for one in asked(system)[:ACTORS]:
        actors = one.system.actors(one.position.state)
        rivals = [actor for actor, side in actors.items() if side != one.side]
        for actor in (*rivals, "nobody"):
            other = Asked(one.position, one.orders, one.side, actor)
            for order in ({}, one.filled(Sampled(0))):
                assert not other.checked(order).ok, (other, order)

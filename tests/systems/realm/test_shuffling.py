"""The result never depends on the order in which anything is listed."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import play
from voevoda.core.dice.refereed import Refereed
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Kind
from voevoda.core.schema import dump
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import random_bot
from voevoda.referee.position import dump_orders, load_orders

PLACES, HOUSES = list("pqrst"), list("abcd")
RULES = {
    "battle": ["strength", "dice"],
    "missed_attack": ["advance", "stay"],
    "retreat_clash": ["share", "destroy"],
    "siege_turns": [1, 2],
    "starve_out": [True, False],
    "upkeep": ["once", "once", "every_turn"],
}


def crowded_world(random):
    """Few provinces and small armies, for many meetings and ties."""
    borders = [pair for pair in combinations(PLACES, 2) if random.random() < 0.7]
    alliance = random.sample(HOUSES, 2)
    wars = [list(pair) for pair in combinations(HOUSES, 2) if set(pair) != set(alliance)]
    return {
        "rules": "realm",
        "house_rules": {"muster_limits": False}
        | {name: random.choice(values) for name, values in RULES.items()},
        "provinces": {
            place: {
                "population": random.randint(1, 5),
                "wealth": random.randint(1, 6),
                "castle": random.random() < 0.4,
                "neighbours": [second for first, second in borders if first == place],
            }
            for place in PLACES
        },
        "sides": {
            house: {
                "rank": "king",
                "home": home,
                "characters": {f"{house}-lord": {}, f"{house}-heir": {}},
                "armies": {
                    f"{house}{n}": {"strength": random.randint(1, 4), "at": random.choice(PLACES)}
                    for n in range(1, random.randint(1, 4))
                },
            }
            for house, home in zip(HOUSES, PLACES, strict=False)
        },
        "alliances": [alliance],
        "wars": random.sample(wars, random.randint(1, 4)),
    }


def shuffled(value, random):
    if isinstance(value, dict):
        items = random.sample(list(value.items()), len(value))
        # New armies are numbered in the order given, so that list means something.
        return {key: item if key == "new" else shuffled(item, random) for key, item in items}
    if isinstance(value, list):
        return [shuffled(item, random) for item in random.sample(value, len(value))]
    return value


def random_orders(system, state, dice):
    """For every actor, the houses included. Each is legal when taken alone."""
    orders = {}
    for actor, side in system.actors(state).items():
        view = system.view(state, side_viewer(side), {})
        order = random_bot(system, view, side, [actor], dice)
        assert {f.kind for f in system.check(view, side_viewer(side), order)} <= {Kind.WARNING}
        orders.setdefault(side, {}).update(order)
    return dump_orders(system, orders)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.randoms(use_true_random=True))
def test_shuffling_houses_armies_and_orders_changes_nothing(random):
    scenario = crowded_world(random)
    positions = [play(scenario).position, play(shuffled(scenario, random)).position]
    system, states = positions[0].system, [position.state for position in positions]
    for turn in range(4):
        orders = random_orders(system, states[0], Sampled(random.random()))
        first, second = (
            system.resolve(state, load_orders(system, listed), Refereed(b"seed", turn, {}, {}))
            for state, listed in zip(states, (orders, shuffled(orders, random)), strict=True)
        )
        assert first.events == second.events
        states = [first.state, second.state]
        assert repr(dump(system.state_type, states[0])) == repr(dump(system.state_type, states[1]))
        assert system.accept_edit(first.state) == first.state, "a turn leaves a sound world"

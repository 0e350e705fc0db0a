"""The search over sets of hexes, held to a plain search over single steps."""

from heapq import heappop, heappush
from random import Random

import pytest

from tests.systems.skirmish.battles import Fight, unit
from voevoda.kit.geometry import hexes
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.board import Board


def best_way_to_strike(board, rider, foe):
    """The least of cost, minus the charge's run, and steps; None if there is no way."""
    queue, seen, found = [(0, (), rider.hex, rider.direction, 0)], set(), []
    while queue:
        cost, steps, at, facing, run = heappop(queue)
        if (at, facing, run) in seen:
            continue
        seen.add((at, facing, run))
        if hexes.distance(at, foe.hex) == 1:
            aim = hexes.bearing(at, foe.hex, facing)
            charge = run if rider.charge and aim == facing and run >= 2 else 0
            found.append((cost + board.turn_price(facing, aim), -charge, steps))
        for way, near in enumerate(hexes.neighbours(at)):
            if (entry := board.entry_cost(rider, near)) and near not in board.occupants:
                paid = cost + entry + board.turn_price(facing, way)
                ran = routes.run_after(board, run, facing, way, near)
                heappush(queue, (paid, (*steps, way), near, way, ran))
    return min(found, default=None)


@pytest.mark.parametrize("seed", range(60))
def test_a_route_is_the_cheapest_then_the_longest_charge_then_the_first(seed):
    random = Random(seed)
    start, end, *rest = random.sample([(c, r) for c in range(6) for r in range(5)], 15)
    terrain = {"water": rest[:7], "swamp": rest[7:10], "forest": rest[10:]}
    extra = "charge: 2" if seed % 3 else ""
    position = Fight(
        unit("rider", start, random.choice(hexes.FACINGS), extra),
        unit("foe", end),
        rules={"turn_costs": random.choice([[0, 1, 2], [1, 1, 3], [0, 0, 0]])},
        more={"map": {"size": [6, 5], "terrain": terrain}},
    ).game.position
    board = Board(position.system.rules, position.state)
    rider, foe = board.units.values()
    route = routes.plan(board, rider, routes.attack_goal(board, rider, foe))
    best = best_way_to_strike(board, rider, foe)
    assert route.arrives == (best is not None)
    if best:
        assert (route.cost, tuple(route.steps)) == (best[0], best[2])

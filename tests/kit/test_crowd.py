"""The index gives the answers of asking everyone."""

from math import dist, inf
from random import Random

import pytest

from voevoda.kit.geometry.grids import GRIDS
from voevoda.kit.geometry.spatial_index import SpatialIndex

MEASURES = {"hex": GRIDS["hex"].distance, "square": GRIDS["square"].distance, "plain": dist}


@pytest.mark.parametrize("size", [5, 200])
@pytest.mark.parametrize("measure", MEASURES)
def test_it_agrees_with_a_scan_as_the_crowd_moves_and_thins(measure, size):
    random, distance = Random(size), MEASURES[measure]

    def spot():
        return random.randint(-30, 30), random.randint(-30, 30)

    places = {f"u{number}": spot() for number in range(size)}
    crowd, asked = SpatialIndex(dict(places), distance, 4), [spot() for _ in range(6)]
    while places:
        for at in asked:
            gaps = {id_: distance(place, at) for id_, place in places.items()}
            limit = random.choice([-1, 0, 3, 9, 1e200])
            assert crowd.within(at, limit) == [id_ for id_ in gaps if gaps[id_] <= limit]
            assert crowd.gap(at) == min(gaps.values())
            assert crowd.nearest(at) == min(gaps, key=gaps.get)
        for id_ in random.sample(sorted(places), min(len(places), random.randint(1, 6))):
            to = random.choice([None, spot(), random.choice(asked)])
            crowd.move(id_, to)
            if to is None:
                del places[id_]
            else:
                places[id_] = to
    assert (crowd.gap((0, 0)), crowd.nearest((0, 0)), crowd.within((0, 0), inf)) == (inf, None, [])


def test_a_stranger_does_not_join_by_moving():
    crowd = SpatialIndex({"a": (0, 0)}, dist, 2)
    crowd.move("b", (1, 1))
    assert crowd.within((1, 1), 5) == ["a"]

from itertools import islice
from operator import itemgetter

from voevoda.kit.geometry.search import best_first

ROADS = {"a": {"b": 5, "c": 1}, "b": {"a": 5, "d": 1}, "c": {"b": 1}, "d": {}, "e": {"a": 1}}


def by_road(way):
    cost, town = way
    return ((cost + toll, other) for other, toll in ROADS[town].items())


def test_each_end_comes_once_by_its_cheapest_way():
    found = best_first([(0, "a")], by_road, itemgetter(1))
    assert list(found) == [(0, "a"), (1, "c"), (2, "b"), (3, "d")]


def test_an_endless_search_goes_only_as_far_as_it_is_asked():
    found = best_first([(7,), (0,)], lambda way: [(way[0] + 5,)], itemgetter(0))
    assert list(islice(found, 4)) == [(0,), (5,), (7,), (10,)]

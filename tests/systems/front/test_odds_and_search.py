"""What the odds and the strong bot ask of `front`."""

import pytest

from tests.support import example, play, refused
from tests.systems.front.battles import fight, scenario, unit
from voevoda.core.dice import Roll
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Kind
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot
from voevoda.systems.front.orders import Order
from voevoda.systems.front.setup.scenario import MAX_AREAS, MAX_OBJECTIVES


class Fixed(Sampled):
    """Every die shows 1, but for the named rolls."""

    def __init__(self, faces):
        self.fixed = faces

    def faces(self, name, count, sides):
        return (self.fixed.get(name, 1),) * count

    def total(self, name, count, sides):
        return sum(self.faces(name, count, sides))

    def successes(self, name, count, sides, *, at_least):
        return sum(face >= at_least for face in self.faces(name, count, sides))

    def outcome(self, rule, *numbers):
        return rule(self, *numbers)


def marks(game, order, faces):
    system, state = game.position.system, game.position.state
    turn = system.resolve(state, {"north": {"a": Order.model_validate(order)}}, Fixed(faces))
    found = system.marks(state, turn.events, turn.state, "north", "a")
    return [mark.key.removeprefix("front-mark-") for mark in found]


@pytest.mark.parametrize(
    ("order", "faces", "expected"),
    [
        ("dig_in", {}, ["passed"]),
        ("dig_in", {"a.test": 99}, []),
        ("hold", {"a.damage.b": 2}, ["hit"]),
        ("hold", {"a.damage.b": 10}, ["hit", "broken"]),
        ("hold", {"b.damage.a": 10}, ["hurt", "lost"]),
        ("hold", {"c.damage.b": 10}, []),
    ],
)
def test_a_unit_is_credited_with_its_own_deeds_alone(order, faces, expected):
    game = fight({"a": unit(0, strength=20), "c": unit(2)}, {"b": unit(1, strength=20)})
    assert marks(game, order, faces) == expected


@pytest.mark.parametrize(
    ("faces", "expected"),
    [({}, ["exact", "hit"]), ({"a.support_tactics": 90}, ["friendly", "hurt"])],
)
def test_called_shells_are_the_callers_doing(faces, expected):
    north = {"a": unit(0), "guns": unit(-9, type="artillery")}
    game = fight(north, {"b": unit(1.5)}, rules={"auto_barrage": False})
    order = {"support": {"from": "guns", "target": "b", "mission": "morale"}}
    assert marks(game, order, faces) == expected


def test_low_faces_are_lucky_in_tests_and_in_morale_losses():
    position = fight({"a": unit(0)}, {"b": unit(1)}).position
    rolls = (("a.damage.b", 10), ("a.test", 100), ("b.morale_loss", 10), ("a.seize_foe", 100))
    whose = [position.system.fortune(position.state, Roll(*roll, (1,))) for roll in rolls]
    assert whose == [("north", 1), ("north", -1), ("south", -1), ("north", 1)]


@pytest.mark.parametrize("name", ["waterworks", "duststorm"])
def test_every_idea_is_legal(name):
    game, tried = play(example("front", name)), 0
    for _ in range(3):
        system, league = game.position.system, side_viewer("league")
        view = game.position.view(league)
        for idea in system.ideas(view, "league", Sampled(0)):
            tried += 1
            assert {fault.kind for fault in system.check(view, league, idea)} <= {Kind.WARNING}
        game.turn(bot=default_bot)
    assert tried > 20


def test_cover_raises_the_score_and_losses_lower_it():
    def score(**keys):
        position = fight({"a": unit(0, **keys)}, {"b": unit(5)}).position
        return position.system.score(position.state, "north")

    assert score(cover=10) > score() == 0 > score(strength=50)


@pytest.mark.parametrize(
    ("key", "most", "item"),
    [
        ("terrain", MAX_AREAS, {"kind": "heavy", "at": [0, 0], "radius": 1}),
        ("objectives", MAX_OBJECTIVES, {"at": [0, 0]}),
    ],
)
def test_too_many_areas_or_objectives_are_refused(key, most, item):
    many = {key: {f"x{number}": item for number in range(most + 1)}}
    assert refused(play, scenario({"a": unit(0)}, {"b": unit(5)}, **many)) == [
        "fault-list-too-long"
    ]


def test_fire_that_follows_a_call_is_not_the_callers_doing():
    north = {"a": unit(0), "guns": unit(-9, type="artillery")}
    game = fight(north, {"b": unit(1.5, strength=20)})
    order = {"support": {"from": "guns", "target": "b", "mission": "cover"}}
    assert marks(game, order, {"a.initiative": 10, "guns.damage.b": 10}) == ["exact"]
